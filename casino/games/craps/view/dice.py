"""The dice, and the puck that marks the point."""

from functools import cache

import htpy as h
from markupsafe import Markup

from casino.games.craps.rules import FACES, Dice
from casino.widgets.controls import rendered

# Places on a three-by-three grid, numbered across from the top left.
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}


@cache
def face(value: int) -> Markup:
    places = (divmod(int(place), 3) for place in _PIPS[value])
    pips = [h.circle(cx=5 + 5 * across, cy=5 + 5 * down, r="1.9") for down, across in places]
    return rendered(h.svg(".pips", viewBox="0 0 20 20", aria_hidden="true")[pips])


def _cube(value: int) -> list[Markup]:
    """Front, back, and then the other two pairs. Opposite faces add up to seven."""
    sides = [low for low in FACES[:3] if low not in (value, 7 - value)]
    return [face(each) for side in (value, *sides) for each in (side, 7 - side)]


def dice_view(dice: Dice | None, *, tumbling: bool = False) -> h.Element:
    label = f"Dice: {dice.first} and {dice.second}" if dice else "Dice, not yet rolled"
    return h.span(class_=["dice", "tumbling" if tumbling else None], role="img", aria_label=label)[
        [h.span(".die")[_cube(value) if tumbling else face(value)] for value in dice or (5, 2)]
    ]


def puck(point: int, came_from: str | None = None) -> h.Element:
    return h.span(
        class_=["puck", "on" if point else "off"],
        id=f"puck-{point}",
        aria_hidden="true",
        data_from=came_from,
    )["On" if point else "Off"]
