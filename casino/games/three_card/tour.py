from casino.engine.tour import Stop, Tour

_STOP = Stop(
    "three-card",
    "Three-Card Showdown",
    "three-card",
    "9h Td Jc Ks 9s 2s",
    "Deal, Play",
    "Here a straight beats a flush, and pays two extras.",
    60,
    "10, 5 on pair-plus",
)

TOUR = Tour((_STOP,))
