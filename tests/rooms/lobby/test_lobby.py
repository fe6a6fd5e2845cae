"""The lobby: the way in, what each table costs, and what is due."""

import pytest

from casino.contracts.flashcards import WAITS, Boxes
from casino.games.catalogue import GAMES, LISTINGS
from casino.widgets.controls import whose_edge
from tests.support.markup import elements, follow, named, press


def way_in(player):
    (link,) = [e for e in elements(player.go("#/")) if e.get("id") == "way-in"]
    return link.text, link["href"]


def test_a_newcomer_is_seated_at_blackjack(player):
    assert way_in(player) == ("Play now Blackjack at Vegas Strip", "#/vegas")
    assert follow(player, "Play now").page.title.startswith("Vegas Strip")


def test_the_way_in_leads_back_after_a_reload_and_in_the_next_visit(player):
    player.go("#/slots").do("deal").go("#/keno?cards=1").go("#/")
    assert way_in(player.reloaded()) == ("Back to Slots Where you left off", "#/slots")
    assert way_in(player.do("cash_out", "finish"))[1] == "#/slots"


def test_a_waiting_round_comes_first_and_the_latest_of_several(player):
    player.sit("war", "7h 7c").do("deal").go("#/keno")
    assert way_in(player) == ("Back to Casino War Your $5 is waiting there", "#/war")
    player.go("#/jacks-9-6").do("deal")
    assert way_in(player)[1] == "#/jacks-9-6"
    assert way_in(player.go("#/war"))[1] == "#/war"


def test_the_way_in_never_leads_to_a_table_that_is_too_dear(player):
    player.sit("vegas", "Th Tc 9d Ts").type("bet", "97").do("deal", "play stand")
    assert way_in(player) == ("Play now Blackjack at Classic", "#/classic")
    player.sit("war", "2h Kd").type("bet", "3").do("deal").go("#/")
    assert "End the visit" in press(player, "New visit").text


def test_a_tap_before_python_leads_to_the_same_place(player):
    player.go("#/keno").go("#/")
    assert press(player.reloaded(), "Carry on").link == "#/keno"


def tiles(player):
    return {e["href"]: e.text for e in elements(player) if e.get("id", "").startswith("tile-")}


def test_each_game_has_one_tile_and_every_table_is_within_two_taps(player):
    first = tiles(player)
    assert len(first) == len(GAMES) + 3
    assert "House Poker$1 returns $2.03" in first["#/house-poker"]
    every = (
        first | tiles(follow(player, "Blackjack")) | tiles(follow(player.go("#/"), "Video poker"))
    )
    assert all("%" in every[f"#/{table}"] for table in LISTINGS if table != "house-poker")
    assert "House keeps 0.33%" in every["#/vegas"]
    assert "You start with $100" in follow(player, "Lobby").text


@pytest.mark.parametrize(
    ("gains", "words"),
    [
        ([-0.0033], "House keeps 0.33%"),
        ([0.0076], "You gain 0.76%"),
        ([-0.027, -0.0135], "House keeps 1.35–2.70%"),
        ([-1 / 37, -0.02703], "House keeps 2.70%"),
        ([0.0195, -0.0002], "You gain up to 1.95%"),
    ],
)
def test_an_edge_in_words(gains, words):
    assert whose_edge(*gains) == words


def test_a_tile_names_the_rules_that_its_edge_is_for(player):
    assert "House keeps 2.70%One zero" in tiles(player)["#/roulette"]
    player.house.books.settings["roulette"] = {"zeros": "3"}
    assert "House keeps 7.69%Three zeros" in tiles(player.look())["#/roulette"]


def test_a_mistake_at_a_table_falls_due_and_is_drilled_at_that_table(player):
    player.sit("classic", "6h Tc 5d 6s 9h").do("deal", "play stand").coach().go("#/")
    assert " due" not in player.text
    player.device.time += WAITS[0]
    assert named(player.look(), "button", "1 due").name == "1 due: review 1 hand from Classic"
    assert press(player, "1 due").link == "#/trainer/strategy"
    assert player.house.books.progress.choices["table"] == "classic"


def test_index_plays_are_due_only_for_the_count_in_use(player):
    for count in ("KO", "Hi-Lo"):
        assert " due" not in player.look().text
        Boxes(player.house.books.progress.flashcards, f"vegas {count}").answered("insure", 1, 0)
    assert press(player.look(), "1 due").link == "#/trainer/indices"


def test_a_generous_machine_says_that_it_is_meant(player):
    assert "$1 returns $2.03. That is no mistake" in player.go("#/house-poker").do("odds").text
    assert "no mistake" not in player.go("#/jacks-9-6").do("odds").text


def test_the_lobby_owns_up_to_a_waiting_stake(player):
    player.sit("war", "2h Kd 7h 7c").do("deal").type("bet", "20").do("deal").go("#/")
    assert "You are down $5 this visit, with $20 still in play." in player.text
    assert player.balance == "$75"
