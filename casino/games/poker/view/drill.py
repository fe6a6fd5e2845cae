"""The video poker drill."""

import htpy as h

from casino.engine.money import DOLLAR
from casino.engine.wording import listed
from casino.games.poker.coach.drill import Deal
from casino.games.poker.rules import Machine
from casino.games.poker.view import cards_in, machine_pays
from casino.widgets.cards import card_view
from casino.widgets.drill import answer_button

BET = 5 * DOLLAR


def verdict(deal: Deal, move: str) -> str:
    advice, hand = deal.advice, cards_in("hold " + " ".join(deal.hand))
    if not advice.cost(move):
        return f"✓ From {hand}, hold {cards_in(move)}."
    return (
        f"✗ From {hand}, hold {cards_in(advice.best)}. "
        f"Holding {cards_in(move)} costs {advice.cost(move) * BET:.1f}¢ on a $5 bet."
    )


def question(deal: Deal) -> str:
    return f"You have {listed(card.name for card in deal.hand)}."


def felt(deal: Deal, machine: Machine) -> h.Node:
    return (
        machine_pays(machine, BET),
        h.div(".five", role="group", aria_label="Your cards")[
            [
                h.span(class_=["slot", "wild" if machine.is_wild(card) else None])[card_view(card)]
                for card in deal.hand
            ]
        ],
        h.div(".status")[h.p["You missed this once." if deal.again else "Which hold is best?"]],
    )


def answers(deal: Deal) -> h.Node:
    return [
        answer_button(f"Hold {cards_in(move)}", move, str(key), "hold")
        for key, move in enumerate(deal.choices, 1)
    ]
