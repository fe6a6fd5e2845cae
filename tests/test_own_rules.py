"""A player's own rules: setting them, being offered others, and what follows them."""

import pytest

from tests.player import Player


@pytest.mark.parametrize(
    ("change", "kept"), [({}, True), ({"min": "10", "max": "50"}, True), ({"h17": "yes"}, False)]
)
def test_drill_progress_goes_only_when_the_right_answers_change(player, change, kept):
    player.go("#/custom").do("save").sit("custom", "Th 9c 6d Ts").do("deal", "play stand").coach()
    assert "custom" in player.house.books.progress.flashcards
    player.do("rules")
    for name, value in change.items():
        player.type(name, value)
    assert ("custom" in player.do("save").house.books.progress.flashcards) == kept


def test_fewer_decks_move_the_reshuffle(player):
    player.go("#/custom").type("decks", "").type("decks", "1")
    assert player.app.context.dialog.fields["reshuffle"] == "13"
    rules = player.do("save").house.table.rules
    assert (rules.decks, rules.reshuffle_at) == (1, 13)


def test_a_link_is_an_offer_and_leaves_the_address_once_declined(player):
    assert "A link offers these rules" in player.go("#/custom?decks=2").text
    assert player.do("close").device.shown_address == "#/custom"
    assert player.house.table.rules.decks == 6


def test_deal_any_cards_uses_the_players_own_rules(player):
    player.go("#/custom?natural=6:5").do("save")
    player = Player(player.device.storage, "#/tour")
    player.type("table", "custom").type("cards", "Ah 9c Kd 7s").do("stack")
    assert "You win $12" in player.type("bet", "10").do("deal").text
