"""What every game is made of: `Rules`, which are data, and a `Round`, which is played."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from copy import copy
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from casino.engine.bets import MAIN, Bet, read_stake
from casino.engine.chance import OutOfCards, Pack, Piece, Shoe
from casino.engine.money import DOLLAR, dollars
from casino.engine.moves import IllegalMove, read_move
from casino.engine.wording import listed, quoted

# What a table remembers from one round to the next, such as a streak.
Memory = Mapping[str, int]


@dataclass(frozen=True, kw_only=True)
class Rules(ABC):
    """One table's rules. The catalogue fills in the limits."""

    alone: ClassVar[Mapping[str, str]] = {}  # The options that leave the player alone at the table.

    min_bet: int = DOLLAR
    max_bet: int = DOLLAR
    reshuffle_at: int | None = None  # With this many left or fewer; None for every round.

    @property
    @abstractmethod
    def pack(self) -> Pack[Any]: ...

    @abstractmethod
    def new_round(self, bet: Bet, shoe: Shoe[Any], memory: Memory) -> AnyRound: ...

    def read_bet(self, text: str) -> Bet:
        return Bet({MAIN: read_stake(text, MAIN, self.min_bet, self.max_bet)})

    def changed(self, options: Mapping[str, str]) -> Self:
        """These rules with the player's own options."""
        if options:
            raise ValueError(f"This table has no setting called {quoted(next(iter(options)))}.")
        return self


GameRules = TypeVar("GameRules", bound=Rules)


class Beat(NamedTuple):
    """One moment of a move, for the page to act out: a card dealt, a peek, a spin."""

    round: AnyRound | None
    cue: str
    words: str


class Round(ABC, Generic[GameRules, Piece]):
    """One round, from the bet to the payout.

    A round takes all its chance from the shoe, so the same pieces and moves always give the same
    round: saves, the history and the coach rely on that. A subclass keeps its state in immutable
    values, so a shallow copy is a snapshot.
    """

    verbs: ClassVar[tuple[str, ...]] = ()

    def __init__(self, rules: GameRules, bet: Bet, shoe: Shoe[Piece], memory: Memory) -> None:
        self.rules = rules
        self.bet = bet
        self.memory = memory
        self.staked = bet.total
        self.returned = 0
        self.over = False
        self.void = False
        self.notes: tuple[str, ...] = ()  # Why things stand as they do, since the last move.
        self._shoe = shoe
        self._beats: list[Beat] = []

    # What a game provides

    @abstractmethod
    def deal(self) -> None:
        """Play from the bet up to the first decision, or to the end."""

    @abstractmethod
    def layout(self) -> dict[str, tuple[Piece, ...]]:
        """The finished round for the history: who held what."""

    def act(self, move: str) -> None:
        """Play an allowed move, up to the next decision or the end."""
        raise NotImplementedError(move)

    def objection(self, verb: str) -> str | None:
        """Why the rules forbid one of `verbs` just now, if they do."""
        return None

    def price(self, verb: str) -> int:
        """The extra stake that a move needs."""
        return 0

    def spell(self, verb: str, rest: str) -> str:
        """The one spelling of a move that the history and the coach use."""
        if rest:
            raise IllegalMove(f"Write “{verb}” by itself, without {quoted(rest)}.")
        return verb

    def leave(self) -> None:
        """The player walks away while the round waits."""

    @property
    def hidden(self) -> tuple[Piece, ...]:
        """Pieces that have left the shoe but that the player has not seen."""
        return ()

    @property
    def outcomes(self) -> tuple[int, ...]:
        """The net of each thing that counts as a win, a loss or a push."""
        return (self.net,)

    @property
    def solo_deal(self) -> list[Piece]:
        """The pieces that give this round again with nobody else at the table."""
        return self._shoe.in_play

    def remembered(self) -> Memory:
        """What the table carries into the next round."""
        return self.memory

    # What a game's code calls

    def draw(self) -> Piece:
        if not self._shoe.left and self._shoe.start:
            self.show(
                "shuffle", "The shoe is empty, so the discards are shuffled and play goes on."
            )
        return self._shoe.draw()

    def show(self, cue: str, words: str) -> None:
        self._beats.append(Beat(copy(self), cue, words))

    def note(self, sentence: str) -> None:
        self.notes += (sentence,)

    def pay(self, returned: int) -> None:
        """End the round. `returned` includes the stakes that come back."""
        self.returned, self.over = returned, True

    # What the house calls

    @property
    def net(self) -> int:
        return self.returned - self.staked

    def refusal(self, verb: str, balance: int) -> str | None:
        """The one check that both offers a move and guards it."""
        if verb not in self.verbs:
            problem = "Finish this round first" if verb == "bet" else f"{quoted(verb)} is no move"
            return f"{problem}: you can {listed(self.moves(balance), 'or')}."
        if objection := self.objection(verb):
            return objection
        if self.price(verb) > balance:
            return f"That takes another {dollars(self.price(verb))}; you have {dollars(balance)}."
        return None

    def moves(self, balance: int) -> list[str]:
        return [] if self.over else [v for v in self.verbs if not self.refusal(v, balance)]

    def check(self, move: str, balance: int) -> str:
        """The move as `play` takes it, or IllegalMove."""
        verb, rest = read_move(move)
        if refusal := self.refusal(verb, balance):
            raise IllegalMove(refusal)
        return self.spell(verb, rest)

    def begin(self) -> list[Beat]:
        return self._run(self.deal)

    def play(self, move: str) -> list[Beat]:
        self.staked += self.price(read_move(move)[0])
        return self._run(lambda: self.act(move))

    def _run(self, step: Callable[[], None]) -> list[Beat]:
        self.notes = ()
        try:
            step()
        except OutOfCards:
            self.void = True
            self.notes = ("Every card is on the table, so the round is void and stakes go back.",)
            self.pay(self.staked)
        # Hand the list over rather than keep it: beats hold snapshots that point back at it.
        beats = self._beats.copy()
        self._beats.clear()
        return beats


AnyRound = Round[Any, Any]
