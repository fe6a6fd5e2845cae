from casino.engine.tour import Stop, Tour

_STOP = Stop(
    "roulette",
    "Roulette",
    "roulette",
    "17",
    "Spin",
    "The ball finds 17: the number pays 35 to 1, its corner 8 to 1, and red loses.",
    76,
    "2 on 17, 2 on 16-17-19-20, 10 on red",
)

TOUR = Tour((_STOP,))
