"""The strategy drill, and the chart as a map of what is mastered."""

import htpy as h

from casino.app.views.coach import cost_in_dollars
from casino.engine.money import DOLLAR
from casino.engine.wording import capital
from casino.games.blackjack.coach.chart import Square
from casino.games.blackjack.coach.drill import Flash, StrategyDrill
from casino.games.blackjack.hand import ACE, Hand
from casino.games.blackjack.rules import HandRules
from casino.games.blackjack.view import PLAYS
from casino.games.blackjack.view.chart import chart_view, row_name
from casino.games.blackjack.view.felt import print_for
from casino.games.blackjack.view.reasons import DOING, reason
from casino.widgets.cards import card_view, fan
from casino.widgets.controls import percent
from casino.widgets.drill import answer_button

BET = 10 * DOLLAR


def headline(drill: StrategyDrill) -> str:
    def gives(edge: float, whom: str) -> str:
        return f"gives {whom} {percent(edge)}" if edge >= 0 else f"gives you {percent(-edge)}"

    own, perfect = drill.own_edge, -drill.odds.gain
    if not drill.met:
        return f"Perfect play {gives(perfect, 'the house')}. Answer some hands to see your own."
    whom = "it" if own >= 0 else "the house"
    return f"Your play {gives(own, 'the house')}; perfect play {gives(perfect, whom)}."


def situation(square: Square) -> str:
    name = row_name(square.kind, square.row)
    upcard = "A" if square.upcard == ACE else square.upcard
    return f"{'Hard ' * (square.kind == 'hard')}{name} v {upcard}"


def verdict(flash: Flash, move: str) -> str:
    advice, hand = flash.advice, situation(flash.square)
    if not advice.cost(move):
        return f"✓ {hand}: {move}."
    cost = cost_in_dollars(advice.cost(move) * BET)
    return (
        f"✗ {hand}: {advice.best}. {capital(DOING[move])} costs {cost} on a $10 bet. "
        f"{reason(advice, flash.square.upcard, BET)}"
    )


def question(flash: Flash) -> str:
    first, second = flash.cards
    return f"You have {first.name} and {second.name}. The dealer shows {flash.upcard.name}."


def felt(flash: Flash, rules: HandRules) -> h.Node:
    return (
        h.div(".dealer", role="group", aria_label="Dealer")[
            fan([card_view(None), card_view(flash.upcard)]), h.p(".label")[h.span(".who")["Dealer"]]
        ],
        print_for(rules),
        h.div(
            ".yours",
            role="group",
            aria_label="Your cards",
            tabindex="-1",
            data_focus=True,
        )[
            h.div(".hand")[
                fan(map(card_view, flash.cards)),
                h.p(".label")[h.span(".total")[Hand(flash.cards).describe()]],
            ]
        ],
    )


def answers(flash: Flash, rules: HandRules) -> h.Node:
    return [
        answer_button(label, move, key, f"move move-{move}", move in flash.advice.values)
        for label, move, key in PLAYS
        if move != "surrender" or rules.surrender
    ]


def mastery_view(drill: StrategyDrill) -> h.Node:
    standings = {square: drill.standing(square) for square in drill.cells}
    mastered = list(standings.values()).count("mastered")
    return (
        h.p(data_testid="mastered")[
            f"{mastered} of {len(standings)} hands mastered. Those are filled in; hands that you "
            "are learning are outlined, and a cross marks one that you last missed."
        ],
        chart_view(drill.cells, lambda square: (standings[square], standings[square])),
    )
