"""The buttons in the table's corner: its strategy, its odds, its rules and who else is playing."""

from collections.abc import Iterable
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from casino.app.device import ROOMS
from casino.app.jobs.job import AnyJob
from casino.app.jobs.sums import OddsJob
from casino.app.screen import Help
from casino.engine.odds import Odds
from casino.engine.settings import Company, Settings, without_company
from casino.games.catalogue import TableSetup, lesson_link, settings_at
from casino.rooms.table.links import cost_link, drill_link, sheet_link
from casino.rooms.table.odds import OddsDialog
from casino.rooms.table.screen import Surroundings, TablePart
from casino.widgets.controls import button, link, rendered, row


class TableTools(TablePart):
    @property
    def _setup(self) -> TableSetup:
        return TableSetup(self.runner.table.id, self.runner.table.settings)

    @property
    def _stake(self) -> int:
        """The cents a round at which an hour is priced."""
        rules = self.runner.table.rules
        bet = min(max(self.screen.editor.slip.cents, rules.min_bet), rules.max_bet)
        return bet * rules.hands_per_bet

    @property
    def _has_rules_dialog(self) -> bool:
        return not self.screen.practice and bool(without_company(settings_at(self.runner.table.id)))

    def do_odds(self, _: str) -> None:
        sides = self.screen.game.guide.side_odds(self.runner.table.rules)
        self.context.dialog = OddsDialog(
            self.context, self._setup, self._odds_sheet, sides, self._stake
        )

    def do_strategy(self, _: str) -> None:
        def show(loaded: bool) -> None:
            from casino.rooms.table.strategy import StrategyDialog

            if self.context.route is not route:  # The player has moved on meanwhile.
                return
            if loaded:
                self.context.dialog = StrategyDialog(self.context, self._setup, self.screen.scene())
            else:
                self.screen.error = "The strategy could not be fetched. Go online and try again."

        route = self.context.route
        self.context.device.load(ROOMS, show)

    def _odds_sheet(self, odds: Odds) -> h.Node:
        from casino.rooms.table.presets import comparison

        hourly = comparison(self.context, self._setup, self._stake)
        return self.screen.game.guide.odds_sheet(self.screen.scene(), odds), self._links(), hourly

    def _links(self) -> h.Node:
        from casino.rooms.table.presets import good_rules

        screen = self.screen
        route = cost_link(self.runner.house, screen.table, screen.game.betting, screen.editor.slip)
        links = row(
            link("What would this cost me?", route, "quiet"),
            sheet_link(*self._setup),
            drill_link(*self._setup),
        )
        return links, good_rules(self.context, self._setup, self._stake)

    def offer_rules(self, linked: Settings) -> None:
        """Rules from a link replace the player's own only once they are accepted."""
        line = self.screen.listing
        if linked and self._has_rules_dialog:
            self._ask_rules(linked)
        elif line.asks_rules and line.id not in self.runner.house.books.settings:
            self._ask_rules(None)

    def do_rules(self, _: str) -> None:
        self._ask_rules(None)

    def _ask_rules(self, linked: Settings | None) -> None:
        from casino.rooms.table.rules import RulesDialog

        self.context.dialog = RulesDialog(self.context, self.runner, linked, self._stake)

    def jobs(self) -> Iterable[AnyJob]:
        return [OddsJob(self._setup)]

    def help(self, so_far: Help) -> Help:
        links = row(link("Take the lesson", lesson_link(self.screen.listing.game))), self._links()
        return Help(so_far.paragraphs, {**so_far.keys, "O": "The odds"}, links)

    def draw(self, around: Surroundings) -> None:
        game, table_id = self.screen.game, self.runner.table.id
        status = self.context.queue.status(OddsJob(self._setup))
        if status.answer:
            label = game.guide.odds_label(status.answer)
        else:
            label = "Odds" if status.stopped else "Working out the edge…"
        chosen = TableSetup(table_id, self.runner.house.settings_for(table_id)).rules
        company = tuple(
            (setting, setting.write(getattr(chosen, setting.field)))
            for setting in settings_at(table_id)
            if isinstance(setting, Company) and not self.screen.practice
        )
        rules_label = game.editor.subject if self._has_rules_dialog else ""
        around.corner = _buttons(label, rules_label, company)
        if self.runner.settings_wait:
            words = "Your changes start once this table holds none of your chips."
            around.remarks.append(h.p[words])
        elif self.context.instant and (last := self.screen.playback.last) and last.shuffled:
            around.remarks.append(h.p["The cards have been shuffled."])


@lru_cache(maxsize=2)
def _buttons(odds: str, rules_label: str, company: tuple[tuple[Company, str], ...]) -> Markup:
    """`company` pairs each setting with its value now."""
    return rendered(
        (
            button(rules_label, "rules", kind="quiet small") if rules_label else None,
            button(h.span[odds], "odds", key="o", kind="quiet small", id="odds"),
            button("Strategy", "strategy", kind="quiet small", id="strategy"),
            [_company(setting, value) for setting, value in company],
        )
    )


def _company(setting: Company, value: str) -> h.Element:
    return h.select(
        ".button.quiet.small",
        id=f"field-{setting.name}",
        name=setting.name,
        aria_label=setting.label,
    )[[h.option(value=k, selected=k == value)[f"{w} ▾"] for k, w in setting.wording.items()]]
