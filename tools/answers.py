"""The answers to the built-in tables' jobs, worked out once by the code that the page would use.

They are kept in build/ until the rules, or any code behind the sums, change.
"""

import hashlib
import json
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any

from casino.app.jobs.short import ShortJob
from casino.app.jobs.sums import IndicesJob, OddsJob, SheetJob
from casino.engine.counting import COUNTS
from casino.engine.odds import Odds
from casino.engine.settings import Settings
from casino.games.catalogue import (
    GAMES,
    LISTINGS,
    TableSetup,
    coach_at,
    game_at,
    listing,
    presets_at,
    view_at,
)
from casino.games.floor import FLOOR
from casino.storage.codec import encode
from tools import BUILD, ROOT

Sum = OddsJob | IndicesJob | SheetJob | ShortJob


def sources(game: str) -> list[Path]:
    """All that a game's odds can depend on: import-linter lets its coach reach nothing else."""
    folder = ROOT / "casino/games" / game
    words = ("view", "lesson")
    own = [p for p in folder.rglob("*.py") if not p.relative_to(folder).parts[0].startswith(words)]
    return sorted([*own, ROOT / "casino/contracts/coach.py", *ROOT.glob("casino/engine/*.py")])


@cache
def _fingerprint(game: str) -> str:
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources(game))).hexdigest()[:12]


def kept_at(job: Sum) -> Path:
    game, key = listing(job.setup.table_id).game, hashlib.sha256(job.key.encode()).hexdigest()[:12]
    return BUILD / "odds" / f"{game}-{_fingerprint(game)}-{key}.json"


def answer_to(job: Sum) -> Any:
    """As plain data."""
    if not (path := kept_at(job)).exists():
        data = job.at_once() or job.combine([job.do(step) for step in range(job.steps)])
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(encode(data))
    return json.loads(path.read_text())


def preset_odds(table_id: str, settings: Settings | None = None) -> Odds:
    return Odds(**answer_to(OddsJob(TableSetup(table_id, settings or {}))))


def _jobs_at(table_id: str) -> Iterator[tuple[str, Sum]]:
    usual = TableSetup(table_id, {})
    jobs: list[Sum] = [OddsJob(usual)]
    jobs += [IndicesJob(usual, count) for count in COUNTS if coach_at(table_id).index_steps]
    jobs += [SheetJob(usual)] if view_at(table_id).sheet else []
    solved = game_at(table_id).lesson().solved
    jobs += [ShortJob(usual)] if solved else []
    yield from ((job.label, job) for job in jobs)
    # Where odds are slow, estimates stand in for all but the presets that a visitor will meet.
    floor = [table.preset for table in FLOOR[listing(table_id).game].tables.values()]
    for number, preset in enumerate(presets_at(table_id)):
        if preset.name in floor or not game_at(table_id).estimator():
            setup = TableSetup(table_id, preset.settings)
            yield f"odds-{table_id}-preset-{number}", OddsJob(setup)
            if coach_at(table_id).index_steps and preset.name in floor:
                yield f"indices-hi-lo-{table_id}-preset-{number}", IndicesJob(setup, "hi-lo")
            if solved and preset.name in floor:
                yield f"short-{table_id}-preset-{number}", ShortJob(setup)


JOBS = dict(named for table_id in LISTINGS for named in _jobs_at(table_id))  # By name.
_NAMES = {job.key: name for name, job in reversed(JOBS.items())}  # Twins share the first one's.


def index() -> dict[str, Any]:
    """For the queue: each built answer's name by its job's key, and the code that they hold for."""
    return {"built": _NAMES, "code": " ".join(map(_fingerprint, GAMES))}


def _answer_each(jobs: list[Sum]) -> None:
    for job in jobs:
        answer_to(job)


def all_answers() -> dict[str, Any]:
    """By name. Those that are not kept yet are shared among the cores."""
    jobs = {name: JOBS[name] for name in _NAMES.values()}
    missing = (job for job in jobs.values() if not kept_at(job).exists())
    # A table's jobs stay together, since one can use what the last has worked out.
    if by_table := [list(same) for _, same in groupby(missing, lambda job: job.setup)]:
        with ProcessPoolExecutor() as pool:
            list(pool.map(_answer_each, by_table))
    return {name: answer_to(job) for name, job in jobs.items()}


if __name__ == "__main__":
    all_answers()
