"""The video poker machine."""

from collections.abc import Sequence
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from casino.engine.cards import Card
from casino.engine.money import dollars
from casino.engine.odds import Advice, Odds
from casino.engine.wording import capital
from casino.games.poker.rules import NOTHING, Machine, PokerRound, hold_move
from casino.widgets.bars import worth
from casino.widgets.betting import Betting as Betting
from casino.widgets.betting import SpotBetting as SpotBetting
from casino.widgets.cards import card_view, spread
from casino.widgets.chips import stake_view
from casino.widgets.controls import figure, key_cap, percent, rendered
from casino.widgets.felt import PayRow, pay_table
from casino.widgets.scene import Scene
from casino.widgets.view import Felt, GameView, Guide, MoveButton, Voice

PokerScene = Scene[Machine, PokerRound]

_POSTERS = {
    "house-poker": "Th Jh Qh Kh Ah",
    "jacks-9-6": "Jc Jd",
    "bonus-8-5": "Ac Ad As Ah",
    "double-double": "Ad Ac Ah As 3d",
    "deuces-wild": "2c 2d 2s 2h",
}


class PokerFelt(Felt[Machine, PokerRound]):
    def draw(self, scene: PokerScene) -> h.Node:
        played = scene.round
        made = played.category if played and not scene.cue else ""
        if not played:
            status = "Place your bet"
        elif made and not played.over:
            throw = 5 - len(_held(scene))
            status = "" if made == NOTHING else f"{capital(made)} so far · "
            status += f"Draw replaces {throw}" if throw < 5 else "Tap the cards to hold"
        else:
            status = capital(made)
        stake = played.bet.main if played else scene.slip.cents
        chances = scene.hint.outcomes[hold_move(_held(scene))] if scene.hint else {}
        return (
            machine_pays(
                scene.rules,
                stake,
                made,
                scene.settled,
                tuple(chances.items()),
                cards_in(hold_move(_held(scene))) if chances else "",
            ),
            h.div(".five", role="group", aria_label="Your cards")[_cards(scene)],
            h.div(".status")[
                h.span("#shoe"),
                stake_view(stake, played.net if played and played.over else None),
                h.p(data_testid="hand")[status],
            ],
        )

    def buttons(self, scene: PokerScene) -> Sequence[MoveButton]:
        return [MoveButton("Draw", hold_move(_held(scene)), "enter space d")]


class PokerGuide(Guide[Machine, PokerRound]):
    def poster(self, table_id: str) -> h.Node:
        return spread(_POSTERS[table_id])

    def how_to(self, rules: Machine) -> list[str]:
        wild = " Every 2 is wild: it stands for whichever card pays you most."
        return [
            "You get five cards from a fresh deck. Hold any that you want to keep, then Draw: the "
            "others are replaced, once. Your final hand is paid as its best row of the pay table.",
            f"{convention(rules)}. "
            + ("A-2-3-4-5 is a straight." if rules.ace_low else "Aces are high only.")
            + (wild if rules.deuces_wild else ""),
        ]

    def keys(self, rules: Machine) -> dict[str, str]:
        return {"1 to 5": "Hold or release a card", "Enter or D": "Draw"}

    def odds_label(self, odds: Odds) -> str:
        return self.returns(odds)

    def odds_sheet(self, scene: PokerScene, odds: Odds) -> h.Node:
        return (
            h.dl(".figures")[figure("Return with best play", percent(1 + odds.gain, 6))],
            h.p[
                f"Every $100 bet brings back {dollars(10_000 * (1 + odds.gain), exact=True)} on "
                "average, if you choose the best of the 32 holds on each of the 2,598,960 deals."
            ],
            [h.h3["All 32 holds for this deal"], _ranking(scene, scene.hint, 32)]
            if scene.hint
            else h.p(".aside")["Ask for a hint during a hand, and its 32 holds are listed here."],
        )


class PokerVoice(Voice[Machine, PokerRound]):
    def doing(self, move: str) -> str:
        return f"holding {cards_in(move)}"

    def written(self, move: str) -> str:
        return "discard all five" if move == hold_move(()) else move

    def explain(self, scene: PokerScene, advice: Advice) -> str:
        pays = 1 - advice.outcomes[advice.best].get(NOTHING, 0.0)
        return f"It pays {pays:.0%} of the time."

    def details(self, scene: PokerScene, advice: Advice) -> h.Node:
        return _ranking(scene, advice, 3)


