"""The count at a table, and the quiz on it."""

from collections.abc import Sequence

import htpy as h

from casino.engine.counting import CountSystem, count_text, signed
from casino.widgets.controls import button, row

QUIZ = "What is the running count?"


def count_verdict(count: int, said: int) -> str:
    if said == count:
        return f"✓ The count is {count_text(count)}."
    return f"✗ The count is {count_text(count)}, not {count_text(said)}."


def count_display(count: CountSystem, seen: Sequence[object], decks: int) -> h.Element:
    """An unbalanced count has no true count, so its name stands in that place."""
    true = f"True {signed(count.to_play_by(seen, decks), 1)}"
    return h.p(".count", data_testid="count")[
        h.span[f"Count {signed(count.running(seen, decks))}"],
        " ",
        h.span[count.name if count.imbalance else true],
    ]


def quiz_view(counts: Sequence[int]) -> h.Element:
    answers = [
        button(count_text(count), f"answer {count}", key=str(key), kind="quiet small")
        for key, count in enumerate(counts, 1)
    ]
    return h.div(".coach")[h.p[QUIZ], row(answers)]
