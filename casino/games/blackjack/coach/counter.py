"""Advice for a counter: the chart, as their count and its indices change it.

Each move is weighed in turn against those after it. The advice holds the count to the index as it
is learnt, but any move that some flawless counter would make is excused.
"""

from collections.abc import Sequence
from dataclasses import replace
from math import floor
from typing import NamedTuple

from casino.engine.counting import PLAYS_TO_LEARN, CardCounter, IndexPlay, signed_count, whole
from casino.engine.odds import Advice, Odds
from casino.engine.published import Published, published
from casino.games.blackjack.coach.plays import INSURE, PRECEDENCE, play_name
from casino.games.blackjack.coach.strategy import ALWAYS, Strategy, square_for
from casino.games.blackjack.hand import points
from casino.games.blackjack.round import BlackjackRound
from casino.games.blackjack.rules import bonus_decides

CLOSE = 0.05  # In bets: a lead so small that the chart, which goes by totals, may not follow it.
HALF_A_TENTH = 0.05  # Counts are shown in tenths, and one that is level with its index makes it.


class Threshold(NamedTuple):
    """Whether to make a move, rather than one of those after it."""

    move: str
    fresh_lead: float  # What it gains over them, off a fresh shoe.
    by_chart: bool | None  # None while the chart is not known.
    play: IndexPlay | None
    by_book: int | None  # The published index, if there is one.

    def lead(self, count: float) -> float:
        if not self.play:
            return self.fresh_lead
        return self.play.slope * (round(count, 1) - whole(self.play.start) + HALF_A_TENTH)

    def answers(self, counter: CardCounter, book: Published) -> set[bool]:
        """Those that a flawless counter might give, by our indices or by the published ones."""
        count = counter.reading
        readings = count, floor(count), round(count), whole(count), int(count)
        starts: list[float] = [self.play.start, whole(self.play.start)] if self.play else []
        starts += [] if self.by_book is None else [self.by_book]
        answers = {self.lead(count) > 0} | {read >= start for read in readings for start in starts}
        in_every_list = self.by_book is not None or not book
        if in_every_list and self.play in counter.plays[:PLAYS_TO_LEARN]:
            return answers
        if self.by_chart is None:
            return answers | {self.fresh_lead > CLOSE, self.fresh_lead > -CLOSE}
        return answers | {self.by_chart, self.fresh_lead > 0}


def by_count(played: BlackjackRound, fresh: Advice, counter: CardCounter) -> Advice:
    *moves, last = (move for move in (INSURE, "decline", *PRECEDENCE) if move in fresh.values)
    book = published(counter.system, played.rules.decks)
    steps = _steps(played, fresh, counter, [*moves, last], book)
    excused = _flawless_moves(steps, last, counter, book)
    if len(played.hand.cards) > 2 and bonus_decides(fresh):  # No index knows of that.
        return replace(fresh, excused=excused)
    advice = replace(fresh, values=_values(steps, last, fresh, counter.reading), excused=excused)
    advice.why = _why(steps, advice.best, counter, book)
    advice.uncounted = fresh.best if fresh.cost(advice.best) else ""
    return advice


def _steps(
    played: BlackjackRound,
    fresh: Advice,
    counter: CardCounter,
    moves: Sequence[str],
    book: Published,
) -> list[Threshold]:
    plays = {play.name: play for play in counter.plays}
    charted = _chart_says(played, counter.odds, moves)
    return [
        Threshold(
            move,
            fresh.values[move] - max(fresh.values[rival] for rival in moves[number:]),
            charted.get(move),
            plays.get(_name(played, move, moves)),
            book.get(_name(played, move, moves)),
        )
        for number, move in enumerate(moves[:-1], 1)
    ]


def _name(played: BlackjackRound, move: str, allowed: Sequence[str]) -> str:
    if move == INSURE:
        return INSURE
    return play_name(move, square_for(move, played.hand, points(played.upcard), allowed))


def _chart_says(
    played: BlackjackRound, odds: Odds | None, allowed: Sequence[str]
) -> dict[str, bool]:
    if played.offering_insurance or not odds:
        return {INSURE: False}
    upcard = points(played.upcard)
    column = {key: hand for key, hand in odds.hands.items() if key.endswith(f" {upcard}")}
    steps = Strategy(Odds({}, hands=column)).steps(played.hand, upcard, allowed)
    return {move: start == ALWAYS for move, start in steps}


def _flawless_moves(
    steps: Sequence[Threshold], last: str, counter: CardCounter, book: Published
) -> list[str]:
    moves = []
    for step in steps:
        answers = step.answers(counter, book)
        if True in answers:
            moves.append(step.move)
        if False not in answers:
            return moves
    return [*moves, last]


def _values(steps: Sequence[Threshold], last: str, fresh: Advice, count: float) -> dict[str, float]:
    """Only their differences follow the count. Surrender always loses what it always does."""
    values = {last: fresh.values[last]}
    for step in reversed(steps):
        values[step.move] = max(values.values()) + step.lead(count)
    anchor = "surrender" if "surrender" in values else last
    return {move: values[move] - values[anchor] + fresh.values[anchor] for move in fresh.values}


def _why(steps: Sequence[Threshold], best: str, counter: CardCounter, book: Published) -> str:
    """`the true count is +2.4 and the index is +2`, or nothing if no index bears on the move."""
    own, others, theirs = [], [], ""
    for step in steps:
        index = signed_count(whole(step.play.start)) if step.play else ""
        if step.play and step.by_book not in (None, whole(step.play.start)):
            theirs = f"; the books {step.move} from {signed_count(book[step.play.name])}"
        if step.move == best:
            own = [index] if index else []
            break
        if index:
            others.append(f"{index} to {step.move}")
    if not own and not others:
        return ""
    count = signed_count(counter.reading, 0 if counter.system.imbalance else 1)
    indices = f"{own[0]} ({', '.join(others)})" if own and others else ", ".join(own + others)
    return f"the {counter.system.played_by} is {count} and the index is {indices}{theirs}"
