from casino.games.keno.rules import Keno

TABLES = {"keno": Keno()}
