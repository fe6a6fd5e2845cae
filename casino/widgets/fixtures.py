"""Fixtures: large parts of a screen that seldom change, and so are sent to the page only once."""

import re
from collections.abc import Container

import htpy as h
from markupsafe import Markup

from casino.widgets.controls import rendered

_FENCE = "<!--fixture-->"
_TAG_AND_ID = re.compile(r'<(\w+)[^>]*? id="([^"]+)"')


def fixture(element: h.Element) -> Markup:
    """It needs an id, by which the page finds it again, and may not hold another fixture."""
    markup = rendered(element)
    if not _TAG_AND_ID.match(markup) or _FENCE in markup:
        raise ValueError(f"This cannot be a fixture: {markup[:80]}")
    return Markup(_FENCE) + markup + Markup(_FENCE)


def news(markup: str, on_show: Container[str]) -> tuple[str, set[str]]:
    """The markup with an empty stand-in for each fixture `on_show`, and all of its fixtures."""
    pieces = markup.split(_FENCE)
    fixtures = pieces[1::2]
    pieces[1::2] = [_stand_in(each) if each in on_show else each for each in fixtures]
    return "".join(pieces), set(fixtures)


def as_it_is(tag: str, key: str) -> Markup:
    """An empty stand-in, which leaves the page's element with that id untouched."""
    return Markup(f'<{tag} id="{key}" data-kept></{tag}>')


def _stand_in(markup: str) -> str:
    found = _TAG_AND_ID.match(markup)
    return as_it_is(*found.groups()) if found else markup
