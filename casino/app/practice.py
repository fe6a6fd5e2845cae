"""A practice table: the real engine and screen, on a throwaway wallet."""

from collections.abc import Mapping

import htpy as h

from casino.app.context import Room
from casino.app.table import TableScreen
from casino.app.views.visit import practice_ribbon
from casino.house.house import House


class PracticeScreen(TableScreen):
    own_wallet = False

    def __init__(self, room: Room, name: str, query: Mapping[str, str]) -> None:
        options = dict(query)
        cards, bankroll = options.pop("cards", ""), options.pop("bankroll", "100")
        bet = options.pop("bet", "")
        self._house = House.practice(room.device.rng, name, cards, bankroll, options)
        if bet:
            self._house.save.last_bets[name] = str(self._house.table.rules.read_bet(bet))
        super().__init__(room, name)

    @property
    def house(self) -> House:
        return self._house

    def ribbon(self) -> h.Node:
        return practice_ribbon("with a throwaway wallet. Nothing here is saved.")
