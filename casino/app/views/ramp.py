"""A ramp as a flight of steps, and the form that changes it."""

from collections.abc import Mapping

import htpy as h

from casino.engine.counting import CountSystem, count_text
from casino.engine.money import dollars
from casino.engine.ramp import Ramp
from casino.engine.rules import Rules
from casino.trainer.ramp import top_bet
from casino.widgets.controls import alert, button, field, row, status


def stairs_view(ramp: Ramp) -> h.Element:
    top = top_bet(ramp)
    lowest = "Lower" if ramp.steps else "Always"
    stairs = [(lowest, ramp.base), *((count_text(count), bet) for count, bet in ramp.steps)]
    return h.ol(".stairs", aria_label="Bets by count")[
        [
            h.li(style=f"--share:{bet / top:.2f}")[h.span[count], h.i, h.b[dollars(bet)]]
            for count, bet in stairs
        ]
    ]


def ramp_form(fields: Mapping[str, str], error: str) -> h.Element:
    return h.form(".flow", data_do="save")[
        h.div(".ramp-fields")[
            field("Base bet", "base", fields["base"], inputmode="decimal", data_focus=True),
            field("From each count up, the bet", "ramp", fields["ramp"]),
        ],
        alert(error),
        row(button("Save", kind="primary"), button("Usual ramp", "usual", kind="quiet")),
    ]


def ramp_page(ramp: Ramp, count: CountSystem, rules: Rules, form: h.Node, done: str) -> h.Element:
    by = count.played_by if count.imbalance else f"{count.played_by}, rounded down"
    limits = f"{dollars(rules.min_bet)} to {dollars(rules.max_bet)}"
    start = button("Start", "start", key="enter", kind="primary", data_wary=True, data_focus=True)
    return h.div(".page.briefing.ramp")[
        h.h2["Your ramp"],
        h.p[f"Bet by the {count.name} {by}. This table takes {limits}."],
        h.div(".inlay")[stairs_view(ramp)],
        status(done),
        form or row(start, button("Change the ramp", "change", kind="quiet")),
    ]
