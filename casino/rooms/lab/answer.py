"""The Lab's answer: a picture and four round figures. All the rest is further down."""

from collections.abc import Sequence

import htpy as h

from casino.app.jobs.sums import IndicesJob
from casino.app.jobs.waiting import waiting_for_indices, waiting_view
from casino.engine.money import dollars
from casino.games.catalogue import listing
from casino.games.floor import real_casinos
from casino.rooms.lab.details import details_view
from casino.rooms.lab.names import LETTERS, labels, shared_name
from casino.rooms.lab.pictures import endings_view, fan_view
from casino.rooms.lab.strategy import strategy_view
from casino.rooms.lab.trial import Trial
from casino.simulator.figures import round_money, round_share
from casino.simulator.report import per_trip
from casino.widgets.controls import alert, button, figure

PENDING = "…"


def answer_view(
    trials: Sequence[Trial], risk: str, details: bool, counting: h.Node, *, stale: bool
) -> h.Node:
    title, terms = shared_name(trials)
    names = [f"Plan {letter}" for letter in LETTERS] if trials[1:] else ["Your chips"]
    chips = [strategy_view(each, name) for each, name in zip(trials, names, strict=True)]
    return (
        h.section(class_=["panel upshot", {"stale": stale}], aria_label="The answer")[
            h.header[
                h.div(data_testid="plan")[h.h2[title], h.p(".aside")[terms]],
                button("Change", "edit a", kind="narrow-only", id="change"),
            ],
            fan_view(trials),
            _side_by_side(trials) if trials[1:] else _tiles(trials[0]),
            _progress(trials) or _moral(trials),
            h.p(".aside")["The form has changed. Press Run."] if stale else None,
        ],
        counting,
        h.section(".panel")[h.h2["What you go home with"], endings_view(trials)],
        h.div(".columns")[chips] if any(chips) else None,
        details_view(trials, risk, details),
    )


def _figures(trial: Trial, among: Sequence[Trial]) -> dict[str, tuple[str, str]]:
    """Each with a few words to go under it."""
    found, average, goal = trial.found, trial.average, trial.plan.goal

    def share(name: str) -> tuple[str, str]:
        return round_share(getattr(found, name) / found.trips) if found else PENDING, "of trips"

    result = PENDING, ""
    wins = [each.average is not None and each.average.value > 0 for each in among]
    if found and average:
        verb = "" if all(wins) or not any(wins) else "wins " if average.value > 0 else "costs "
        hourly = abs(average.value) * trial.pace
        # A counter's rate is measured, so its cents would be noise.
        hourly_words = round_money(hourly) if average.error else dollars(hourly, exact=True)
        result = verb + round_money(abs(per_trip(found, average).value)), f"{hourly_words} an hour"
    goals = {each.plan.goal for each in among}
    good = (
        {f"Reach {dollars(goal)}": share("reached_goal")}
        if goal and len(goals) == 1
        else {"Leave ahead": share("ahead")}
    )
    safe = f"lasts {1 - trial.risk:.0%} of trips"
    return {
        "Average win" if all(wins) else "On average" if any(wins) else "Average cost": result,
        **good,
        "Go broke": share("ruined"),
        "Bring": (dollars(trial.bring) if trial.bring else PENDING, safe),
    }


def _tiles(trial: Trial) -> h.Element:
    return h.dl(".figures.main", data_testid="findings")[
        [
            figure(name, (value, " ", h.small[under]))
            for name, (value, under) in _figures(trial, [trial]).items()
        ]
    ]


def _side_by_side(trials: Sequence[Trial]) -> h.Element:
    columns = [_figures(trial, trials) for trial in trials]
    heads = [
        h.th(scope="col")[h.b(class_=f"plan-{letter.lower()}")[letter], " ", label]
        for letter, label in zip(LETTERS, labels(trials), strict=True)
    ]

    average, safe = next(iter(columns[0])), columns[0]["Bring"][1]

    def line(name: str) -> h.Element:
        return h.tr[
            h.th(scope="row")[name, " ", h.small[safe] if name == "Bring" else None],
            [
                h.td[h.b[value], " ", h.small[under] if name == average else None]
                for value, under in (column[name] for column in columns)
            ],
        ]

    return h.table(".versus", data_testid="findings", aria_label="The two plans")[
        h.thead[h.tr[h.td, heads]], h.tbody[[line(name) for name in columns[0]]]
    ]


def spoken(trials: Sequence[Trial]) -> list[str]:
    names = [f"Plan {letter}. " for letter in LETTERS] if trials[1:] else [""]
    return [
        name + " ".join(f"{k}: {v}, {under}." for k, (v, under) in _figures(trial, trials).items())
        for trial, name in zip(trials, names, strict=True)
    ]


def _progress(trials: Sequence[Trial]) -> h.Node:
    queue = trials[0].queue
    for job in (trial.sum_needed for trial in trials):
        if queue.answer(job) is None:
            if isinstance(job, IndicesJob):
                return waiting_for_indices(queue, job)
            return waiting_view(queue, job, "Working out the exact edge for these rules…")
    statuses = [
        queue.status(job) for trial in trials for job in trial.jobs() if job.lane == "trips"
    ]
    if all(status.finished for status in statuses):
        return None
    if problem := max(status.problem for status in statuses):
        return h.div("#working.working")[
            alert(problem), button("Try again", "resume trips", id="pause")
        ]
    done = sum(status.progress for status in statuses) / len(statuses)
    if any(status.stopped for status in statuses):
        played = min(trial.found.trips if trial.found else 0 for trial in trials)
        words = f"Stopped after {played:,} trips" if played else "Stopped before any trip ended"
        label, action = "Go on", "resume trips"
    else:
        words, label, action = "Playing…" if done else "Setting up…", "Stop", "stop trips"
    return h.div("#working.working")[
        h.label(for_="lab-progress")[words],
        h.progress("#lab-progress", value=f"{done:.2f}"),
        button(label, action, kind="quiet", id="pause"),
    ]


def _moral(trials: Sequence[Trial]) -> h.Node:
    """Only what holds on every run: the figures speak for this one."""
    morals = [real_casinos(listing(trial.plan.table).game) for trial in trials]
    if len({trial.plan.system for trial in trials}) > 1:
        morals.append("A system changes how much you bet, but never the edge on each bet.")
        morals.append("A trip that ends early stops paying it.")
    words = " ".join(dict.fromkeys(filter(None, morals)))
    return h.p(".aside", data_testid="moral")[words] if words else None
