"""What several test modules share."""

import csv
from pathlib import Path
from random import Random

from casino.house.house import House

HERE = Path(__file__).parent


def reference(name):
    with (HERE / "reference" / name).open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def seated(table="vegas", cards="", moves="", bankroll=100, seed=0, **options):
    """A practice house after some moves. An option `hit_aces="yes"` is the link's `hit-aces`."""
    options = {key.replace("_", "-"): str(value) for key, value in options.items()}
    house = House.practice(Random(seed), table, cards, str(bankroll), options)
    if "others" in options:
        house.set_options(table, options)
    for move in filter(None, moves.split(";")):
        house.play(move)
    return house


def any_move(house, rng):
    """A legal move, chosen at random."""
    table = house.table
    if not table.waiting:
        dollars = table.rules.min_bet // 100
        return {
            "baccarat": f"bet {dollars} on {rng.choice(['banker', 'player', 'tie'])}",
            "keno": f"bet {dollars} on {' '.join(map(str, rng.sample(range(1, 81), 4)))}",
        }.get(table.id, f"bet {dollars}")
    verbs = table.allowed(house.balance)
    verb = "split" if "split" in verbs and rng.random() < 0.8 else rng.choice(verbs)
    if verb == "hold":
        return " ".join(["hold", *rng.sample(table.round.hand, rng.randint(0, 5))])
    return verb
