"""Every bet in the house, as a ladder of costs."""

from collections.abc import Sequence

import htpy as h

from casino.app.links import write_link
from casino.app.views.lab.form import page_view
from casino.engine.bets import MAIN
from casino.engine.money import dollars, plain
from casino.games.catalogue import listing
from casino.lab.ranking import Priced
from casino.widgets.controls import alert, button, field, percent, tone


def bets_view(bets: Sequence[Priced], stake: int, typed: str, error: str) -> h.Node:
    form = h.form(".panel", data_do="rank", aria_label="Your stake")[
        field("Bet, $", "bet", typed, inputmode="decimal"),
        h.p(".aside")["Where a table does not take this bet, the nearest that it does is used."],
        alert(error),
        button("Rank the bets", kind="primary"),
    ]
    dearest = max(bet.hourly for bet in bets)
    ladder = h.section(".panel")[
        h.h2[f"An hour of {dollars(stake)} bets"],
        h.p(".aside")["With best play, at a typical pace, the cheapest first."],
        h.ol(".ladder")[[_rung(bet, dearest) for bet in bets]],
    ]
    return page_view("#/lab/bets", form, ladder)


def _rung(bet: Priced, dearest: float) -> h.Element:
    query = {"table": bet.table, "on": bet.kind, "bet": plain(bet.stake), **bet.settings}
    name = listing(bet.table).name + ("" if bet.kind == MAIN else f": {bet.label}")
    share = percent(abs(bet.cost) / bet.stake)
    terms = [
        f"the house keeps {share}" if bet.cost >= 0 else f"you gain {share}",
        f"{bet.pace} bets of {dollars(bet.stake)}",
    ]
    size = max(bet.hourly, 0) / dearest
    return h.li(style=f"--size:{size:.3f}")[
        h.a(href=write_link("lab", query))[
            h.span[name],
            h.b(class_=tone(1) if bet.cost < 0 else None)[
                f"{'wins' if bet.cost < 0 else 'costs'} {dollars(abs(bet.hourly), exact=True)}"
            ],
            h.small[" · ".join(filter(None, [bet.variant, *terms]))],
        ]
    ]
