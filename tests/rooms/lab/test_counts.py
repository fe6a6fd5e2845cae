"""A counter in the Lab: the report, the best ramp, and where to play."""

import re
from functools import partial

import pytest

from casino.games.blackjack.coach import indices
from casino.games.blackjack.presets import PRESETS
from casino.simulator import scouting
from casino.simulator.counter import long_run
from tests.support.player import Player

COUNTER = "#/lab?bet=0&count=hi-lo&ramp=0:10,1:25,3:2x100&bankroll=20000&trips=100&hours=1"


def part(player, name):
    """The text from a test id to the end of its section."""
    markup = re.search(rf'data-testid="{name}"[^>]*>(.*?)</section>', player.markup, re.DOTALL)[1]
    return " ".join(re.sub(r"<[^>]+>", " ", markup).split())


@pytest.fixture
def short_runs(monkeypatch):
    monkeypatch.setattr("casino.rooms.lab.trial.long_run", partial(long_run, rounds=20_000))
    monkeypatch.setattr("casino.rooms.lab.scouting.DEPTH_ROUNDS", 200_000)
    monkeypatch.setattr("casino.rooms.lab.scouting.GAME_ROUNDS", 1_000_000)
    monkeypatch.setattr("casino.simulator.survey.TABLES", 1_000)


def test_one_who_does_not_count_is_shown_none_of_it():
    text = Player(link="#/lab?trips=100").lab().do("fold more").text
    assert not re.search("SCORE|ramp|Ramp|decks left|better game", text)


def test_the_report_settles_and_the_best_ramp_can_be_taken_up():
    player = Player(link=COUNTER).lab()
    assert re.search(r"You have an edge.*known to [1-5]%", part(player, "verdict"))
    report, ramps = part(player, "counter"), part(player, "best-ramp")
    for name in ("Win rate", "Deviation", "SCORE", "N0", "Risk of ruin", "Bankroll needed"):
        assert name in report
    assert re.search(r"Win rate (\S+ ± \S+)", report)[1] in ramps
    assert re.search(r"Risk of ruin (\S+ ± \S+)", report)[1] in ramps
    assert "Below 0 sit out sit out" in ramps
    assert "sat out" in player.do("fold counts").text

    player.type("sizing-spread", "12").type("sizing-bankroll", "40000").do("run")
    promised = re.search(r"An hour \S+ ± \S+ \$(\S+) ± (\S+)", part(player, "best-ramp"))
    assert "most of $40,000" in player.text
    assert "spread=12" in player.do("ramp").lab().device.shown_address
    found = re.search(r"Win rate \$(\S+)", part(player, "counter"))[1]
    assert float(found) == pytest.approx(float(promised[1]), abs=3 * float(promised[2]))


def test_a_losing_counter_is_told_so():
    player = Player(link="#/lab?table=custom&natural=6:5&count=hi-lo&ramp=2:30&trips=100&hours=1")
    assert "no sure edge" in part(player.coach().lab(), "verdict")
    assert "Risk of ruin Certain" in part(player, "counter")
    assert "No ramp with a spread of 1 to 2" in player.text


@pytest.mark.usefixtures("short_runs")
def test_tags_are_typed_and_have_their_own_indices():
    player = Player(link=COUNTER).do("fold more").type("count", "own")
    assert 'value="-1,1,1,1,1,1,0,0,0,-1"' in player.markup
    assert "not balanced" in player.type("tags", "-1,1,1,1,1,1,1,0,0,-1").do("ask").text
    player.type("tags", "-2, 2, 2, 2, 2, 2, 0, 0, 0, -2").type("decks-left", "half").coach().lab()
    assert "the tags −2 2 2 2 2 2 0 0 0 −2 is 0.97" in player.text
    assert "to the half deck" in player.text
    assert "Insure +6" in player.do("fold indices").text
    assert "bet=5" in player.type("count", "").device.shown_address


@pytest.mark.usefixtures("short_runs")
def test_other_depths_and_games_are_played_only_when_unfolded(monkeypatch):
    player = Player(link=COUNTER).lab()
    assert (player.simulation, player.next_step()) == (None, None)
    assert "Your table deals 75%" in part(player.do("fold depths").lab(), "depths")

    monkeypatch.setattr(scouting, "presets_at", lambda _: PRESETS[:2])
    assert "Playing 6:5 main floor, 2 of 2" in player.do("fold games").text
    games = part(player.coach().lab(), "games")
    rates = [float(rate.replace("−$", "-").lstrip("$")) for rate in re.findall(r"(\S+) ±", games)]
    assert len(rates) == 2
    assert rates == sorted(rates, reverse=True)
    assert re.search(r"Win rate (\S+ ± \S+)", part(player, "counter"))[1] in games


def test_the_page_compares_counts_by_the_built_indices(monkeypatch):
    player = Player(link="#/lab?count=hi-lo&ramp=1:30,4:120&versus=count:ko&trips=100&hours=1")
    monkeypatch.setattr(indices, "index_plays", lambda *_: pytest.fail("Worked out again"))
    monkeypatch.setattr("casino.rooms.lab.trial.long_run", partial(long_run, rounds=100_000))
    assert "KO, $30 from −5, $120 from +4" in player.lab().text
    assert "Plan B in the long run" in player.text


def test_other_rules_wait_for_their_indices_with_progress_and_remember_them():
    player = Player(link=(link := "#/lab?table=custom&decks=5&count=hi-lo&trips=100"))
    assert player.simulation is None
    player.app.give_up(player.next_step())
    assert "could not be worked out" in player.look().text
    assert 'value="0.40"' in player.do("resume indices").coach(2).markup
    plays = player.coach().simulation.job.plays
    assert plays[0][0] == "insure"
    player.go("#/vegas")  # Only the tab that has the save may write to storage.
    assert player.reloaded().go(link).next_step() is None
