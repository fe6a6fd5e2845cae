"""For an expert: every figure with its error, and ways to take the run elsewhere."""

from collections.abc import Sequence

import htpy as h

from casino.rooms.lab.query import RISKS
from casino.rooms.lab.trial import Trial
from casino.simulator import report
from casino.simulator.naming import heading
from casino.widgets.controls import button, fold, select


def details_view(trials: Sequence[Trial], risk: str, unfolded: bool) -> h.Element:
    risks = {each: f"1 trip in {100 // int(each)}" for each in RISKS}
    details = h.div(".flow", data_testid="details")[
        h.div(".columns")[[_sentences(trial) for trial in trials]],
        h.p(".aside")["± is one standard error: two runs in three land within it of the truth."],
        h.div(".fields")[select("Go broke at most", "risk", risk, risks)],
    ]
    return h.section(".panel", aria_label="The details")[
        fold("The details", "details", details if unfolded else None),
        h.div(".choices")[
            button("Copy link", "share", kind="quiet"),
            button("Save as CSV", "download", kind="quiet", enabled=all(t.found for t in trials)),
            button("Fresh luck", "reroll", kind="quiet"),
        ],
    ]


def _sentences(trial: Trial) -> h.Node:
    if not (trial.found and trial.average):
        return None
    findings = report.statements(trial.plan, trial.found, trial.average, trial.pace)
    return h.div[
        h.p(".aside")[heading(trial.plan, trial.found)],
        h.ul(".findings")[[h.li[_marked(each.sentence)] for each in findings]],
    ]


def _marked(words: str) -> h.Node:
    """Figures stand out, and their errors stand back."""
    pieces = report.FIGURE.split(words)
    kinds = (h.fragment, h.b, h.small)
    return [kinds[n % 3][piece] for n, piece in enumerate(pieces) if piece]
