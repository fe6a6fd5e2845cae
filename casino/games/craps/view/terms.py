"""What each spot pays and costs, in words: short for the felt, and in full for a sentence."""

from casino.engine.bets import Ratio
from casino.engine.money import dollars
from casino.engine.round import Stakes
from casino.engine.wording import capital
from casino.games.craps.coach import cheaper, edge, worth
from casino.games.craps.commentary import name
from casino.games.craps.rules import (
    COMMISSION,
    ODDS,
    TRUE_ODDS,
    Craps,
    laid,
    number_of,
    parts,
)
from casino.widgets.bars import cost_in_dollars
from casino.widgets.controls import percent

_TITLES = {"pass": "Pass line", "dont-pass": "Don’t pass bar", "dont-come": "Don’t come bar"}


def title(spot: str) -> str:
    return _TITLES.get(spot) or capital(name(spot))


def _ratio(rules: Craps, spot: str, point: int) -> Ratio | None:
    """Before commission. Odds with no number yet have none."""
    kind, number = parts(spot)[0], number_of(spot, point)
    if kind in ("buy", "lay"):
        return TRUE_ODDS[number] if kind == "buy" else laid(number)
    return None if kind in ODDS and not number else rules.pays(spot, point)


def pays(rules: Craps, spot: str, point: int) -> str:
    ratio, kind = _ratio(rules, spot, point), parts(spot)[0]
    if kind == "field":
        return f"1 to 1, with 2 to 1 on the 2 and {rules.field_twelve} to 1 on the 12"
    if kind == "horn":
        return "as a quarter each on two, three, eleven and twelve"
    if kind in ("buy", "lay"):
        return f"{ratio}, less {COMMISSION}% of the {'stake' if kind == 'buy' else 'winnings'}"
    return str(ratio or "true odds")


def keeps(rules: Craps, spot: str) -> str:
    share = edge(rules, spot)
    return f"the house keeps {percent(share) if share else 'nothing'}"


def small_print(rules: Craps, spot: str, point: int) -> tuple[str, str]:
    ratio, share = _ratio(rules, spot, point), edge(rules, spot)
    paid = "4 ways" if spot == "horn" else f"{ratio.won}:{ratio.per}" if ratio else "Fair"
    return paid, percent(share, 1) if share else "0%"


def about(rules: Craps, spot: str, stakes: Stakes, point: int) -> list[str]:
    """For a bet just made: its terms, and any cheaper way to make it."""
    said = [f"It pays {pays(rules, spot, point)}; {keeps(rules, spot)}."]
    if other := cheaper(rules, spot, stakes, point):
        said.insert(0, f"Cheaper: {name(other)}, where {keeps(rules, other)}.")
        said[1] = f"Here {keeps(rules, spot)}."
    return said


def price_of_taking(rules: Craps, spot: str, stake: int, point: int) -> str:
    """For a don't bet that has its number."""
    return f"{cost_in_dollars(worth(rules, spot, point) * stake)} on average"


def amounts(stakes: Stakes, *spots: str) -> str:
    return " and ".join(f"{dollars(stakes[s])} on {name(s)}" for s in spots if s in stakes)
