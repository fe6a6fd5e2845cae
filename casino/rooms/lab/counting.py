"""One counter's report: what the plan is worth in the long run, each figure explained in a line."""

from collections.abc import Collection
from math import sqrt

import htpy as h

from casino.app.jobs.trips import Surveyed
from casino.engine.counting import PLAYS_TO_LEARN, signed_count, whole
from casino.engine.money import dollars
from casino.engine.wording import capital
from casino.rooms.lab.trial import Trial
from casino.simulator import report
from casino.simulator.figures import about, money, scaled
from casino.simulator.naming import count_name
from casino.simulator.worth import SURE, Worth
from casino.widgets.controls import data_table, figure, fold


def counting_view(trial: Trial, letter: str, unfolded: Collection[str]) -> h.Node:
    """`letter` tells the plan from another on show."""
    plan, found = trial.plan, trial.long_run
    if not plan.counting:
        return None
    counts, indices = f"counts-{letter}".rstrip("-"), f"indices-{letter}".rstrip("-")
    correlation = f"{plan.counting.betting_correlation:.2f}".replace("-", "−")
    return h.section(".panel.counter-report")[
        h.h2[f"Plan {letter} in the long run" if letter else "Counting, in the long run"],
        h.p(data_testid="verdict")[_verdict(found)],
        h.dl(".figures.main", data_testid="counter")[_figures(trial, found.worth)]
        if found
        else None,
        h.p(".aside")[
            "These figures are for bets that are never cut for want of money. "
            f"The betting correlation of {count_name(plan)} is {correlation}, where 1 would spot "
            "every good shoe. ± is one standard error."
        ],
        fold("Count by count", counts, _by_count(trial) if counts in unfolded else None),
        fold("The indices", indices, _indices(trial) if indices in unfolded else None),
    ]


def _verdict(found: Surveyed | None) -> str:
    if not found:
        return "A count’s edge has to be measured, over millions of rounds."
    worth, so_far = found.worth, "" if found.done == 1 else " so far"
    after = f"After {found.rounds / 1e6:.3g} million rounds{so_far}"
    if worth.is_sure:
        return f"You have an edge. {after}, its size is known to {worth.error / worth.mean:.0%}."
    if worth.mean < -SURE * worth.error:
        return f"There is no sure edge: this plan loses. {after}, that is beyond doubt."
    return f"There is no sure edge. {after}, this plan cannot be told from breaking even."


def _figures(trial: Trial, worth: Worth) -> list[h.Element]:
    pace, bankroll, risk = trial.pace, trial.plan.bankroll or 0, trial.risk
    stated = {each.name: each.figure for each in report.of_counter(worth, bankroll, risk)}
    rate, swing = money(scaled(worth.per_round, pace)), about(worth.deviation * sqrt(pace))
    lines = [
        ("Win rate", rate, f"An hour on average, at {pace:g} rounds an hour."),
        ("Deviation", dollars(swing), "Two hours in three end within this much of the average."),
    ]
    if worth.is_sure and worth.n0:
        hours = f"{about(worth.n0 / pace):,.0f} hours"
        lines += [
            ("SCORE", stated["SCORE"], "Dollars won in 100 rounds, with bets sized for $10,000."),
            ("N0", stated["N0"], f"Rounds until five counters in six are ahead: about {hours}."),
            (
                "Risk of ruin",
                stated["Risk of ruin"],
                f"The chance of ever losing your {dollars(bankroll)}, if you play on and on.",
            ),
            (
                "Bankroll needed",
                stated["Bankroll"],
                f"What you need for a risk of ruin of {risk:.0%}.",
            ),
        ]
    else:
        words = "Without an edge, any bankroll is lost in the end, and there is no SCORE or N0."
        lines.append(("Risk of ruin", report.ruin_of(worth, bankroll), words))
    return [figure(name, (with_error(value), " ", h.small[under])) for name, value, under in lines]


def with_error(figure: str) -> h.Node:
    """The error stands back."""
    value, sign, error = figure.partition(" ± ")
    return value, h.span(".give-or-take")[sign, error] if sign else None


def _by_count(trial: Trial) -> h.Node:
    rows = report.count_rows(trial.long_run.by_count) if trial.long_run else []
    return data_table("Your advantage at each count", report.count_columns(trial.plan), rows)


def _indices(trial: Trial) -> h.Node:
    _, plays = trial.known
    rows = [(capital(play.name), signed_count(whole(play.start))) for play in plays or ()]
    head = "Play", f"From this {report.count_columns(trial.plan)[0].lower()} up"
    return data_table("The most valuable first", head, rows[:PLAYS_TO_LEARN])
