"""One frame of a table: all that a game's view is given."""

from collections.abc import Sequence
from typing import Any, Generic, Literal, NamedTuple

from casino.engine.chance import ShoeState
from casino.engine.odds import Advice
from casino.engine.round import GameRound, Memory, Stakes
from casino.engine.rules import GameRules
from casino.engine.slip import Slip


class Scene(NamedTuple, Generic[GameRules, GameRound]):
    name: str
    rules: GameRules  # For the next move. A finished round has its own, which may be older.
    round: GameRound | None  # A finished one stays until the player starts on the next bet.
    memory: Memory
    stakes: Stakes
    shoe: ShoeState
    balance: int
    slip: Slip
    cue: str = ""  # The beat being acted out; empty once the table is at rest.
    moves: Sequence[str] = ()
    marked: Sequence[str] = ()
    error: str = ""
    remark: str = ""  # On the tap that played the round.
    hint: Advice | None = None
    side_bets: Literal["off", "on"] | None = None  # None where the player has no say.
    more_hands: bool = False  # Whether the felt offers any further hands that the rules allow.
    may_sit_out: bool = False

    @property
    def settled(self) -> bool:
        return bool(self.round and self.round.over)

    @property
    def in_round(self) -> bool:
        return bool(self.round and not self.round.over)

    @property
    def shuffle_next(self) -> bool:
        due = self.shoe.left <= (self.rules.reshuffle_at or 0) and bool(self.shoe.discards)
        return due and not self.in_round and not self.cue


AnyScene = Scene[Any, Any]
