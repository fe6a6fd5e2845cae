"""Writes each finished round into the ledgers and the history, and its grades when they come."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from casino.engine.bets import MAIN, Bet
from casino.engine.wording import quoted
from casino.games.catalogue import CUSTOM, rules_only
from casino.house.books import Save, Ungraded
from casino.house.history import KEPT, Grade, History, RoundLog
from casino.house.ledger import Ledger
from casino.house.table import Table, written

# The cents that best play nets on a bet, on average.
Pricing = Callable[[Bet], float]


class Record:
    def __init__(self, save: Save) -> None:
        self._save = save
        self.history = History()

    def enter(self, table: Table, pricing: Pricing | None) -> None:
        """`pricing` is None until the table's edge has been worked out."""
        save, played = self._save, table.round
        assert played
        for ledger in (save.visit.ledger, save.all_time):
            ledger.enter(table.id, played, pricing(played.bet) if pricing else 0.0)
        number, deal = save.all_time.rounds, written(played.solo_deal)
        layout = {who: written(pieces) for who, pieces in played.layout().items()}
        self.history.put(
            RoundLog(
                number=number,
                table=table.id,
                options=table.options,
                deal=deal,
                layout=layout,
                moves=table.moves,
                grades=[],
                staked=played.staked,
                returned=played.returned,
            )
        )
        if not pricing and self._edge_will_come(table) and len(save.unpriced) < KEPT:
            save.unpriced[str(number)] = played.bet.main
        if moves := table.moves[1:]:
            positions = [table.position(n + 1) for n in range(len(moves))]
            if save.settings.count == "off":
                positions = [replace(position, discards="") for position in positions]
            save.ungraded.append(Ungraded(number, played.bet.main, positions, moves))
            del save.ungraded[:-KEPT]

    def _edge_will_come(self, table: Table) -> bool:
        """It is worked out only for the custom rules now chosen, which may have changed."""
        chosen = self._save.options.get(CUSTOM, {})
        return table.id == CUSTOM and rules_only(table.options) == rules_only(chosen)

    def grade(self, entry: Ungraded, grades: Sequence[Grade]) -> None:
        self._save.ungraded.remove(entry)
        for ledger in self._ledgers_with(entry.number):
            ledger.grade(entry.positions[0].table, [grade.cost for grade in grades])
        if (log := self.history.get(entry.number)) and len(log.moves) == len(grades) + 1:
            self.history.put(replace(log, grades=list(grades)))

    def price(self, pricing: Pricing) -> None:
        """The custom table's edge is now known: apply it to the rounds played meanwhile."""
        while self._save.unpriced:
            number, bet = self._save.unpriced.popitem()
            for ledger in self._ledgers_with(int(number)):
                rounds_since = self._save.all_time.rounds - int(number)
                ledger.expect_late(CUSTOM, pricing(Bet({MAIN: bet})), rounds_since)

    def _ledgers_with(self, number: int) -> list[Ledger]:
        """A late answer may be about an earlier visit."""
        visit, all_time = self._save.visit.ledger, self._save.all_time
        return [visit, all_time] if number > all_time.rounds - visit.rounds else [all_time]

    def check(self, rng: Random) -> None:
        save = self._save
        for number in (*save.unpriced, *(str(entry.number) for entry in save.ungraded)):
            if not re.fullmatch("[1-9][0-9]{0,15}", number) or int(number) > save.all_time.rounds:
                raise ValueError(f"There has been no round {quoted(number)}.")
        for entry in save.ungraded:
            if not entry.moves or len(entry.moves) != len(entry.positions):
                raise ValueError(f"Round {entry.number} does not match its moves.")
            for position, move in zip(entry.positions, entry.moves, strict=True):
                played = Table.at(position, rng).waiting
                if not played or played.check(move, position.balance) != move:
                    raise ValueError(f"Round {entry.number} cannot have been played that way.")
