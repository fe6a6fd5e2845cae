"""A table's index plays, ranked by what each is worth."""

from collections.abc import Sequence

import htpy as h

from casino.engine.counting import PLAYS_TO_LEARN, CountSystem, IndexPlay, signed, whole
from casino.engine.money import DOLLAR, dollars
from casino.engine.wording import capital
from casino.widgets.bars import cost_in_dollars
from casino.widgets.controls import data_table

BASE_BET = 10 * DOLLAR


def indices_view(count: CountSystem, plays: Sequence[IndexPlay]) -> h.Node:
    rows = [
        (
            f"{rank}. {capital(play.name)}",
            signed(whole(play.start)),
            cost_in_dollars(play.worth * BASE_BET),
        )
        for rank, play in enumerate(plays, 1)
    ]
    head, rest = ("Play", "Index", "Worth"), rows[PLAYS_TO_LEARN:]
    start = f" {count.name} starts at {count.imbalance} less {count.imbalance} for each deck."
    return (
        h.p[
            f"Make each move when the {count.played_by} is at its index or above, and not below. "
            "Its worth is what it gains over the chart in 100 rounds, "
            f"betting {dollars(BASE_BET)} to {dollars(8 * BASE_BET)}.",
            start if count.imbalance else None,
        ],
        data_table("The plays to learn", head, rows[:PLAYS_TO_LEARN]),
        h.details[
            h.summary[f"{len(rest)} more, for which the chart is no mistake"],
            data_table("The lesser plays", head, rest),
        ]
        if rest
        else None,
    )
