"""A flashed hand, as the drills show it."""

from collections.abc import Container

import htpy as h

from casino.contracts.question import Question
from casino.games.blackjack.coach.chart import Square
from casino.games.blackjack.hand import ACE, Hand
from casino.games.blackjack.rules import Blackjack
from casino.games.blackjack.view import PLAYS
from casino.games.blackjack.view.chart import row_name
from casino.games.blackjack.view.felt import print_for
from casino.widgets.cards import card_view, fan
from casino.widgets.drill import answer_button


def situation(square: Square, cards: int = 2) -> str:
    name = row_name(square.kind, square.row)
    upcard = "A" if square.upcard == ACE else square.upcard
    if cards > 2:
        return f"{square.kind.title()} {square.row} in {cards} cards v {upcard}"
    return f"Hard {name} v {upcard}" if square.kind == "hard" else f"{name} v {upcard}"


def felt(question: Question, rules: Blackjack) -> h.Node:
    cards, upcard = question.cards, question.upcard
    return (
        h.div(".dealer", role="group", aria_label="Dealer")[
            fan([card_view(None), card_view(upcard)]), h.p(".label")[h.span(".who")["Dealer"]]
        ],
        print_for(rules),
        h.div(
            "#yours.yours",
            role="group",
            aria_label="Your cards",
            tabindex="-1",
            data_focus=True,
        )[
            h.div(".hand")[
                fan(map(card_view, cards)),
                h.p(".label")[h.span(".total")[Hand(cards).describe()]],
            ]
        ],
    )


def answers(moves: Container[str], rules: Blackjack) -> h.Node:
    return [
        answer_button(label, move, key, key, move in moves)
        for label, move, key in PLAYS
        if move != "surrender" or rules.surrender
    ]
