"""A decision, on its game's drill table, under the line of twenty steps."""

from collections.abc import Collection
from functools import cache, lru_cache

import htpy as h
from markupsafe import Markup

from casino.engine.money import dollars
from casino.house.daily import DECISIONS, MARKS, STAKE, Scorecard
from casino.rooms.daily.shoe import DailyHand
from casino.rooms.daily.words import SIGNS, amount, in_rows, verdict
from casino.widgets.controls import button, rendered
from casino.widgets.drill import drill_view


def hand_view(
    hand: DailyHand, card: Scorecard, marked: Collection[str], made: str, note: str
) -> h.Element:
    """`made` is the move, once the hand has been answered."""
    game, rules, question = hand.game, hand.rules, hand.question
    label = "See the result" if card.done else "Next hand"
    onward = button(label, "next", key="enter space n", kind="primary", id="next")
    return drill_view(
        game.kind,
        (hand.table, game.small_print(rules)),
        game.felt(rules, question, marked, made and hand.best_beside(made), STAKE),
        verdict(hand, made) if made else None,
        onward if made else game.answers(rules, question, marked),
        own=True,
        ribbon=_progress(hand, card, note),
    )


def steps_view(marks: str, current: int = 0) -> h.Element:
    """A mark for each answer, in rows. `current` is the number of the hand on show."""
    tally = ", ".join(f"{name} {marks.count(mark)}" for mark, name in MARKS.items())
    numbers = iter(range(1, DECISIONS + 1))
    return h.div(".daily-steps", role="img", aria_label=f"{len(marks)} answered: {tally}")[
        [
            h.span[[_step(mark, next(numbers) == current) for mark in row]]
            for row in in_rows(marks.ljust(DECISIONS))
        ]
    ]


@cache
def _step(mark: str, current: bool) -> Markup:
    kind = f"daily-{MARKS[mark]}" if mark in MARKS else None
    return rendered(h.i(class_=[kind, {"daily-now": current}], data_sign=SIGNS.get(mark)))


@lru_cache(maxsize=2)
def _progress(hand: DailyHand, card: Scorecard, note: str) -> Markup:
    return rendered(
        h.div(".ribbon.daily-progress")[
            h.p(data_testid="progress")[
                h.b[f"{hand.number} of {DECISIONS}"], note and f" · {note}"
            ],
            h.p(data_testid="cost")[
                "Cost ", h.b[amount(card.cost)], f" at {dollars(STAKE)} a hand"
            ],
            steps_view(card.marks, hand.number),
        ]
    )
