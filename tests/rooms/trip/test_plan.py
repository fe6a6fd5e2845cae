"""The trip page and the pocket card."""

import re

import pytest

from casino.games.catalogue import SLUGS
from casino.house.ledger import Tally
from casino.storage.backup import read_backup, write_backup
from tests.support.markup import by_testid, elements, follow, named, press
from tests.support.player import Player

EVERY_GAME = f"#/trip?budget=600&hours=1&games={','.join(SLUGS.values())}"


def order(player):
    return [e["data-testid"] for e in elements(player) if e.get("id", "").startswith("plan-")]


def test_a_newcomer_goes_from_the_lobby_to_a_pocket_card(player):
    follow(player, "Plan").type("budget", "$600").type("hours", "3")
    press(press(press(player, "Roulette"), "Baccarat"), "Make my plan")
    assert order(player) == ["craps", "baccarat", "blackjack"]
    assert "bet $15An hour costs$24" in by_testid(player, "blackjack").text
    assert "“3:2 main floor” would cost $12 an hour at its $25 minimum" in player.text
    assert player.text.count("loses on average") == 1
    card = follow(player, "Take your pocket card").text
    assert "$600 for 3 hours" in card and "Tap the table" in card and "Roulette" not in card
    assert player.next_step(["sums", "trips"]) is None  # So it needs nothing that is fetched later.


@pytest.mark.parametrize("game", ["roulette", "craps", "three-card", "video-poker"])
def test_the_figures_are_the_labs(game):
    player = Player(link=f"#/trip?budget=100&hours=1&games={game}").lab()
    cost, lasts = re.search(
        r"costs\$([\d.]+)Chance your money lasts(\d+)%", by_testid(player, game).text
    ).groups()
    follow(press(player, "Another table"), "Test it in the Lab").lab()
    assert f"Go broke {100 - int(lasts)}%" in player.text
    assert float(re.search(r"\$([\d.]+) an hour", player.text)[1]) == pytest.approx(
        float(cost), abs=0.5
    )


@pytest.mark.parametrize(("budget", "advice"), [(200, "stay at $15."), (2_000, "Choose it.")])
def test_it_says_which_blackjack_table_suits_the_budget(budget, advice):
    assert advice in Player(link=f"#/trip?budget={budget}&hours=1&games=blackjack").lab().text


def test_no_sample_of_trips_makes_a_certainty():
    player = Player(link="#/trip?budget=560&hours=1&games=roulette").lab()  # 38 losses are $570.
    assert "Chance your money lastsover 99%" in by_testid(player, "roulette").text
    follow(press(player, "Another table"), "Test it in the Lab").lab()
    assert "Go broke under 1%" in player.text


def test_an_opening_quote_stays_with_its_term():
    assert ">“3-4-5× odds</button>" in Player(link="#/trip?games=craps").page.regions["screen"]


def test_slots_and_keno_cost_what_a_real_casinos_do():
    player = Player(link=EVERY_GAME)
    assert "An hour costs$54" in by_testid(player, "slots").text
    assert "An hour costs$2.75" in by_testid(player, "keno").text


def test_a_small_budget_is_told_so_and_may_find_three_zeros():
    player = Player(link="#/trip?budget=12&games=blackjack,roulette")
    assert "$12 is too little for this table" in by_testid(player, "blackjack").text
    assert "Three zeros" in by_testid(player, "roulette").text
    assert "try video poker, keno or slots" in Player(link="#/trip?budget=5").text


def test_the_table_and_the_bet_can_be_changed():
    player = Player(link="#/trip?games=blackjack").type("blackjack", "best")
    assert "3:2 main floor · bet $25An hour costs$12" in by_testid(player, "blackjack").text
    assert "bet $10" in by_testid(player.type("blackjack-bet", "10").do("plan"), "blackjack").text


def test_own_mistakes_count_once_there_are_enough(player):
    tallies = player.house.books.all_time.tallies
    for decisions, words in ((49, "An hour costs$24"), (50, "An hour costs$48")):
        tallies["vegas"] = Tally(wagered=100_000, decisions=decisions, mistakes=2_000)
        assert words in by_testid(player.go("#/trip?games=blackjack"), "blackjack").text
    assert "Your own mistakes have cost 2.00% more" in player.text


def test_the_checklist_follows_what_is_learnt(player):
    player.house.books.progress.lessons.append("craps")
    player.go("#/trip?games=blackjack,craps")
    assert "Done" in named(player, "a", "Learn craps").text
    assert "Next" in named(player, "a", "Learn blackjack").text
    follow(player, "Drill blackjack")
    for choose in [min] * 20 + [max] * 18:
        assert "Back to your trip" not in player.text
        values = player.app.screen.run.question.advice.values
        player.do(f"answer {choose(values, key=values.get)}")
    assert "Done" in named(follow(player, "Back to your trip"), "a", "Drill blackjack").text
    assert named(player.go("#/learn/craps/table"), "a", "Back to your trip")


def test_a_plan_survives_a_restart_a_backup_and_another_persons_link(player):
    player.go("#/trip?budget=600&hours=6").go("#/trip?budget=50")
    assert "$600 for 6 hours" in player.reloaded().go("#/trip").text
    backup = read_backup(write_backup(player.house, set()).encode(), player.house.rng)
    assert backup.house.books.trip["budget"] == "600"
    assert press(player, "Keep this plan").house.books.trip["budget"] == "50"


@pytest.mark.parametrize(
    ("query", "says"),
    [
        ("budget=lots", "Your budget must be whole dollars"),
        ("budget=1.000", "could mean"),
        ("hours=49", "at most 48, not “49”"),
        ("games=", "at least one game"),
        ("games=craps,snap", "no game called “snap”"),
        ("craps=best", "Craps can be typical, not “best”"),
        ("craps-bet=900", "Craps: A bet must be"),
        ("luck=1", "no “luck”"),
    ],
)
def test_a_bad_plan_gets_a_sentence_and_can_be_mended(player, query, says):
    assert says in player.go(f"#/trip?{query}").text
    player.type("budget", "99").type("hours", "2").do("game war", "plan")
    assert "$99 for 2 hours" in player.text
