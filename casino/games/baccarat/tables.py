from casino.games.baccarat.rules import Baccarat

TABLES = {"baccarat": Baccarat(reshuffle_at=16)}
