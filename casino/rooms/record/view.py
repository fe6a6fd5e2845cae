"""The player's record: was it luck, or was it play?"""

import htpy as h

from casino.engine.bets import Spot
from casino.engine.money import DOLLAR, dollars, signed_dollars, up_or_down
from casino.engine.wording import counted
from casino.games.catalogue import GAMES, listing
from casino.house.ledger import Ledger, Tally, Unmeasured
from casino.widgets.controls import data_table, figure, percent, tone
from casino.widgets.plots import Axis, Plot, key, short_dollars

LIKELY = 1.645  # Standard deviations either way that hold nine results in ten.

ORDINARY = 0.674  # And that hold half.


def record_view(ledger: Ledger, start: int | None, unsettled: int) -> h.Node:
    """`start` is the buy-in, for a visit. `unsettled` rounds still wait for the coach."""
    total = ledger.total
    if not total.rounds:
        return h.p(".panel")["No rounds yet. Play a few, and your record will be here."]
    return (
        h.section(".panel")[
            h.h2["Luck, or play?"],
            h.div(".story")[_chart(ledger, start), _three_ways(total)],
            h.p(data_testid="verdict")[verdict(total, unsettled)],
            h.p(data_testid="luck")[how_lucky(ledger)] if ledger.spread and not unsettled else None,
            h.p(".aside")[
                f"The coach has yet to work out {counted(unsettled, 'round')}; "
                "until then they count as luck."
            ]
            if unsettled
            else None,
            h.p(".aside")[_small_print(ledger)],
        ],
        h.section(".panel")[_by_game(ledger)],
        h.section(".panel")[_side_bets(ledger)] if ledger.sides else None,
    )


def three_ways(total: Tally) -> dict[str, int]:
    """Whole cents that add up to the result: luck takes the rounding."""
    edge, mistakes = round(total.expected), -round(total.mistakes)
    return {"House edge": edge, "Mistakes": mistakes, "Luck": total.net - edge - mistakes}


def verdict(total: Tally, unsettled: int) -> str:
    edge, mistakes, luck = three_ways(total).values()
    result = up_or_down(total.net)
    expects = f"{'win' if edge > 0 else 'lose'} {dollars(abs(edge), exact=True)}"
    if mistakes:
        play = f"Mistakes cost you {dollars(-mistakes, exact=True)}"
    elif total.best < total.decisions:
        play = "Mistakes cost you less than a cent"
    else:
        play = "No mistake has been found yet" if unsettled else "You made no mistakes"
    fortune = (
        f"{'good luck gave' if luck >= 0 else 'bad luck cost'} you {dollars(abs(luck), exact=True)}"
    )
    return (
        f"After {counted(total.rounds, 'round')} you are {result}. Best play would expect to "
        f"{expects} on those bets. {play}, and {fortune}."
    )


def _unmeasured(ledger: Ledger) -> Unmeasured:
    return ledger.unmeasured or Unmeasured(rounds=0, net=0, expected=0, mistakes=0)


def measured_luck(ledger: Ledger) -> int:
    """The cents of it that the ledger's `spread` is about."""
    old = _unmeasured(ledger)
    return three_ways(ledger.total)["Luck"] - round(old.net - old.expected + old.mistakes)


def how_lucky(ledger: Ledger) -> str:
    luck, old = measured_luck(ledger), _unmeasured(ledger)
    fortune = "lucky" if luck > 0 else "unlucky"
    if abs(luck) <= ORDINARY * ledger.spread:
        judged = "Your luck has been ordinary"
    elif abs(luck) <= LIKELY * ledger.spread:
        judged = f"You have been {fortune}, but not unusually so"
    else:
        judged = f"You have been unusually {fortune}"
    since = (
        f" since round {old.rounds:,} ({signed_dollars(luck, exact=True)})" if old.rounds else ""
    )
    return (
        f"{judged}{since}: about nine times in ten, luck on those bets stays within "
        f"{dollars(max(round(LIKELY * ledger.spread / DOLLAR), 1) * DOLLAR)} either way."
    )


def _small_print(ledger: Ledger) -> str:
    rough = "The band is rough over a few rounds, and in games with rare, large prizes."
    if not (old := ledger.unmeasured):
        return rough
    return f"{rough} It leaves out your first {counted(old.rounds, 'round')}, from an older save."


