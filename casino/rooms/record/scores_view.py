"""The high scores, and what is asked before they change."""

from collections.abc import Mapping, Sequence

import htpy as h

from casino.engine.money import dollars
from casino.engine.wording import capital, counted, listed
from casino.house.scores import KEPT, OWN_KEPT, Change, Score
from casino.rooms.record.tabs import record_tabs
from casino.widgets.controls import alert, button, field, figure, file_button, link, row, status

ROWS_NAMED = 5

GARBLED = "If a name looks garbled, cancel, save the file again as “CSV UTF-8”, and read that."


def _details(score: Score) -> h.Element:
    day = h.time(datetime=score.date)[score.day]
    return h.span(".aside")[
        f"{dollars(score.buy_in)} to {dollars(score.cash_out)} in ",
        f"{counted(score.rounds, 'round')} ",
        h.span[day, " · from a file" if score.imported else None],
    ]


def _score(place: int | None, score: Score, control: h.Node = None) -> h.Element:
    return h.li[
        h.span(".place-number")[place or "–"],
        h.bdi[score.name],
        h.b[score.times],
        _details(score),
        control,
    ]


def _editable(place: int, score: Score) -> h.Element:
    label = f"Edit score {place}, {score.name}"
    return _score(place, score, button("Edit", f"edit {place}", kind="quiet", aria_label=label))


def scores_view(scores: Sequence[Score], buy_in: int | None, error: str, done: str) -> h.Element:
    """`buy_in` is that of a visit with no bet yet."""
    new_visit = h.p[f"Your new visit starts with {dollars(buy_in)}."] if buy_in else None
    return h.div(".page.narrow.honours")[
        record_tabs("#/scores"),
        h.header(".marquee")[h.p(".eyebrow")["The Card Room’s"], h.h2["Roll of honour"]],
        row(new_visit, link("Choose a table", "#/", "primary")),
        h.ol(".scores")[[_editable(place, score) for place, score in enumerate(scores, 1)]]
        if scores
        else h.p(".panel")["No scores yet. Play a round or more, then cash out."],
        h.p(".aside")[
            f"Your best {OWN_KEPT} visits, and any that you add from a file, by how many times "
            "the buy-in was cashed out. A big start is no advantage."
        ],
        h.div(".choices")[
            button("Save as CSV", "download", enabled=bool(scores)),
            file_button("Read a score file"),
            button("Backup", "backup", kind="quiet"),
        ],
        h.div(".toast")[alert(error), status(done)],
    ]


def date_question_view(readings: Mapping[str, Sequence[Score]]) -> h.Node:
    """It shows the date that has the most readings."""
    twins = max(zip(*readings.values(), strict=True), key=lambda row: len({s.date for s in row}))
    return (
        h.p[
            "The dates in this file can be read in more than one way. When did ",
            h.bdi[twins[0].name],
            f" cash out {dollars(twins[0].cash_out)}?",
        ],
        row(
            [
                button(f"{capital(first)} first: {score.day}", f"dates {first}")
                for first, score in zip(readings, twins, strict=True)
            ]
        ),
        h.p(".aside")["Every date is then read that way. You will see them before they are added."],
    )


def twins_view(pairs: Sequence[tuple[Score, Score]], added: bool) -> h.Node:
    """Each pair is a score in the file, and the one in the list that differs only in its name."""
    if not pairs:
        return None
    they = "It is" if len(pairs) == 1 else "They are"
    return (
        h.h3["Renamed, perhaps"],
        [
            h.p[h.bdi[str(new)], " matches ", h.bdi[ours.name], "’s in all but the name."]
            for new, ours in pairs
        ],
        row(
            h.span(".aside")[f"{they} counted as {'new' if added else 'already here'}."],
            button(f"Count as {'already here' if added else 'new'}", "twins", kind="quiet"),
        ),
    )


def preview_view(change: Change, left_out: Sequence[int], twins: h.Node) -> h.Node:
    places = {id(score): place for place, score in enumerate(change.scores, 1)}
    lists = {"Would leave the list": change.dropped, "Would be added": change.added}
    accented = any(not score.name.isascii() or "?" in score.name for score in change.added)
    add = button(f"Add {counted(len(change.added), 'score')}", "add", kind="primary")
    return (
        h.dl(".figures")[
            figure("New", len(change.added)),
            figure("Already here", change.known),
            figure("Too low to fit", f"{change.missed:,}") if change.missed else None,
        ],
        h.p(role="status")[_outcome(change)],
        h.p(".aside")[_passed_over(left_out)] if left_out else None,
        h.p(".aside")[GARBLED] if accented else None,
        twins,
        row(add, button("Cancel", "close", kind="quiet"))
        if change.added
        else row(button("Back to the scores", "close", kind="primary")),
        [
            (h.h3[heading], h.ul(".scores")[[_score(places.get(id(s)), s) for s in scores]])
            for heading, scores in lists.items()
            if scores
        ],
    )


def _outcome(change: Change) -> str:
    full = f"The list holds {KEPT} scores. " if change.missed or change.dropped else ""
    if not change.added:
        return f"{full}This file has nothing to add."
    if change.dropped:
        leaving = counted(len(change.dropped), "score")
        return f"{full}{leaving} from earlier files would leave it. All that you made here stay."
    return f"{full}Every score that you have now stays."


def _passed_over(numbers: Sequence[int]) -> str:
    rows: list[object] = [*numbers[:ROWS_NAMED]]
    if more := len(numbers) - len(rows):
        rows.append(f"{more:,} more")
    return f"Left out as totals or notes: {'row' if len(numbers) == 1 else 'rows'} {listed(rows)}."


def edit_view(score: Score, name: str, error: str) -> h.Node:
    return h.form(data_do="rename")[
        h.p[h.b[score.times], " ", _details(score)],
        field("Name", "name", name, autofocus=True),
        alert(error),
        row(button("Rename", kind="primary"), button("Remove for good", "remove", kind="quiet")),
    ]
