"""`casino simulate`: the Lab's report in a terminal."""

import argparse
import json
import re
import sys
from collections.abc import Sequence
from concurrent.futures import BrokenExecutor
from pathlib import Path

from casino.api import ROUNDS, plan_from
from casino.command.cores import all_cores, play_on
from casino.engine.counting import DECKS_LEFT, LAB_COUNTS
from casino.engine.money import DOLLAR, plain
from casino.engine.numerals import read_whole
from casino.engine.refusal import Refusal
from casino.engine.wording import listed, quoted
from casino.games.catalogue import rules_at
from casino.simulator import report
from casino.simulator.counter import PRECISION
from casino.simulator.figures import about
from casino.simulator.naming import heading
from casino.simulator.plan import Plan
from casino.simulator.results import Results
from casino.simulator.simulation import known_average, odds_for
from casino.simulator.summary import Estimate, Summary
from casino.simulator.systems import SYSTEMS
from casino.simulator.worth import SURE, Worth

RISK = 0.05  # Of ruin, for the bankroll that a counter is told of.
ROUNDS_TO_TELL = 30_000_000

# A comma or a space may also be within an amount, so only a name after it starts another pair.
_BETWEEN_PAIRS = re.compile(r"[\s,;&]+(?=[a-zA-Z]|[^\s,;&=:]+\s*[=:])")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="casino simulate", description="What will happen to my money?"
    )
    add = parser.add_argument

    def add_pairs(flag: str, shape: str, about: str) -> None:
        add(flag, nargs="+", action="extend", default=[], metavar=shape, help=about)

    add("table", metavar="TABLE", help="such as vegas or roulette")
    add("--bet", help="“5 on red”, or an amount for the usual spot; default: the table's minimum")
    add("--rounds", default=ROUNDS, metavar="N", help=f"in each trip; default: {ROUNDS:,}")
    add("--trips", default=1, metavar="N", help="default: 1")
    add("--rolls", metavar="N", help="at craps, in place of --rounds")
    add_pairs("--rules", "NAME=VALUE", "such as decks=2")
    add_pairs("--strategy", "NAME=VALUE", "at craps, with --rolls: such as odds=2 comes=2")
    add("--bankroll", metavar="DOLLARS", help="default: the money never runs out")
    add("--goal", metavar="DOLLARS", help="a trip ends on reaching it")
    add("--system", default="flat", help=listed(SYSTEMS, "or"))
    add("--count", help=f"{', '.join(LAB_COUNTS)}, or ten tags with commas, ace first")
    add_pairs("--ramp", "COUNT:BET", "such as 1:20,3:2x50; a bet of 0 sits out")
    add("--decks-left", default="exact", help=f"a counter judges them: {listed(DECKS_LEFT, 'or')}")
    add("--seed", metavar="N", help="the same seed gives the same result")
    add("--cores", default=str(all_cores()), metavar="N", help="default: all")
    add("--json", action="store_true", help="print the figures as JSON instead")
    add("--csv", type=Path, metavar="FILE", help="also write them to this file")
    add("--each", type=Path, metavar="FILE", help="write a row for every trip to this file")
    return parser


def _pairs(flag: str, texts: Sequence[str]) -> dict[str, str]:
    """`a=1,b=2`, `a=1&b=2` as in a link, or `1:20 2:40`."""
    written = [pair for text in texts for pair in _BETWEEN_PAIRS.split(text.strip(" ,;&")) if pair]
    pairs = [re.split(r"\s*[=:]\s*", pair, maxsplit=1) for pair in written]
    names = [name for name, *_ in pairs]
    for name, *value in pairs:
        if names.count(name) > 1:
            raise Refusal(f"{quoted(name)} is in {flag} more than once.")
        if not value:
            raise Refusal(f"{quoted(name)} in {flag} has no value.")
    return dict(pairs)


def _plan(chosen: argparse.Namespace) -> Plan:
    rules = _pairs("--rules", chosen.rules)
    as_given = ("table", "rounds", "rolls", "trips", "bankroll", "goal", "system", "decks_left")
    return plan_from(
        **{name: getattr(chosen, name) for name in as_given},
        bet=chosen.bet or plain(max(rules_at(chosen.table, rules).min_bet, DOLLAR)),
        rules=rules,
        strategy=_pairs("--strategy", chosen.strategy),
        ramp=_pairs("--ramp", chosen.ramp),
        count=chosen.count and chosen.count.strip(),
        seed=None if chosen.seed is None else read_whole(chosen.seed, "A seed"),
    )


