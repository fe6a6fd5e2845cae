"""High scores: the best visits, ranked by cash-out over buy-in."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple

from casino.engine.money import Count
from casino.engine.refusal import Refusal
from casino.engine.wording import quoted

OWN_KEPT = 20
KEPT = 100  # In all. Scores from files have the room that the player's own leave.
MOST_SCORES = 5000  # In one file.
LONGEST_NAME = 60
NO_NAME = "Anonymous"


def check_count(scores: int) -> None:
    if scores > MOST_SCORES:
        raise Refusal(f"It has more than the limit of {MOST_SCORES:,} scores.")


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
    imported: bool = False  # Whether it came from a score file.

    @property
    def multiple(self) -> float:
        return self.cash_out / self.buy_in

    @property
    def times(self) -> str:
        return f"×{self.multiple:,.2f}"

    @property
    def day(self) -> str:
        day = date.fromisoformat(self.date)
        return f"{day.day} {day:%B} {day.year}"

    def __str__(self) -> str:
        return f"{self.name}’s {self.times} of {self.day}"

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


class Change(NamedTuple):
    """What some newcomers would make of the list."""

    scores: list[Score]
    added: list[Score]
    dropped: list[Score]
    known: int  # Newcomers that the list has already.
    missed: int  # Newcomers that there is no room for.


def ranked(scores: Iterable[Score]) -> list[Score]:
    """Those that are kept, best first. Only a player's own score can push out another such."""
    scores = sorted(scores, key=_rank)
    own = [score for score in scores if not score.imported][:OWN_KEPT]
    imported = [score for score in scores if score.imported][: KEPT - len(own)]
    return sorted(own + imported, key=_rank)


def entered(ours: Sequence[Score], newcomers: Sequence[Score], known: int = 0) -> Change:
    scores = ranked([*ours, *newcomers])
    before, after = set(map(id, ours)), set(map(id, scores))  # Twins are equal, but are two.
    added = [score for score in scores if id(score) not in before]
    dropped = [score for score in ours if id(score) not in after]
    return Change(scores, added, dropped, known, len(newcomers) - len(added))


def merged(ours: Sequence[Score], theirs: Sequence[Score]) -> Change:
    """Two visits can end alike, so each score in the list accounts for just one row of a file."""
    unmatched, new = Counter(map(_likeness, ours)), []
    for score in theirs:
        if unmatched[_likeness(score)]:
            unmatched[_likeness(score)] -= 1
        else:
            new.append(replace(score, imported=True))
    return entered(ours, new, known=len(theirs) - len(new))


def likely_twins(ours: Sequence[Score], theirs: Sequence[Score]) -> dict[int, Score]:
    """By row of a file, the score in the list that it may be, since only their names differ."""
    unmatched, spare = Counter(map(_likeness, theirs)), defaultdict(list)
    for score in ours:
        unmatched[_likeness(score)] -= 1
        if unmatched[_likeness(score)] < 0:
            spare[_visit(score)].append(score)
    twins = {}
    for row, score in enumerate(theirs):
        if unmatched[_likeness(score)] > 0 and spare[_visit(score)]:
            unmatched[_likeness(score)] -= 1
            twins[row] = spare[_visit(score)].pop()
    return twins


def _rank(score: Score) -> tuple[float, str]:
    """On a tie the earlier visit is ahead."""
    return -score.multiple, score.date


def _likeness(score: Score) -> object:
    return score.name.casefold(), _visit(score)


def _visit(score: Score) -> object:
    return score.buy_in, score.cash_out, score.rounds, score.date
