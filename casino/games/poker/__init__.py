"""Video poker. The machines differ by their pay tables."""

from casino.games.poker.machine import Machine

TABLES = {
    "house-poker": Machine(
        pays=(
            ("royal flush", 250),
            ("straight flush", 50),
            ("four of a kind", 25),
            ("full house", 9),
            ("flush", 6),
            ("straight", 4),
            ("three of a kind", 3),
            ("two pair", 2),
            ("pair", 1),
        ),
        stake_on_top=True,
        ace_low=False,
    ),
}
