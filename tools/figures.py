"""What the page would take too long to work out, worked out once by the same code.

Results are kept in build/ until the rules, or any code behind the sums, change.
"""

import hashlib
import json
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path
from typing import Any

from casino.app.caches import Terms
from casino.app.games import view_at
from casino.engine.estimates import Estimates
from casino.engine.odds import Odds
from casino.engine.settings import Choice, Settings, spelt_out, without_company
from casino.engine.tour import Exhibit
from casino.games.catalogue import (
    ESTIMATED,
    GAMES,
    LISTINGS,
    coach_at,
    listing,
    presets_at,
    rules_at,
    settings_at,
    tours,
)
from casino.storage.codec import encode
from casino.widgets.controls import rendered, whose_edge
from tools import BUILD, ROOT
from tools.estimates import estimates


def sources(game: str) -> list[Path]:
    """All that a game's odds can depend on: import-linter lets its coach reach nothing else."""
    folder = ROOT / "casino/games" / game
    own = [p for p in folder.rglob("*.py") if not p.relative_to(folder).parts[0].startswith("view")]
    return sorted([*own, *(ROOT / "casino/engine").glob("*.py")])


@cache
def _fingerprint(game: str) -> str:
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources(game))).hexdigest()[:12]


def _key(terms: Terms) -> str:
    return repr(terms.rules.for_odds())


def kept_at(terms: Terms) -> Path:
    game, rules = (
        listing(terms.table_id).game,
        hashlib.sha256(_key(terms).encode()).hexdigest()[:12],
    )
    return BUILD / "odds" / f"{game}-{_fingerprint(game)}-{rules}.json"


def _work_out(terms: Terms) -> None:
    path = kept_at(terms)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(encode(coach_at(terms.table_id).odds(terms.rules.for_odds())))


def preset_odds(table_id: str, settings: Settings | None = None) -> Odds:
    terms = Terms(table_id, settings or {})
    if not kept_at(terms).exists():
        _work_out(terms)
    return Odds(**json.loads(kept_at(terms).read_text()))


def _poster(table_id: str, rough: Estimates | None) -> dict[str, Any]:
    guide, declared = view_at(table_id).guide, without_company(settings_at(table_id))

    def edge(settings: Settings) -> str:
        if rough:
            return whose_edge(rough.gain(settings), places=1, rough=True)
        return guide.edge(preset_odds(table_id, settings))

    # The tile lists what was changed only where that reads well: "flush 5".
    listable = presets_at(table_id) and not any(isinstance(each, Choice) for each in declared)
    return {
        "art": str(rendered(guide.poster(table_id))),
        "edge": guide.edge(preset_odds(table_id)),
        "usual": spelt_out(rules_at(table_id), declared),
        "labels": {setting.name: setting.label for setting in declared if listable},
        "own": f"Your {view_at(table_id).editor.subject.lower()}",
        "presets": [
            {
                "name": name,
                "settings": spelt_out(rules_at(table_id, settings), declared),
                "edge": edge(settings),
            }
            for name, settings in presets_at(table_id)
        ],
    }


def _exhibit(table_id: str, exhibit: Exhibit) -> dict[str, Any]:
    art = view_at(table_id).guide.picture(exhibit.pieces)
    chance = exhibit.chance(preset_odds(table_id)) if exhibit.chance else 0
    return {"art": str(rendered(art)), "chance": chance}


def all_figures() -> dict[str, Any]:
    """Each table's and preset's odds, `odds` to find them by rules, `estimates`, and pictures."""
    every = {name: Terms(name, {}) for name in LISTINGS} | {
        f"{name}-preset-{number}": Terms(name, preset.settings)
        for name in LISTINGS
        if name not in ESTIMATED
        for number, preset in enumerate(presets_at(name))
    }
    tables = {_key(terms): name for name, terms in reversed(every.items())}
    if missing := [every[name] for name in tables.values() if not kept_at(every[name]).exists()]:
        with ProcessPoolExecutor() as pool:
            list(pool.map(_work_out, missing))
    index = {"tables": tables, "code": " ".join(map(_fingerprint, GAMES))}
    built = {name: vars(preset_odds(*every[name])) for name in tables.values()}
    rough = {name: estimates(name, kept_at) for name in ESTIMATED}
    posters = {name: _poster(name, rough.get(name)) for name in LISTINGS}
    stops = [stop for tour in tours().values() for stop in tour.stops]
    gallery = {stop.id: _exhibit(stop.table, stop.exhibit) for stop in stops if stop.exhibit}
    return {"posters": posters, "gallery": gallery, "odds": index, "estimates": rough, **built}
