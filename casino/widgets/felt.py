"""What several games lay on the felt: printed rules, totals and pay tables."""

from functools import lru_cache
from typing import NamedTuple

import htpy as h
from markupsafe import Markup

from casino.widgets.fixtures import fixture

_TEXT_PATH = h.Element("textPath")


def printed(large: str, middle: str, small: str = "") -> h.Node:
    """The rules in arcs, and the chief two again for when a message lies over those."""
    lines = {"large": (large, 8), "middle": (middle, 48), "small": (small, 77)}
    arcs = h.svg(
        "#print.print", viewBox="0 4 600 132", role="img", aria_label=f"{large}. {middle}. {small}"
    )[
        h.path(".rule", d="M0 22Q300 118 600 22M0 55Q300 151 600 55"),
        [
            (
                h.path(id=f"arc-{size}", d=f"M0 {y - 3}Q300 {y + 93} 600 {y - 3}"),
                h.text(class_=size)[_TEXT_PATH(href=f"#arc-{size}", startOffset="50%")[words]],
            )
            for size, (words, y) in lines.items()
        ],
    ]
    return fixture(arcs), h.p(".wings", aria_hidden="true")[h.span[large], h.span[middle]]


def total_view(words: str, key: str, wait: int | None, testid: str | None = None) -> h.Element:
    """A hand's total. With a `wait`, it shows only once the card with that wait has landed."""
    return h.span(
        class_=["total", None if wait is None else "late"],
        id=key,
        style=f"--wait:{wait}" if wait else None,
        data_testid=testid,
    )[words]


class PayRow(NamedTuple):
    name: str
    pays: str
    detail: str
    mark: str = ""  # "lit" once paid; "near" while it is only what the cards make so far.


@lru_cache(maxsize=32)
def pay_table(rows: tuple[PayRow, ...], note: str, kind: str = "") -> Markup:
    items = [
        h.li(class_=row.mark or None, aria_current="true" if row.mark else None)[
            h.span[row.name], h.b[row.pays], h.i[row.detail]
        ]
        for row in rows
    ]
    return fixture(
        h.div(
            id="pays",
            class_=["pays", kind],
            style=f"--rows:{len(rows)};--half:{(len(rows) + 1) // 2}",
        )[h.ol(aria_label="Pay table")[items] if items else None, h.p[note]]
    )
