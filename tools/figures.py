"""What the page would take too long to work out, worked out once by the same code."""

from typing import Any

from casino.games.catalogue import LISTINGS, rules_for
from casino.views.games import view_for
from casino.views.widgets import rendered


def all_figures() -> dict[str, Any]:
    posters = {
        name: {"art": str(rendered(view_for(line.game).poster(name, rules_for(name))))}
        for name, line in LISTINGS.items()
    }
    return {"posters": posters}