def _as_text(plan: Plan, found: Summary, average: Estimate | None) -> str:
    lines = [plan.strategy.rule()] if plan.strategy else []
    lines += [each.sentence for each in report.statements(plan, found, average)]
    if plan.counting:
        worth = Worth.of_run(found)
        lines += [each.sentence for each in report.of_counter(worth, plan.bankroll, RISK)]
        lines.append(f"The betting correlation is {plan.counting.betting_correlation:.2f}.")
        if worth.is_sure and worth.error > PRECISION * worth.mean:
            wanted = about(found.rounds * (worth.error / PRECISION / worth.mean) ** 2)
            lines.append(f"To know this rate to {PRECISION:.0%}, play about {wanted:,.0f} rounds.")
        elif abs(worth.mean) <= SURE * worth.error and found.rounds < ROUNDS_TO_TELL:
            lines.append(f"To tell whether there is one, play {ROUNDS_TO_TELL:,} rounds.")
    if rows := report.count_rows(found.by_count):
        lines += ["", *(f"{a:>12}{b:>18}   {c}" for a, b, c in (report.count_columns(plan), *rows))]
    return "\n".join([heading(plan, found), "", *lines, "", "± is one standard error."])


def _as_json(plan: Plan, found: Summary, average: Estimate | None) -> str:
    measured = report.measures(plan, found, average)
    figures = {"expected": None} | {name: estimate.value for name, estimate in measured.items()}
    spread = {"deviation": found.deviation / DOLLAR, "error": found.error / DOLLAR}
    worth = Worth.of_run(found)
    sizes = {"rounds": found.rounds, "trips": found.trips}
    counts = [
        {name: getattr(at, name) for name in ("true_count", "rounds", "advantage", "error")}
        for at in found.by_count
    ]
    counting = {"score": worth.score, "n0": worth.n0, "counts": counts}
    return json.dumps(sizes | figures | spread | counting, indent=2)


def _each_trip(plan: Plan, results: Results) -> str:
    rows = (
        f"{number},{net / DOLLAR:.2f},{(net + (plan.bankroll or 0)) / DOLLAR:.2f}\r\n"
        for number, net in enumerate(results.nets.tolist(), 1)
    )
    return "trip,net,final\r\n" + "".join(rows)


def main(arguments: Sequence[str]) -> None:
    parser = _parser()
    # A space keeps a negative count or tag, as in `-1:5` or `-1,1`, from being read as a flag.
    chosen = parser.parse_args([re.sub(r"^(?=-[\d.]+[:=,])", " ", word) for word in arguments])
    try:
        plan = _plan(chosen)
        if (cores := read_whole(chosen.cores, "The number of cores")) < 1:
            raise Refusal("It takes at least one core.")
        for file in filter(None, (chosen.csv, chosen.each)):
            if file.is_dir() or not file.parent.is_dir():
                raise Refusal(f"{file} cannot be written: name a file in a folder that exists.")
        if chosen.csv and chosen.each and chosen.csv.resolve() == chosen.each.resolve():
            raise Refusal("--csv and --each need a file each.")
        results = play_on(cores, plan, odds_for(plan))
    except Refusal as refusal:
        parser.exit(2, f"{refusal}\n")
    except BrokenExecutor:
        sys.exit(
            "A process was killed, so there is no result. If memory ran out, use fewer --cores."
        )
    found = results.summary(plan)
    average = known_average(plan, found)
    try:
        print((_as_json if chosen.json else _as_text)(plan, found, average), flush=True)
    finally:  # The figures are kept even if nobody is reading.
        if chosen.csv:
            _write(chosen.csv, report.as_csv([(plan, found, average)]))
        if chosen.each:
            _write(chosen.each, _each_trip(plan, results))


def _write(file: Path, text: str) -> None:
    try:
        file.write_text(text, "utf-8-sig", newline="")
    except OSError as error:
        sys.exit(f"{file} could not be written: {error.strerror}.")
