from casino.games.war.rules import War

TABLES = {"war": War(reshuffle_at=78)}
