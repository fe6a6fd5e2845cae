"""The show for a win: a glory behind the plaque, and for a jackpot a fanfare over the table.

It is all decoration. The plaque and the round's notes say the same in words.
"""

from functools import cache
from math import cos, sin, tau

import htpy as h
from markupsafe import Markup

from casino.engine.money import dollars
from casino.engine.wins import Win
from casino.widgets.cards import face
from casino.widgets.chips import DENOMINATIONS
from casino.widgets.controls import rendered

SPARKS, CHIPS = 14, 42

# Steps of these sizes round a circle never line up, so they scatter things without any chance.
_GOLDEN, _SILVER, _BRONZE = 0.618034, 0.414214, 0.302776


def glory(win: Win, *, fresh: bool) -> h.Node:
    """Rays on the cloth, under the cards. They stay, and so are the still version of the show."""
    if win.tier == "small":
        return None
    kind = ["glory", f"glory-{win.tier}", "fresh" if fresh else None]
    return h.div("#glory", class_=kind, aria_hidden="true")[h.i]


@cache
def sparks() -> Markup:
    """They fly out from the middle of the plaque."""

    def spark(n: int) -> h.Element:
        angle, reach = tau * n / SPARKS, 0.65 + 0.35 * (n * _GOLDEN % 1)
        return h.i(style=f"--x:{reach * cos(angle):.2f};--y:{reach * sin(angle):.2f};--n:{n % 4}")

    return rendered(h.span(".sparks", aria_hidden="true")[map(spark, range(SPARKS))])


def fanfare(win: Win, net: int) -> h.Element:
    middle, amount = (len(win.cards) - 1) / 2, dollars(net)
    cards = [
        h.span(".card", style=f"--lean:{n - middle};--n:{n}")[face(card)]
        for n, card in enumerate(win.cards)
    ]
    return h.div("#fanfare.fanfare", aria_hidden="true")[
        h.div(".fanfare-rays")[h.i],
        _shower(),
        h.div(".fanfare-piece")[
            h.div(".fanfare-crown")[cards],
            h.div(".fanfare-plate")[
                h.small["Jackpot"],
                h.strong[win.name],
                h.b(style=f"--length:{len(amount)}")[amount],
            ],
        ],
    ]


@cache
def _shower() -> Markup:
    def chip(n: int) -> h.Element:
        across, size, spin = (n * step % 1 for step in (_GOLDEN, _SILVER, _BRONZE))
        return h.i(
            class_=f"chip-{DENOMINATIONS[n % len(DENOMINATIONS)]}",
            style=f"--x:{across:.2f};--size:{size:.2f};--spin:{2 * spin - 1:.2f};"
            f"--when:{n / CHIPS:.2f}",
        )

    return rendered(h.div(".shower")[map(chip, range(CHIPS))])
