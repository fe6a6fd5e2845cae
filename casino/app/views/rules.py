"""The form for a table's own rules."""

from collections.abc import Mapping

import htpy as h

from casino.games.blackjack.settings import OPTIONS, Choice
from casino.games.catalogue import CUSTOM, LISTINGS
from casino.widgets.controls import alert, button, field, row, select, status


def rules_form(options: Mapping[str, str], error: str, in_play: bool, done: str) -> h.Element:
    presets = [
        button(line.name, f"preset {line.id}", kind="quiet")
        for line in LISTINGS.values()
        if line.game == "blackjack" and line.id != CUSTOM
    ]
    return h.form(".wide", data_do="save")[
        row(h.span(".aside")["Start from"], presets),
        h.div(".fields")[[_entry(key, text) for key, text in options.items()]],
        h.p(".aside")["The round in play keeps the rules that it began with."] if in_play else None,
        h.div(".footing")[
            alert(error),
            status(done),
            row(button("Play these rules", kind="primary"), button("Copy link", "share")),
        ],
    ]


def _entry(key: str, text: str) -> h.Element:
    option = OPTIONS[key]
    if isinstance(option, Choice):
        return select(
            option.label, key, text, {k: words for k, (words, _) in option.values.items()}
        )
    return field(option.label, key, text, inputmode="numeric")
