"""The way to a table's strategy sheet."""

import htpy as h

from casino.app.games import view_at
from casino.app.links import write_link
from casino.engine.settings import Settings
from casino.widgets.controls import link


def sheet_link(table_id: str, settings: Settings) -> h.Node:
    route = write_link(f"trainer/sheet/{table_id}", settings)
    return link("Strategy sheet", route, "quiet") if view_at(table_id).sheet else None