def convention(rules: Machine) -> str:
    if rules.stake_on_top:
        return "Pays are “to 1”: your stake comes back on top"
    return "Pays are “for 1”: they include your stake"


def _held(scene: PokerScene) -> list[Card]:
    return [card for card in scene.round.hand if card in scene.marked] if scene.round else []


def cards_in(move: str) -> str:
    return " ".join(Card(card).sign for card in move.split()[1:]) or "nothing"


def ranking(advice: Advice, bet: int, how_many: int) -> h.Element:
    moves = sorted(advice.values, key=advice.cost)[:how_many]
    advice = Advice({move: advice.values[move] for move in moves})  # So that the bars fit these.
    return h.ol(".ranking")[
        [
            h.li[h.span[f"Hold {cards_in(move)}", h.small[" averages"]], worth(advice, move, bet)]
            for move in moves
        ]
    ]


def _ranking(scene: PokerScene, advice: Advice, how_many: int) -> h.Node:
    return ranking(advice, scene.round.bet.main, how_many) if scene.round else None


def _chance(chance: float) -> str:
    return "–" if not chance else percent(chance, 1) if chance >= 0.001 else f"1/{1 / chance:,.0f}"


@lru_cache(maxsize=16)
def machine_pays(
    rules: Machine,
    stake: int,
    made: str = "",
    paid: bool = False,
    outcomes: tuple[tuple[str, float], ...] = (),
    held: str = "",
) -> Markup:
    """With a hint, the last column is each hand's chance for the hold now selected."""
    chances = dict(outcomes)
    rows = tuple(
        PayRow(
            capital(name),
            str(pay),
            _chance(chances.get(name, 0)) if chances else dollars(pay * stake),
            "" if name != made else "lit" if paid else "near",
        )
        for name, pay in rules.pays
    )
    if chances:
        return pay_table(rows, f"Chances if you draw now, holding {held}", "chances")
    return pay_table(rows, convention(rules))


def _cards(scene: PokerScene) -> h.Node:
    played = scene.round
    if not played:
        return [h.span(".slot")[card_view(None), h.span(".tag")] for _ in range(5)]
    fresh = (
        played.hand if scene.cue == "deal" else [c for c in played.hand if c not in played.dealt]
    )
    moving = fresh if scene.cue else []
    open_to_hold = not scene.cue and not played.over
    return [
        slot(
            place,
            card,
            held=card in scene.marked
            if open_to_hold
            else scene.cue != "deal" and card not in fresh,
            choosing=open_to_hold,
            wild=scene.rules.is_wild(card),
            best=bool(scene.hint and card in scene.hint.best.split()),
            wait=moving.index(card) if card in moving else None,
        )
        for place, card in enumerate(played.hand, 1)
    ]


@lru_cache(maxsize=64)
def slot(
    place: int,
    card: Card,
    *,
    held: bool,
    choosing: bool,
    wild: bool,
    best: bool = False,
    wait: int | None = None,
) -> Markup:
    """A card as a button that holds it."""
    tag = "Held" if held else "Discard" if choosing else ""
    star = h.span(".star", aria_hidden="true")["★ Keep"] if best else None
    return rendered(
        h.button(
            class_=[
                "slot",
                "choosing" if choosing else None,
                "wild" if wild and wait is None else None,
            ],
            id=f"slot-{place}",
            type="button",
            data_do=f"mark {card}",
            data_key=place,
            aria_label=f"Hold {card.name}, wild" if wild else f"Hold {card.name}",
            aria_pressed=str(held).lower(),
            aria_disabled=None if choosing else "true",
        )[
            star,
            card_view(card, f"card-{place}", "" if wait is None else "dealt", wait or 0),
            h.span(".tag", aria_hidden="true")[tag, key_cap(str(place)) if choosing else None],
        ]
    )


VIEW = GameView(PokerFelt(), PokerGuide(), voice=PokerVoice())
