"""The trainer's front page: the course, and the other drills and lessons beside it."""

from collections.abc import Iterable, Sequence

import htpy as h

from casino.app.games import drill_at
from casino.app.views.course import marquee, path_view
from casino.app.views.drills import menus_view, tags_view
from casino.engine.counting import COUNTS
from casino.engine.tour import Lesson
from casino.games.catalogue import DRILLS, GAMES, listing, tours
from casino.trainer.counting import TRAY
from casino.trainer.course import RUNNING, Course
from casino.trainer.hands import AnyDrill, CourseDrill
from casino.trainer.progress import Menu, Progress
from casino.widgets.controls import link, row, select


def home_view(course: Course, beside: h.Node, mastery: h.Node) -> h.Element:
    return h.div(".page.course")[
        marquee(course),
        _shortcuts(),
        path_view(course, {RUNNING: _deck_link(course.progress)}),
        h.div(".flow.drills")[beside],
        h.section(".panel.mastery")[h.h2["What you have mastered"], mastery] if mastery else None,
    ]


def _shortcuts() -> h.Element:
    """On a phone, the panels that have these come only after the whole path."""
    drills = [
        link(f"{GAMES[listing(table).game]} drill", f"#/trainer/{name}", "quiet")
        for name, table in DRILLS.items()
        if not isinstance(drill_at(table), CourseDrill)
    ]
    lessons = [
        link(f"{GAMES[listing(each.table).game]} lesson", f"#/trainer/{each.id}/1", "quiet")
        for each in (tour.lesson for tour in tours().values())
        if each
    ]
    return h.nav(".shortcuts", aria_label="Beside the course")[lessons, drills]


def _deck_link(progress: Progress) -> h.Element:
    fastest = f" Your fastest deck: {progress.fastest_deck:.1f} s." if progress.fastest_deck else ""
    return h.p["Or ", h.a(href="#/trainer/deck")["count a deck against the clock"], ".", fastest]


def game_panel(course: Course, table: Menu, count_id: str) -> h.Element:
    progress, counts = course.progress, {key: count.name for key, count in COUNTS.items()}
    return h.section(".panel")[
        h.h2["Your game"],
        h.div(".pair")[
            select(table.label, table.name, progress.chosen(table), table.wording),
            select("Count", "count_system", count_id, counts),
        ],
        tags_view(course.count),
        menus_view([TRAY], progress),
    ]


def lessons_panel(lessons: Iterable[Lesson], progress: Progress) -> h.Element:
    return h.section(".panel")[
        h.h2["First lessons"], [_lesson(each, each.id in progress.lessons) for each in lessons]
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
        menus_view(menus, progress),
        row(link(drill.start, f"#/trainer/{name}"), sheet),
    ]
