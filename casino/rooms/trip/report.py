"""Before a rehearsal and after it: what it is, and then what the mistakes cost."""

from collections.abc import Iterable
from itertools import chain

import htpy as h

from casino.app.context import Context
from casino.app.jobs.job import AnyJob
from casino.app.screen import Screen
from casino.engine.money import dollars
from casino.engine.wording import counted, listed
from casino.games.catalogue import fast_at, game_called
from casino.house.books import Rehearsal
from casino.rooms.trip.plan import Trip
from casino.rooms.trip.sitting import MINUTES, REHEARSAL, grade, grading_jobs
from casino.simulator.figures import round_money
from casino.widgets.controls import alert, button, data_table, figure, link, row

TO_REMEMBER = 3
ROUGH = 0.5  # Hours at a real table.


class StartScreen(Screen):
    title = "Rehearsal"

    def __init__(self, context: Context, trip: Trip, news: str = "") -> None:
        super().__init__(context)
        self._trip, self.back, self.error = trip, ("Your trip", trip.link()), news

    def do_start(self, _: str) -> None:
        seed = self.context.device.rng.getrandbits(48)
        self.context.house.books.rehearsal = Rehearsal(dict(self._trip.fields), seed)
        self.context.device.go(f"{REHEARSAL}?table=1")

    def view(self) -> h.Node:
        trip, earlier = self._trip, self.context.house.books.rehearsal
        if earlier and not earlier.over:
            return h.div(".page.lone")[
                h.h2["Your seat is waiting"],
                h.p["Your rehearsal is just as you left it."],
                row(
                    link("Go on with it", REHEARSAL, "primary"),
                    button("Start again", "start", kind="quiet"),
                ),
            ]
        games = listed(f"{each.name.lower()} from {dollars(each.bet)}" for each in trip.affordable)
        return h.div(".page.lone")[
            h.h2["A dry run"],
            h.p[
                f"Play {MINUTES} minutes of {games}, "
                f"with {dollars(trip.budget)} in a throwaway wallet."
            ],
            h.p["There are no hints. At the end, you see what your mistakes cost."],
            h.p(".aside")["This takes the place of your last rehearsal."] if earlier else None,
            alert(self.error),
            row(
                button("Take your seat", "start", kind="primary", data_focus=True),
                link("See the last one", REHEARSAL, "quiet") if earlier else None,
            ),
        ]


class ReportScreen(Screen):
    title = "Your rehearsal"

    def __init__(self, context: Context, rehearsal: Rehearsal) -> None:
        super().__init__(context)
        self._rehearsal, self._trip = rehearsal, Trip(rehearsal.plan)
        self.back = "Your trip", self._trip.link()

    def jobs(self) -> Iterable[AnyJob]:
        return grading_jobs(self.context, self._rehearsal)

    def update(self) -> None:
        grade(self.context, self._rehearsal)

    def _to_remember(self) -> list[str]:
        """The costliest mistakes. A careful player gets each game's own warnings instead."""
        lapses = sorted(self._rehearsal.lapses, key=lambda lapse: -lapse.cost)
        own = (f"{each.advice} That cost you {dollars(each.cost, exact=True)}." for each in lapses)
        lessons = [(each.name, game_called(each.game).lesson()) for each in self._trip.affordable]
        avoid = (f"{name}, avoid: {lesson.avoid}" for name, lesson in lessons)
        look = (f"{name}, look for: {lesson.look_for}" for name, lesson in lessons)
        stop = f"Stop when your {dollars(self._trip.budget)} or your time is gone."
        return list(chain(own, avoid, look, [stop]))[:TO_REMEMBER]

    def view(self) -> h.Node:
        rehearsal, trip = self._rehearsal, self._trip
        if rehearsal.ungraded:
            left = counted(len(rehearsal.ungraded), "decision")
            return h.div(".page.lone")[h.p(role="status")[f"The coach has {left} left to check…"]]
        played = [
            (c, t) for c in trip.affordable if (t := rehearsal.tallies.get(c.game)) and t.rounds
        ]
        # The hours that these rounds would have taken at a real table, which is slower than ours.
        hours = sum(tally.rounds / fast_at(each.table.table).pace for each, tally in played)
        hourly = sum(tally.mistakes for _, tally in played) / hours if hours else 0
        rows = [(each.name, t.rounds, dollars(t.mistakes, exact=True)) for each, t in played]
        results = (
            h.dl(".figures.main", data_testid="report")[
                figure(
                    "Mistakes", (round_money(hourly), " ", h.small["an hour, at a casino’s pace"])
                ),
                figure(f"Your {dollars(trip.budget)} became", dollars(rehearsal.balance)),
            ],
            h.p(".aside")["What became of the money was mostly luck. The mistakes were not."],
            h.p(".aside")["So few rounds give only a rough figure."] if hours < ROUGH else None,
            data_table("In this rehearsal", ("Game", "Rounds or rolls", "Cost of mistakes"), rows),
        )
        return h.div(".page.narrow.trip")[
            h.section(".panel")[
                h.h2["How it went"], results if played else h.p["You played no rounds."]
            ],
            h.section(".panel")[
                h.h2["Three things to remember"],
                h.ol(".remember")[[h.li[words] for words in self._to_remember()]],
            ],
            row(
                link("Your pocket card", trip.link("card"), "primary"),
                link("Rehearse again", trip.link("start"), "quiet"),
            ),
        ]
