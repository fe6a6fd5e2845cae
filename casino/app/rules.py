"""Your own table: blackjack by rules that the player sets, saves and shares."""

from collections.abc import Mapping

import htpy as h

from casino.app.context import Room, Screen
from casino.app.links import write_link
from casino.app.table import TableScreen
from casino.app.views.rules import rules_form
from casino.games.blackjack.rules import HandRules
from casino.games.blackjack.settings import options_of
from casino.games.catalogue import CUSTOM, rules_for
from casino.widgets.controls import button


def _options(table: str, options: Mapping[str, str] | None = None) -> dict[str, str]:
    """Every rule spelt out, or a ValueError that names the one at fault."""
    rules = rules_for(table, options)
    assert isinstance(rules, HandRules)
    return options_of(rules)


class CustomScreen(TableScreen):
    def __init__(self, room: Room, shared: Mapping[str, str]) -> None:
        """Rules from a link are offered, and replace the player's own only once accepted."""
        offered = _options(CUSTOM, shared)
        super().__init__(room, CUSTOM)
        if shared or CUSTOM not in room.house.save.options:
            room.dialog = RulesDialog(room, offered)

    def tools(self) -> list[h.Node]:
        return [button("Rules", "rules", kind="quiet small"), *super().tools()]

    def do_rules(self, _: str) -> None:
        saved = self.house.save.options.get(CUSTOM)
        self.room.dialog = RulesDialog(self.room, _options(CUSTOM, saved))


class RulesDialog(Screen):
    title = "Your table's rules"

    def __init__(self, room: Room, options: dict[str, str]) -> None:
        super().__init__(room)
        self.fields = options

    @property
    def _link(self) -> str:
        return self.room.device.address + write_link(CUSTOM, _options(CUSTOM, self.fields))

    def view(self) -> h.Node:
        return rules_form(self.fields, self.error, CUSTOM in self.room.house.waiting, self.done)

    def do_preset(self, table: str) -> None:
        self.fields = _options(table)

    def do_share(self, _: str) -> None:
        self.copy(self._link)

    def do_save(self, _: str) -> None:
        house = self.room.house
        seats = house.save.options.get(CUSTOM, {})
        chosen = {**seats, **_options(CUSTOM, self.fields)}
        if chosen != seats:
            house.save.unpriced.clear()  # The old rules' edge will never be known now.
            house.save.progress.flashcards.pop(CUSTOM, None)  # And the right answers have changed.
        house.set_options(CUSTOM, chosen)
        self.room.device.go(write_link(CUSTOM, {}))
