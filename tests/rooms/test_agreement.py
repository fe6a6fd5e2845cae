"""The hint, the chart and the drill give the same move, at the bet that each of them names."""

import re
from itertools import permutations
from random import Random

import pytest

from casino import Casino
from casino.contracts.flashcards import Boxes
from casino.engine.money import plain
from casino.games.blackjack.coach.chart import Square, chart
from casino.games.blackjack.coach.drill import StrategyDrill
from casino.games.blackjack.coach.edge import card_worth
from casino.games.blackjack.hand import Hand
from casino.games.blackjack.view.drill import drill_bet
from casino.games.catalogue import rules_at, tables_of
from tests.support.player import Player
from tools.answers import preset_odds

BLACKJACK = [line.id for line in tables_of("blackjack")]

POKER = [line.id for line in tables_of("poker")]


def hinted(table, cards, bet):
    casino = Casino.practice(table, cards, bankroll=10_000)
    casino.play(f"bet {bet}")
    if "decline" in casino.moves():
        casino.play("decline")
    return max(advice := casino.advice(), key=advice.get)


def ringed(player):
    """The row and the letters of the square that is ringed."""
    rows = player.do("strategy").page.regions["dialog"].split("<tr>")
    found = (re.search(r'scope="row">([^<]+).* current">(\w+)', row) for row in rows)
    return next((match.groups() for match in found if match), None)


@pytest.mark.parametrize("table", BLACKJACK)
def test_the_chart_is_the_hint_in_its_closest_calls_and_at_random(table):
    cells, bet = chart(preset_odds(table)), plain(drill_bet(rules_at(table)))
    closest = sorted(cells, key=lambda s: sorted(map(cells[s].advice.cost, cells[s].advice.values)))
    for square in [*closest[:4], *Random(3).sample(closest, 2)]:
        first, second = cells[square].hands[0]
        cards = map(card_worth, (first, 7, second, square.upcard), "chds")
        assert hinted(table, " ".join(cards), bet) == cells[square].advice.best, square


@pytest.mark.parametrize("table", BLACKJACK)
def test_the_strategy_drill_marks_as_the_hint_would_at_the_bet_that_it_names(table):
    player = Player(link="#/trainer").type("table", table).go("#/trainer/strategy")
    flash = player.app.screen.run.question
    player.do(f"answer {max(flash.advice.values, key=flash.advice.cost)}")
    best, bet = re.search(
        r": (\w+)\. .* on a \$(\d+) bet", player.app.screen.verdict.words
    ).groups()
    assert bet == ("5" if table == "six-deck" else "10")
    assert hinted(table, f"{flash.cards[0]} 7c {flash.cards[1]} {flash.upcard}", bet) == best


def hint_on(table, flash, bet):
    """The hand is dealt and hit in an order that does not end it early."""
    first, second, *rest = next(
        order
        for order in permutations(flash.cards)
        if all(Hand(order[:size]).total.value < 21 for size in range(len(order)))
    )
    hole = "7h" if "7h" not in (*flash.cards, flash.upcard) else "8h"
    cards = " ".join([first, hole, second, flash.upcard, *rest])
    casino = Casino.practice(table, cards, bankroll=10_000)
    casino.play(f"bet {plain(bet)}")
    for move in ["decline"] * ("decline" in casino.moves()) + ["hit"] * len(rest):
        casino.play(move)
    return casino.advice()


@pytest.mark.parametrize("table", BLACKJACK)
def test_long_hands_are_marked_and_priced_as_the_hint_would(table):
    rules = rules_at(table)
    drill, bet = (
        StrategyDrill(preset_odds(table), Boxes({}, ""), lambda: 0, Random(table)),
        drill_bet(rules),
    )
    for _ in range(60):
        flash = drill.long_flash(rules, bet)
        hint = hint_on(table, flash, bet)
        assert flash.advice.best == max(hint, key=hint.get), flash
        assert flash.advice.values == pytest.approx(hint)


@pytest.mark.parametrize("table", POKER)
def test_the_poker_drill_marks_as_the_hint_would_at_the_bet_that_it_names(table):
    player = Player(link="#/trainer").type("machine", table).go("#/trainer/poker")
    deal = player.app.screen.run.question
    bet = re.search(r"on \$(\d+) bets", player.text)[1]
    player.do(f"answer {hinted(table, ' '.join(deal.cards), bet)}")
    assert player.app.screen.verdict.right


def test_war_hints_the_way_that_its_odds_sheet_favours():
    gains = preset_odds("war").gains
    assert (hinted("war", "7h 7c", 10), gains["main"] > gains["surrender"]) == ("war", True)


def test_the_chart_rings_a_play_for_the_bonus_only_at_its_own_bet():
    assert chart(preset_odds("six-deck"))[Square("pair", 1, 8)].advice.best == "hit"
    link = "#/six-deck?cards=Ah,Tc,Ad,8s&bet="
    small, large = (Player(link=link + bet).do("deal", "hint").coach() for bet in ("5", "10"))
    assert "Hitting is best. The $100 seven-card bonus" in small.text
    assert ringed(small) == ("A,A", "H")
    assert "Splitting is best" in large.text
    assert ringed(large) is None
    assert "On your $10 bet the seven-card bonus counts for less" in large.text


def test_near_seven_cards_the_hint_names_the_bonus_and_the_chart_stands_aside():
    player = Player(link="#/six-deck?cards=2h,Tc,2d,7s,3c,3d,3h,4s&bet=5")
    player.do("deal", *["play hit"] * 4, "hint").coach()
    assert "Hitting is best. The $100 seven-card bonus adds $" in player.text
    assert ringed(player) is None
    assert "nearer the seven-card bonus" in player.text


@pytest.mark.parametrize(
    ("cards", "bankroll", "ring"),
    [
        ("Ah,Tc,Ad,8s", 20, ("A,A", "P")),
        ("Ah,Tc,Ad,8s", 10, None),
        ("8h,Tc,8d,6s", 10, ("16", "S")),
        ("Ah,7c,Kd,As", 100, None),
        ("8h,7c,8d,As", 100, ("8,8", "P")),
    ],
)
def test_the_chart_rings_the_hand_as_it_can_be_played(cards, bankroll, ring):
    assert (
        ringed(Player(link=f"#/vegas?cards={cards}&bet=10&bankroll={bankroll}").do("deal")) == ring
    )


@pytest.mark.parametrize(("move", "missed"), [("stand", []), ("double", ["hard 12 4 stand"])])
def test_following_the_chart_is_never_a_missed_hand(player, move, missed):
    player.sit("vegas", "Th 9c 2d 4s").do("deal", f"play {move}").coach()
    assert player.house.visit.ledger.total.mistakes > 0  # These very cards should hit.
    assert list(player.house.books.progress.flashcards.get("vegas", {})) == missed
