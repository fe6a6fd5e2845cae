"""A deck laid out to pick from."""

from collections.abc import Container, Sequence
from functools import cache

import htpy as h
from markupsafe import Markup

from casino.engine.cards import RANKS, Card
from casino.widgets.controls import alert, button, rendered, row


def _small_card(card: Card, action: str, label: str, **attributes: h.Attribute) -> h.Element:
    return h.button(
        class_=f"pick suit-{card.suit}",
        type="button",
        data_do=action,
        aria_label=label,
        **attributes,
    )[h.b[card.index_text], h.span[card.sign[-1]]]


@cache
def _in_deck(card: Card, spent: bool) -> Markup:
    """Tab stops at each suit's ace, and the arrow keys reach the rest."""
    return rendered(
        _small_card(
            card,
            f"add {card}",
            card.name,
            id=f"pick-{card}",
            aria_disabled="true" if spent else None,
            tabindex=None if card.rank == "A" else "-1",
        )
    )


def deck_view(chosen: Sequence[Card], spent: Container[Card], *, full: bool, error: str) -> h.Node:
    held = [
        _small_card(card, f"remove {place}", f"Put back the {card.name}")
        for place, card in enumerate(chosen)
    ]
    suits = [[Card(rank + suit) for rank in reversed(RANKS)] for suit in "shcd"]
    advice = "Pick to start afresh, or put a card back." if full else "Pick cards from the deck."
    return h.div(".picker.wide")[
        h.div(".picked", role="group", aria_label="Picked", data_grid="")[held],
        alert(error) or h.p(".aside")[advice],
        h.div(".deck", role="group", aria_label="The deck", data_grid="")[
            [h.div[[_in_deck(card, card in spent) for card in suit]] for suit in suits]
        ],
        row(button("Clear", "clear", kind="quiet"), button("Done", "close", kind="primary")),
    ]
