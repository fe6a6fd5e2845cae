"""Casino War: the higher card wins, and a tie is the only decision."""

from __future__ import annotations

from dataclasses import dataclass

from casino.engine.bets import MAIN, Bet, read_stakes
from casino.engine.cards import Card
from casino.engine.chance import Pack, Shoe, decks
from casino.engine.money import dollars
from casino.engine.round import Memory, Round, Rules

TIE = "tie"
TIE_PAYS = 10
BURNED = 3

# The net of the main bet, in first stakes.
SURRENDERED, WAR_WON, WAR_LOST = -0.5, 1, -2


@dataclass(frozen=True, kw_only=True)
class War(Rules):
    decks: int = 6

    @property
    def pack(self) -> Pack[Card]:
        return decks(self.decks)

    def read_bet(self, text: str) -> Bet:
        return read_stakes(text, (MAIN, TIE), self.min_bet, self.max_bet)

    def new_round(self, bet: Bet, shoe: Shoe[Card], memory: Memory) -> WarRound:
        return WarRound(self, bet, shoe, memory)


class WarRound(Round[War, Card]):
    verbs = ("war", "surrender")

    yours: tuple[Card, ...] = ()
    dealers: tuple[Card, ...] = ()
    burned: tuple[Card, ...] = ()

    @property
    def hidden(self) -> tuple[Card, ...]:
        return self.burned

    @property
    def tie_stake(self) -> int:
        return self.bet.stakes.get(TIE, 0)

    @property
    def tie_net(self) -> int:
        return self.tie_stake * (TIE_PAYS if self.yours[0].rank == self.dealers[0].rank else -1)

    def layout(self) -> dict[str, tuple[Card, ...]]:
        return {"You": self.yours, "Dealer": self.dealers}

    def price(self, verb: str) -> int:
        return self.bet.main if verb == "war" else 0

    def deal(self) -> None:
        if lead := self._one_each():
            self.note("Your card is higher." if lead > 0 else "The dealer's card is higher.")
            self._settle(1 if lead > 0 else -1)
        else:
            stake, half = dollars(self.bet.main), dollars(self.bet.main // 2)
            self.note(f"A tie! Go to war for another {stake}, or surrender and lose {half}.")

    def act(self, move: str) -> None:
        if move == "surrender":
            self.note("You surrender half the stake.")
            self._settle(SURRENDERED)
            return
        self.burned = tuple(self.draw() for _ in range(BURNED))
        self.show("burn", "Three cards are burned.")
        if (lead := self._one_each()) >= 0:
            self.note(f"{'Winning' if lead else 'Tying'} the war wins one stake.")
        else:
            self.note("Losing the war loses both stakes.")
        self._settle(WAR_WON if lead >= 0 else WAR_LOST)

    def _one_each(self) -> int:
        """Deal, and say by how much the player's card is higher."""
        yours, dealers = self.draw(), self.draw()
        self.yours, self.dealers = (*self.yours, yours), (*self.dealers, dealers)
        self.show("deal", f"You get {yours.name}. The dealer gets {dealers.name}.")
        return yours.height - dealers.height

    def _settle(self, stakes: float) -> None:
        if self.tie_net > 0:
            self.note(f"The tie bet pays {TIE_PAYS}:1 and wins {dollars(self.tie_net)}.")
        elif self.tie_net:
            self.note(f"The {dollars(self.tie_stake)} tie bet is lost.")
        self.pay(self.staked + round(stakes * self.bet.main) + self.tie_net)
