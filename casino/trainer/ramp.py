"""The ramp that a player sets for the course."""

from casino.engine.counting import signed
from casino.engine.money import plain, read_whole_dollars
from casino.engine.ramp import Ramp, read_ramp
from casino.engine.refusal import Refusal
from casino.engine.rules import Rules

MOST_STEPS = 8


def ramp_for(rules: Rules, base: str, text: str, reach: int) -> Ramp:
    """A ramp as the player has typed it, provided that the table would take its bets.

    Its counts keep within `reach` of nought, so that the test's report card can simulate it.
    """
    limits, steps = (rules.min_bet, rules.max_bet), tuple(sorted(read_ramp(text)))
    if len(steps) > MOST_STEPS:
        raise Refusal(f"A ramp has at most {MOST_STEPS} steps, not {len(steps)}.")
    counts = [count for count, _ in steps]
    for count, cents in steps:
        if abs(count) > reach:
            raise Refusal(f"A ramp's counts run from −{reach} to +{reach}, not {signed(count)}.")
        if counts.count(count) > 1:
            raise Refusal(f"The ramp has more than one bet at {signed(count)}.")
        read_whole_dollars(plain(cents), *limits, f"The bet at {signed(count)}")
    return Ramp(read_whole_dollars(base, *limits, "The base bet"), steps)


def top_bet(ramp: Ramp) -> int:
    return max([ramp.base, *(cents for _, cents in ramp.steps)])
