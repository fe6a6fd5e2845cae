"""The dealer's side of a table: the shoe, and the rack of the house's chips."""

from functools import lru_cache

import htpy as h
from markupsafe import Markup

from casino.widgets.controls import rendered

# The shoe is a wedge seen from above. Each of these lays a square of side 100 on one of its faces.
_TOP = "matrix(.62 -.15 .3 .13 25 19)"
_MOUTH = "matrix(.3 .13 -.22 .42 25 19)"

_RACKED = (1, 5, 25, 100, 500, 100, 25, 5, 1)  # The dearest chips lie in the middle.

CHIP_RACK = rendered(
    h.div(".chip-rack", aria_hidden="true")[[h.i(class_=f"chip-{value}") for value in _RACKED]]
)


@lru_cache(maxsize=4)
def shoe_view(percent_left: int | None = None) -> Markup:
    """Where dealt cards slide in from. Not told how full it is, it keeps its lid on."""
    top = [h.path(".wood", d="M0 0h100v100H0z")]
    if percent_left is not None:
        depth = 2 + 0.82 * percent_left
        top = [
            h.path(".well", d="M0 0h100v100H0z"),
            h.path(".gauge", d=f"M0 6h{depth:.0f}v88H0z"),
            h.path(".leaves", d=f"M0 50h{depth:.0f}"),
            h.path(".brass", d=f"M{depth:.0f} 6h9v88h-9z"),
        ]
    return rendered(
        h.svg("#shoe.box", viewBox="0 0 120 80", aria_hidden="true")[
            h.path(".shadow", d="M0 65 33 80 120 61V52z"),
            h.path(".flank", d="M55 32 117 17v38L33 74z"),
            h.path(".panelling", d="M58 38 111 25v26L44 66z"),
            h.g(transform=_TOP)[top],
            h.g(transform=_MOUTH)[
                h.path(".next", d="M10 8h80v98H10z"),
                h.path(".brass", d="M50 52 66 70 50 88 34 70z"),
                h.path(".wood", d="M0 0h100v100H84V58C84 22 16 22 16 58v42H0z"),
            ],
            h.path(".trim", d="M3 61 25 19 87 4l30 13v38L33 74 55 32 25 19M55 32l62-15"),
        ]
    )
