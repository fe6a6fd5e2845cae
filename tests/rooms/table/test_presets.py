"""Your Table's presets, what each rule costs, and the strategy card."""

import re

import pytest

from casino.games.blackjack.estimator import rough_gain
from casino.games.catalogue import TableSetup, presets_at, rules_at
from casino.rooms.table.estimates import estimated_gain, estimates_at
from tests.support.blackjack import settings_of
from tests.support.helpers import reference
from tests.support.player import Player
from tools.answers import preset_odds


def estimate(settings):
    return estimated_gain(
        estimates_at(Player().app.context, "custom"), TableSetup("custom", settings)
    )


def edge_now(player):
    return re.sub("<.*?>", "", re.search(r'data-testid="edge-now".*?>(.*?)</p>', player.markup)[1])


@pytest.mark.parametrize("row", reference("blackjack_edges.csv")[::4])
def test_the_running_estimate_earns_its_one_decimal(row):
    assert -100 * estimate(settings_of(row)) == pytest.approx(float(row["house_edge_pct"]), abs=0.1)


def test_not_peeking_costs_the_player_unless_surrender_is_early():
    floor = presets_at("custom")[1].settings
    no_peek = {**floor, "peek": "none"}
    assert estimate(no_peek) == pytest.approx(rough_gain(rules_at("custom", no_peek)), abs=3e-4)
    assert estimate(no_peek) < estimate(floor)
    assert (
        estimate({"peek": "none", "surrender": "late"}) < estimate({}) < estimate({"peek": "none"})
    )


def test_the_bonuses_are_estimated_only_at_the_limits_that_were_priced():
    assert estimate({"min": "25"}) == pytest.approx(preset_odds("vegas").gain, abs=2e-5)
    assert estimate({"streak": "yes"}) > 0
    assert estimate({"streak": "yes", "min": "25"}) is None


def test_every_preset_and_rule_is_priced_before_the_coach_has_worked():
    text = Player(link="#/custom").text
    for preset in presets_at("custom")[3:]:
        edge = f"{-estimate(preset.settings):.2%}"
        assert f"{preset.name} House keeps about {edge} costs about $" in text
    assert "6:5 main floor House keeps 1.98% costs $" in text  # The floor's are exact.
    assert "6:5 +1.36%" in text
    assert "Hits +0.20%" in text


def test_the_dialog_estimates_at_once_and_asks_for_the_exact_edge():
    player = Player(link="#/custom")
    assert edge_now(player) == "House keeps 0.33% Exact, with best play."
    assert edge_now(player.type("natural", "6:5")).startswith("House keeps about 1.7% Working out")
    assert "3:2 −1.36%" in player.text
    assert player.next_step().job.setup.settings["natural"] == "6:5"
    assert "edge-now" not in player.type("decks", "nine").markup
    assert player.do("close").next_step() is None


def test_a_preset_sets_the_table_and_names_its_tile():
    player = Player(link="#/custom").do("named 5", "save")
    assert (player.house.table.rules.decks, player.house.table.rules.natural_pays) == (1, "6:5")
    assert "6:5 single deck" in player.go("#/?game=blackjack").text


def test_vegas_strip_says_what_the_usual_rules_cost():
    text = Player(link="#/vegas").do("odds").text
    assert "These rules are the good ones." in text
    assert "6:5 main floor (house keeps 1.98%) costs $7.90 an hour" in text
    assert "the good ones" not in Player(link="#/classic").do("odds").text


def test_the_card_covers_insurance_where_there_is_any():
    text = Player(link="#/vegas").do("strategy").text
    assert "Insurance: decline it, and even money too." in text
    assert f"{96 / 311:.1%} of the time, so the house keeps 7.4%" in text
    assert "Insurance" not in Player(link="#/classic").do("strategy").text
