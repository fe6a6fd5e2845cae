"""Plots. The drawing stretches to its box, so its labels are HTML and stay a readable size."""

from collections.abc import Callable, Iterable, Sequence
from math import ceil, floor, log10
from typing import NamedTuple

import htpy as h

from casino.engine.money import dollars

SIZE = 1000  # Of the drawing, each way.
Point = tuple[float, float]


class Axis(NamedTuple):
    low: float
    high: float
    label: Callable[[float], str] | None = None

    def place(self, value: float) -> float:
        """From 0 to 1."""
        return min(max((value - self.low) / ((self.high - self.low) or 1), 0), 1)

    def ticks(self, most: int = 5) -> list[float]:
        """Round numbers: multiples of 1, 2 or 5 times a power of ten."""
        rough = ((self.high - self.low) or 1) / most
        power = 10 ** floor(log10(rough))
        step = next(n * power for n in (1, 2, 5, 10) if n * power >= rough)
        return [n * step for n in range(ceil(self.low / step), floor(self.high / step) + 1)]


class Plot(NamedTuple):
    across: Axis
    up: Axis

    def _points(self, points: Iterable[Point]) -> str:
        return " ".join(
            f"{SIZE * self.across.place(x):.0f},{SIZE * (1 - self.up.place(y)):.0f}"
            for x, y in points
        )

    def line(self, points: Iterable[Point], kind: str) -> h.Element:
        return h.polyline(class_=kind, points=self._points(points))

    def level(self, y: float, kind: str) -> h.Element:
        return self.line([(self.across.low, y), (self.across.high, y)], kind)

    def band(
        self, xs: Sequence[float], lows: Iterable[float], highs: Iterable[float], kind: str
    ) -> h.Element:
        outline = [*zip(xs, highs, strict=True), *reversed(list(zip(xs, lows, strict=True)))]
        return h.polygon(class_=kind, points=self._points(outline))

    def bars(self, bars: Iterable[tuple[float, float, float]], kind: str) -> h.Element:
        """Each bar's left, right and height. They are one shape, which is quick to draw."""
        outlines = []
        for left, right, height in bars:
            gap = (right - left) * 0.07
            left, right = left + gap, right - gap
            outlines.append(
                f"M{self._points([(left, 0), (left, height), (right, height), (right, 0)])}z"
            )
        return h.path(class_=kind, d="".join(outlines))

    def view(self, shapes: h.Node, words: str, legend: h.Node = None) -> h.Element:
        """`words` say what it shows, for a screen reader."""

        def scale(axis: Axis, kind: str) -> h.Element:
            label = axis.label
            ticks = (
                [h.span(style=f"--at:{axis.place(t):.3f}")[label(t)] for t in axis.ticks()]
                if label
                else []
            )
            return h.div(class_=kind, aria_hidden="true")[ticks]

        grid = [self.level(tick, "grid") for tick in self.up.ticks()]
        return h.figure(".plot")[
            scale(self.up, "up"),
            h.svg(
                viewBox=f"0 0 {SIZE} {SIZE}",
                preserveAspectRatio="none",
                role="img",
                aria_label=words,
            )[grid, shapes],
            scale(self.across, "across"),
            h.figcaption[legend] if legend else None,
        ]


def key(kind: str, words: str) -> h.Element:
    """One entry of a legend."""
    return h.span[h.i(class_=kind), words]


def short_dollars(cents: float) -> str:
    """For a scale: `$500`, `$1.5k`, `−$2M`."""
    amount = abs(cents) / 100
    size, letter = next(
        (s, k) for s, k in ((1e6, "M"), (1e3, "k"), (1, "")) if amount >= s or s == 1
    )
    return f"{'−' if cents < 0 else ''}${amount / size:g}{letter}"


def dollar_axis(low: float, high: float) -> Axis:
    """All its amounts are written one way: in full while they fit."""
    fits = max(abs(low), abs(high)) < 1_000_000
    return Axis(low, high, dollars if fits else short_dollars)
