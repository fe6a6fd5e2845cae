"""The blackjack table."""

from collections.abc import Sequence
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from casino.games.blackjack.hand import YOU, Hand
from casino.games.blackjack.round import BlackjackRound
from casino.games.blackjack.rules import DOUBLING, SEVEN_CARD_BONUS, STREAK, STREAK_BONUS, HandRules
from casino.games.blackjack.seats import order_of_play
from casino.money import dollars, signed
from casino.views.cards import card_view, empty_places, fan, spread
from casino.views.chips import stake_view
from casino.views.felt import printed
from casino.views.scene import Choice, GameView, Scene
from casino.views.widgets import rendered, tone
from casino.wording import capital, counted

BlackjackScene = Scene[HandRules, BlackjackRound]

PLAYS = (
    Choice("Hit", "hit", "h"),
    Choice("Stand", "stand", "s"),
    Choice("Double", "double", "d"),
    Choice("Split", "split", "p"),
    Choice("Surrender", "surrender", "r"),
)

_POSTERS = {"classic": "As Jh", "six-deck": "7c 7h 7s", "vegas": "Ah Ks", "custom": "8d 8c"}

# How each card of a hand moves in this frame, and how long it waits first.
Motions = tuple[tuple[str, int], ...]


class BlackjackView(GameView[HandRules, BlackjackRound]):
    def felt(self, scene: BlackjackScene) -> h.Node:
        seats = order_of_play(scene.rules.others)
        before, after = seats[: seats.index(YOU)], seats[seats.index(YOU) + 1 :]
        others = h.div(".others", style=f"--seats:{scene.rules.others}")[
            h.div(".before")[[_seat(scene, seat) for seat in before]],
            h.div(".after")[[_seat(scene, seat) for seat in after]],
        ]
        return _dealer(scene), _print(scene.rules), others if before else None, _yours(scene)

    def poster(self, table: str, rules: HandRules) -> h.Node:
        return spread(_POSTERS[table])

    def choices(self, scene: BlackjackScene) -> Sequence[Choice]:
        played, rules = scene.round, scene.rules
        if played and played.offering_insurance:
            even = " · even money" if played.hand.natural and rules.even_money else ""
            price = dollars(played.price("insure"))
            return Choice(f"Insure {price}{even}", "insure", "i"), Choice("Decline", "decline", "n")
        return PLAYS if rules.surrender else PLAYS[:-1]

    def options(self, rules: HandRules) -> h.Node:
        return _company(rules.others)

    def keys(self, rules: HandRules) -> dict[str, str]:
        insurance = {"I": "Insure", "N": "Decline insurance"} if rules.insurance else {}
        plays = PLAYS if rules.surrender else PLAYS[:-1]
        return {choice.key.upper(): choice.label for choice in plays} | insurance

    def how_to(self, rules: HandRules) -> list[str]:
        return [
            "Get closer to 21 than the dealer without going over. Faces count 10. An ace counts 11 "
            "if that fits (a “soft” total), and otherwise 1.",
            "Hit takes a card and Stand ends your turn. Double doubles your stake for exactly one "
            "more card. Split makes two hands of a pair, for a second stake."
            + " Surrender gives up the hand for half your stake."
            * rules.surrender,
            f"At this table: {'. '.join(house_rules(rules))}.",
        ]


def house_rules(rules: HandRules) -> list[str]:
    """Every rule of a table, from its data."""
    peek = {"none": "No peek", "ace": "Peek under an ace", "ace-ten": "Peek under an ace or ten"}
    aces = "one card each" if not rules.hit_split_aces else "play on"
    lines = [
        f"{counted(rules.decks, 'deck')}, reshuffled at {counted(rules.reshuffle_at, 'card')}",
        *_headlines(rules),
        peek[rules.peek],
        f"Double on {DOUBLING[rules.double]}",
        "Double after a split" if rules.double_after_split else "No double after a split",
        "No splitting"
        if rules.most_hands == 1
        else f"Split equal {rules.split_by}s to {rules.most_hands} hands. Split aces: {aces}, "
        + ("resplit" if rules.resplit_aces else "no resplit"),
        "Two blackjacks push" if rules.naturals_push else "The dealer wins blackjack ties",
    ]
    return lines + _extras(rules)


def _headlines(rules: HandRules) -> list[str]:
    return [
        f"Blackjack pays {rules.natural_pays.replace(':', ' to ')}",
        "Dealer hits soft 17" if rules.hits_soft_17 else "Dealer stands on every 17",
    ]


def _extras(rules: HandRules) -> list[str]:
    extras = {
        "Any 21 wins at once": rules.wins_at_21,
        "Insurance pays 2 to 1": rules.insurance,
        f"Seven cards {dollars(SEVEN_CARD_BONUS)}": rules.seven_card_bonus,
        f"Three blackjacks {dollars(STREAK_BONUS)}": rules.streak_bonus,
        "Surrender": rules.surrender,
    }
    return [words for words, offered in extras.items() if offered]


@lru_cache(maxsize=5)
def _company(others: int) -> Markup:
    choices = [
        h.option(value=str(n), selected=n == others)[f"{counted(n, 'other') if n else 'Alone'} ▾"]
        for n in range(5)
    ]
    return rendered(
        h.select("#field-others.button.quiet.small", name="others", aria_label="Other players")[
            choices
        ]
    )


@lru_cache(maxsize=2)
def _print(rules: HandRules) -> Markup:
    pays, dealer = _headlines(rules)
    return rendered(printed(pays, dealer, " · ".join(_extras(rules)[:3])))


