"""Any pay table: the settings, the named variants, the editor and the odds sheet."""

import csv
from pathlib import Path
from urllib.parse import parse_qsl

import pytest

from casino import Casino, house_edge
from casino.engine.bets import MAIN, Bet
from casino.games.catalogue import fast_at, presets_at, rules_at, settings_at
from casino.games.poker.settings import Pay
from tests.support.markup import elements, follow, named, press
from tests.support.player import Player
from tools.answers import preset_odds

VEGAS = ["jacks-9-6", "bonus-8-5", "double-double", "deuces-wild", "joker"]

PUBLISHED = (Path(__file__).parents[2] / "reference/pay_tables.csv").read_text().splitlines()


def pay_names(table):
    return [setting.name for setting in settings_at(table) if isinstance(setting, Pay)]


@pytest.mark.parametrize("table", VEGAS)
def test_each_line_is_a_setting_and_each_variant_is_another_machine(table):
    names = pay_names(table)
    machine = rules_at(table, {name: str(n) for n, name in enumerate(names)})
    assert [pay for _, pay in machine.pays] == list(range(len(rules_at(table).pays)))
    variants = [rules_at(table, preset.settings) for preset in presets_at(table)]
    assert variants[0] == rules_at(table)
    assert len(set(variants)) == len(variants)


@pytest.mark.parametrize(
    ("table", "rules", "words"),
    [
        ("jacks-9-6", {"flush": 10_001}, "“Flush” must be a whole number from 0 to 10000"),
        ("jacks-9-6", {"flush": -1}, "“Flush” must be"),
        ("jacks-9-6", {"four-aces": 80}, "no setting called “four-aces”. It has royal, "),
        ("house-poker", {"flush": 5}, "It has none"),
    ],
)
def test_a_bad_pay_is_refused(table, rules, words):
    with pytest.raises(ValueError, match=words):
        house_edge(table, rules=rules)


def test_a_hand_is_paid_as_its_best_category_even_if_that_pays_nothing():
    casino = Casino.practice("jacks-9-6", cards="5h 5d 5c 9s 9d", rules={"full-house": 0})
    casino.play("bet 10")
    casino.play("hold 5h 5d 5c 9s 9d")
    assert (casino.state()["round"]["category"], casino.balance) == ("full house", 9000)


def as_published(text):
    return pytest.approx(float(text), abs=0.51 * 10 ** -len(text.partition(".")[2]))


@pytest.mark.parametrize("row", list(csv.DictReader(PUBLISHED)), ids=lambda row: row["known_as"])
def test_published_returns_and_variances(row):
    table, settings = row["table"], dict(parse_qsl(row["rules"]))
    machine, odds = rules_at(table, settings), preset_odds(table, settings)
    assert machine in [rules_at(table, preset.settings) for preset in presets_at(table)]
    assert 100 * (1 + odds.gain) == as_published(row["return_percent"])
    if row["variance"]:
        variance = fast_at(table).variance(machine, Bet({MAIN: 1}), odds)
        assert variance == as_published(row["variance"])


def entry(player, name):
    return named(player, "input", name)["value"]


def tile(player):
    (found,) = [e for e in elements(player.go("#/?game=poker")) if e.get("id") == "tile-jacks-9-6"]
    return found.text


def test_a_variant_is_picked_by_name_and_priced_beside_the_full_pay_machine(player):
    press(player.go("#/jacks-9-6").type("bet", "5"), "Pays")
    assert "8/5 Jacks House keeps 2.70% costs $81.05 an hour" in player.text
    assert named(press(player, "8/5 Jacks"), "button", "8/5")["aria-pressed"] == "true"
    assert (entry(player, "Flush, 1"), entry(player, "Flush, 5")) == ("5", "25")
    press(press(player, "Play these pays"), "House keeps 2.70%")
    assert "playing here costs $81.05 an hour. 9/6 Jacks costs $13.68 an hour." in player.text
    assert "Variance 19.32" in player.text


def test_the_sheet_says_how_often_each_hand_comes_and_what_it_returns(player):
    player.go("#/jacks-9-6").do("odds")
    assert "Royal flush 800 1 in 40,391 1.98%" in player.text
    assert "Nothing 0 1 in 1.8 0.00%" in player.text


def test_either_column_can_be_typed_and_the_link_carries_the_pays(player):
    player.go("#/jacks-9-6").do("rules").type("royal-x5", "4,700").type("flush-x5", "27")
    assert "Royal flush 250 500 750 1000" in player.text
    assert "“Flush” for five coins must be a multiple of 5" in player.do("save").text
    assert entry(player.type("flush", "7"), "Flush, 5") == "35"
    link = "#" + player.do("share").device.copied.partition("#")[2]
    friend = press(Player(link=link), "Play these pays")
    assert friend.house.table.rules == rules_at("jacks-9-6", {"royal": "940", "flush": "7"})


def test_an_edited_machine_coaches_at_once_and_is_remembered_drilled_and_simulated(player):
    player.go("#/jacks-9-6?flush=50").do("save").sit("jacks-9-6", "2h 5h 9h Js Jd")
    player.do("deal", "hint").coach(steps=1)
    assert "2♥ 5♥ 9♥ is best" in player.text
    assert '<progress value="0.50"' in player.do("odds").coach(steps=4).markup
    label = named(player.coach().do("close"), "button", "$1 returns").text
    player = player.reloaded()
    assert player.next_step(["sums"]) is None
    assert named(player, "button", "$1 returns").text == label
    follow(player.do("odds"), "What would this cost me?")
    assert "flush=50" in player.link
    player.go(player.link + "&trips=100&hours=1").lab()
    assert player.simulation is None and not player.app.screen.error
    assert player.go("#/trainer/poker").app.screen.run.question


def test_a_machine_that_pays_nothing_still_has_every_screen(player):
    zeros = "&".join(f"{name}=0" for name in pay_names("jacks-9-6"))
    player.go(f"#/jacks-9-6?{zeros}").do("save").sit("jacks-9-6", "2h 2d 9h Js Kd")
    assert "Return with best play 0.000000%" in player.do("deal", "hint", "odds").coach().text
    assert "No hand pays" in player.do("close", "play hold 2h 2d 9h Js Kd").coach().text
    player.go("#/record").go("#/trainer").go("#/trainer/poker")
    player.go(f"#/lab?table=jacks-9-6&trips=100&hours=1&{zeros}").lab()
    assert not player.app.screen.error


def test_a_calculation_that_cannot_go_on_says_why_and_can_be_tried_again(player):
    player.go("#/jacks-9-6?royal=940").do("save", "odds")
    player.app.give_up(job := player.next_step(), "You are offline.")
    assert "You are offline." in player.look().text
    assert player.next_step() is None
    assert press(player, "Try again").next_step() == job
    assert "You are offline." not in player.text


@pytest.mark.parametrize(
    ("pays", "words"),
    [
        ("flush=6", ["The full-pay 9/6 machine", "House keeps 0.46%"]),
        ("flush=5", ["9/5 Jacks", "House keeps 1.55%"]),
        ("royal=940&flush=5", ["Royal flush 940 and flush 5", "Your pays"]),
        ("royal=1&four=2&flush=3&jacks=4", ["Royal flush 1, four of a kind 2 and 2 more"]),
    ],
)
def test_the_lobby_tile_shows_what_is_set(player, pays, words):
    text = tile(player.go(f"#/jacks-9-6?{pays}").do("save"))
    assert [each for each in words if each not in text] == []
