"""What has been learnt for a trip, and what to do next."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import htpy as h

from casino.contracts.lesson import DRILL_STANDARD
from casino.games.catalogue import game_called, lesson_link
from casino.house.books import Books
from casino.rooms.trip.outlook import Outlook
from casino.rooms.trip.plan import Trip
from casino.rooms.trip.sitting import MINUTES, REHEARSAL
from casino.widgets.controls import link, row


class Task(NamedTuple):
    words: str
    length: str
    link: str
    done: bool


def tasks(trip: Trip, games: Sequence[Outlook], books: Books) -> Iterator[Task]:
    for choice in (each.choice for each in games if each.affordable):
        lesson = game_called(choice.game).lesson()
        words, done = f"Learn {choice.name.lower()}", lesson.finished(books.progress)
        yield Task(words, f"{lesson.minutes} min", lesson_link(lesson.game), done)
        if lesson.drill:
            results = lesson.drill_results(books.progress)
            so_far = "" if results.passed else f"{results.right} of {DRILL_STANDARD.right} right"
            yield Task(f"Drill {choice.name.lower()}", so_far, lesson.drill, results.passed)
    rehearsal = books.rehearsal if books.rehearsal and books.rehearsal.plan == trip.fields else None
    if rehearsal:
        words = "Rehearse: see your report" if rehearsal.over else "Go on with your rehearsal"
        yield Task(words, "", REHEARSAL, rehearsal.over)
    else:
        yield Task("Rehearse the trip", f"{MINUTES} min", trip.link("start"), False)


def checklist_view(trip: Trip, games: Sequence[Outlook], books: Books) -> h.Node:
    steps = list(tasks(trip, games, books))
    following = next((step for step in steps if not step.done), None)

    def line(step: Task) -> h.Element:
        state = "Done" if step.done else "Next" if step is following else ""
        return h.li[
            h.a(class_={"ticked": step.done, "next": step is following}, href=step.link)[
                h.span[step.words], " ", h.small[" · ".join(filter(None, [state, step.length]))]
            ]
        ]

    return (
        h.h3["Get ready"],
        h.ol(".checklist")[[line(s) for s in steps]],
        row(link("Take your pocket card", trip.link("card"), "" if following else "primary")),
    )
