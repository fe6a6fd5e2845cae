"""Reads the outside figures for blackjack, and compares ours with them."""

import pytest

from casino.engine.cards import Card
from casino.games.blackjack.coach.counts import unpack
from casino.games.blackjack.coach.solver import Solver
from casino.games.blackjack.coach.splits import Splitting
from casino.games.blackjack.hand import points
from casino.games.blackjack.rules import PLAYS

VALUE = {rank: points(Card(rank + "s")) for rank in "A23456789T"}


def compare(row, rules, shoe, hand, split_tolerance):
    moves = [move for move in PLAYS if row.get(move) or (move == "surrender" and len(hand) == 2)]
    moves = [move for move in moves if move != "surrender" or rules.surrender]
    solver, matches = Solver(rules, VALUE[row["up"]], 1000), unpack(shoe)[hand[0] - 1]
    ours = solver.values(shoe, hand, moves, Splitting(2 if hand[0] == 1 else 4, matches))
    theirs = {move: float(row.get(move, -0.5)) for move in moves}
    for move in moves:
        tolerance = split_tolerance if move == "split" else 1e-8
        assert ours[move] == pytest.approx(theirs[move], abs=tolerance), (move, row)
    if "split" in moves:
        once = solver.values(shoe, hand, ["split"], Splitting(2, matches))["split"]
        assert once == pytest.approx(float(row["split_once"]), abs=split_tolerance), row
    first, second = sorted(theirs.values(), reverse=True)[:2]
    if first - second > (split_tolerance if "split" in moves else 1e-8):
        assert max(ours, key=ours.get) == row["best"], row


FLAGS = {"h17": "h17", "das": "das", "late_surrender": "surrender"}


def settings_of(row):
    options = {key: "yes" if row[name] == "1" else "no" for name, key in FLAGS.items()}
    options["decks"] = row["decks"]
    options["natural"] = {"1.5": "3:2", "1.2": "6:5", "1": "1:1"}[row["blackjack_pays"]]
    options["hands"] = "4" if row["resplit"] == "1" else "2"
    return options
