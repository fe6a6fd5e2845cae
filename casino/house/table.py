"""A table in use: its rules, its shoe, and the round on it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any

from casino.engine.chance import Shoe
from casino.engine.moves import IllegalMove, read_move
from casino.engine.round import AnyRound, Beat, Memory
from casino.games.catalogue import rules_for
from casino.storage.codec import Count

UNLIMITED = 10**12  # A balance for moves that were paid for when they were first played.


def written(pieces: Iterable[object]) -> str:
    return " ".join(map(str, pieces))


@dataclass
class SavedTable:
    """A round is saved as what it began with and the moves since, and restored by playing them.

    So a save cannot describe a position that the rules would not reach.
    """

    id: str
    options: dict[str, str]
    order: str
    burned: Count
    start: Count
    memory: dict[str, int]
    moves: list[str]
    funds: list[Count]
    marked: list[str]


@dataclass
class Position:
    """A decision that the player faces, with all that it takes to set it up again elsewhere."""

    table: str
    options: dict[str, str]
    memory: dict[str, int]
    pieces: str
    moves: list[str]
    balance: Count
    discards: str


class Table:
    def __init__(
        self, name: str, rng: Random, options: Mapping[str, str] | None = None, stacked: str = ""
    ) -> None:
        self.id = name
        self.options = dict(options or {})
        self.rules = rules_for(name, options)
        self.shoe: Shoe[Any] = Shoe(self.rules.pack, rng, self.rules.pack.read(stacked))
        self.round: AnyRound | None = None  # The last round stays on show until the next.
        self.moves: list[str] = []
        self.marked: list[str] = []  # Cards that the player has tapped but not yet played.
        self._rng = rng
        self._memory: Memory = {}
        self._funds: list[int] = []  # The balance before each move.
        self._dealt: list[int] = []  # How many pieces were on the table before each move.

    @property
    def waiting(self) -> AnyRound | None:
        """The round, while it is unfinished."""
        return self.round if self.round and not self.round.over else None

    @property
    def stake(self) -> int:
        return self.waiting.staked if self.waiting else 0

    @property
    def seen(self) -> list[Any]:
        """Every piece that the player has seen since the shuffle."""
        pieces = self.shoe.discards + self.shoe.in_play
        for piece in self.round.hidden if self.round else ():
            pieces.remove(piece)
        return pieces

    def allowed(self, balance: int) -> list[str]:
        if self.waiting:
            return self.waiting.moves(balance)
        return ["bet"] if balance >= self.rules.min_bet else []

    def play(self, move: str, balance: int) -> list[Beat]:
        """Play a move. Every check comes before the first change."""
        if self.waiting:
            move = self.waiting.check(move, balance)
            self._log(move, balance)
            return self.waiting.play(move)
        verb, rest = read_move(move)
        if verb != "bet":
            raise IllegalMove("No round is in play. Place a bet first.")
        bet = self.rules.read_bet(rest)
        bet.check_funds(balance)
        self._clear()
        beats = self._shuffle_if_due()
        self._log(f"bet {bet}", balance)
        self.round = self.rules.new_round(bet, self.shoe, self._memory)
        return beats + self.round.begin()

    def change(self, options: Mapping[str, str]) -> None:
        """Take up new options between rounds. The shoe stays if it still fits."""
        rules = rules_for(self.id, options)
        self._clear()
        if rules.pack != self.rules.pack:
            self.shoe = Shoe(rules.pack, self._rng)
        self.rules, self.options = rules, dict(options)

    def position(self, move_number: int, balance: int | None = None) -> Position:
        """The table as it stood before a move. For the move to come, give the balance."""
        pieces = self.shoe.in_play
        if balance is None:
            balance, pieces = self._funds[move_number], pieces[: self._dealt[move_number]]
        moves, discards = self.moves[:move_number], written(self.shoe.discards)
        memory = dict(self.round.memory if self.round else {})
        return Position(self.id, self.options, memory, written(pieces), moves, balance, discards)

    def _log(self, move: str, balance: int) -> None:
        self.moves.append(move)
        self._funds.append(balance)
        self._dealt.append(self.shoe.dealt - self.shoe.start)
        self.marked = []

    def _clear(self) -> None:
        if self.round:
            self._memory = self.round.remembered()
            self.shoe.discard(self.round.hidden)
        self.round, self.moves, self._funds, self._dealt = None, [], [], []

    def _shuffle_if_due(self) -> list[Beat]:
        left, due_at = self.shoe.left, self.rules.reshuffle_at
        if not self.shoe.dealt or (due_at is not None and left > due_at):
            return []
        self.shoe.shuffle()
        # A game that shuffles for every round has no need to say so.
        return [Beat(None, "shuffle", f"Shuffling: {left} cards were left.")] * (due_at is not None)

    def saved(self) -> SavedTable:
        return SavedTable(
            id=self.id,
            options=self.options,
            order=written(self.shoe.order),
            burned=self.shoe.burned,
            start=self.shoe.start,
            memory=dict(self.round.memory if self.round else self._memory),
            moves=self.moves,
            funds=self._funds,
            marked=self.marked,
        )

    @classmethod
    def restored(cls, saved: SavedTable, rng: Random) -> "Table":
        table = cls(saved.id, rng, saved.options)
        shoe, order = table.shoe, table.rules.pack.read(saved.order)
        if len(order) != len(shoe.order) or not saved.burned <= saved.start <= len(order):
            raise ValueError(f"The shoe at {saved.id} has the wrong number of cards.")
        shoe.order, table._memory = order, saved.memory
        shoe.burned, shoe.start, shoe.dealt = saved.burned, saved.start, saved.start
        if len(saved.moves) != len(saved.funds):
            raise ValueError(f"The round at {saved.id} is incomplete.")
        for move, balance in zip(saved.moves, saved.funds, strict=True):
            table.play(move, balance)
        table.marked = saved.marked
        if table.saved() != saved:
            raise ValueError(f"The round at {saved.id} cannot have been played that way.")
        return table

    @classmethod
    def at(cls, position: Position, rng: Random) -> "Table":
        """A table set up at a position, with the rest of its shoe shuffled."""
        table = cls(position.table, rng, position.options, f"{position.discards} {position.pieces}")
        shoe, table._memory = table.shoe, position.memory
        shoe.start = shoe.dealt = len(position.discards.split())
        for move in position.moves:
            table.play(move, UNLIMITED)
        if not table.waiting or position.pieces != written(shoe.in_play):
            raise ValueError("A decision in it cannot have come up.")
        return table
