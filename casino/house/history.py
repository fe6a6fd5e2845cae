"""The last rounds in detail. Each has a key of its own, so a long history slows nothing down."""

from dataclasses import dataclass

from casino.games.catalogue import rules_for
from casino.storage.codec import Cost, Count, decode, encode
from casino.storage.keys import Shelf

KEPT = 500


@dataclass
class Grade:
    best: str
    cost: Cost  # Cents.


@dataclass
class RoundLog:
    number: Count  # Among all rounds ever played, from 1.
    table: str
    options: dict[str, str]
    deal: str  # The pieces that would give this round again.
    layout: dict[str, str]
    moves: list[str]
    grades: list[Grade]  # One for each move after the bet; empty until the coach has answered.
    staked: Count
    returned: Count

    def check(self) -> None:
        rules = rules_for(self.table, self.options)
        for pieces in (self.deal, *self.layout.values()):
            rules.pack.read(pieces)
        if not self.moves or len(self.grades) not in (0, len(self.moves) - 1):
            raise ValueError("Its moves do not match its grades.")


class History:
    """A ring of keys. New entries wait until the save that counts them has been written."""

    def __init__(self) -> None:
        self.shelf: Shelf | None = None
        self._fresh: dict[str, RoundLog] = {}

    @staticmethod
    def key(number: int) -> str:
        return f"round-{number % KEPT}"

    def put(self, log: RoundLog) -> None:
        self._fresh[self.key(log.number)] = log

    def get(self, number: int) -> RoundLog | None:
        """A round that is damaged or gone is passed over: the totals do not depend on it."""
        log = self._fresh.get(self.key(number))
        if not log and self.shelf and (text := self.shelf.get(self.key(number))):
            try:
                log = decode(RoundLog, text)
                log.check()
            except ValueError:
                return None
        return log if log and log.number == number else None

    def latest(self, newest: int, how_many: int = KEPT) -> list[RoundLog]:
        numbers = range(newest, max(newest - min(how_many, KEPT), 0), -1)
        return [log for number in numbers if (log := self.get(number))]

    def erase_kept(self) -> None:
        """Remove another save's rounds from the shelf."""
        for key in map(self.key, range(KEPT)):
            if self.shelf and self.shelf.get(key):
                self.shelf.set(key, None)

    def flush(self) -> None:
        while self.shelf and self._fresh:
            key, log = self._fresh.popitem()
            self.shelf.set(key, encode(log))
