"""A counter's win rate has to be sampled. This says when the sample is large enough."""

from dataclasses import replace

from casino.simulator.plan import Plan
from casino.simulator.worth import SURE, Worth

PRECISION = 0.05  # The standard error to reach, as a share of the win rate.
SHORTEST_RUN = 1_000_000  # For the rarer counts to have come up.
PATIENCE = 12_000_000  # Rounds, after which an edge that is not yet sure is too small to matter.
LONGEST_RUN = 100_000_000


def long_run(plan: Plan, rounds: int = LONGEST_RUN) -> Plan:
    """The same counter, playing on and on with money that never runs out."""
    return replace(plan, rounds=rounds, trips=1, bankroll=None, goal=None, system="flat")


def rounds_wanted(worth: Worth, rounds: int) -> float:
    """For the rate to be known well, or to be sure that it is no rate worth having."""
    wanted = rounds * (worth.error / (PRECISION * worth.mean)) ** 2 if worth.mean else PATIENCE
    loses = worth.mean < -SURE * worth.error
    most = LONGEST_RUN if worth.is_sure else PATIENCE / 3 if loses else PATIENCE
    return max(min(wanted, most), SHORTEST_RUN)
