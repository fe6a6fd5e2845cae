"""The trip page: three questions, and then a plan with the next thing to do."""

from collections.abc import Iterable, Mapping

import htpy as h

from casino.app.clipboard import copy_link
from casino.app.context import Context
from casino.app.jobs.job import AnyJob
from casino.app.plan_tabs import plan_tabs
from casino.app.screen import Help, Screen
from casino.engine.refusal import Refusal
from casino.games.catalogue import SLUGS
from casino.rooms.trip.checklist import checklist_view
from casino.rooms.trip.outlook import Outlook, outlooks
from casino.rooms.trip.plan import USUAL, Trip, slugs_in
from casino.rooms.trip.view import form_view, game_view, summary_view
from casino.widgets.controls import alert, button, row, status


class TripScreen(Screen):
    title = "Your trip"

    def __init__(self, context: Context, query: Mapping[str, str]) -> None:
        super().__init__(context)
        asked = query or context.house.books.trip
        self.fields = USUAL | dict(asked)
        self._trip: Trip | None = None
        self._outlooks: list[Outlook] = []
        self._asking = True
        self._open: set[str] = set()  # The games whose table and bet can be changed.
        try:
            if asked:
                self._show(keep=not context.house.books.trip)
        except Refusal as refusal:
            self.error = str(refusal)
            known = [slug for slug in self._slugs if slug in SLUGS.values()]
            self.fields = {name: self.fields[name] for name in USUAL} | {"games": ",".join(known)}

    @property
    def _slugs(self) -> list[str]:
        return slugs_in(self.fields["games"])

    def _show(self, *, keep: bool) -> None:
        trip = Trip({name: text for name, text in self.fields.items() if text or name in USUAL})
        self._trip, self._outlooks, self._asking = trip, outlooks(self.context, trip), False
        if keep:
            self.context.house.books.trip = dict(trip.fields)
        self.context.readdress(trip.link())

    def typed(self, name: str, value: str) -> None:
        self.fields[name] = value
        if name in SLUGS.values():  # Another table has another minimum.
            self.fields[f"{name}-bet"] = ""
            self._show(keep=True)

    def do_game(self, slug: str) -> None:
        slugs = [each for each in self._slugs if each != slug]
        self.fields["games"] = ",".join(slugs if slug in self._slugs else [*slugs, slug])

    def do_plan(self, _: str) -> None:
        self._show(keep=True)
        self.context.speech.append("Your plan is ready.")

    def do_change(self, _: str) -> None:
        self._asking = True

    def do_fold(self, game: str) -> None:
        self._open ^= {game}

    def do_share(self, _: str) -> None:
        if self._trip:
            copy_link(self, self._trip.link())

    def jobs(self) -> Iterable[AnyJob]:
        return [] if self._asking else [job for each in self._outlooks for job in each.jobs]

    def view(self) -> h.Node:
        trip = self._trip
        if self._asking or not trip:
            body: h.Node = form_view(self.fields, self._slugs, self.error)
        else:
            body = self._plan_view(trip)
        return h.div(".page.trip")[
            plan_tabs("#/trip"),
            body,
            h.div(".toast")[status(self.done), None if self._asking else alert(self.error)],
        ]

    def _plan_view(self, trip: Trip) -> h.Node:
        books = self.context.house.books
        problem = max((self.context.queue.status(job).problem for job in self.jobs()), default="")
        checklist = checklist_view(trip, self._outlooks, books) if trip.affordable else None
        games = [
            game_view(trip, each, self.fields, unfolded=each.choice.game in self._open)
            for each in self._outlooks
        ]
        return (
            summary_view(trip, self._outlooks, checklist, kept=books.trip == trip.fields),
            h.h2["Your games, the cheapest first"],
            h.p(".aside")[
                "These are the tables that we assume a large Las Vegas casino has, so some cost "
                "more than those in our lobby. Each chance is for all your hours at that one game."
            ],
            row(alert(problem), button("Try again", "resume trips")) if problem else None,
            h.div(".columns")[games],
        )

    def help(self) -> Help:
        return Help(
            [
                "Say what you can afford to lose, and this page prices each game at the tables "
                "that you are likely to find. It then lists what to learn, and makes a card to "
                "take with you.",
                "The chance that your money lasts comes from playing your trip thousands of "
                "times. It depends on how far the game swings, as well as on what it costs.",
                "Your plan is kept in this browser and in a backup. Its link opens it anywhere.",
            ]
        )
