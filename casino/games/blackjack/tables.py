"""Blackjack. One engine plays every table; they differ by the data below."""

from collections.abc import Mapping
from typing import ClassVar, Self

from casino.engine.bets import Bet
from casino.engine.cards import Card
from casino.engine.chance import Shoe
from casino.engine.round import Memory
from casino.games.blackjack.round import BlackjackRound
from casino.games.blackjack.rules import HandRules
from casino.games.blackjack.settings import with_options


class Blackjack(HandRules):
    alone: ClassVar[Mapping[str, str]] = {"others": "0"}

    def new_round(self, bet: Bet, shoe: Shoe[Card], memory: Memory) -> BlackjackRound:
        return BlackjackRound(self, bet, shoe, memory)

    def changed(self, options: Mapping[str, str]) -> Self:
        return with_options(self, options) if options else self


TABLES = {
    "classic": Blackjack(
        decks=1,
        reshuffle_at=15,
        natural_pays="1:1",
        peek="none",
        insurance=False,
        split_by="rank",
        resplit_aces=True,
        hit_split_aces=True,
        surrender=False,
        wins_at_21=True,
    ),
    "six-deck": Blackjack(
        reshuffle_at=50,
        peek="ace",
        double="any",
        seven_card_bonus=True,
        streak_bonus=True,
        others=2,
    ),
    "vegas": Blackjack(),
    "custom": Blackjack(),
}
