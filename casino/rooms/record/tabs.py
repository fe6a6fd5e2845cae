"""The way between the record's pages."""

import htpy as h

from casino.widgets.controls import tabs

PAGES = {
    "#/record": "This visit",
    "#/record/all": "All time",
    "#/record/mistakes": "Mistakes",
    "#/scores": "Scores",
}


def record_tabs(route: str) -> h.Element:
    return tabs(PAGES, route)
