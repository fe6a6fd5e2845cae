"""What several rooms draw alike."""

from collections.abc import Iterable

import htpy as h
from markupsafe import Markup

from casino.contracts.lesson import Lesson
from casino.widgets.controls import figure


def shelf(name: str, about: str, items: Iterable[h.Node], kind: str = "") -> h.Element:
    return h.section(class_=["shelf", kind])[
        h.header[h.h2[name], h.p[about]], h.ul[[h.li[each] for each in items]]
    ]


def tile(route: str, game: str, art: str, *words: h.Node, id: str | None = None) -> h.Element:
    """A link under its game's poster."""
    poster = h.span(".poster", aria_hidden="true")[Markup(art)]
    return h.a(class_=f"tile poster-{game}", href=route, id=id)[words, poster]


def signs_view(lesson: Lesson) -> h.Element:
    return h.dl(".signs", data_testid="signs")[
        figure("Look for", lesson.look_for, "won"), figure("Avoid", lesson.avoid, "lost")
    ]
