"""What a visit will be remembered by. It is kept as it happens, since the history is trimmed."""

from dataclasses import dataclass

from casino.engine.money import Cost, Count
from casino.engine.round import AnyRound
from casino.house.table import written


@dataclass
class BestHand:
    table: str
    name: str
    pieces: str
    staked: Count
    net: Count

    @property
    def multiple(self) -> float:
        return self.net / max(self.staked, 1)


@dataclass
class Mistake:
    table: str
    name: str  # What the player faced.
    pieces: str
    played: str  # These two are in the coach's words: "standing".
    best: str
    cost: Cost  # Cents.


@dataclass
class Story:
    best_hand: BestHand | None = None
    mistake: Mistake | None = None  # The costliest.

    def enter(self, table_id: str, played: AnyRound) -> None:
        """Hands rank by how many stakes they won, so that betting more earns no place here."""
        if played.net > 0:
            name, pieces = played.showpiece()
            hand = BestHand(table_id, name, written(pieces), played.staked, played.net)
            if not self.best_hand or hand.multiple > self.best_hand.multiple:
                self.best_hand = hand

    def would_be_costliest(self, cost: float) -> bool:
        return cost > (self.mistake.cost if self.mistake else 0)

    @property
    def tables(self) -> list[str]:
        return [moment.table for moment in (self.best_hand, self.mistake) if moment]
