"""The blackjack table."""

from collections.abc import Sequence
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from casino.engine.money import dollars
from casino.engine.odds import Advice, Odds
from casino.engine.wording import counted
from casino.games.blackjack.hand import YOU, points
from casino.games.blackjack.round import BlackjackRound
from casino.games.blackjack.rules import HandRules
from casino.games.blackjack.view.felt import BlackjackScene, felt_view
from casino.games.blackjack.view.placard import house_rules
from casino.games.blackjack.view.reasons import DOING, reason
from casino.widgets.cards import spread
from casino.widgets.controls import percent, rendered
from casino.widgets.scene import Choice, GameView

PLAYS = (
    Choice("Hit", "hit", "h"),
    Choice("Stand", "stand", "s"),
    Choice("Double", "double", "d"),
    Choice("Split", "split", "p"),
    Choice("Surrender", "surrender", "r"),
)

_POSTERS = {"classic": "As Jh", "six-deck": "7c 7h 7s", "vegas": "Ah Ks", "custom": "8d 8c"}


class BlackjackView(GameView[HandRules, BlackjackRound]):
    has_decisions = True
    countable = True

    def felt(self, scene: BlackjackScene) -> h.Node:
        return felt_view(scene)

    def poster(self, table: str, rules: HandRules) -> h.Node:
        return spread(_POSTERS[table])

    def choices(self, scene: BlackjackScene) -> Sequence[Choice]:
        played, rules = scene.round, scene.rules
        if played and played.offering_insurance:
            price = dollars(played.price("insure"))
            return Choice(f"Insure {price}", "insure", "i"), Choice("Decline", "decline", "n")
        return PLAYS if rules.surrender else PLAYS[:-1]

    def options(self, rules: HandRules) -> h.Node:
        return _company(rules.others)

    def for_the_ear(self, played: BlackjackRound) -> list[str]:
        hands = played.hands_at(YOU)
        if len(hands) == 1 or played.void:
            return []
        if played.turn is None:
            return [" ".join(f"Hand {n} {_outcome(hand.net)}." for n, hand in enumerate(hands, 1))]
        number = played.turn - played.hands.index(hands[0]) + 1
        return [] if played.hand.last_move == "hit" else [f"Hand {number}: {played.hand.total}."]

    def doing(self, move: str) -> str:
        return DOING[move]

    def situation(self, played: BlackjackRound) -> str:
        return "" if played.offering_insurance else played.hand.describe()

    def explain(self, scene: BlackjackScene, advice: Advice) -> str:
        assert scene.round
        return reason(advice, points(scene.round.upcard), scene.round.bet.main)

    def returns(self, odds: Odds) -> str:
        gains = sorted(odds.gains.values())
        if len(gains) == 1:
            return super().returns(odds)
        return f"Returns {100 + 100 * gains[0]:.1f}–{percent(1 + gains[-1], 1)}"

    def odds_label(self, odds: Odds) -> str:
        bet = f" at\N{NO-BREAK SPACE}${next(iter(odds.gains))}" if len(odds.gains) > 1 else ""
        whose = "Your edge" if odds.gain > 0 else "Edge"
        return f"{whose} {percent(abs(odds.gain))}{bet}"

    def odds(self, scene: BlackjackScene, odds: Odds) -> h.Node:
        from casino.games.blackjack.view.chart import odds_view

        return odds_view(scene, odds)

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


def _outcome(net: int) -> str:
    return f"{'wins' if net > 0 else 'loses'} {dollars(abs(net))}" if net else "pushes"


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


VIEW = BlackjackView()
