"""The blackjack table."""

from collections.abc import Sequence

import htpy as h

from casino.contracts.view import Felt, GameView, Guide, MoveButton, Voice
from casino.engine.money import dollars
from casino.engine.odds import Advice, Odds
from casino.games.blackjack.hand import points
from casino.games.blackjack.round import BlackjackRound
from casino.games.blackjack.rules import Blackjack
from casino.games.blackjack.view import circles, sides
from casino.games.blackjack.view.felt import BlackjackScene, felt_view
from casino.games.blackjack.view.placard import house_rules, surrender_help
from casino.games.blackjack.view.reasons import DOING, reason
from casino.widgets.cards import spread
from casino.widgets.controls import whose_edge

PLAYS = (
    MoveButton("Hit", "hit", "h"),
    MoveButton("Stand", "stand", "s"),
    MoveButton("Double", "double", "d"),
    MoveButton("Split", "split", "p"),
    MoveButton("Surrender", "surrender", "r"),
)

_POSTERS = {"classic": "As Jh", "six-deck": "7c 7h 7s", "vegas": "Ah Ks", "custom": "8d 8c"}


class BlackjackFelt(Felt[Blackjack, BlackjackRound]):
    countable = True

    def draw(self, scene: BlackjackScene) -> h.Node:
        return felt_view(scene)

    def buttons(self, scene: BlackjackScene) -> Sequence[MoveButton]:
        played, rules = scene.round, scene.rules
        if played and played.offering_insurance:
            price = dollars(played.price("insure"))
            return MoveButton(f"Insure {price}", "insure", "i"), MoveButton(
                "Decline", "decline", "n"
            )
        return PLAYS if rules.surrender else PLAYS[:-1]

    def for_the_ear(self, played: BlackjackRound) -> list[str]:
        hands = played.yours
        if len(hands) == 1 or played.void or played.sitting_out:
            return []
        if played.turn is None:
            return [" ".join(f"Hand {n} {_outcome(hand.net)}." for n, hand in enumerate(hands, 1))]
        hand = played.hand
        return [] if hand.last_move == "hit" else [f"{played.name_of(hand)}: {hand.total}."]


class BlackjackGuide(Guide[Blackjack, BlackjackRound]):
    def poster(self, table_id: str) -> h.Node:
        return spread(_POSTERS[table_id])

    def how_to(self, rules: Blackjack) -> list[str]:
        surrender = f" {surrender_help(rules)}" if rules.surrender else ""
        return [
            "Get closer to 21 than the dealer without going over. Faces count 10. An ace counts 11 "
            "if that fits (a “soft” total), and otherwise 1.",
            "Hit takes a card and Stand ends your turn. Double doubles your stake for exactly one "
            f"more card. Split makes two hands of a pair, for a second stake.{surrender}",
            *circles.how_to(rules),
            *sides.how_to(rules),
            f"At this table: {'. '.join(house_rules(rules))}.",
        ]

    def side_odds(self, rules: Blackjack) -> h.Node:
        return sides.odds_view(rules)

    def keys(self, rules: Blackjack) -> dict[str, str]:
        insurance = {"I": "Insure", "N": "Decline insurance"} if rules.insurance else {}
        plays = PLAYS if rules.surrender else PLAYS[:-1]
        moves = {choice.key.upper(): choice.label for choice in plays}
        return moves | insurance | circles.keys(rules) | sides.keys(rules)

    def odds_label(self, odds: Odds) -> str:
        bet = f" at\N{NO-BREAK SPACE}${next(iter(odds.by_bet))}" if odds.by_bet else ""
        return whose_edge(odds.gain) + bet

    def edge(self, odds: Odds) -> str:
        return whose_edge(*odds.by_bet.values(), places=1) if odds.by_bet else super().edge(odds)

    def odds_sheet(self, scene: BlackjackScene, odds: Odds) -> h.Node:
        from casino.games.blackjack.view.chart import odds_view

        return odds_view(scene, odds)


class BlackjackVoice(Voice[Blackjack, BlackjackRound]):
    def doing(self, move: str) -> str:
        return DOING[move]

    def explain(self, scene: BlackjackScene, advice: Advice) -> str:
        assert scene.round
        return reason(scene.rules, advice, points(scene.round.upcard), scene.round.unit)


def _outcome(net: int) -> str:
    return f"{'wins' if net > 0 else 'loses'} {dollars(abs(net))}" if net else "pushes"


VIEW = GameView(BlackjackFelt(), BlackjackGuide(), circles.CircleBetting(), voice=BlackjackVoice())
