from casino.games.slots.rules import Slots

TABLES = {"slots": Slots()}
