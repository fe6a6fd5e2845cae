"""The trainer's scheduling and grading, on a clock and randomness of our own."""

from collections import Counter
from random import Random
from statistics import median

import pytest

from casino import Casino
from casino.contracts.flashcards import DAY, Boxes
from casino.engine.cards import DECK
from casino.engine.counting import HI_LO
from casino.games.blackjack.coach.chart import Square
from casino.games.blackjack.coach.drill import StrategyDrill, square_of
from casino.games.blackjack.hand import points
from casino.games.catalogue import rules_at
from casino.games.poker.coach import holds
from casino.games.poker.coach.drill import PokerDrill
from casino.rooms.table import count as quiz
from casino.widgets.cards import spread
from tests.support.drills import asked, book, coach_of, enter
from tests.support.helpers import seated
from tests.support.markup import by_testid, elements
from tests.support.player import Player
from tools.answers import preset_odds


def study(questions, weak=None, table="vegas", hands="all"):
    """A learner who takes three seconds a hand, and always stands on the `weak` one."""
    time = [0.0]
    drill = StrategyDrill(preset_odds(table), Boxes({"x": {}}, "x"), lambda: time[0], Random(10))
    assert drill.choose_hands(hands)
    seen, flash = Counter(), None
    for _ in range(questions):
        flash = drill.flash(flash)
        cards = [points(card) for card in flash.cards]
        assert flash.flashcard.startswith(
            str(Square.of(cards, points(flash.upcard), pair=cards[0] == cards[1]))
        )
        book(
            drill.boxes, flash, "stand" if square_of(flash) == weak else flash.advice.best, time[0]
        )
        seen[square_of(flash)] += 1
        time[0] += 3
    return drill, seen


@pytest.mark.parametrize("table", ["classic", "six-deck", "vegas"])
def test_a_perfect_learner_is_given_the_tables_own_edge(table):
    drill, seen = study(500, table=table)
    assert len(seen) == 330
    assert drill.own_edge == -preset_odds(table).gain


def test_a_hand_that_is_missed_comes_back_more_often_and_costs_its_share():
    weak = Square("hard", 11, 6)
    drill, seen = study(1000, weak)
    assert seen[weak] > 10 * study(1000)[1][weak]
    assert seen.most_common(1)[0][0] == weak
    advice, chance, _ = drill.cells[weak]
    assert drill.own_edge + drill.odds.gain == pytest.approx(
        chance * advice.cost("stand"), rel=1e-4
    )


def test_common_costly_hands_come_first():
    drill, early = study(80)
    chances = [cell.chance for cell in drill.cells.values()]
    assert median(drill.cells[square].chance for square in early) > 1.5 * median(chances)


def test_drilling_one_kind_of_hand():
    assert {square.kind for square in study(60, hands="soft")[1]} == {"soft"}
    drill, seen = study(60, hands="surrender")
    assert {drill.cells[square].advice.best for square in seen} > {"surrender"}
    player = Player(link="#/trainer").type("table", "classic").type("hands", "surrender")
    assert "no surrender" in player.go("#/trainer/strategy").text


def test_the_wait_grows_with_each_timely_right_answer():
    boxes, now, waits = Boxes({"x": {}}, "x"), 0, []
    for cost in (0.2, 0, 0, 0, 0.2):
        boxes.answered("hand", cost, now)
        waits.append(boxes["hand"].due - now)
        now = boxes["hand"].due
    assert waits == [15, 120, 3600, DAY, 15]


@pytest.mark.parametrize("box", [1, 2, 3, 4])
def test_only_an_answer_that_was_due_promotes_a_flashcard(box):
    for now, after in ((999, box), (1000, box + 1)):
        boxes = Boxes({"x": {"hand": [box, 1000, 0]}}, "x")
        boxes.answered("hand", 0, now)
        assert boxes["hand"].box == after


def plaque(player):
    (found,) = [each for each in elements(player) if "plaque" in each.get("class", "").split()]
    return found["class"], found.text.removeprefix("Last answer ")[0]


@pytest.mark.parametrize("drill", ["strategy", "chart", "poker", "indices"])
def test_only_a_wrong_move_is_drawn_as_wrong(player, drill):
    player.go(f"#/trainer/{drill}").coach().do(*["start"] * (drill == "indices"))
    for choose, look in ((min, ("plaque", "✓")), (max, ("plaque wrong", "✗"))):
        advice = asked(player).advice
        assert plaque(player.do(f"answer {choose(advice.values, key=advice.cost)}")) == look


def test_a_verdict_has_the_cards_that_it_is_about(player):
    last = asked(player.go("#/trainer/strategy"))
    was = player.do("answer stand").markup.partition('class="was"')[2]
    assert was.partition(">")[2].startswith(f"{spread(' '.join(last.cards))}{spread(last.upcard)}")


def test_only_a_wrong_number_is_drawn_as_wrong(player):
    screen = player.go("#/trainer/true-count").app.screen
    assert plaque(enter(player, screen.tray.decks_left)) == ("plaque", "✓")
    assert plaque(enter(player, screen.tray.true_count + 1)) == ("plaque wrong", "✗")