def _three_ways(total: Tally) -> h.Element:
    parts = {**three_ways(total), "Result": total.net}
    return h.dl(".figures", data_testid="three-ways")[
        [
            figure(name, signed_dollars(cents, exact=True), tone(cents))
            for name, cents in parts.items()
        ]
    ]


def _band(ledger: Ledger) -> list[tuple[int, float, float]]:
    """Rounds, with the lowest and highest likely net. It opens where the measuring began."""
    total, old = ledger.total, _unmeasured(ledger)
    rounds = [n * ledger.stride for n in range(1, len(ledger.nets) + 1)] + [total.rounds]
    middles = [old.net - old.expected + cents for cents in (*ledger.expecteds, total.expected)]
    return [(old.rounds, old.net, old.net)] + [
        (n, middle - LIKELY * spread, middle + LIKELY * spread)
        for n, middle, spread in zip(rounds, middles, [*ledger.spreads, ledger.spread], strict=True)
        if n > old.rounds
    ]


def _chart(ledger: Ledger, start: int | None) -> h.Element:
    total, base = ledger.total, start or 0
    rounds = [n * ledger.stride for n in range(len(ledger.nets) + 1)] + [total.rounds]
    actual = [base + cents for cents in (0, *ledger.nets, total.net)]
    expected = [base + cents for cents in (0, *ledger.expecteds, round(total.expected))]
    measured, lows, highs = zip(
        *((n, base + low, base + high) for n, low, high in _band(ledger)), strict=True
    )
    low, high = min(*actual, *expected, *lows), max(*actual, *expected, *highs)
    room = max((high - low) / 20, DOLLAR)
    plot = Plot(Axis(0, total.rounds, _whole), Axis(low - room, high + room, short_dollars))
    shapes = (
        plot.band(measured, lows, highs, "wide"),
        plot.line(zip(rounds, expected, strict=True), "expected"),
        plot.line(zip(rounds, actual, strict=True), "middle"),
    )
    name = "Your bankroll" if start else "Your net"
    words = (
        f"{name} went from {dollars(base)} to {dollars(actual[-1])}, between "
        f"{dollars(min(actual))} and {dollars(max(actual))}. "
        f"Best play would expect {dollars(base + total.expected)}."
    )
    if ledger.spread:
        words += f" The likely range is {dollars(round(lows[-1]))} to {dollars(round(highs[-1]))}."
    legend = (
        key("middle", f"{name}, by round"),
        key("expected", "Best play expects"),
        key("wide", "Luck, 9 times in 10") if ledger.spread else None,
    )
    return plot.view(shapes, words, legend)


def _whole(rounds: float) -> str:
    return "" if rounds % 1 else f"{rounds:,.0f}"


def _by_game(ledger: Ledger) -> h.Element:
    tallies = {
        name: Tally.sum(t for table, t in ledger.tallies.items() if listing(table).game == game)
        for game, name in GAMES.items()
    }
    played = {name: tally for name, tally in tallies.items() if tally.rounds}
    played |= {"All games": ledger.total} if len(played) > 1 else {}
    rows = [
        (
            name,
            signed_dollars(tally.net),
            *(f"{n:,}" for n in (tally.rounds, tally.wins, tally.losses, tally.pushes)),
            dollars(tally.wagered),
            dollars(tally.biggest_win),
            percent(tally.best / tally.decisions, 1) if tally.decisions else "–",
            dollars(tally.mistakes, exact=True) if tally.decisions else "–",
        )
        for name, tally in played.items()
    ]
    head = ["Game", "Net", "Rounds", "Wins", "Losses", "Pushes", "Wagered"]
    return data_table("By game", [*head, "Biggest win", "Played best", "Lost to mistakes"], rows)


def _side_bets(ledger: Ledger) -> h.Element:
    rows = [
        (
            Spot(spot).label,
            signed_dollars(side.net),
            signed_dollars(round(side.expected), exact=True),
            signed_dollars(side.net - round(side.expected), exact=True),
            f"{side.bets:,}",
            f"{side.wins:,}",
            dollars(side.wagered),
        )
        for spot, side in sorted(ledger.sides.items())
    ]
    head = ["Side bet", "Net", "House edge", "Luck", "Bets", "Wins", "Wagered"]
    return data_table("Side bets, which the totals above include", head, rows)
