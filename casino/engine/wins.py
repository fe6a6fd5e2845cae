"""How much of an occasion a win is. That goes by its odds, and never by the dollars bet."""

from typing import Literal, NamedTuple

from casino.engine.cards import Card

Tier = Literal["small", "big", "jackpot"]

BIG, JACKPOT = 8, 100  # Stakes that come back for one.


class Win(NamedTuple):
    tier: Tier
    name: str = ""  # What is called out, for any but a small one.
    cards: tuple[Card, ...] = ()  # Those that made it.


def tier_for(times: float) -> Tier:
    return "jackpot" if times >= JACKPOT else "big" if times >= BIG else "small"
