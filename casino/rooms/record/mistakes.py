"""`#/record/mistakes`: the mistakes in the rounds that are kept, by kind, the costliest first."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import htpy as h

from casino.app.clipboard import copy_link
from casino.app.context import Context
from casino.app.frame import Wallet
from casino.app.links import write_link
from casino.app.screen import Help, Screen
from casino.contracts.drill import Lapse
from casino.engine.wording import capital, counted
from casino.games.catalogue import LISTINGS, game_at, listing, view_at
from casino.house.history import KEPT, Grade, RoundLog, round_before
from casino.rooms.record.history import replay_link, round_view
from casino.rooms.record.tabs import record_tabs
from casino.widgets.bars import cost_in_dollars
from casino.widgets.controls import button, link, row, status

MOST_SHOWN = 12  # Rounds of one kind, and hands that its drill begins with.


class Mistake(NamedTuple):
    cost: float
    log: RoundLog
    topic: str


@dataclass
class Kind:
    """Mistakes at one table that teach one lesson, the costliest first."""

    table: str
    words: str
    made: list[Mistake] = field(default_factory=list)

    @property
    def cost(self) -> float:
        return sum(mistake.cost for mistake in self.made)

    @property
    def drill_link(self) -> str:
        """To these hands in the game's drill or, if that cannot ask them, at a practice table."""
        worst, drill = self.made[0], game_at(self.table).drill()
        if not (drill and worst.topic):
            return replay_link(worst.log)
        first = ",".join(mistake.topic for mistake in self.made[:MOST_SHOWN])
        query = {"table": self.table, **worst.log.settings, "first": first}
        return write_link(f"trainer/{drill.name}", query)


def _lapse(log: RoundLog, number: int, grade: Grade) -> Lapse:
    move, drill, voice = log.moves[number], game_at(log.table).drill(), view_at(log.table).voice
    played = round_before(log, number) if drill else None
    if drill and played and (known := drill.lapse(played, move, grade.best)):
        return known
    made, best = (voice.doing(each) if voice else each for each in (move, grade.best))
    return Lapse(capital(f"{made} instead of {best}"), "")


def _mistakes_in(log: RoundLog) -> Iterator[tuple[str, Mistake]]:
    for number, grade in enumerate(log.grades, len(log.moves) - len(log.grades)):
        if grade.cost and log.table in LISTINGS:
            words, topic = _lapse(log, number, grade)
            yield words, Mistake(grade.cost, log, topic)


def kinds_in(logs: Iterable[RoundLog]) -> list[Kind]:
    kinds: dict[tuple[str, str], Kind] = {}
    found = [each for log in logs for each in _mistakes_in(log)]
    for words, mistake in sorted(found, key=lambda each: -each[1].cost):
        key = mistake.log.table, words
        kinds.setdefault(key, Kind(*key)).made.append(mistake)
    return sorted(kinds.values(), key=lambda kind: -kind.cost)


class MistakesScreen(Screen):
    title = "Your record"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._open: set[tuple[str, str]] = set()  # The kinds whose rounds are on show.
        self._read()

    def _read(self) -> None:
        house = self.context.house
        logs = house.record.history.latest(house.books.all_time.rounds)
        self._rounds, self._kinds = len(logs), kinds_in(logs)
        self._ungraded = len(house.books.ungraded)

    def update(self) -> None:
        """Sorting them replays rounds, so it is done again only once the coach has caught up."""
        if self._ungraded and not self.context.house.books.ungraded:
            self._read()

    @property
    def wallet(self) -> Wallet:
        return Wallet(self.context.house.balance)

    def view(self) -> h.Node:
        return h.div(".page")[
            record_tabs("#/record/mistakes"),
            h.p(".panel", data_testid="mistakes")[self._in_all()],
            h.ol(".lapses.flow")[[self._kind(n, kind) for n, kind in enumerate(self._kinds)]]
            if self._kinds
            else None,
            h.div(".toast")[status(self.done)],
        ]

    def _in_all(self) -> str:
        rounds = f"your last {counted(self._rounds, 'round')}"
        waiting = " The coach is still grading the latest." if self._ungraded else ""
        if not self._rounds:
            return "Play a few rounds, and any mistakes will be listed here."
        if not self._kinds:
            return f"No mistakes in {rounds}.{waiting}"
        made = counted(sum(len(kind.made) for kind in self._kinds), "mistake")
        cost = cost_in_dollars(sum(kind.cost for kind in self._kinds))
        return f"In {rounds}, {made} cost you {cost}. The costliest kinds come first.{waiting}"

    def _kind(self, number: int, kind: Kind) -> h.Element:
        shown = (kind.table, kind.words) in self._open
        logs = {mistake.log.number: mistake.log for mistake in kind.made[:MOST_SHOWN]}
        times = counted(len(kind.made), "time") if kind.made[1:] else "once"
        return h.li(".panel", style=f"--share:{kind.cost / self._kinds[0].cost:.3f}")[
            h.p[h.b[kind.words], h.small[f" {listing(kind.table).name} · {times}"]],
            h.b(".lost")[cost_in_dollars(kind.cost)],
            row(
                link("Drill it", kind.drill_link, "small"),
                button(
                    "Rounds",
                    f"fold {number}",
                    kind="quiet small",
                    id=f"fold-{number}",
                    aria_expanded=str(shown).lower(),
                ),
            ),
            h.ol(".rounds")[[round_view(log, f"kind-{number}") for log in logs.values()]]
            if shown
            else None,
        ]

    def help(self) -> Help:
        return Help(
            [
                "A mistake's cost is what it gives up on average, however the round turned out.",
                f"These are from the last {KEPT} rounds. A drill begins with the hands you missed.",
            ]
        )

    def do_fold(self, number: str) -> None:
        kind = self._kinds[int(number)]
        self._open ^= {(kind.table, kind.words)}

    def do_share(self, number: str) -> None:
        if log := self.context.house.record.history.get(int(number)):
            copy_link(self, replay_link(log))
