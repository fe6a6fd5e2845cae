"""The counting course, taken as a player would take it."""

import json
import re
from math import floor
from random import Random

import pytest

from casino.contracts.flashcards import Boxes
from casino.contracts.progress import Progress, Standard
from casino.engine.cards import DECK
from casino.engine.counting import COUNTS, PLAYS_TO_LEARN
from casino.engine.ramp import usual_ramp
from casino.games.blackjack.coach.drill import StrategyDrill
from casino.games.blackjack.coach.index_drill import IndexBook, IndexDrill
from casino.games.blackjack.coach.strategy import Strategy
from casino.games.blackjack.hand import Hand, points
from casino.games.catalogue import rules_at
from casino.rooms.learn.trays import betting_tray, ranks_by_tag, tray
from tests.support.drills import asked, book, enter
from tests.support.markup import by_testid, press
from tests.support.player import Player
from tests.support.saves import storage_of
from tools.answers import preset_odds

NAMED = {card.name: card for card in DECK}


def next_step(player):
    return re.search(r"Your next step</p><h3>([^<]+)", player.go("#/trainer").markup)[1]


def running_on_show(player):
    return int(re.search(r"Running count (\S+)", player.text)[1].replace("−", "-"))


def decks_left(player):
    dealt, decks = re.search(r"holding about ([\d.]+) of (\d+)", player.markup).groups()
    return int(decks) - float(dealt)


def test_a_standard_looks_at_the_latest_answers_and_a_pass_is_kept():
    progress, standard = Progress(), Standard(3, 4)
    passes = [progress.record("x", bool(right), standard) for right in (1, 1, 0, 0, 1, 1, 1, 0, 0)]
    assert passes == [False] * 6 + [True, False, False]
    assert progress.results("x").passed and progress.results("x").recent == "1100"


def test_passing_the_chart_leads_on_and_survives_a_reload(player):
    assert next_step(player) == "The chart"
    screen, sizes = player.go("#/trainer/chart").app.screen, set()
    for number in range(50):
        assert not screen.course.results(screen.step).passed
        flash = asked(player)
        sizes.add(len(flash.cards))
        choose = max if number in (3, 4) else min
        player.app.act(f"answer {choose(flash.advice.values, key=flash.advice.cost)}")
    assert sizes >= {2, 3}
    assert "Step 1 passed 48 of 50 On to step 2" in player.look().text
    assert next_step(player.reloaded()) == "The running count"


@pytest.mark.parametrize("table", ["vegas", "classic"])
def test_long_hands_are_marked_as_the_chart_plays_them(table):
    odds, rules = preset_odds(table), rules_at(table)
    drill, strategy = StrategyDrill(odds, Boxes({}, ""), lambda: 0, Random(1)), Strategy(odds)
    for _ in range(60):
        flash = drill.long_flash(rules, rules.min_bet)
        hand = Hand(flash.cards)
        assert len(flash.cards) > 2 and not hand.bust
        assert flash.advice.best == strategy.move(
            hand, points(flash.upcard), rules.open_moves(hand)
        )


@pytest.mark.parametrize(("count", "start"), [("hi-lo", 0), ("ko", -20), ("zen", 0)])
def test_the_running_count_is_typed_and_carries_on_through_the_shoe(player, count, start):
    player.go("#/trainer").type("count_system", count).go("#/trainer/count")
    running = start
    assert press(player, "Brisk").do("start").app.screen.timer.seconds == 0.7
    for _ in range(2):
        while player.app.screen.timer:
            name = re.search(r'aria-label="(\w+ of \w+)"', player.markup)[1]
            running += COUNTS[count].tag(NAMED[name])
            player.app.tick()
            player.look()
        assert "is the running count?" in player.do("key -", "answer", "key 7", "key erase").text
        assert "✓ The count is" in enter(player.do("key -"), running).text
    assert "9 of the last 10 2 of 2" in player.text


def test_a_count_is_shown_by_its_ranks():
    assert ranks_by_tag(COUNTS["hi-lo"]) == {1: "23456", 0: "789", -1: "TJQKA"}
    assert list(ranks_by_tag(COUNTS["zen"]).values()) == ["456", "237", "89", "A", "TJQK"]


@pytest.mark.parametrize("table", ["vegas", "classic"])
def test_a_tray_needs_the_decks_left_and_the_true_count_rounded_down(player, table):
    player.go("#/trainer").type("table", table).go("#/trainer/true-count")
    for slip in (0, 0, 0, 0, 1):
        left = decks_left(player)
        enter(player, left + slip)
        verdict = by_testid(enter(player, floor(running_on_show(player) / left)), "verdict").text
        assert ("✓" in verdict, "✗ You divided rightly" in verdict) == (not slip, bool(slip))
    assert "18 of the last 20 4 of 5" in player.text


