"""The keno machine: its board, and the blower that fills a rack with balls."""

from dataclasses import replace
from functools import cache, lru_cache
from random import Random

import htpy as h
from markupsafe import Markup

from casino.contracts.betting import Betting
from casino.contracts.view import Felt, GameView, Guide, Sound
from casino.engine.odds import Odds
from casino.engine.refusal import Refusal
from casino.engine.rules import Rules
from casino.engine.slip import Slip
from casino.games.keno.coach import chance
from casino.games.keno.rules import BALLS, MOST_PICKS, PAYS, Keno, KenoRound
from casino.widgets.cabinet import lit_sign, meters, pay_glass
from casino.widgets.controls import button, data_table, one_in, percent, rendered, whose_edge
from casino.widgets.felt import PayRow
from casino.widgets.odds import barred, edge_sign
from casino.widgets.scene import Scene

KenoScene = Scene[Keno, KenoRound]

QUICK_PICKS = 6
ACROSS = 10  # Numbers in a row of the board.


class KenoFelt(Felt[Keno, KenoRound]):
    is_machine = True

    def sound(self, cue: str) -> Sound:
        return "balls"

    def draw(self, scene: KenoScene) -> h.Node:
        played = scene.round
        picks, balls = (played.bet.picks, played.balls) if played else (scene.slip.picks, ())
        caught = len(played.caught) if played and played.over else None
        cells = Markup().join(_cell(n, n in picks, n in balls) for n in BALLS.pieces)
        lamps = [_turn(turn)[_lamp(n, n in picks)] for turn, n in enumerate(balls)]
        racked = [_turn(turn)[_ball(n, n in picks)] for turn, n in enumerate(balls)]
        drawing = {"drawing": scene.in_round}
        return (
            h.div(class_=["draw", drawing], aria_hidden="true")[h.div(".chute")[racked], _BLOWER],
            h.div(".board", role="group", aria_label="Numbers", data_grid=ACROSS)[
                cells, h.div(class_=["lamps", drawing], aria_hidden="true")[lamps]
            ],
            _PICKERS,
            _pays(len(picks), caught),
            lit_sign(scene.name, "Twenty of eighty"),
            meters(scene),
        )


class KenoBetting(Betting):
    def move(self, rules: Rules, slip: Slip) -> str:
        return f"bet {slip.amount} on {' '.join(map(str, slip.picks))}"

    def edit(self, scene: KenoScene, what: str, last: Slip, rng: Random) -> Slip:
        picks = set(scene.slip.picks)
        if what == "quick":
            picks = set(rng.sample(BALLS.pieces, len(picks) or QUICK_PICKS))
        elif what == "same" and not last.picks:
            raise Refusal("You have not played any numbers yet.")
        elif what in ("same", "wipe"):
            picks = set(last.picks if what == "same" else ())
        elif len(picks := picks ^ {BALLS.read_piece(what)}) > MOST_PICKS:
            raise Refusal(f"{what} would be one too many: pick {MOST_PICKS} numbers at most.")
        return replace(scene.slip, picks=tuple(sorted(picks)), edited=True)


class KenoGuide(Guide[Keno, KenoRound]):
    def poster(self, table_id: str) -> h.Node:
        return self.picture("7 42 80")

    def picture(self, pieces: str) -> h.Node:
        return h.span(".poster-balls")[[h.b[number] for number in pieces.split()]]

    def how_to(self, rules: Keno) -> list[str]:
        return [
            "Pick 1 to 10 numbers and draw. Twenty of the eighty balls come out, and you are paid "
            "for how many of yours they catch. Pays are “for 1”: they include your stake.",
            "Your numbers stay for the next draw. Quick pick chooses as many new ones at random; "
            "no numbers are luckier than any others.",
        ]

    def keys(self, rules: Keno) -> dict[str, str]:
        return {
            "Arrows": "Move on the board",
            "Space": "Pick",
            "Q": "Quick pick",
            "S": "Same again",
            "U": "Unpick all",
        }

    def edge(self, odds: Odds) -> str:
        return whose_edge(*odds.gains.values(), places=0)

    def odds_sheet(self, scene: KenoScene, odds: Odds) -> h.Node:
        rows = [
            (
                picks,
                one_in(sum(chance(picks, n) for n in pays)),
                percent(1 + gain, 4),
                barred(percent(-gain, 1), gain, min(odds.gains.values())),
            )
            for picks, pays in PAYS.items()
            for gain in [odds.gains[str(picks)]]
        ]
        best = max(odds.gains, key=odds.gains.__getitem__)
        head = ("Picked", "Chance of a payout", "Return", "House keeps")
        return (
            edge_sign(
                "keno", self.poster("keno"), f"At best, with {best} picks,", odds.gains[best]
            ),
            data_table("By numbers picked", head, rows),
        )


_BLOWER = rendered(h.div(".blower")[[h.i(style=f"--n:{n}") for n in range(3)]])

_PICKERS = rendered(
    h.div(".pickers")[
        button("Quick pick", "slip quick", key="q", kind="quiet"),
        button("Same again", "slip same", key="s", kind="quiet"),
        button("Unpick", "slip wipe", key="u", kind="quiet"),
    ]
)


@cache
def _cell(number: int, picked: bool, drawn: bool) -> Markup:
    state = ", caught" if picked and drawn else ", drawn" if drawn else ""
    return rendered(
        h.button(
            type="button",
            tabindex=None if number == 1 else "-1",
            data_do=f"slip {number}",
            aria_label=f"{number}{state}",
            aria_pressed=str(picked).lower(),
        )[number]
    )


@cache
def _lamp(number: int, caught: bool) -> Markup:
    """It lights a drawn number's place on the board."""
    row, column = divmod(number - 1, ACROSS)
    kind = ".lamp.caught" if caught else ".lamp"
    return rendered(h.span(kind, style=f"grid-area:{row + 1}/{column + 1}")[number])


@cache
def _ball(number: int, caught: bool) -> Markup:
    return rendered(h.span(".ball.caught" if caught else ".ball")[number])


@cache
def _turn(turn: int) -> h.Element:
    return h.span(style=f"--turn:{turn}")


@lru_cache(maxsize=16)
def _pays(picks: int, caught: int | None) -> Markup:
    rows = tuple(
        PayRow(
            f"{n} of {picks}", f"{pay:,}", one_in(chance(picks, n)), "lit" if n == caught else ""
        )
        for n, pay in reversed(PAYS.get(picks, {}).items())
    )
    note = "Caught, pay “for 1”, and chance" if picks else f"Pick 1 to {MOST_PICKS} numbers"
    return pay_glass(rows, note)


VIEW = GameView(KenoFelt(), KenoGuide(), KenoBetting("Draw"))
