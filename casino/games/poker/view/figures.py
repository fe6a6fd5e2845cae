"""What a pay table comes to with best play: its return, its swings, and where they come from."""

from math import comb, sqrt

import htpy as h

from casino.engine.bets import MAIN, Bet
from casino.engine.odds import Odds
from casino.engine.wording import capital
from casino.games.poker.fast import FastPoker
from casino.games.poker.rules import Machine
from casino.widgets.cards import spread
from casino.widgets.controls import data_table, figure, one_in, percent
from casino.widgets.odds import barred, edge_sign

NEVER = 1e-12  # Below any real chance, and above the sums' rounding.


def figures_view(machine: Machine, odds: Odds) -> h.Node:
    returned, variance = 1 + odds.gain, FastPoker().variance(machine, Bet({MAIN: 1}), odds)
    variance /= machine.hands
    swing = h.small[f"± {sqrt(max(variance, 0)):.2f} bets a hand"]
    if machine.hands > 1:
        swing = h.small[f"For each of {machine.hands} hands that share a deal"]
    deals = comb(len(machine.deck), 5)
    return (
        edge_sign("poker", spread("Js Jh"), "With best play", odds.gain),
        h.dl(".figures")[
            figure("Return with best play", percent(returned, 6)),
            figure("Variance", (f"{variance:,.2f}", swing)),
            figure("A royal flush", _how_often(odds.chances["royal flush"])),
        ],
        h.p[f"Best play is choosing the best of the 32 holds on each of the {deals:,} deals."],
        _hands(machine, odds),
    )


def _how_often(chance: float) -> str:
    return one_in(chance) if chance > NEVER else "Never"


def _hands(machine: Machine, odds: Odds) -> h.Element:
    shares = {name: max(odds.chances[name], 0) * back for name, back in machine.returns.items()}
    most, pays = max(shares.values()) or 1, machine.pays_for(machine.coins)
    rows = [
        (
            capital(name),
            f"{pays.get(name, 0):,}",
            _how_often(odds.chances[name]),
            barred(percent(share), share, most),
        )
        for name, share in shares.items()
    ]
    return data_table("Where the return comes from", ("Hand", "Pays", "Comes", "Returns"), rows)
