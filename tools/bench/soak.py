"""A million rounds of blackjack, natively: no error, every cent accounted for, memory flat."""

import gc
import sys
from collections.abc import Iterator
from random import Random

from casino.app.runner import Runner
from casino.house.books import Books, Visit
from casino.house.house import House
from tools.bench import Row

ROUNDS = 1_000_000
BANKROLL = 10**11
HARD_ON_THE_SHOE = {"decks": "1", "reshuffle": "0", "others": "4", "resplit-aces": "yes"}


def run() -> Iterator[Row]:
    rng = Random(0)
    house = House(rng, Books(visit=Visit(BANKROLL, BANKROLL)))
    house.books.settings["custom"] = HARD_ON_THE_SHOE
    net, blocks = 0, []
    for number in range(ROUNDS):
        if number % 1000 == 0:
            runner = Runner(house, ("classic", "six-deck", "vegas", "custom")[number // 1000 % 4])
        runner.play(f"bet {rng.randint(5, 200)}")
        while house.table.waiting:
            runner.play(rng.choice(runner.allowed))
        assert house.table.round
        net += house.table.round.net
        if number + 1 in (ROUNDS // 10, ROUNDS):
            gc.collect()
            blocks.append(sys.getallocatedblocks())
    astray = abs(house.balance - BANKROLL - net) + abs(house.visit.ledger.total.net - net)
    yield (
        "Rounds finished natively without an error",
        f"{house.visit.ledger.rounds:,}",
        f"{ROUNDS:,}",
    )
    yield "Cents unaccounted for", str(astray), "0"
    yield "Memory blocks after a tenth; after all", f"{blocks[0]:,}; {blocks[1]:,}", "flat"
