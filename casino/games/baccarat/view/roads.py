"""Baccarat's scoreboards: the bead plate and the big road."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from casino.widgets.controls import rendered

ROWS = 6
BEAD_COLUMNS, ROAD_COLUMNS = 9, 15

Place = tuple[int, int]  # A column and a row.


def bead_plate(winners: Sequence[str]) -> dict[Place, str]:
    return {divmod(n, ROWS): winner for n, winner in enumerate(winners)}


def big_road(winners: Sequence[str]) -> tuple[dict[Place, str], set[Place]]:
    """A column for each streak, turning right when it runs out of room. Also where ties fell."""
    road: dict[Place, str] = {}
    ties, place, column = set(), (0, 0), -1
    for winner in winners:
        if winner == "tie":
            ties.add(place)
            continue
        x, y = place
        if road.get(place) != winner:
            column = max((x for x, y in road if y == 0), default=-1) + 1
            place = column, 0
        elif x == column and y + 1 < ROWS and (x, y + 1) not in road:
            place = x, y + 1
        else:
            place = x + 1, y
        road[place] = winner
    return road, ties


def _board(name: str, marks: Mapping[Place, str], ties: set[Place], columns: int) -> h.Element:
    """The latest columns. One path and one text serve all the marks of a kind."""
    first = max(max((x for x, _ in marks), default=0) + 1 - columns, 0)
    grid = "".join(f"M{10 * x} 0v60" for x in range(columns + 1))
    grid += "".join(f"M0 {10 * y}h{10 * columns}" for y in range(ROWS + 1))
    parts = [h.path(".lines", d=grid)]
    for winner in ("player", "banker", "tie"):
        spots = [(10 * (x - first) + 5, 10 * y + 5) for (x, y), w in marks.items() if w == winner]
        if spots := [(x, y) for x, y in spots if x > 0]:
            discs = "".join(f"M{x - 4} {y}a4 4 0 0 0 8 0a4 4 0 0 0-8 0" for x, y in spots)
            xs, ys = (" ".join(map(str, along)) for along in zip(*spots, strict=True))
            parts += [
                h.path(class_=winner, d=discs),
                h.text(x=xs, y=ys)[winner[0].upper() * len(spots)],
            ]
    slashes = "".join(f"M{10 * (x - first) + 1} {10 * y + 9}l8-8" for x, y in sorted(ties))
    return h.svg(class_=name, viewBox=f"0 0 {10 * columns} 60")[parts, h.path(".slash", d=slashes)]


@lru_cache(maxsize=2)
def roads_view(winners: tuple[str, ...]) -> Markup:
    counts = ", ".join(f"{w} {winners.count(w)}" for w in ("player", "banker", "tie"))
    return rendered(
        h.figure(".road")[
            h.div(role="img", aria_label=f"This shoe: {counts}", data_testid="road")[
                _board("beads", bead_plate(winners), set(), BEAD_COLUMNS),
                _board("big", *big_road(winners), ROAD_COLUMNS),
            ],
            h.figcaption["Bead plate and big road. They predict nothing."],
        ]
    )
