"""Whole games of blackjack, solved and checked against outside figures."""

import pytest

from casino.games.blackjack.coach import edge
from casino.games.blackjack.coach.counts import counts_of, fresh
from casino.games.catalogue import rules_at
from tests.helpers import reference
from tests.test_coach_blackjack import VALUE, compare

ROWS = reference("blackjack_edges.csv")
FLAGS = {"h17": "h17", "das": "das", "late_surrender": "surrender"}
# By decks and soft 17: the file of two-card hands, its other rules, and the tolerance for splits.
HANDS = {
    ("6", "0"): ("6d_s17", {}, 5e-4),
    ("8", "1"): ("8d_h17", {"decks": "8", "h17": "yes"}, 5e-4),
    ("1", "1"): ("1d_h17", {"decks": "1", "h17": "yes", "das": "no", "surrender": "no"}, 0.015),
}


def check_two_card_hands(upcard, name, settings, tolerance):
    rules = rules_at("custom", settings)
    rows = [row for row in reference(f"blackjack_{name}.csv") if VALUE[row["up"]] == upcard]
    assert rows
    for row in rows:
        hand = VALUE[row["card1"]], VALUE[row["card2"]]
        if sorted(hand) != [1, 10]:  # A natural makes no decision here.
            compare(row, rules, fresh(rules.decks) - counts_of([*hand, upcard]), hand, tolerance)


def rules_of(row):
    options = {key: "yes" if row[name] == "1" else "no" for name, key in FLAGS.items()}
    options["decks"] = row["decks"]
    options["natural"] = {"1.5": "3:2", "1.2": "6:5", "1": "1:1"}[row["blackjack_pays"]]
    options["hands"] = "4" if row["resplit"] == "1" else "2"
    return rules_at("custom", options)


@pytest.mark.parametrize(
    ("decks", "h17"), sorted({*HANDS, *((r["decks"], r["h17"]) for r in ROWS)})
)
def test_house_edges_and_two_card_hands(decks, h17):
    """Most of the work is the dealer's chances, which are remembered only for an upcard or so.

    Games with the same shoe and dealer therefore go through the upcards side by side.
    """
    rows = [row for row in ROWS if (row["decks"], row["h17"]) == (decks, h17)]
    parts = {rules_of(row): [] for row in rows}
    for upcard in range(1, 11):
        for rules, done in parts.items():
            done += [edge.part(rules, *which) for which in edge.PARTS if which[0] == upcard]
        if (decks, h17) in HANDS:
            check_two_card_hands(upcard, *HANDS[decks, h17])
    ours = [-100 * edge.assemble(rules, done).gain for rules, done in parts.items()]
    theirs = [float(row["house_edge_pct"]) for row in rows]
    assert ours == pytest.approx(theirs, abs=0.005 if int(decks) >= 6 else 0.02)
