from collections import Counter
from itertools import combinations
from random import Random

import pytest

from casino.cards import DECK, Card
from casino.games.catalogue import rules_for
from tests.helpers import seated


def hand(text):
    return [Card(word) for word in text.split()]


def test_all_2_598_960_hands():
    rules = rules_for("house-poker")
    shapes, examples = Counter(), {}
    for cards in combinations(DECK, 5):
        a, b, c, d, e = cards
        shape = a[0], b[0], c[0], d[0], e[0], a[1] == b[1] == c[1] == d[1] == e[1]
        shapes[shape] += 1
        examples[shape] = cards
    counts = Counter()
    for shape, number in shapes.items():
        counts[rules.name(examples[shape])] += number
    assert counts == {
        "royal flush": 4,
        "straight flush": 32,
        "four of a kind": 624,
        "full house": 3_744,
        "flush": 5_112,
        "straight": 9_180,
        "three of a kind": 54_912,
        "two pair": 123_552,
        "pair": 1_098_240,
        "nothing": 1_303_560,
    }


def test_order_and_suits_do_not_matter():
    rng, rules = Random(4), rules_for("house-poker")
    for _ in range(3000):
        cards = rng.sample(DECK[-24:], 5)
        suits = dict(zip("cdhs", rng.sample("cdhs", 4), strict=True))
        twin = [Card(card.rank + suits[card.suit]) for card in rng.sample(cards, 5)]
        assert rules.name(twin) == rules.name(cards)


def test_the_hand_is_sorted_and_held_cards_keep_their_places():
    house = seated("house-poker", "Kd 2h As 7c 7d 3s 4s 5s", "bet 1")
    assert list(house.table.round.hand) == hand("2h 7c 7d Kd As")
    house.play("hold 7D, 7c")
    assert list(house.table.round.hand) == hand("3s 7c 7d 4s 5s")
    assert house.table.moves == ["bet 1", "hold 7c 7d"]


def test_there_is_one_draw():
    house = seated("house-poker", "2h 2d 7c 9s Kd", "bet 10;hold 2h 2d 7c 9s Kd")
    with pytest.raises(ValueError, match="Place a bet"):
        house.play("hold")
    assert house.balance == 11_000
