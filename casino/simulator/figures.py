"""Simulated figures in words: each with its error, and no more digits than that allows."""

from math import floor, log10

from casino.engine.money import DOLLAR, dollars
from casino.simulator.summary import Estimate


def _places(error: float, most: int) -> int:
    """Decimal places down to the error's first digit, or its second if the first is a 1."""
    return min(-floor(log10(error / 2)), most) if error > 0 else most


def _written(number: float, places: int) -> str:
    return f"{abs(round(number, places)):,.{max(places, 0)}f}"


def _sign(number: float, places: int) -> str:
    return "−" if round(number, places) < 0 else ""


def money(cents: Estimate, *, places: int = 2, error: bool = True) -> str:
    """`$12.40 ± 0.30`, `$1,200 ± 40`."""
    value, slack = cents.value / DOLLAR, cents.error / DOLLAR
    places = _places(slack, places if slack or value % 1 else 0)
    text = f"{_sign(value, places)}${_written(value, places)}"
    pad = "0" if places == 1 else ""  # Rounded to ten cents, but written as money is.
    if not (error and slack):
        return text + pad
    return f"{text}{pad} ± {_written(max(slack, 10**-places), places)}{pad}"


def percent(share: Estimate) -> str:
    """`43.2% ± 0.5`."""
    value, slack = 100 * share.value, 100 * share.error
    places = _places(slack, 4) if slack else 3 if 0 < abs(value) < 1 else 2
    text = f"{_sign(value, places)}{_written(value, places)}%"
    return f"{text} ± {_written(slack, places)}" if slack else text


def rough(number: float, slack: float) -> str:
    """`23,000 ± 2,000`. `slack` is the error as a share of the number."""
    places = _places(error := number * slack, 2)
    return f"{_written(number, places)} ± {_written(max(error, 10**-places), places)}"


def about(number: float) -> float:
    """To two digits."""
    return float(f"{number:.2g}")


def scaled(estimate: Estimate, factor: float) -> Estimate:
    return Estimate(estimate.value * factor, estimate.error * abs(factor))


def round_money(cents: float) -> str:
    """To the dollar, unless it is small enough for the cents to matter."""
    return dollars(cents if abs(cents) < 10 * DOLLAR else round(cents, -2))


def round_share(share: float) -> str:
    """A sampled chance, as a whole per cent. No sample proves none or all."""
    if not 0.005 <= share < 0.995:
        return "under 1%" if share < 0.5 else "over 99%"
    return f"{share:.0%}"
