"""The form for a table's settings."""

from collections.abc import Sequence

import htpy as h

from casino.engine.settings import Choice, Setting, Settings, without_company
from casino.games.catalogue import Listing
from casino.widgets.controls import alert, button, field, row, select, status

FEW = 4  # Settings that fit a dialog of the usual width.


def rules_form(
    declared: Sequence[Setting],
    fields: Settings,
    presets: Sequence[Listing],
    remarks: Sequence[str],
    error: str,
    done: str,
) -> h.Element:
    starts = [button(line.name, f"preset {line.id}", kind="quiet") for line in presets]
    return h.form(class_="wide" if len(fields) > FEW else None, data_do="save")[
        [h.p[remark] for remark in remarks],
        row(h.span(".aside")["Start from"], starts) if starts else None,
        h.div(".fields")[[setting_entry(s, fields[s.name]) for s in without_company(declared)]],
        h.div(".footing")[
            alert(error),
            status(done),
            row(button("Play these rules", kind="primary"), button("Copy link", "share")),
        ],
    ]


def setting_entry(setting: Setting, text: str) -> h.Element:
    if isinstance(setting, Choice):
        return select(setting.label, setting.name, text, setting.wording)
    return field(setting.label, setting.name, text, inputmode="numeric")
