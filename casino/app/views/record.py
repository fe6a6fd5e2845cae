"""The player's record: was it luck, or was it play?"""

from collections.abc import Sequence

import htpy as h

from casino.engine.money import dollars, signed, up_or_down
from casino.engine.wording import counted
from casino.games.catalogue import GAMES, listing
from casino.house.ledger import Ledger, Tally
from casino.widgets.controls import data_table, figure, percent, tone

WIDTH, HEIGHT = 600, 200


def record_view(ledger: Ledger, start: int | None, unsettled: int) -> h.Node:
    """`start` is the buy-in, for a visit. `unsettled` rounds still wait for the coach."""
    total = ledger.total
    if not total.rounds:
        return h.p(".panel")["No rounds yet. Play a few, and your record will be here."]
    return (
        h.section(".panel")[
            h.h2["Luck, or play?"],
            h.p(data_testid="verdict")[verdict(total, unsettled)],
            h.div(".story")[_chart(ledger, start), _three_ways(total)],
            h.p(".aside")[
                f"The coach has yet to work out {counted(unsettled, 'round')}; "
                "until then they count as luck."
            ]
            if unsettled
            else None,
        ],
        h.section(".panel")[_by_game(ledger)],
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


def _three_ways(total: Tally) -> h.Element:
    parts = {**three_ways(total), "Result": total.net}
    return h.dl(".figures", data_testid="three-ways")[
        [figure(name, signed(cents, exact=True), tone(cents)) for name, cents in parts.items()]
    ]


def _chart(ledger: Ledger, start: int | None) -> h.Element:
    total, base = ledger.total, start or 0
    rounds = [n * ledger.stride for n in range(len(ledger.nets) + 1)] + [total.rounds]
    nets = [0, *ledger.nets, total.net]
    expecteds = [0, *ledger.expecteds, round(total.expected)]
    low = min(*nets, *expecteds)
    high = max(*nets, *expecteds, low + 100)

    def line(values: Sequence[int], kind: str) -> h.Element:
        points = (
            f"{WIDTH * n / total.rounds:.1f},{HEIGHT * (high - value) / (high - low):.1f}"
            for n, value in zip(rounds, values, strict=True)
        )
        return h.polyline(class_=kind, points=" ".join(points))

    name = "Your bankroll" if start else "Your net"
    summary = (
        f"{name} went from {dollars(base)} to {dollars(base + total.net)}, between "
        f"{dollars(base + min(nets))} and {dollars(base + max(nets))}. "
        f"Best play would expect {dollars(base + total.expected)}."
    )
    return h.figure(".curve")[
        h.div(".scale", aria_hidden="true")[
            h.span[dollars(base + high)], h.span[dollars(base + low)]
        ],
        h.svg(
            viewBox=f"0 0 {WIDTH} {HEIGHT}",
            preserveAspectRatio="none",
            role="img",
            aria_label=summary,
        )[line([0] * len(rounds), "level"), line(expecteds, "expected"), line(nets, "actual")],
        h.figcaption[
            h.span(".actual")[name],
            h.span(".expected")["Best play expects"],
            h.span[counted(total.rounds, "round")],
        ],
    ]


def _by_game(ledger: Ledger) -> h.Element:
    tallies = {
        name: Tally.sum(t for table, t in ledger.tallies.items() if listing(table).game == game)
        for game, name in GAMES.items()
    }
    rows = [
        (
            name,
            signed(tally.net),
            *(f"{n:,}" for n in (tally.rounds, tally.wins, tally.losses, tally.pushes)),
            dollars(tally.wagered),
            dollars(tally.biggest_win),
            percent(tally.best / tally.decisions, 1) if tally.decisions else "–",
            dollars(tally.mistakes, exact=True) if tally.decisions else "–",
        )
        for name, tally in {**tallies, "All games": ledger.total}.items()
        if tally.rounds
    ]
    head = ["Game", "Net", "Rounds", "Wins", "Losses", "Pushes", "Wagered"]
    return data_table("By game", [*head, "Biggest win", "Played best", "Lost to mistakes"], rows)
