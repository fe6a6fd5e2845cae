"""What one game would do to the budget. It is the Lab's own plan, so the two pages agree."""

from casino.app.context import Context
from casino.app.jobs.trips import TripsJob
from casino.app.links import write_link
from casino.engine.money import plain
from casino.engine.wording import capital
from casino.games.catalogue import fast_at, tables_of
from casino.games.floor import FLOOR
from casino.house.books import Books
from casino.house.ledger import Tally
from casino.rooms.lab.query import LabQuery
from casino.rooms.trip.plan import Choice, Trip

ENOUGH_DECISIONS = 50  # For a player's own mistakes to stand in for good play.


def own_play(books: Books, game: str) -> Tally:
    """At any table that a real casino would have, and in the last rehearsal."""
    real = (line.id for line in tables_of(game) if not line.house_game)
    tallies = [books.all_time.tallies.get(table) for table in real]
    tallies += [books.rehearsal.tallies.get(game)] if books.rehearsal else []
    return Tally.sum(filter(None, tallies))


class Outlook:
    def __init__(self, context: Context, trip: Trip, choice: Choice) -> None:
        self.choice, self.affordable = choice, choice.needs <= trip.budget
        self._queue, setup, floor = context.queue, choice.table.setup, FLOOR[choice.game]
        fields = {"table": setup.table_id, **setup.settings, "on": floor.kind}
        fields |= {"bet": plain(choice.bet), "hours": trip.fields["hours"]}
        fields |= {"bankroll": plain(max(trip.budget, choice.needs))}
        game, plan, odds = fast_at(setup.table_id), LabQuery(fields).plan(), context.odds(setup)
        assert odds  # The build works out those of the floor.
        ours = -game.expected(plan.rules, plan.base, odds) / choice.bet
        self.edge = sum(floor.really_keeps) / 200 if floor.really_keeps else ours
        played = own_play(context.house.books, choice.game)
        measured = played.decisions >= ENOUGH_DECISIONS and played.wagered
        self.mistakes = round(min(played.mistakes / played.wagered, 0.5), 4) if measured else None
        # The Lab takes a real casino's extra share off each bet just as it does mistakes.
        extra = self.edge - ours + (self.mistakes or 0)
        question = LabQuery(fields | {"mistakes": f"{100 * extra:.2f}" if extra else ""})
        staked = f"bet {game.in_words(plan.rules, plan.base)}"
        self.terms = capital(" · ".join(filter(None, [choice.table.preset, staked])))
        self.hourly = (ours + extra) * choice.bet * game.pace_of(plan.rules, plan.base)
        # The same game at the table to look for, if the plan is not there already.
        self.better: Outlook | None = None
        if floor.best and choice.table != floor.best:
            bet = max(choice.bet, floor.best.least)
            self.better = Outlook(context, trip, Choice(choice.game, "best", bet))
        self.job = TripsJob(question.plan(), odds)
        self.in_the_lab = "" if floor.really_keeps else write_link("lab", question.query)

    @property
    def jobs(self) -> list[TripsJob]:
        """A better table is played too, if its higher minimum makes it a hard choice."""
        better = self.better
        hard = better and better.hourly < self.hourly and better.choice.bet > self.choice.bet
        shown = [self, better] if better and hard else [self]
        return [each.job for each in shown if each.affordable]

    @property
    def lasts(self) -> float | None:
        """The chance that the budget lasts all the hours at this game, once it is known."""
        so_far = self._queue.answer(self.job)
        if not so_far or so_far.done < 1:
            return None
        return 1 - so_far.summary.ruined / so_far.summary.trips


def outlooks(context: Context, trip: Trip) -> list[Outlook]:
    """The cheapest hour first, and any that the budget cannot reach last."""
    found = (Outlook(context, trip, choice) for choice in trip.choices)
    return sorted(found, key=lambda outlook: (not outlook.affordable, outlook.hourly))
