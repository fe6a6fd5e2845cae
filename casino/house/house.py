"""The house: one wallet, the tables in use, and the course of a visit."""

from collections.abc import Mapping
from random import Random

from casino.engine.money import DOLLAR, read_dollars, read_whole_dollars
from casino.engine.moves import IllegalMove
from casino.engine.round import Beat
from casino.engine.wording import listed, quoted
from casino.games.catalogue import CUSTOM, LISTINGS, listing, rules_for
from casino.house.books import BUY_IN, HIGHEST_BUY_IN, LOWEST_BUY_IN, Save, Visit
from casino.house.record import Pricing, Record
from casino.house.scores import Score, ranked, tidy_name
from casino.house.table import Table

HIGHEST_BANKROLL = 10**9 * DOLLAR


class House:
    """Built from a save, which it checks and then keeps up to date."""

    def __init__(self, rng: Random, save: Save | None = None) -> None:
        self.rng = rng
        self.save = save or Save()
        self.tables = {saved.id: Table.restored(saved, rng) for saved in self.save.tables}
        self.record = Record(self.save)
        self._audit()

    @classmethod
    def practice(
        cls, rng: Random, table: str, cards: str, bankroll: str, options: Mapping[str, str]
    ) -> "House":
        """A throwaway wallet, seated alone at a table whose first cards are given."""
        cents = read_dollars(bankroll)
        if not DOLLAR <= cents <= HIGHEST_BANKROLL:
            raise ValueError(f"A bankroll must be $1 to $1,000,000,000, not {quoted(bankroll)}.")
        house = cls(rng, Save(visit=Visit(cents, cents)))
        alone = rules_for(table).alone
        house.save.options[table] = {**options, **alone}
        house.sit(table, cards)
        return house

    @property
    def visit(self) -> Visit:
        return self.save.visit

    @property
    def balance(self) -> int:
        return self.visit.balance

    @property
    def table(self) -> Table:
        return self.tables[self.visit.seat]

    @property
    def waiting(self) -> list[str]:
        """The tables that hold an unfinished round."""
        return [name for name, table in self.tables.items() if table.waiting]

    @property
    def affordable(self) -> list[str]:
        lines = (line for line in LISTINGS.values() if line.id != CUSTOM)
        return [line.id for line in lines if line.low * DOLLAR <= self.balance]

    @property
    def broke(self) -> bool:
        return not self.affordable and not self.waiting

    @property
    def untouched(self) -> bool:
        """Whether this visit has yet to see a bet."""
        return not self.visit.ledger.rounds and not self.waiting

    def sit(self, name: str, stacked: str = "") -> None:
        """Take a seat. Only an unfinished round keeps a table from being shuffled afresh."""
        if name != self.visit.seat:
            options = self.save.options.get(name)
            table = self.tables.get(name) or Table(name, self.rng, options, stacked)
            self.stand_up()
            self.tables[name], self.visit.seat = table, name

    def stand_up(self) -> None:
        if self.visit.seat and self.table.waiting:
            self.table.waiting.leave()
        self.tables = {name: self.tables[name] for name in self.waiting}
        self.visit.seat = ""

    def set_options(self, name: str, options: Mapping[str, str]) -> None:
        """Choose a table's options. A round in play keeps those that it began with."""
        rules_for(name, options)
        self.save.options[name] = dict(options)
        if name == self.visit.seat:
            self.take_up_options()

    def take_up_options(self) -> None:
        options = self.save.options.get(self.table.id, {})
        if options != self.table.options and not self.table.waiting:
            self.table.change(options)

    def play(self, move: str, pricing: Pricing | None = None) -> list[Beat]:
        """Play a move at the current table. This is the only place where money changes hands."""
        self.take_up_options()
        table = self.table
        stake = table.stake
        beats = table.play(move, self.balance)
        played = table.round
        assert played
        self.visit.balance += stake - played.staked + played.returned
        self.save.last_bets[table.id] = str(played.bet)
        if played.over:
            self.record.enter(table, pricing)
        return beats

    def check_finished(self) -> None:
        if self.waiting:
            names = listed(listing(name).name for name in self.waiting)
            raise IllegalMove(f"Finish your round at {names} first.")

    def cash_out(self, name: str, today: str) -> None:
        """End the visit, with a score if it had a round."""
        self.check_finished()
        visit, save = self.visit, self.save
        if rounds := visit.ledger.rounds:
            score = Score(tidy_name(name), visit.buy_in, visit.balance, rounds, today)
            save.scores, save.name = ranked([*save.scores, score]), score.name
        self.new_visit()

    def new_visit(self, buy_in: str = str(BUY_IN // DOLLAR)) -> None:
        """End this visit and begin the next."""
        self.check_finished()
        cents = read_whole_dollars(buy_in, LOWEST_BUY_IN, HIGHEST_BUY_IN, "A buy-in")
        self.tables, self.save.visit, self.save.last_bets = {}, Visit(cents, cents), {}

    def saved(self) -> Save:
        self.save.tables = [table.saved() for table in self.tables.values()]
        return self.save

    def _audit(self) -> None:
        """Refuse a save whose parts do not agree with each other."""
        save, visit = self.save, self.visit
        staked = sum(table.stake for table in self.tables.values())
        if visit.balance + staked != visit.buy_in + visit.ledger.total.net:
            raise ValueError("The balance does not match the rounds played.")
        if not visit.buy_in or visit.ledger.rounds > save.all_time.rounds:
            raise ValueError("The visit in it is impossible.")
        if set(self.tables) != {*self.waiting, visit.seat} - {""}:
            raise ValueError("The tables in it do not match where the player sat.")
        for name in (*visit.ledger.tallies, *save.all_time.tallies, *save.last_bets):
            listing(name)
        for name, options in (*save.options.items(), *((t.id, t.options) for t in save.tables)):
            if options.keys() - rules_for(name, options).alone.keys() and name != CUSTOM:
                raise ValueError(f"The rules of {listing(name).name} cannot be changed.")
        visit.ledger.check()
        save.all_time.check()
        self.record.check(self.rng)
        save.progress.check()
        for score in save.scores:
            score.check()
