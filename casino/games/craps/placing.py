"""Which chips may go down, and which may come back. Each refusal says what would work."""

from casino.engine.money import dollars
from casino.engine.refusal import Refusal
from casino.engine.round import Stakes
from casino.engine.wording import capital
from casino.games.craps.commentary import name
from casino.games.craps.rules import (
    ODDS,
    OFF,
    Craps,
    backed_by,
    number_of,
    odds_behind,
    parts,
)


def closed(spot: str, stakes: Stakes, point: int) -> str | None:
    """Why no chips can go on a spot just now."""
    kind, number = parts(spot)
    if kind in ("pass", "dont-pass") and point != OFF:
        instead = "add odds behind it" if spot in stakes else f"bet on {_twin(kind)}"
        return f"{capital(name(spot))} closes once there is a point. You can {instead} instead."
    if kind in ("come", "dont-come") and number:
        return f"Chips only travel to {name(spot)}. Bet on {name(kind)}, and roll."
    if kind in ("come", "dont-come") and point == OFF:
        return f"{capital(name(spot))} needs a point. Until then, {_twin(kind)} is the same bet."
    if kind in ODDS and not (backed_by(spot) in stakes and number_of(spot, point)):
        base = name(backed_by(kind))
        on = f"travelled to the {number}" if number else "a point"
        return f"Odds go behind a {base} bet that has {on}. Bet on {base}, and roll first."
    return None


def _twin(kind: str) -> str:
    return name(kind.replace("pass", "come") if "pass" in kind else kind.replace("come", "pass"))


def check_stake(rules: Craps, spot: str, cents: int, stakes: Stakes, point: int) -> None:
    if problem := closed(spot, stakes, point):
        raise Refusal(problem)
    down, step, most = stakes.get(spot, 0), rules.step(spot, point), rules.most(spot, stakes, point)
    if not most:
        raise Refusal(
            f"The least that wins whole cents on {name(spot)} is {dollars(step)}, which is "
            "more than this bet allows behind it. A larger bet would take odds."
        )
    if down + cents > most:
        room = f"you can add {dollars(most - down)}" if most > down else "it is full"
        so_far = f": it has {dollars(down)}, so {room}" if down else ""
        raise Refusal(f"The most on {name(spot)} is {dollars(most)}{so_far}.")
    if cents % step:
        below = cents - cents % step
        nearest = " or ".join(dollars(stake) for stake in (below, below + step) if stake)
        raise Refusal(f"{dollars(cents)} on {name(spot)} would not win whole cents. Bet {nearest}.")


def must_stay(spot: str, point: int) -> bool:
    return parts(spot)[0] in ("pass", "come") and number_of(spot, point) != OFF


def is_favourite(spot: str, point: int) -> bool:
    """A don't bet that has its number. It has survived its worst roll, and is now ahead."""
    return parts(spot)[0] in ("dont-pass", "dont-come") and number_of(spot, point) != OFF


def room_for_odds(rules: Craps, stakes: Stakes, point: int) -> dict[str, int]:
    """The cents that would bring each bet's odds up to the limit."""
    spots = [odds for spot in stakes if (odds := odds_behind(spot)) and number_of(spot, point)]
    room = {odds: rules.most(odds, stakes, point) - stakes.get(odds, 0) for odds in spots}
    return {odds: cents for odds, cents in room.items() if cents > 0}


def can_lie(rules: Craps, stakes: Stakes, point: int) -> bool:
    """Whether play could have left these chips on the table."""
    for spot, stake in stakes.items():
        if spot not in rules.spots or (spot in ("come", "dont-come") and point == OFF):
            return False
        if parts(spot)[0] in ODDS and closed(spot, stakes, point):
            return False
        if not 0 < stake <= rules.most(spot, stakes, point) or stake % rules.step(spot, point):
            return False
    return True
