"""A table's presets, each with what it returns and what an hour of it costs."""

from casino.app.caches import OddsCache, Terms
from casino.app.games import view_at
from casino.app.views.presets import Offer
from casino.engine.odds import Odds
from casino.engine.settings import Preset, Settings, spelt_out, without_company
from casino.games.catalogue import fast_at, presets_at, rules_at, settings_at


def hourly_cost(terms: Terms, odds: Odds, stake: int) -> float:
    """In cents, on the usual kind of bet at a typical pace."""
    return -odds.gain * stake * fast_at(terms.table_id).pace


def offers(cache: OddsCache, table_id: str, chosen: Settings | None, stake: int) -> list[Offer]:
    """The presets, and last the `chosen` settings if they are none of them."""
    declared = without_company(settings_at(table_id))

    def in_full(settings: Settings) -> dict[str, str]:
        return spelt_out(rules_at(table_id, settings), declared)

    def offer(preset: Preset) -> Offer:
        terms = Terms(table_id, preset.settings)
        current = chosen is not None and in_full(chosen) == in_full(preset.settings)
        if not (odds := cache.get(terms)):
            return Offer(preset.name, current)
        figure = view_at(table_id).guide.odds_label(odds)
        return Offer(preset.name, current, figure, hourly_cost(terms, odds, stake))

    named = [offer(preset) for preset in presets_at(table_id)]
    if named and chosen is not None and not any(each.current for each in named):
        return [*named, offer(Preset("Your own", chosen))]
    return named
