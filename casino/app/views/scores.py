"""The high scores."""

from collections.abc import Sequence

import htpy as h

from casino.engine.money import dollars
from casino.engine.wording import counted
from casino.house.scores import KEPT, Score
from casino.widgets.controls import alert, button, file_button, link, row, status


def _score(place: int, score: Score) -> h.Element:
    return h.li[
        h.span(".place-number")[place],
        h.bdi[score.name],
        h.b[f"×{score.multiple:,.2f}"],
        h.span(".aside")[
            f"{dollars(score.buy_in)} to {dollars(score.cash_out)} · ",
            f"{counted(score.rounds, 'round')} · ",
            h.time[score.date],
        ],
    ]


def scores_view(scores: Sequence[Score], buy_in: int | None, error: str, done: str) -> h.Element:
    """`buy_in` is that of a visit with no bet yet."""
    new_visit = h.p[f"Your new visit starts with {dollars(buy_in)}."] if buy_in else None
    return h.div(".page.narrow")[
        row(new_visit, link("Choose a table", "#/", "primary")),
        h.p[
            f"The best {KEPT} visits, by how many times the buy-in was cashed out. "
            "A big start is no advantage."
        ],
        row(
            button("Save as CSV", "download", enabled=bool(scores)),
            file_button("Read a score file"),
            button("Backup", "backup", kind="quiet"),
        ),
        alert(error),
        status(done),
        h.ol(".scores")[[_score(place, score) for place, score in enumerate(scores, 1)]]
        if scores
        else h.p(".panel")["No scores yet. Play a round or more, then cash out."],
    ]