def _motions(scene: BlackjackScene, place: int, cards: int) -> Motions:
    """For the hand at `place` in the order of play; the dealer's place is the last."""
    played, still = scene.round, (("", 0),) * cards
    assert played
    dealer = place == len(played.hands)
    if scene.cue == "deal":
        return ("dealt", place), ("dealt", place + len(played.hands) + 1)
    if dealer and scene.cue in ("peek", "turn"):
        return ("peeked" if scene.cue == "peek" else "turned", 0), ("", 0)
    if played.turn is not None and scene.cue == "split" and 0 <= place - played.turn <= 1:
        return ("", 0), ("dealt", place - played.turn)
    if scene.cue == "draw" if dealer else scene.cue in ("hit", "double") and place == played.turn:
        return (*still[1:], ("dealt", 0))
    return still


def _total(words: str, key: str, motions: Motions, testid: str | None = None) -> h.Element:
    """A total. While its cards are on their way, it waits for them."""
    waits = [wait for motion, wait in motions if motion in ("dealt", "turned")]
    return h.span(
        class_=["total", "late" if waits else None],
        id=f"{key}-total-{len(motions)}",
        style=f"--wait:{max(waits)}" if waits else None,
        data_testid=testid,
    )[words]


def _dealer(scene: BlackjackScene) -> h.Node:
    played = scene.round
    if not played or len(played.dealer.cards) < 2:
        return h.div(".dealer")[fan(empty_places(1)), h.p(".label")[h.span(".who")["Dealer"]]]
    motions = _motions(scene, len(played.hands), len(played.dealer.cards))
    return _dealer_hand(played.dealer, played.hole_shown, motions)


@lru_cache(maxsize=4)
def _dealer_hand(hand: Hand, hole_shown: bool, motions: Motions) -> Markup:
    cards = [
        card_view(card if n or hole_shown else None, f"dealer-{n}", *motions[n])
        for n, card in enumerate(hand.cards)
    ]
    upcard = hand.cards[1]
    showing = "ace" if upcard.rank == "A" else Hand((upcard,)).describe()
    words = "peeks" if motions[0][0] == "peeked" else f"shows {showing}"
    return rendered(
        h.div(".dealer", role="group", aria_label="Dealer")[
            fan(cards),
            h.p(".label")[
                h.span(".who")["Dealer"],
                _total(hand.describe() if hole_shown else words, "dealer", motions, "dealer-total"),
            ],
        ]
    )


def _hands(scene: BlackjackScene, seat: int) -> list[Markup]:
    played = scene.round
    assert played
    places = [place for place, hand in enumerate(played.hands) if hand.seat == seat]
    return [
        _hand(
            hand := played.hands[place],
            f"hand-{seat}-{number}",
            _motions(scene, place, len(hand.cards)),
            active=place == played.turn and not played.over and (len(places) > 1 or seat != YOU),
        )
        for number, place in enumerate(places)
    ]


@lru_cache(maxsize=64)
def _hand(hand: Hand, key: str, motions: Motions, active: bool) -> Markup:
    cards = [card_view(card, f"{key}-{n}", *motions[n]) for n, card in enumerate(hand.cards)]
    net = hand.net if hand.result else None
    verdict = None
    if net is not None:
        words = {"seven cards": "Bonus", "surrender": "Half", "push": "Push"}.get(hand.result)
        words = words or ("Win" if net > 0 else "Lose")
        verdict = h.span(class_=["verdict", tone(net)])[
            h.span[words], f" {signed(net)}" if net else None
        ]
    if hand.seat == YOU:
        total = _total(hand.describe(), key, motions, "total")
    else:
        total = _total("BJ" if hand.natural else str(hand.total.value), key, motions)
    return rendered(
        h.div(
            class_=["hand", "active" if active else None], id=key, aria_current=active and "true"
        )[
            fan(cards),
            stake_view(hand.stake, net) if hand.seat == YOU else None,
            h.p(".label")[total, verdict],
        ]
    )


def _seat(scene: BlackjackScene, seat: int) -> h.Node:
    played = scene.round
    purse = h.span[dollars(played.purse(seat))] if played else None
    speaking = played and played.turn is not None and played.hand.seat == seat and scene.cue
    return h.div(".seat", id=f"seat-{seat}", role="group", aria_label=f"Seat {seat}")[
        h.p(".who")[f"Seat {seat} ", purse],
        h.div(".held")[_hands(scene, seat) if played else fan(empty_places(1))],
        h.span(".says", id=f"says-{hash(played.hand)}")[capital(scene.cue)]
        if played and speaking
        else None,
    ]


def _yours(scene: BlackjackScene) -> h.Node:
    played = scene.round
    if played:
        hands: list[h.Node] = [*_hands(scene, YOU)]
    else:
        label = h.p(".label")[h.span(".who")["Place your bet"]]
        hands = [h.div(".hand")[fan(empty_places(1)), stake_view(scene.slip.cents), label]]
    asides = []
    if played and played.insurance:
        asides.append(h.span[f"Insured {dollars(played.insurance)}"])
    if scene.rules.streak_bonus:
        streak = played.streak if played else 0
        stars = h.b(aria_hidden="true")["★" * streak + "☆" * (STREAK - streak)]
        asides.append(h.span(data_testid="streak")[stars, f" {streak} of {STREAK} blackjacks"])
    return h.div(
        "#yours.yours",
        data_hands=len(hands),
        role="group",
        aria_label="Your cards",
        tabindex="-1",
        data_focus=bool(played and not played.over),
    )[hands, h.p(".asides")[asides] if asides else None]


VIEW = BlackjackView()
