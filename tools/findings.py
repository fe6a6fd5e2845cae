"""The findings of the built-in tables, kept in build/ as their odds are."""

import hashlib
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
_LABELS = {finding.key: finding.label for finding in reversed(BUILT.values())}  # Twins share one.


def built_finding(label: str) -> Any:
    """By its label. `findings` itself is the index, to find them by rules."""
    if label == "findings":
        return _LABELS
    name, terms = BUILT[label]
    key = hashlib.sha256(BUILT[label].key.encode()).hexdigest()[:12]
    path = kept_at(terms).with_suffix(f".{name}-{key}.json")
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(answer(finding_job(name, *terms)))
    return json.loads(path.read_text())


def all_findings() -> dict[str, Any]:
    labels = ["findings", *_LABELS.values()]
    with ProcessPoolExecutor() as pool:
        return dict(zip(labels, pool.map(built_finding, labels), strict=True))
