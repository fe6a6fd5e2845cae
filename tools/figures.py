"""What the page would take too long to work out, worked out once by the same code.

Results are kept in build/ until the rules, or any code behind the sums, change.
"""

import hashlib
import json
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path
from typing import Any

from casino.app.games import view_at
from casino.engine.odds import Odds
from casino.engine.settings import spelt_out
from casino.games.catalogue import GAMES, LISTINGS, coach_at, listing, rules_at, settings_at
from casino.storage.codec import encode
from casino.widgets.controls import rendered
from tools import BUILD, ROOT


def sources(game: str) -> list[Path]:
    """All that a game's odds can depend on: import-linter lets its coach reach nothing else."""
    folder = ROOT / "casino/games" / game
    own = [p for p in folder.rglob("*.py") if not p.relative_to(folder).parts[0].startswith("view")]
    return sorted([*own, *(ROOT / "casino/engine").glob("*.py")])


@cache
def _fingerprint(game: str) -> str:
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources(game))).hexdigest()[:12]


def _key(table_id: str) -> str:
    return repr(rules_at(table_id).for_odds())


def _kept_at(table_id: str) -> Path:
    game, rules = listing(table_id).game, hashlib.sha256(_key(table_id).encode()).hexdigest()[:12]
    return BUILD / "odds" / f"{game}-{_fingerprint(game)}-{rules}.json"


def _work_out(table_id: str) -> None:
    path = _kept_at(table_id)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(encode(coach_at(table_id).odds(rules_at(table_id).for_odds())))


def preset_odds(table_id: str) -> Odds:
    if not _kept_at(table_id).exists():
        _work_out(table_id)
    return Odds(**json.loads(_kept_at(table_id).read_text()))


def all_figures() -> dict[str, Any]:
    """Odds by table, `odds` to find them by rules, and `posters`: what the lobby shows of games."""
    tables = {_key(table_id): table_id for table_id in reversed(LISTINGS)}
    if missing := [name for name in tables.values() if not _kept_at(name).exists()]:
        with ProcessPoolExecutor() as pool:
            list(pool.map(_work_out, missing))
    posters = {
        name: {
            "art": str(rendered(view_at(name).guide.poster(name))),
            "returns": view_at(name).guide.returns(preset_odds(name)),
            "usual": spelt_out(rules_at(name), settings_at(name)),
        }
        for name in LISTINGS
    }
    index = {"tables": tables, "code": " ".join(map(_fingerprint, GAMES))}
    built = {name: vars(preset_odds(name)) for name in tables.values()}
    return {"posters": posters, "odds": index, **built}
