"""A dry run of a trip, and its report."""

from random import Random

import pytest

from casino.engine.cards import Card
from casino.engine.chance import Shoe
from casino.games.catalogue import SLUGS
from casino.games.poker.rules import hold_move
from tests.support.markup import by_testid, follow, press


def begin(player, games, budget=600):
    player.go(f"#/trip?budget={budget}&games={games}")
    return press(follow(player, "Rehearse"), "Take your seat")


def finish_round(player, *liked):
    while (runner := player.app.screen.runner).table.waiting:
        player.do(
            f"play {next(move for move in (*liked, *runner.allowed) if move in runner.allowed)}"
        )
    return player


@pytest.mark.parametrize("game", sorted({*SLUGS.values()} - {"keno"}))
def test_each_game_holds_to_its_minimum_and_gives_no_hint(player, game):
    begin(player, game)
    bet = {
        "roulette": "1 on red",
        "craps": "1 on pass",
        "baccarat": "1 on banker",
        "blackjack": "5",
    }
    if game != "slots":
        assert "The minimum here is" in player.do(f"play bet {bet.get(game, 1)}").text
    assert not player.app.offers("hint") and player.balance == "$600"


def test_long_shots_may_be_small_if_they_add_up(player):
    assert "must add up" in begin(player, "roulette").do("play bet 5 on 17").text
    assert not player.do("play bet 5 on 17, 10 on 1-2").app.screen.error


@pytest.mark.parametrize(("budget", "odds", "warned"), [(200, 45, 1), (200, 15, 0), (900, 45, 0)])
def test_odds_that_are_large_beside_the_budget_get_a_warning(player, budget, odds, warned):
    table = begin(player, "craps", budget).app.screen.table
    table.shoe = Shoe(table.rules.pack, Random(0), table.rules.pack.read("2 2"))
    player.do("play bet 15 on pass", "play roll", f"play bet {odds} on pass-odds")
    assert player.text.count("Careful") == warned
    assert player.text.count("the $60 at stake is 30% of your budget") == warned


def test_it_comes_back_in_mid_round_and_leaves_the_wallet_alone(player):
    begin(player, "blackjack")
    while not player.do("deal").app.screen.table.waiting:
        pass
    again = player.reloaded()
    assert (again.balance, again.app.screen.table.round.hands) == (
        player.balance,
        player.app.screen.table.round.hands,
    )
    assert "Go on with it" in player.reloaded().go("#/trip/start").text
    assert "Finish this round first" in press(again, "Finish").text
    assert (again.house.balance, again.house.books.all_time.rounds) == (10_000, 0)


def test_twenty_minutes_end_in_a_report_of_what_the_mistakes_cost(player):
    begin(player, "blackjack,baccarat", budget=5_000)
    while "your time at this table" not in player.text:
        player.device.time += 60
        finish_round(player.do("deal"), "decline", "stand")
    assert player.house.books.rehearsal.tallies["blackjack"].rounds == 10
    press(player, "Go on to baccarat")
    for _ in range(5):
        player.device.time += 3_600  # The clock waits for someone who has gone away.
        player.do("play bet 25 on banker, 10 on tie")
    assert "left to check" in press(player, "See your report").text
    tie = 1_000 * (0.143596 - 0.010579)
    player = player.reloaded().coach()
    assert f"Baccarat 5 ${5 * tie / 100:.2f}" in player.text
    assert "hitting beats standing" in player.text
    assert (
        f"leave tie alone. The house keeps 14.4% of it. That cost you ${5 * tie / 100:.2f}"
        in player.text
    )
    cost = sum(each.mistakes for each in player.house.books.rehearsal.tallies.values())
    assert f"${cost / 100 / (10 / 80 + 5 / 70):.0f} an hour" in by_testid(player, "report").text
    assert "Done" in follow(player, "Your trip").text


def test_moves_that_cannot_be_played_again_start_afresh(player):
    begin(player, "war").house.books.rehearsal.moves.append("hit")
    assert "could not be dealt again" in player.go("#/trip/rehearsal").text


@pytest.mark.parametrize(
    ("game", "cards", "move", "charged"),
    [
        ("blackjack", "Ah Tc 7d 9s", "stand", False),  # The full chart would hit this soft 18.
        ("blackjack", "Ah Tc 6d 9s", "stand", True),
        ("video-poker", "Ah Th Kd 7c 3s", "hold Ah Th", False),  # Perfect play keeps ace and king.
        ("video-poker", "Ah Th Kd 7c 3s", "hold Ah", True),
    ],
)
def test_a_move_from_the_pocket_card_is_no_mistake(player, game, cards, move, charged):
    table = begin(player, game).app.screen.table
    table.shoe = Shoe(table.rules.pack, Random(0), table.rules.pack.read(cards))
    player.do("deal")
    move = hold_move(map(Card, move.split()[1:])) if "hold" in move else move
    rehearsal = player.do(f"play {move}").coach().house.books.rehearsal
    assert [tally.decisions for tally in rehearsal.tallies.values()] == [1]
    assert bool(rehearsal.lapses) == charged
