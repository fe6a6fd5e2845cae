"""The trainer's front page."""

from collections.abc import Iterable, Sequence

import htpy as h

from casino.app.views.counting import HI_LO
from casino.engine.tour import Lesson
from casino.games.catalogue import GAMES, listing
from casino.trainer.counting import GROUPS, PACE
from casino.trainer.hands import AnyDrill
from casino.trainer.progress import Menu, Progress
from casino.widgets.controls import link, row, select


def home_view(
    progress: Progress, lessons: Iterable[Lesson], panels: h.Node, mastery: h.Node
) -> h.Element:
    return h.div(".page")[
        [_lesson(lesson, lesson.id in progress.lessons) for lesson in lessons],
        h.div(".columns.drills")[panels],
        h.section(".panel")[h.h2["What you have mastered"], mastery] if mastery else None,
    ]


def _lesson(lesson: Lesson, done: bool) -> h.Element:
    return h.div(".lesson")[
        h.p[
            f"✓ First lesson done. That was {GAMES[listing(lesson.table).game].lower()}."
            if done
            else lesson.invitation
        ],
        link("Take it again" if done else lesson.start, f"#/trainer/{lesson.id}/1", "quiet"),
    ]


def _menus(menus: Sequence[Menu], progress: Progress) -> h.Element:
    return h.div(".pair")[[select(m.label, m.name, progress.chosen(m), m.wording) for m in menus]]


def drill_panel(
    name: str,
    drill: AnyDrill,
    summary: h.Node,
    menus: Sequence[Menu],
    progress: Progress,
    sheet: h.Node,
) -> h.Element:
    return h.section(".panel")[
        h.h2[drill.heading],
        summary,
        _menus(menus, progress),
        row(link(drill.start, f"#/trainer/{name}", "primary"), sheet),
    ]


def counting_panel(progress: Progress) -> h.Element:
    fastest = f" Your fastest deck: {progress.fastest_deck:.1f} s." if progress.fastest_deck else ""
    return h.section(".panel")[
        h.h2["Counting"],
        h.p[f"Hi-Lo: {HI_LO}{fastest} Settings puts the count on the tables."],
        _menus((PACE, GROUPS), progress),
        row(
            link("Flash", "#/trainer/count", "primary"),
            link("Deck", "#/trainer/deck"),
            link("True count", "#/trainer/true-count"),
        ),
    ]
