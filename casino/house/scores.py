"""High scores: the best visits, ranked by cash-out over buy-in."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from casino.house.codec import Count
from casino.wording import quoted

KEPT = 20
LONGEST_NAME = 60
NO_NAME = "Anonymous"


def tidy_name(name: str) -> str:
    """Any script is welcome. Only spacing and control characters are touched."""
    spaced = " ".join(unicodedata.normalize("NFC", name).split())
    name = "".join(c for c in spaced if unicodedata.category(c) not in ("Cc", "Cs"))
    if len(name) > LONGEST_NAME:
        raise ValueError(f"A name has {LONGEST_NAME} characters at most; this one has {len(name)}.")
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
            raise ValueError("A score needs a buy-in and at least one round.")
        try:
            proper = date.fromisoformat(self.date).isoformat()
        except ValueError:
            proper = None
        if proper != self.date:
            raise ValueError(f"{quoted(self.date)} is not a date.")


def ranked(scores: Iterable[Score]) -> list[Score]:
    """The best, each once. On a tie the earlier visit is ahead."""
    distinct: dict[object, Score] = {}
    for score in scores:
        key = score.name.casefold(), score.buy_in, score.cash_out, score.rounds, score.date
        distinct.setdefault(key, score)
    return sorted(distinct.values(), key=lambda score: (-score.multiple, score.date))[:KEPT]
