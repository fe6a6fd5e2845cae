from casino.engine.tour import Stop, Tour

_STOP = Stop(
    "baccarat",
    "Baccarat",
    "baccarat",
    "2h Kd 3c 3s Qh 4d",
    "Deal",
    "Both sides draw a third card, and Banker pays less 5%.",
    9.5,
    "10 on banker",
)

TOUR = Tour((_STOP,))
