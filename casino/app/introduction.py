"""A newcomer meets the coach once, unasked, over their first costly mistake.

What it has to say waits in the save, so neither a late answer, the next deal nor a reload loses it.
"""

from collections.abc import Sequence

import htpy as h

from casino.app.context import Context
from casino.app.games import view_at
from casino.app.runner import Runner
from casino.app.views import coach
from casino.engine.odds import Advice
from casino.house.books import Books, Ungraded

COSTLY = 0.05  # Of the bet. A close call would make a poor case for the coach.
HINTS_OF_A_REGULAR = 3
MOVES_ON_SHOW = 8  # Long enough for a player who has dealt on. Then it leaves by itself.


def note_mistakes(books: Books, entry: Ungraded, graded: Sequence[tuple[Advice, str]]) -> None:
    """Of a round that has just been graded."""
    known, table_id = books.acquaintance, entry.decisions[0].position.table
    costly = [(advice, move) for advice, move in graded if advice.cost(move) >= COSTLY]
    if costly and not (known.met or known.mistake) and (voice := view_at(table_id).voice):
        advice, move = max(costly, key=lambda made: made[0].cost(made[1]))
        known.mistake = coach.review(voice, advice, move, entry.bet, several=True)
        known.number = entry.number


class Introduction:
    """A practice table's books are its own and are never graded, so it never happens there."""

    def __init__(self, context: Context, runner: Runner) -> None:
        self._context, self._runner = context, runner
        self._words = ""
        self._leaves_at = 0

    def hinted(self) -> None:
        known = self._runner.house.books.acquaintance
        known.hints = min(known.hints + 1, HINTS_OF_A_REGULAR)

    def update(self, *, at_rest: bool) -> None:
        context, runner = self._context, self._runner
        known = runner.house.books.acquaintance
        if context.preferences.coach != "hints":
            known.met, known.mistake, self._words = True, "", ""
        elif known.hints >= HINTS_OF_A_REGULAR:
            known.met, known.mistake = True, ""
        if not at_rest or context.dialog:
            return
        if known.mistake:
            latest = known.number == runner.house.books.all_time.rounds
            in_view = latest and runner.moves_played > 0 and not runner.table.waiting
            self._words = coach.introduction(known.mistake, in_view=in_view)
            self._leaves_at = runner.moves_played + MOVES_ON_SHOW
            known.met, known.mistake = True, ""
            context.speech.append(f"Coach: {self._words}")
        elif runner.moves_played >= self._leaves_at and not runner.table.waiting:
            self._words = ""

    def do_review_all(self, _: str) -> None:
        self._context.prefer("coach", "review")
        self._context.speech.append("The coach will review every hand. Settings can stop that.")

    def do_thank_coach(self, _: str) -> None:
        self._words = ""

    def view(self) -> h.Node:
        return coach.introduction_view(self._words) if self._words else None
