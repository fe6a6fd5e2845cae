"""The dialog in which a player sets a table's rules, or weighs those that a link offers."""

from contextlib import suppress

import htpy as h

from casino.app.context import Context
from casino.app.links import write_link
from casino.app.runner import Runner
from casino.app.screen import Screen
from casino.app.views.rules import rules_form
from casino.engine.refusal import Refusal
from casino.engine.rules import Rules
from casino.engine.settings import Settings, applied, spelt_out
from casino.games.catalogue import Listing, listing, rules_at, settings_at, tables_of


class RulesDialog(Screen):
    def __init__(self, context: Context, runner: Runner, linked: Settings | None) -> None:
        super().__init__(context)
        self._runner, self._table_id, self._offered = runner, runner.table.id, linked is not None
        self._declared = settings_at(self._table_id)
        self.title = "Rules from a link" if linked else f"{listing(self._table_id).name}: rules"
        self._fill(rules_at(self._table_id, linked or runner.house.settings_for(self._table_id)))

    def _fill(self, rules: Rules) -> None:
        self._last_sound, self.fields = rules, spelt_out(rules, self._declared)

    @property
    def _chosen(self) -> dict[str, str]:
        """Every rule spelt out, or a refusal that names the one at fault."""
        return spelt_out(rules_at(self._table_id, self.fields), self._declared)

    @property
    def _presets(self) -> list[Listing]:
        """The game's other tables, where these settings can describe them."""

        def can_describe(line: Listing) -> bool:
            rules = rules_at(line.id)
            twin = rules_at(self._table_id, spelt_out(rules, self._declared))
            return line.id != self._table_id and twin.for_odds() == rules.for_odds()

        return list(filter(can_describe, tables_of(listing(self._table_id).game)))

    def view(self) -> h.Node:
        remarks = []
        if self._offered:
            remarks.append("A link offers these rules. Yours stay as they are unless you accept.")
        if self._runner.table.stakes:
            remarks.append("Chips on the table keep the rules that they were placed under.")
        return rules_form(
            self._declared, self.fields, self._presets, remarks, self.error, self.done
        )

    def typed(self, name: str, value: str) -> None:
        """A rule that goes with this one follows it."""
        with suppress(Refusal):
            before = spelt_out(self._last_sound, self._declared)
            self._last_sound = applied(self._last_sound, self._declared, {name: value})
            after = spelt_out(self._last_sound, self._declared)
            self.fields |= {key: text for key, text in after.items() if text != before[key]}
        self.fields[name] = value

    def do_preset(self, table_id: str) -> None:
        self._fill(rules_at(table_id))

    def do_share(self, _: str) -> None:
        self.copy(self.context.device.address + write_link(self._table_id, self._chosen))

    def do_save(self, _: str) -> None:
        self._runner.choose({**self._runner.house.settings_for(self._table_id), **self._chosen})
        self.do_close("")

    def do_close(self, _: str) -> None:
        self.context.dialog = None
        if self._offered:
            self.context.readdress(write_link(self._table_id, {}))
