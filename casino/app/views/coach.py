"""The coach's words and bars. Values are always in dollars, "on average"."""

from collections.abc import Sequence

import htpy as h

from casino.engine.money import dollars
from casino.engine.odds import Advice
from casino.engine.wording import capital, counted
from casino.widgets.controls import button, row
from casino.widgets.scene import AnyScene, AnyView


def cost_in_dollars(cents: float) -> str:
    return dollars(cents, exact=True) if cents >= 0.5 else "under a cent"


def _count(game: AnyView, advice: Advice) -> str:
    if not advice.uncounted:
        return ""
    return f" The count changed this: off a fresh shoe, {game.doing(advice.uncounted)} is best."


def hint(game: AnyView, scene: AnyScene, advice: Advice) -> str:
    best = f"{capital(game.doing(advice.best))} is best."
    return f"{best} {game.explain(scene, advice)}{_count(game, advice)}"


def warning(game: AnyView, advice: Advice, move: str, bet: int) -> str:
    cost = cost_in_dollars(advice.cost(move) * bet)
    doing, best = capital(game.doing(move)), game.doing(advice.best)
    return f"{doing} costs you {cost} on average; {best} is best.{_count(game, advice)}"


def review(game: AnyView, advice: Advice, move: str, bet: int, situation: str) -> str:
    doing = f"On {situation}, {game.doing(move)}" if situation else capital(game.doing(move))
    if not advice.cost(move):
        return f"✓ {doing} was best.{_count(game, advice)}"
    cost, best = cost_in_dollars(advice.cost(move) * bet), game.doing(advice.best)
    return f"{doing} cost you {cost} on average; {best} was best.{_count(game, advice)}"


def other_mistakes(costs: Sequence[float]) -> str:
    others = counted(len(costs), "other move")
    return f" {others} cost {cost_in_dollars(sum(costs))}." if costs else ""


def play_anyway(move: str) -> h.Node:
    return row(button("Play it anyway", f"play {move}", kind="quiet small"))


def coach_view(lines: Sequence[str], extra: h.Node) -> h.Element:
    return h.div(".coach", data_testid="coach")[[h.p[line] for line in lines], extra]


def survey_view(progress: float, running: bool) -> h.Node:
    words = "Working out every hand against every dealer card, for these rules."
    return h.div(".flow")[
        h.p[f"{words} You can play meanwhile." if running else "The calculation is stopped."],
        h.progress(value=f"{progress:.2f}", aria_label="Progress"),
        row(button("Cancel" if running else "Work it out", "survey", id="survey")),
    ]
