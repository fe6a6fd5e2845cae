"""The drill for the short strategy, and the chart with its differences marked."""

from collections import defaultdict
from dataclasses import replace
from random import Random

import htpy as h

from casino.contracts.drill import Answering, Questioner
from casino.contracts.lesson import ShortStrategy
from casino.contracts.pupil import Marks
from casino.contracts.question import GradedAnswer, Question
from casino.contracts.short import ShortDrill
from casino.engine.odds import Odds
from casino.games.blackjack.coach.chart import Square, chart
from casino.games.blackjack.coach.drill import dealt, square_of
from casino.games.blackjack.hand import ACE
from casino.games.blackjack.rules import Blackjack
from casino.games.blackjack.short_strategy import OTHERWISE, by_lines, fitted, line_for, position_at
from casino.games.blackjack.view.chart import strategy_card
from casino.games.blackjack.view.felt import BlackjackScene
from casino.games.blackjack.view.flash import answers, felt
from casino.widgets.drill import Verdict, drill_view


def _in_words(square: Square) -> str:
    kind, row, upcard = square
    pair = "a pair of aces" if row == ACE else f"a pair of {row}s"
    hand = pair if kind == "pair" else f"{kind} {row}"
    return f"{hand} against the dealer's {'ace' if upcard == ACE else upcard}"


class LineQuestioner(Questioner[Question]):
    """Asks about each line equally often. The chart's own move is never marked wrong."""

    def __init__(self, rules: Blackjack, odds: Odds, rng: Random) -> None:
        self._rules, self._rng, self._cells = rules, rng, chart(odds)
        self.bet, lines = rules.min_bet, fitted(odds)
        self._lines = {
            square: line_for(lines, position_at(square, cell))
            for square, cell in self._cells.items()
        }
        by_line = defaultdict(list)
        for square, line in self._lines.items():
            by_line[str(line)].append(square)
        self._groups = list(by_line.values())

    def ask(self, last: Question | None) -> Question:
        groups = [group for group in self._groups if not last or square_of(last) not in group]
        group = self._rng.choice(groups)
        (square,) = self._rng.choices(group, [self._cells[each].chance for each in group])
        cell, line = self._cells[square], self._lines[square]
        *cards, upcard = dealt(self._rng.choice(cell.hands), square.upcard, self._rng)
        advice = replace(cell.advice, excused=[line.move if line else "hit"])
        return Question(tuple(cards), advice, upcard)

    def verdict(self, question: Question, grade: GradedAnswer) -> Verdict:
        square, advice = square_of(question), question.advice
        (move,) = advice.excused
        close = "" if advice.is_best(move) else f" It is close: the full chart says {advice.best}."
        line = self._lines[square] or OTHERWISE
        return Verdict(grade.right, f"With {_in_words(square)}, {move}. “{line}”{close}")

    def view(self, question: Question, answering: Answering, marks: Marks) -> h.Node:
        rules, status = self._rules, (marks.words, "Tap ? for the strategy")
        buttons = answers(question.advice.values, rules)
        return drill_view("blackjack", status, felt(question, rules), answering.verdict, buttons)


class LinesDrill(ShortDrill[Blackjack]):
    heading = "Blackjack in brief"
    about = "All that a visitor needs. Each answer shows the line that decides it."
    picture = "6h 5s"

    def questioner(
        self, rules: Blackjack, odds: Odds, short: ShortStrategy, rng: Random
    ) -> LineQuestioner:
        return LineQuestioner(rules, odds, rng)

    def chart(self, scene: BlackjackScene, odds: Odds) -> h.Node:
        move = by_lines(fitted(odds))
        return strategy_card(scene, odds, lambda square, cell: move(position_at(square, cell)))
