"""The form for a table's settings."""

from collections.abc import Sequence

import htpy as h

from casino.games.catalogue import Listing
from casino.widgets.controls import alert, button, row, status


def rules_form(subject: str, body: h.Node, remarks: Sequence[str], error: str, done: str) -> h.Node:
    play = button(f"Play these {subject.lower()}", kind="primary")
    return h.form(data_do="save")[
        [h.p[remark] for remark in remarks],
        body,
        h.div(".footing")[alert(error), status(done), row(play, button("Copy link", "share"))],
    ]


def other_tables_view(tables: Sequence[Listing]) -> h.Node:
    starts = [button(line.name, f"preset {line.id}", kind="quiet") for line in tables]
    return row(h.span(".aside")["Start from"], starts) if starts else None
