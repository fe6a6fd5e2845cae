"""Writes play into the ledgers and the history: money at once, and the coach's figures later."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from casino.engine.bets import Bet
from casino.engine.events import Settled
from casino.engine.round import AnyRound
from casino.house.books import Books, Ungraded, Unpriced
from casino.house.history import KEPT, Grade, History, RoundLog, SideLog
from casino.house.ledger import Ledger, Price
from casino.house.table import Table, written


class Record:
    def __init__(self, books: Books) -> None:
        self._books = books
        self.history = History()

    @property
    def pending(self) -> set[int]:
        """The rounds that the coach has yet to finish with."""
        unpriced = {int(number) for entry in self._books.unpriced for number in entry.bets}
        return unpriced | {entry.number for entry in self._books.ungraded}

    def settle(self, table_id: str, settled: Settled) -> None:
        for ledger in (self._books.visit.ledger, self._books.all_time):
            ledger.settle(table_id, settled)

    def enter(self, table: Table, played: AnyRound) -> None:
        """Count a finished round."""
        books = self._books
        for ledger in (books.visit.ledger, books.all_time):
            ledger.enter(table.id, played)
        books.visit.story.enter(table.id, played)
        number = books.all_time.rounds
        self.history.put(
            RoundLog(
                number=number,
                table=table.id,
                settings=table.settings,
                deal=written(played.solo_deal),
                layout={who: written(pieces) for who, pieces in played.layout().items()},
                moves=table.moves,
                staked=played.staked,
                returned=played.returned,
                riding=dict(table.riding),
                memory=dict(played.memory) if table.riding else {},
                sides={s.spot: SideLog(s.stake, s.net) for s in played.side_settlements},
            )
        )
        if len(unpriced := self._unpriced_at(table).bets) < KEPT:
            unpriced[str(number)] = played.wagers
        if table.decisions:
            books.ungraded.append(Ungraded(number, played.unit, table.decisions))
            del books.ungraded[:-KEPT]

    def _unpriced_at(self, table: Table) -> Unpriced:
        for entry in self._books.unpriced:
            if (entry.table, entry.settings) == (table.id, table.settings):
                return entry
        self._books.unpriced.append(Unpriced(table.id, table.settings, {}))
        return self._books.unpriced[-1]

    def grade(self, entry: Ungraded, grades: Sequence[Grade]) -> None:
        self._books.ungraded.remove(entry)
        for ledger in self._ledgers_with(entry.number):
            ledger.grade(entry.decisions[0].position.table, [grade.cost for grade in grades])
        if (log := self.history.get(entry.number)) and len(grades) <= len(log.moves):
            self.history.put(replace(log, grades=list(grades)))

    def price(self, entry: Unpriced, price_of: Callable[[Bet], Price]) -> None:
        self._books.unpriced.remove(entry)
        for number, bet in entry.bets.items():
            price, rounds_since = price_of(bet), self._books.all_time.rounds - int(number)
            for ledger in self._ledgers_with(int(number)):
                ledger.expect(entry.table, price, rounds_since)

    def in_this_visit(self, number: int) -> bool:
        """A late answer may be about an earlier visit."""
        return number > self._books.all_time.rounds - self._books.visit.ledger.rounds

    def _ledgers_with(self, number: int) -> list[Ledger]:
        visit, all_time = self._books.visit.ledger, self._books.all_time
        return [visit, all_time] if self.in_this_visit(number) else [all_time]
