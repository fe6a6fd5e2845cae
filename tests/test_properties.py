"""What must hold after any play at any table."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from casino import IllegalMove
from casino.engine.chance import Wheel
from casino.games.blackjack.settings import OPTIONS, Choice
from casino.games.catalogue import LISTINGS, rules_for
from casino.house.books import read_save
from casino.house.house import House
from casino.storage.codec import encode, parse
from tests.helpers import any_move, seated

seeds = st.integers(0, 2**32)
any_rules = st.fixed_dictionaries(
    {
        **{
            key: st.sampled_from(list(option.values))
            for key, option in OPTIONS.items()
            if isinstance(option, Choice)
        },
        "decks": st.integers(1, 8),
        "reshuffle": st.integers(0, 52),
        "hands": st.integers(1, 4),
        "others": st.integers(0, 4),
        "min": st.integers(1, 30),
        "max": st.integers(30, 10_000),
    }
)
WRONG = ["hit", "double", "split", "surrender", "insure", "war", "hold 1x", "bet 99999", "bet", "x"]


def check_invariants(house):
    visit = house.visit
    staked = sum(table.stake for table in house.tables.values())
    assert visit.balance >= 0
    assert visit.balance + staked == visit.buy_in + visit.ledger.total.net
    for table in house.tables.values():
        pack = table.rules.pack
        if not isinstance(pack, Wheel):
            assert Counter(table.shoe.order) == dict.fromkeys(pack.pieces, pack.copies)
        if table.round:
            shown = Counter(piece for held in table.round.layout().values() for piece in held)
            assert shown.keys() <= set(table.shoe.in_play)


def check_refusals(house):
    before = encode(house.saved())
    for move in WRONG:
        if move.split()[0] in ("bet", "hold") or move not in house.table.allowed(house.balance):
            with pytest.raises(IllegalMove):
                house.play(move)
    assert encode(house.saved()) == before


def reloaded(house):
    text = encode(house.saved())
    twin = House(house.rng, read_save(parse(text)))
    assert encode(twin.saved()) == text
    for name, table in house.tables.items():
        assert twin.tables[name].allowed(house.balance) == table.allowed(house.balance)
        assert twin.tables[name].seen == table.seen
    return twin


@pytest.mark.parametrize("table", LISTINGS)
def test_every_piece_reads_back_as_it_is_saved(table):
    pack = rules_for(table).pack
    assert tuple(pack.read_piece(str(piece)) for piece in pack.pieces) == pack.pieces


@settings(max_examples=60)
@given(seeds, st.lists(st.sampled_from([*LISTINGS, *["play"] * 40, "reload"]), min_size=30))
def test_wandering_the_floor(seed, steps):
    rng = Random(seed)
    house = House(rng)
    house.sit("classic")
    for step in steps:
        if step in LISTINGS:
            house.sit(step)
        elif step == "reload":
            house = reloaded(house)
        elif house.table.allowed(house.balance):
            house.play(any_move(house, rng))
        check_invariants(house)
        check_refusals(house)
    reloaded(house)


@settings(max_examples=120)
@given(seeds, any_rules)
def test_blackjack_under_any_rules(seed, options):
    rng = Random(seed)
    house = seated("custom", bankroll=300, seed=seed, **options)
    for step in range(60):
        if not house.table.allowed(house.balance):
            break
        house.play(any_move(house, rng))
        check_invariants(house)
        played = house.table.round
        if not played.void:
            held = [card for hand in (*played.hands, played.dealer) for card in hand.cards]
            assert Counter(held) == Counter(house.table.shoe.in_play)
            assert len(played.hands_at(0)) <= options["hands"]
        if step % 12 == 0:
            check_refusals(house)
            house = reloaded(house)
