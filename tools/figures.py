"""What the page would take too long to work out, worked out once by the same code.

Results are kept in build/ until the code behind them changes.
"""

import hashlib
import json
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

from casino.app.games import view_for
from casino.engine.odds import Odds, coach_for
from casino.games.catalogue import CUSTOM, LISTINGS, listing, rules_for
from casino.storage.codec import encode
from casino.widgets.controls import rendered
from tools import BUILD, ROOT

PRESETS = [name for name in LISTINGS if name != CUSTOM]


def _kept_at(table: str) -> Path:
    digest = hashlib.sha256(repr((listing(table), rules_for(table).pack.size)).encode())
    for layer in ("games", "engine"):
        for path in sorted((ROOT / "casino" / layer).rglob("*.py")):
            if listing(table).game in path.relative_to(ROOT).as_posix() or layer == "engine":
                digest.update(path.read_bytes())
    return BUILD / "odds" / f"{table}-{digest.hexdigest()[:12]}.json"


def _work_out(table: str) -> None:
    path = _kept_at(table)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(encode(coach_for(table).odds(rules_for(table))))


def preset_odds(table: str) -> Odds:
    if not _kept_at(table).exists():
        _work_out(table)
    return Odds(**json.loads(_kept_at(table).read_text()))


def all_figures() -> dict[str, Any]:
    """Each preset's odds by its id, and `posters`: all that the lobby shows of the games."""
    if missing := [name for name in PRESETS if not _kept_at(name).exists()]:
        with ProcessPoolExecutor() as pool:
            list(pool.map(_work_out, missing))
    odds = {name: preset_odds(name) for name in PRESETS}
    posters = {}
    for name, line in LISTINGS.items():
        view = view_for(line.game)
        posters[name] = {
            "art": str(rendered(view.poster(name, rules_for(name)))),
            "returns": view.returns(odds[name]) if name in odds else "",
        }
    return {"posters": posters, **{name: vars(table) for name, table in odds.items()}}
