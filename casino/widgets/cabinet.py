"""What every machine has: a pay glass, a lit sign, and meters. `cabinet.css` builds the case."""

from functools import lru_cache

import htpy as h
from markupsafe import Markup

from casino.engine.money import DOLLAR, dollars
from casino.widgets.controls import rendered
from casino.widgets.felt import PayRow, pay_table
from casino.widgets.scene import AnyScene

MOST_TURNS = 2  # Whole turns of one digit's drum. More would only be a blur.


def pay_glass(rows: tuple[PayRow, ...], note: str, kind: str = "") -> Markup:
    return pay_table(rows, note, f"pay-glass {kind}".strip())


@lru_cache(maxsize=8)
def lit_sign(name: str, motto: str) -> Markup:
    """Decoration: the page's title already names the machine."""
    return rendered(h.div(".lit-sign", aria_hidden="true")[h.b[name], h.small[motto]])


def stake_on_show(scene: AnyScene) -> int:
    """The round's bet, or else the one being made, as far as the machine would take it."""
    return scene.round.bet.main if scene.round else min(scene.slip.cents, scene.rules.max_bet)


def meters(scene: AnyScene) -> Markup:
    """Once a round is over, what it paid is counted on to the credit."""
    rules = scene.round.rules if scene.round else scene.rules
    paid = scene.round.returned if scene.round and scene.settled else 0
    return _meters(stake_on_show(scene) * rules.hands_per_bet, paid, scene.balance)


@lru_cache(maxsize=4)
def _meters(bet: int, paid: int, credit: int) -> Markup:
    length = len(str(paid // bet)) if paid else 0  # A pay of hundreds is counted for longest.
    return rendered(
        h.div(class_=["meters", {"paying": paid > bet}], style=f"--count:{length}")[
            _meter("Bet", bet), _meter("Paid", paid, paid), _meter("Credit", credit, paid)
        ]
    )


@lru_cache(maxsize=16)
def _meter(label: str, cents: int, rise: int = 0) -> Markup:
    """It is one picture with one name, so a screen reader never meets the drums."""
    figure = dollars(cents)
    return rendered(
        h.span(
            class_=f"meter meter-{label.lower()}",
            role="img",
            aria_label=f"{label} {figure}",
            style=f"--letters:{len(label)};--length:{len(figure)}",
        )[
            h.small(aria_hidden="true")[label],
            h.b(aria_hidden="true")[_drums(cents - rise, cents) if rise else figure],
        ]
    )


def _drums(start: int, end: int) -> list[h.Node]:
    """The figure `end`, with each digit of its dollars on a drum that has turned from `start`."""
    whole, point, cents = dollars(end).partition(".")
    before, after = start // DOLLAR, end // DOLLAR
    marks: list[h.Node] = []
    for mark in reversed(whole):
        if not mark.isdigit() or before == after:
            marks.append(mark)
            continue
        turns, rest = divmod(after - before, 10)
        steps = 10 * min(turns, MOST_TURNS) + rest
        marks.append(h.span(".drum", style=f"--digit:{mark};--steps:{steps}"))
        before, after = before // 10, after // 10
    return [*reversed(marks), point, cents]
