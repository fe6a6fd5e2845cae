"""The findings of the built-in tables, kept in build/ as their odds are."""

import json
from concurrent.futures import ProcessPoolExecutor
from typing import Any

from casino.app.caches import Terms
from casino.app.findings import Finding
from casino.app.jobs import answer, finding_job
from casino.games.catalogue import LISTINGS, coach_at
from tools.figures import kept_at

BUILT = {
    finding.label: finding
    for table_id in LISTINGS
    for finding in (Finding(name, Terms(table_id, {})) for name in coach_at(table_id).findings)
}


def built_finding(label: str) -> Any:
    """By its label. `findings` itself is the index, to find them by rules."""
    if label == "findings":
        return {finding.key: finding.label for finding in BUILT.values()}
    name, terms = BUILT[label]
    path = kept_at(terms).with_suffix(f".{name}.json")
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(answer(finding_job(name, *terms)))
    return json.loads(path.read_text())


def all_findings() -> dict[str, Any]:
    labels = ["findings", *BUILT]
    with ProcessPoolExecutor() as pool:
        return dict(zip(labels, pool.map(built_finding, labels), strict=True))
