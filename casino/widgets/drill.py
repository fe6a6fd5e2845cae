"""What the drills share: a table, a line of marks, the last answer's verdict, and answers."""

from functools import lru_cache
from typing import NamedTuple

import htpy as h
from markupsafe import Markup

from casino.widgets.controls import button, rendered


class Verdict(NamedTuple):
    """What the player is told of an answer."""

    right: bool
    words: str
    details: h.Node = None

    def __str__(self) -> str:
        return f"{'✓' if self.right else '✗'} {self.words}"


def drill_view(
    kind: str,
    status: tuple[str, str],
    felt: h.Node,
    verdict: Verdict | None,
    answers: h.Node,
    *,
    own: bool = False,
    ribbon: h.Node = None,
) -> h.Element:
    """`status` is the words in the two top corners. An `own` verdict is on the hand on show."""
    plaque = (
        verdict
        and h.div(class_=["plaque", None if verdict.right else "wrong"])[
            h.p[None if own else h.small["Last answer "], str(verdict)], verdict.details
        ]
    )
    return h.div(class_=f"table drill {kind}")[
        ribbon,
        h.div(".rail")[
            h.div(".felt")[
                h.p(".standing", data_testid="marks")[[h.span[words] for words in status]],
                felt,
                h.div(".message", data_testid="verdict")[plaque],
            ]
        ],
        h.div("#moves.controls", role="group", aria_label="Answers")[answers],
    ]


@lru_cache(maxsize=128)
def answer_button(label: str, move: str, key: str, name: str, enabled: bool = True) -> Markup:
    return rendered(
        button(
            label,
            f"answer {move}",
            key=key,
            kind=f"move move-{move.split()[0]}",
            enabled=enabled,
            id=f"answer-{name}",
            data_wary=True,
        )
    )
