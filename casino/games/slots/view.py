"""The slot machine and its par sheet."""

from functools import cache, lru_cache

import htpy as h
from markupsafe import Markup

from casino.contracts.betting import Betting
from casino.contracts.view import Felt, GameView, Guide, Sound
from casino.engine.money import dollars
from casino.engine.odds import Odds
from casino.engine.wording import capital, listed
from casino.games.slots.rules import (
    PAYS,
    STOPS,
    STRIPS,
    PayLine,
    Slots,
    Spin,
    line_for,
    resting_at,
    symbols_at,
)
from casino.widgets.cabinet import lit_sign, meters, pay_glass, stake_on_show
from casino.widgets.controls import data_table, figure, one_in, percent, rendered
from casino.widgets.felt import PayRow
from casino.widgets.fixtures import fixture
from casino.widgets.odds import barred, edge_sign
from casino.widgets.scene import Scene

SlotsScene = Scene[Slots, Spin]

LEAST_TRAVEL = (10, 18, 26)  # Stops that pass the line. A reel that spins longer goes further.

_LEVER = rendered(h.button(".lever", type="button", data_do="deal", aria_label="Pull the lever"))


def _symbol(name: str) -> h.Element:
    return h.span(class_=f"symbol symbol-{name}")


class SlotsFelt(Felt[Slots, Spin]):
    is_machine = True

    def sound(self, cue: str) -> Sound:
        return "reels"

    def draw(self, scene: SlotsScene) -> h.Node:
        played = scene.round
        stops = played.stops if played else resting_at(scene.memory)
        spinning = scene.in_round
        starts = resting_at(scene.memory) if spinning else [None] * len(STRIPS)
        line = line_for(stops) if scene.settled else None
        showing = "Spinning" if spinning else f"On the line: {listed(symbols_at(stops))}"
        reels = [_reel(n, *ends) for n, ends in enumerate(zip(starts, stops, strict=True))]
        return (
            lit_sign("Diamond Line", "Three honest reels"),
            _pays(stake_on_show(scene), line),
            h.div(".works")[
                h.div(class_=["reels", "paying" if line else None], role="img", aria_label=showing)[
                    reels
                ],
                _LEVER,
            ],
            meters(scene),
        )


class SlotsGuide(Guide[Slots, Spin]):
    def poster(self, table_id: str) -> h.Node:
        return self.picture("cherry seven bell")

    def picture(self, pieces: str) -> h.Node:
        return h.span(".poster-reels")[[h.i(data_symbol=name) for name in pieces.split()]]

    def how_to(self, rules: Slots) -> list[str]:
        return [
            "Spin, and you are paid for what stops on the line across the middle. Pays are "
            "“for 1”: they include your stake.",
            f"Each reel is a fixed strip of {STOPS} stops, all equally likely. What you see above "
            "and below the line is what really lies there. The par sheet has the whole design.",
        ]

    def odds_sheet(self, scene: SlotsScene, odds: Odds) -> h.Node:
        ways, hits = STOPS ** len(STRIPS), sum(odds.chances.values())
        most = max(odds.chances[line.name] * line.pays for line in PAYS)
        pays = [
            (
                capital(line.name),
                line.pays,
                f"{round(chance * ways):,}",
                barred(percent(chance * line.pays), chance * line.pays, most),
            )
            for line in PAYS
            for chance in [odds.chances[line.name]]
        ]
        strips: list[list[h.Node]] = [
            [
                stop,
                *(
                    h.span(".named")[_symbol(name), h.span(".word")[name]]
                    for name in symbols_at([stop] * 3)
                ),
            ]
            for stop in range(1, STOPS + 1)
        ]
        return (
            edge_sign("slots", self.poster("slots"), "At this machine", odds.gain),
            h.dl(".figures")[
                figure("Exact return", percent(1 + odds.gain, 4)),
                figure("Hit rate", [percent(hits, 4), h.small[f" {one_in(hits)}"]]),
            ],
            data_table("Pays", ("Line", "For 1", f"Ways in {ways:,}", "Return"), pays),
            data_table("Strips", ("Stop", "Reel 1", "Reel 2", "Reel 3"), strips),
        )


def _reel(reel: int, start: int | None, stop: int) -> h.Element:
    """With a `start`, it spins from there."""
    least = LEAST_TRAVEL[reel]
    travel = least + (start - stop - least) % STOPS if start else 0
    return h.div(".reel")[
        h.div(
            class_=["strip", "spinning" if start else None],
            style=f"--stop:{stop};--travel:{travel};--reel:{reel}",
        )[_strip(reel)]
    ]


@cache
def _strip(reel: int) -> Markup:
    """Long enough for the furthest travel to the last stop: place n, from 0, holds stop n."""
    places = range(2 * STOPS + LEAST_TRAVEL[reel] + 1)
    symbols = [_symbol(STRIPS[reel][(place - 1) % STOPS]) for place in places]
    return fixture(h.div(id=f"symbols-{reel}")[symbols])


@lru_cache(maxsize=16)
def _pays(stake: int, won: PayLine | None) -> Markup:
    rows = tuple(
        PayRow(
            rendered(
                h.span(".named", role="img", aria_label=line.name)[
                    [_symbol(line.symbol)] * line.needs
                ]
            ),
            str(line.pays),
            dollars(line.pays * stake),
            "lit" if line == won else "",
        )
        for line in PAYS
    )
    return pay_glass(rows, "Pays are “for 1”")


VIEW = GameView(SlotsFelt(), SlotsGuide(), Betting("Spin"))
