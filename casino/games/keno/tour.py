from casino.engine.tour import Stop, Tour

_STOP = Stop(
    "keno",
    "Keno",
    "keno",
    "5 7 61 80 33 12 19 70 26 48 2 55 42 9 74 37 66 21 1 50",
    "Draw",
    "All three of your numbers come up, for 48 times the bet.",
    94,
    "2 on 7 19 42",
)

TOUR = Tour((_STOP,))
