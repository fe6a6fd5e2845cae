"""Before the test: its terms and its standard. A test that was left unfinished waits here."""

import htpy as h

from casino.app.context import Context
from casino.app.screen import Help, Screen
from casino.contracts.exam import STANDARD, Paper, Sitting
from casino.engine.cards import DECK
from casino.engine.counting import COUNTS, signed_count
from casino.engine.ramp import Ramp
from casino.engine.settings import alone
from casino.games.catalogue import listing, rules_at, settings_at
from casino.rooms.learn.chosen import course_drill
from casino.rooms.learn.counting_view import tags_view
from casino.rooms.learn.exam.proctor import examiner_at, paper_for, ramp_of
from casino.rooms.learn.exam.view import ABOUT, CHECKS, REPORT, SHOE, masthead
from casino.rooms.learn.ramp import stairs_view
from casino.widgets.controls import button, link, row, status

SEEDS = 2**48


class BriefingScreen(Screen):
    title = "The test"
    back = ("The course", "#/trainer")

    def __init__(self, context: Context, news: str) -> None:
        super().__init__(context)
        self.done = news

    @property
    def _paper(self) -> Paper:
        table_id, settings = course_drill(self.context).setup
        rules = rules_at(table_id, settings)
        if rules == rules_at(table_id, {**settings, **alone(settings_at(table_id))}):
            settings = {**settings, **examiner_at(table_id).company}
        count = self.context.preferences.count_system
        ramp = self.context.house.books.progress.ramp(COUNTS[count], rules)
        return paper_for(table_id, settings, count, ramp)

    def do_begin(self, _: str) -> None:
        sitting = Sitting(self._paper, self.context.device.rng.randrange(SEEDS))
        self.context.house.books.progress.sitting = sitting
        self.context.device.go(SHOE)

    def do_give_up(self, _: str) -> None:
        self.context.house.books.progress.sitting = None
        self.done = "You gave that test up. It does not count against you."

    def view(self) -> h.Node:
        progress, paper = self.context.house.books.progress, self._paper
        if progress.sitting:
            return paused_view()
        return briefing_view(paper, ramp_of(paper), self.done, has_report=bool(progress.report))

    def help(self) -> Help:
        return Help(list(ABOUT), {"Enter": "Begin, or carry on"})


def briefing_view(paper: Paper, ramp: Ramp, news: str, *, has_report: bool) -> h.Element:
    system = COUNTS[paper.count]
    start = system.start(rules_at(paper.table, paper.settings).pack.size // len(DECK))
    return h.div(".page.exam")[
        h.article(".diploma")[
            masthead("The last step", f"A shoe at {listing(paper.table).name}"),
            status(news),
            h.p["Other players, and no help. Count, bet by your ramp, and play your indices."],
            h.div(".crib")[
                h.section[
                    h.h3[f"{system.name}, starting from {signed_count(start)}"], tags_view(system)
                ],
                h.section[h.h3[f"Your ramp, by {system.played_by}"], stairs_view(ramp)],
            ],
            h.p[h.b(".who")["To pass "], STANDARD],
            row(
                button("Take your seat", "begin", key="enter", kind="primary"),
                link("Last report card", REPORT, "quiet") if has_report else None,
            ),
            h.p(".aside")[CHECKS],
        ]
    ]


def paused_view() -> h.Element:
    return h.div(".page.exam")[
        h.article(".diploma")[
            masthead("The test", "Your seat is kept"),
            h.p["The shoe waits just as you left it. Do you still have the count?"],
            row(link("Carry on", SHOE, "primary"), button("Give it up", "give_up", kind="quiet")),
        ]
    ]
