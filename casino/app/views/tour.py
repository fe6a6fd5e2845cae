"""The rule tour: its list of stops, and the form that deals any cards."""

from collections.abc import Collection, Mapping, Sequence

import htpy as h

from casino.engine.money import DOLLAR, signed
from casino.engine.tour import Stop
from casino.games.catalogue import LISTINGS
from casino.widgets.controls import alert, button, field, row, select, tone


def tour_view(
    chapters: Mapping[str, Sequence[Stop]],
    played: Collection[str],
    fields: Mapping[str, str],
    error: str,
) -> h.Element:
    return h.div(".page")[
        h.p["Short stacked deals that show each rule at a real table. Your wallet is not touched."],
        [
            h.section(".flow")[
                h.h2[name], h.ol(".stops")[[_stop(s, s.id in played) for s in stops]]
            ]
            for name, stops in chapters.items()
        ],
        _own_deal(fields, error),
    ]


def _stop(stop: Stop, played: bool) -> h.Element:
    return h.li[
        h.a(href=f"#/tour/{stop.id}")[
            h.b[stop.title, h.span(".played")[" ✓ played"] if played else None],
            h.i(class_=tone(stop.net))[signed(stop.net * DOLLAR)],
            h.span[f"Press {stop.presses}. {stop.words}"],
        ]
    ]


def _own_deal(fields: Mapping[str, str], error: str) -> h.Element:
    tables = {name: line.name for name, line in LISTINGS.items()}
    return h.form(".panel", data_do="stack")[
        h.h2["Deal any cards"],
        h.p(".aside")[
            "They are dealt first, in the order that the table deals. "
            "Where a table has no cards, type its numbers."
        ],
        h.div(".columns")[
            select("Table", "table", fields["table"], tables),
            field("Cards", "cards", fields["cards"], placeholder="Th 9c 6d Ts", spellcheck="false"),
            field("Bankroll, in dollars", "bankroll", fields["bankroll"], inputmode="decimal"),
        ],
        alert(error),
        row(button("Deal these cards", kind="primary")),
    ]
