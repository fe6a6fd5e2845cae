"""A table's flashcards follow its rules: those that no longer hold are set aside, never lost."""

from contextlib import suppress

from casino.app.jobs.queue import Queue, keep
from casino.app.jobs.sums import OddsJob
from casino.contracts.flashcards import Boxes
from casino.engine.refusal import Refusal
from casino.games.catalogue import TableSetup, coach_at
from casino.house.house import House

_names: dict[str, dict[str, str]] = {}  # Naming them takes the whole strategy chart.


def flashcard_names(queue: Queue, setup: TableSetup) -> dict[str, str]:
    """By topic. There are none until the table's odds are known."""
    if not (odds := queue.answer(job := OddsJob(setup))):
        return {}
    if job.key not in _names:
        keep(_names, job.key, coach_at(setup.table_id).flashcards(odds), job.most_kept)
    return _names[job.key]


def follow_rules(house: House, queue: Queue, table_id: str) -> dict[str, str]:
    """Once the table's odds are known. Returns the names of its flashcards, by topic."""
    progress, settings = house.books.progress, house.settings_for(table_id)
    if names := flashcard_names(queue, TableSetup(table_id, settings)):
        with suppress(Refusal):  # Those first rules are no longer offered.
            at_first = TableSetup(table_id, progress.first_settings.get(table_id, settings))
            if first := flashcard_names(queue, at_first):
                progress.rename(table_id, first)
        progress.sift(table_id, set(names.values()))
    return names


def note_miss(
    house: House, queue: Queue, table_id: str, topic: str, cost: float, now: float
) -> None:
    name = follow_rules(house, queue, table_id).get(topic, topic)
    Boxes(house.books.progress.flashcards, table_id).answered(name, cost, now)
