"""What a move did, in order. Money moves by these and in no other way."""

from typing import TYPE_CHECKING, NamedTuple

from casino.engine.chance import ShoeState

if TYPE_CHECKING:
    from casino.engine.round import AnyRound


class Staked(NamedTuple):
    """Chips went from the wallet to a spot or, if negative, came back undecided."""

    spot: str
    cents: int


class Settled(NamedTuple):
    """A stake was decided. `returned` goes to the wallet, and includes any of the stake."""

    spot: str
    stake: int
    returned: int

    @property
    def net(self) -> int:
        return self.returned - self.stake


class Shown(NamedTuple):
    """A moment to act out: a card dealt, a peek, a spin. `shoe` is as that moment begins."""

    round: "AnyRound | None"
    cue: str
    words: str
    shoe: ShoeState


Event = Staked | Settled | Shown
