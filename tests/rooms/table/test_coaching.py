"""Hints, reviews, warnings and grades, through the app."""

from functools import cache

import pytest

from casino import house_edge
from casino.app.jobs.job import answer
from casino.games.catalogue import TableSetup
from casino.house.history import Grade
from tests.support.player import Player

SIXTEEN_AGAINST_TEN = "Th 9c 6d Ts 5s"  # Surrender -0.5, hit -0.5347, stand -0.5410.


def dealt(player, cards=SIXTEEN_AGAINST_TEN, table="vegas", coach="hints"):
    player.do("settings").type("coach", coach).do("close")
    return player.sit(table, cards).type("bet", "10").do("deal")


def test_a_hint_gives_dollars_and_a_reason(player):
    assert "Working it out" in dealt(player, "Th Tc 3d 6s").do("hint").text
    assert "Standing is best. The dealer busts 42% of the time with a 6" in player.coach().text
    assert "Stand S ★ −$1.54" in player.text
    assert "best" not in player.do("hint").text


def test_a_poker_hint_follows_the_selected_hold(player):
    dealt(player, "Ac Kd Qh 4s 7c", "house-poker").coach().do("hint")
    assert "Holding 7♣ is best" in player.text
    assert "Pair 1 25.5%" in player.do("mark Ac", "mark Kd", "mark Qh", "mark 4s").text
    assert player.do("odds").page.regions["dialog"].count("Hold ") == 32


def test_review_after_each_move(player):
    dealt(player, coach="review").do("play stand")
    assert "cost" not in player.text
    review = "Standing cost you $0.41 on average; surrendering was best."
    assert review in player.coach().text
    assert player.look().heard.count(review) == 1


def test_a_warning_holds_a_mistake_back_once(player):
    dealt(player, coach="warn").coach().do("play stand")
    assert "Standing costs you $0.41 on average" in player.text
    assert player.house.table.waiting
    assert not player.do("play stand").house.table.waiting


def test_a_warning_never_makes_play_wait(player):
    assert not dealt(player, coach="warn").do("play stand").house.table.waiting
    assert "that move went unchecked" in player.text
    assert "Standing cost you $0.41" in player.coach().text


def test_a_late_answer_does_not_attach_to_the_next_hand(player):
    dealt(player, "Th 9c 6d Ts 6h 9d 5d 6s").do("hint")
    late = player.next_step()
    player.do("play stand", "deal", "hint").app.deliver(late, answer(late.request))
    assert "Working it out" in player.look().text
    assert "Doubling is best" in player.coach().text


def test_every_decision_is_graded_even_across_a_reload_and_a_new_visit(player):
    dealt(player, "Th 9c 2d Ts 4s").do("play hit", "play stand").house.new_visit()
    player = player.go("#/").reloaded().coach().reloaded()
    grades = player.house.record.history.get(1).grades
    assert grades == [Grade("hit", 0.0), Grade("stand", 0.0)]
    assert (player.house.books.all_time.total.decisions, player.house.visit.ledger.rounds) == (2, 0)
    assert not player.house.books.ungraded


def test_a_mistake_is_stored_with_its_cost(player):
    tally = dealt(player).do("play stand").coach().house.visit.ledger.total
    assert (tally.decisions, tally.best) == (1, 0)
    assert tally.mistakes == pytest.approx(40.95, abs=0.01)
    assert tally.expected == pytest.approx(-3.30, abs=0.01)


def test_the_chart_marks_the_current_hand(player):
    assert '<td class="play-R current">R<' in dealt(player).do("strategy").markup


def test_the_odds_give_the_edge_and_leave_the_chart_to_the_strategy(player):
    assert "House keeps 0.330%" in player.go("#/vegas").do("odds").text
    assert 'class="chart"' not in player.markup
    assert "House keeps on a $200 bet" in Player(link="#/six-deck").do("odds").text


def test_a_custom_table_is_worked_out_can_be_cancelled_and_is_kept(player):
    player.go("#/custom?decks=1&hands=1").do("save")
    dealt(player, table="custom").do("play surrender", "odds").coach(steps=2)
    assert '<progress value="0.10"' in player.markup
    assert player.do("stop odds").next_step() is None
    assert "House keeps" in player.do("resume odds").coach().text
    terms = TableSetup("custom", player.house.table.settings)
    odds = player.app.context.odds(terms)
    assert player.house.visit.ledger.total.expected == pytest.approx(1000 * odds.gain)
    assert player.house.visit.ledger.expecteds == [round(1000 * odds.gain)]
    assert player.reloaded().app.context.odds(terms) == odds


def test_two_workers_share_an_edge_from_either_end(player):
    app = player.go("#/custom?decks=1&hands=1").do("save").app
    rounds, answered = 0, cache(answer)
    while jobs := [
        job for job in (app.next_step("sums"), app.next_step("sums", spare=True)) if job
    ]:
        rounds += 1
        for job in (*reversed(jobs), jobs[0]):  # One answer comes twice.
            app.deliver(job, answered(job.request))
    odds = app.context.odds(TableSetup("custom", player.house.table.settings))
    assert (rounds, odds.gain) == (5, -house_edge("custom", rules={"decks": 1, "hands": 1}))


def test_a_practice_tables_edge_does_not_price_the_players_rounds(player):
    player.go("#/custom?natural=1:1").do("save").sit("custom", "Ah 9c Kd 7s").do("deal")
    assert player.go("#/custom?cards=Th").go("#/").house.record.pending == {1}


def test_the_hint_counts_a_streak_bonus():
    player = Player(link="#/six-deck?cards=Ah,5c,Kd,6s,As,5d,Kh,6d,Ac,9c,Kc,Ad")
    assert "Insure $2.50 I +$505.00" in player.do("deal", "deal", "deal", "hint").coach().text


def test_a_round_under_old_rules_is_not_given_the_new_rules_edge(player):
    player.go("#/custom?natural=1:1&decks=8").do("save").sit("custom", "Th 9c Kd 9s").do("deal")
    player.do("rules", "preset vegas", "save", "play stand").go("#/record")
    ledger = player.house.visit.ledger
    assert (ledger.rounds, ledger.total.expected) == (1, 0)


def test_a_review_names_the_costliest_of_several_mistakes():
    player = Player(link="#/vegas?cards=8h,9c,8d,7s,3c,9d,Td&bet=10")
    player.do("settings").type("coach", "review").do("close", "deal", "play split", "play stand")
    player.do("play hit").coach()
    assert "On 11, standing cost you" in player.text
    assert "doubling was best. 1 other move cost $" in player.text


def test_a_job_that_fails_leaves_nothing_waiting(player):
    dealt(player).do("hint").app.give_up(player.next_step())
    assert "The coach has no advice here." in player.look().text
    assert player.do("play stand").house.record.pending == set()
    player.go("#/custom?decks=1").do("save", "odds").app.give_up(player.next_step())
    assert "This could not be worked out." in player.look().text
    assert player.next_step() is None
