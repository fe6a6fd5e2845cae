from casino.engine.tour import Stop, Tour

_STOP = Stop("slots", "Slots", "slots", "7 7 7", "Spin", "Three sevens pay 100 for 1.", 99, "1")

TOUR = Tour((_STOP,))
