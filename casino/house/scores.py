"""High scores: the best visits, ranked by cash-out over buy-in."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date

from casino.engine.money import Count
from casino.engine.refusal import Refusal
from casino.engine.wording import quoted

KEPT = 20
LONGEST_NAME = 60
NO_NAME = "Anonymous"


def tidy_name(name: str) -> str:
    """Any script is welcome. Only spacing and control characters are touched."""
    spaced = " ".join(unicodedata.normalize("NFC", name).split())
    name = "".join(c for c in spaced if unicodedata.category(c) not in ("Cc", "Cs"))
    if len(name) > LONGEST_NAME:
        raise Refusal(f"A name has {LONGEST_NAME} characters at most; this one has {len(name)}.")
    return " ".join(unicodedata.normalize("NFC", name).split()) or NO_NAME


@dataclass
class Score:
    name: str
    buy_in: Count
    cash_out: Count
    rounds: Count
    date: str  # 2026-12-31

    @property
    def multiple(self) -> float:
        return self.cash_out / self.buy_in

    def check(self) -> None:
        """A name is mended where it can be: an editor may have respelt its accents."""
        self.name = tidy_name(self.name)
        if not self.buy_in or not self.rounds:
            raise Refusal("A score needs a buy-in and at least one round.")
        try:
            proper = date.fromisoformat(self.date).isoformat()
        except ValueError:
            proper = None
        if proper != self.date:
            raise Refusal(f"{quoted(self.date)} is not a date.")


def ranked(scores: Iterable[Score]) -> list[Score]:
    """The best. On a tie the earlier visit is ahead."""
    return sorted(scores, key=lambda score: (-score.multiple, score.date))[:KEPT]


def merged(ours: Sequence[Score], theirs: Iterable[Score]) -> list[Score]:
    """Two visits can end alike, but a row like one already there is taken for the same visit."""
    known, scores = set(map(_likeness, ours)), list(ours)
    for score in theirs:
        if _likeness(score) not in known:
            known.add(_likeness(score))
            scores.append(score)
    return ranked(scores)


def _likeness(score: Score) -> object:
    return score.name.casefold(), score.buy_in, score.cash_out, score.rounds, score.date
