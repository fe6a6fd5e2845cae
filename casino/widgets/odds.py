"""What the odds sheets share: the edge as a sign, and bars for a column of figures."""

import htpy as h

from casino.engine.money import DOLLAR, dollars


def edge_sign(game: str, art: h.Node, how: str, gain: float, more: str = "") -> h.Element:
    """One sentence, which `how` begins and `more` ends, beside the game's poster."""
    return h.div(class_=f"edge-sign poster-{game}")[
        h.span(aria_hidden="true")[art],
        h.p(data_testid="edge")[
            f"{how} you {'win' if gain > 0 else 'lose'} ",
            h.b[dollars(abs(gain) * 100 * DOLLAR, exact=True)],
            f" on average for each $100 bet{more}.",
        ],
    ]


def barred(figure: str, size: float, most: float) -> h.Element:
    """A table's cell. `most` is the size that fills its bar."""
    return h.span(".share", style=f"--share:{abs(size / most):.3f}")[figure]