def test_a_wrong_answer_shows_the_move_its_cost_and_why(player):
    flash = asked(player.go("#/trainer/strategy"))
    wrong = max(flash.advice.values, key=flash.advice.cost)
    player.do(f"answer {wrong}")
    assert f": {flash.advice.best}. " in player.text
    assert f"costs ${flash.advice.cost(wrong) * 10:.2f} on a $10 bet." in player.text
    assert square_of(asked(player)) != square_of(flash)
    assert "with 329 to go." in player.reloaded().go("#/trainer").text


def test_a_player_has_no_edge_of_their_own_until_every_hand_is_met(player):
    assert by_testid(player.go("#/trainer/strategy"), "marks").text == "0 of 330 hands met"
    drill, weak = coach_of(player), Square("hard", 11, 6)

    def answer(square):
        question = drill.ask(square)
        book(drill.boxes, question, "stand" if square == weak else question.advice.best)

    first, *rest = drill.cells
    for square in rest:
        answer(square)
    assert "House keeps" not in player.look().text
    assert by_testid(player.go("#/trainer"), "headline").text == (
        "Perfect play gives the house 0.33%. Your misses so far cost you 0.30% of your bets. "
        "Your own edge shows once you have met all 330 hands, with 1 to go."
    )
    answer(first)
    assert "Your play gives the house 0.63%; perfect play gives it 0.33%." in player.look().text
    assert "House keeps 0.63% · best 0.33%" in player.go("#/trainer/strategy").text


def test_mistakes_at_the_tables_feed_in(player):
    player.sit("vegas", "Th 9c 6d Ts").do("deal", "play stand")
    player.sit("jacks-9-6", "7h 7c 2s Kd As").do("deal", "play hold Kd As").coach()
    assert player.go("#/trainer").markup.count('missed">R') == 1
    player.device.time += 60
    hands = set()
    for _ in range(8):
        hands.add(asked(player.go("#/trainer/poker")).advice.topic)
    assert "2s 7c 7h Kd As" in hands


def test_poker_deals_are_closer_calls_than_chance_would_bring():
    machine, rng = rules_at("jacks-9-6"), Random(11)
    drill = PokerDrill(machine, Boxes({"x": {}}, "x"), lambda: 0, rng)

    def gap(advice):
        return min(cost for move in advice.values if (cost := advice.cost(move)))

    deals = [drill.deal() for _ in range(100)]
    chance = [holds(machine, rng.sample(DECK, 5)) for _ in range(100)]
    assert sum(gap(deal.advice) < 0.08 for deal in deals) > 90
    assert sum(gap(advice) < 0.08 for advice in chance) < 65


def test_tied_holds_are_accepted():
    machine = rules_at("jacks-9-6")
    drill = PokerDrill(
        machine, Boxes({"x": {"2c 7c 7d 7h 7s": [0, 0, 9]}}, "x"), lambda: 1, Random(1)
    )
    deal = next(deal for deal in iter(drill.deal, None) if deal.flashcard)
    right = {move for move in deal.advice.values if deal.grade(move).right}
    assert right == {"hold 7c 7d 7h 7s", "hold 2c 7c 7d 7h 7s"}


def test_the_running_count_waits_for_the_hole_card():
    casino = Casino.practice("vegas", "Th 5c 9d 6s 4h 2d")
    casino.play("bet 10")
    assert casino.running_count == 0
    casino.play("stand")
    assert casino.running_count == 3
    assert Casino.practice("keno").running_count == 0


def test_the_count_takes_in_other_players_and_starts_again_at_a_shuffle():
    house = seated("classic", "Kh Th Qh 5c Kd Td Qd 7s 5h", "bet 1;stand", others=2)
    assert HI_LO.running(house.table.shoe_state.seen) == -4
    while house.play("bet 1")[0].cue != "shuffle":
        while house.table.waiting:
            house.play("stand")
    assert len(house.table.shoe_state.seen) <= house.table.shoe.dealt < 20


def test_the_count_on_show_survives_a_reload_and_changes_the_advice(player):
    player.app.context.prefer("judged_by", "shoe")
    player.do("settings").type("count", "show").do("close").go("#/custom?decks=1&reshuffle=0").do(
        "save", "stop odds"
    )
    player.sit("custom", "2h 3c 2d 4s 5h 6c Th 9c 5d As").do("deal", "play stand", "deal")
    assert "Count +5 True +6.0" in player.reloaded().text
    assert (
        "The count changed this: off a fresh shoe, declining is best."
        in player.do("hint").coach().text
    )


def test_a_quiz_now_and_then_takes_the_place_of_the_count(player):
    player.do("settings").type("count", "quiz").do("close")
    player.sit("vegas", "Ah 9c Kd 7s " * 4)
    assert ["running count?" in player.do("deal").text for _ in range(4)] == [
        False,
        False,
        False,
        True,
    ]
    assert "True" not in player.text
    assert "The count is −8, not −7." in player.do("answer -7").text


def test_a_deck_against_the_clock(player):
    screen = player.go("#/trainer/deck").do("start").app.screen
    for _ in range(48):
        player.device.time += 0.5
        player.do("next")
    assert "You took 24.0 s: your fastest!" in enter(player, screen.run.count).text
    assert "Your fastest deck: 24.0 s" in player.reloaded().go("#/trainer").text


def test_a_quizs_answer_is_anywhere_among_the_choices():
    rng = Random(12)
    places = Counter(quiz.choices(3, rng).index(3) for _ in range(600))
    assert min(places[place] for place in range(quiz.CHOICES)) > 90