@pytest.mark.parametrize("decks", [1, 2, 6, 8])
def test_a_trays_count_could_come_from_the_cards_in_it(decks):
    rng = Random(decks)
    for count in [*COUNTS.values()] * 20:
        bet_on = betting_tray(rng, decks, count, usual_ramp(500, 50_000, count, decks))
        for each, start in ((tray(rng, decks), 0), (bet_on, count.start(decks))):
            assert abs(each.running - start) <= each.cards_dealt / 3


def test_ko_has_no_true_count_and_progress_of_its_own(player):
    player.go("#/trainer").type("count_system", "ko").go("#/trainer/true-count")
    assert "KO has no true count" in player.text
    assert "20 1 of 1" in enter(player, decks_left(player)).text
    player.do("settings").type("count_system", "zen").do("close")
    assert by_testid(player, "step").text.strip().endswith("18 of the last 20")


@pytest.mark.parametrize(("table", "count"), [("vegas", "hi-lo"), ("classic", "ko")])
def test_index_plays_come_by_worth_on_both_sides_and_agree_with_the_strategy(table, count):
    player = Player(link="#/trainer").type("table", table).type("count_system", count)
    screen = player.go("#/trainer/indices").coach().app.screen
    plays = player.app.context.queue.answer(next(iter(screen.jobs())))
    odds, rules = preset_odds(table), rules_at(table)
    strategy, plays_book = (
        Strategy(odds, plays[:PLAYS_TO_LEARN]),
        IndexBook(rules, odds, COUNTS[count], plays),
    )
    drill, last, met = IndexDrill(plays_book, Boxes({}, ""), lambda: 0, Random(2)), None, []
    for _ in range(2 * PLAYS_TO_LEARN):
        last = drill.ask(last)
        met.append((last.case.name, last.count >= last.case.start))
        if last.case.square:
            move = strategy.move(
                Hand(last.cards), points(last.upcard), list(last.advice.values), last.count
            )
        else:
            move = "insure" if last.count >= strategy.insures_from else "decline"
        assert book(drill.boxes, last, move)
    names = [play.name for play in plays[:PLAYS_TO_LEARN]]
    assert met[0][0] in names[:3] and met[-1][0] in names[10:]
    assert set(met) == {(name, side) for name in names for side in (True, False)}


def test_a_missed_index_play_states_its_rule(player):
    assert "ace Insure from +3 Below that, decline" in player.go("#/trainer/indices").coach().text
    advice = asked(player.do("start")).advice
    wrong = max(advice.values, key=advice.cost)
    assert re.search(r"✗ .* or more, else \w+\. The count was", player.do(f"answer {wrong}").text)
    assert "38 of the last 40 0 of 1" in player.text


def test_bets_are_marked_by_the_players_own_ramp(player):
    player.go("#/trainer/betting").type("base", "10").type("ramp", "4:100, 2:50").do("save")
    player, bets = player.reloaded().do("start"), set()
    for _ in range(12):
        true = running_on_show(player) / decks_left(player)
        bets.add(bet := 100 if true >= 4 else 50 if true >= 2 else 10)
        assert f"bet ${bet}." in enter(player, bet).text
    assert len(bets) == 3 and "20 12 of 12" in player.text
    assert "20 12 of 13" in enter(player, 11).text


@pytest.mark.parametrize(
    ("ramp", "refusal"),
    [
        ("2:50, 2:60", "more than one bet at +2"),
        ("3:99999", "bet at +3 must"),
        ("x", "Write the"),
        ("12:50", "from −10 to +10"),
    ],
)
def test_a_bad_ramp_is_refused_and_the_old_one_kept(player, ramp, refusal):
    press(player.go("#/trainer/betting"), "Change the ramp").type("ramp", ramp)
    assert refusal in press(player, "Save").text
    assert not player.house.books.progress.ramps and player.app.screen.fields["ramp"] == ramp


def test_progress_from_format_1_carries_over():
    storage = storage_of("trainer")
    save = json.loads(storage.items["casino:save"])
    save["progress"] |= {"fastest_deck": 27.5, "lesson_done": True}  # That player had neither.
    storage.items["casino:save"] = json.dumps(save)
    player = Player(storage, "#/trainer")
    assert "Your fastest deck: 27.5 s" in player.text
    assert player.house.books.progress.lessons == ["lesson"]
    assert re.search(r"[1-9]\d* of 330 hands mastered", player.text)
    assert "3 of 25 right" in player.go("#/trainer/chart").text
