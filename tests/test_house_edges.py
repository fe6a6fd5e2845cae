"""Whole games of blackjack, solved and checked against outside figures."""

import pytest

from casino.coach.blackjack import edge
from casino.games.catalogue import rules_for
from tests.helpers import reference

ROWS = reference("blackjack_edges.csv")
FLAGS = {"h17": "h17", "das": "das", "late_surrender": "surrender"}


def rules_of(row):
    options = {key: "yes" if row[name] == "1" else "no" for name, key in FLAGS.items()}
    options["decks"] = row["decks"]
    options["natural"] = {"1.5": "3:2", "1.2": "6:5", "1": "1:1"}[row["blackjack_pays"]]
    options["hands"] = "4" if row["resplit"] == "1" else "2"
    return rules_for("custom", options)


@pytest.mark.parametrize(("decks", "h17"), sorted({(row["decks"], row["h17"]) for row in ROWS}))
def test_house_edges(decks, h17):
    """Most of the work is the dealer's chances, which are remembered only for an upcard or so.

    Games with the same shoe and dealer therefore go through the upcards side by side.
    """
    rows = [row for row in ROWS if (row["decks"], row["h17"]) == (decks, h17)]
    parts = {rules_of(row): [] for row in rows}
    for upcard in range(1, 11):
        for rules, done in parts.items():
            done += [edge.part(rules, *which) for which in edge.PARTS if which[0] == upcard]
    ours = [-100 * edge.assemble(rules, done).gain for rules, done in parts.items()]
    theirs = [float(row["house_edge_pct"]) for row in rows]
    assert ours == pytest.approx(theirs, abs=0.005 if int(decks) >= 6 else 0.02)
