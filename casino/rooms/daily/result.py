"""A day's result, as a card to keep, and the review of each of its hands."""

from functools import lru_cache
from itertools import zip_longest

import htpy as h
from markupsafe import Markup

from casino.engine.money import dollars
from casino.house.daily import CARDS_KEPT, DECISIONS, MARKS, STAKE, Scorecard, mark_for
from casino.rooms.daily.felt import steps_view
from casino.rooms.daily.shoe import DailyHand, DailyShoe
from casino.rooms.daily.words import amount, dated, rank
from casino.widgets.cards import card_view
from casino.widgets.controls import button, link, rendered, status

OTHER_HANDS = "You played other hands than this version of the casino deals. Your score stands."
FORGOTTEN = f"Your own moves are kept for the last {CARDS_KEPT} days that you played."


def result_view(
    day: str, cost: int | None, card: Scorecard | None, done: str, *, scored: bool, today: bool
) -> h.Element:
    """Without a `cost` the day was not played."""
    buttons = [
        button("Copy result", "copy", key="c", kind="primary") if cost is not None else None,
        link("Calendar", f"#/daily/calendar/{day[:7]}"),
        button("Play unscored", "again"),
        None if today and scored else link("Today’s shoe", "#/daily"),
    ]
    return h.div(".daily-keepsake")[
        _ticket(day, cost, card, scored), h.div(".daily-actions")[buttons, status(done)]
    ]


def by_hand_view(text: str) -> h.Node:
    return (
        h.p["The browser would not copy it. Select it here, and copy it yourself."],
        h.textarea(".daily-text", readonly=True, rows="7", aria_label="Your result")[text],
    )


def _ticket(day: str, cost: int | None, card: Scorecard | None, scored: bool) -> h.Element:
    ticket = h.section(
        ".daily-ticket", aria_label="Result", tabindex="-1", data_focus=True, data_testid="result"
    )
    heading = h.p(".daily-date")[dated(day), None if scored else " · Unscored"]
    if cost is None:
        return ticket[heading, h.h2["Not played"]]
    return ticket[
        heading,
        h.h2[rank(cost)],
        h.p(".daily-score")[
            h.b(data_testid="cost")[amount(cost)],
            " ",
            h.span[f"given up at {dollars(STAKE)} a hand"],
        ],
        card and steps_view(card.marks),
        card and h.p(".daily-count")[f"{card.best_plays} of {DECISIONS} best plays"],
    ]


@lru_cache(maxsize=1)
def review_view(shoe: DailyShoe, card: Scorecard | None, *, played: bool) -> Markup:
    moves = shoe.moves(card)
    note = "" if moves or not played else OTHER_HANDS if card else FORGOTTEN
    return rendered(
        h.section(".daily-review.flow", aria_labelledby="review")[
            h.h2("#review")["Hand by hand"],
            h.p(".aside")[note] if note else None,
            h.ol[[_entry(hand, move) for hand, move in zip_longest(shoe.hands, moves)]],
        ]
    )


def _entry(hand: DailyHand, move: str | None) -> h.Element:
    cost = hand.cost(move) if move else 0
    best = hand.best_beside(move or hand.question.advice.best)
    mark = mark_for(cost)
    price = f"{MARKS[mark].title()}: {amount(cost)}" if cost else "✓ No cost"
    return h.li(class_=["panel", move and f"daily-{MARKS[mark]}"], data_testid="reviewed")[
        h.header(".heading-row")[
            h.h3[f"{hand.number} · {hand.table}"], h.b[price] if move else None
        ],
        _cards(hand, best),
        h.div[
            h.p(".daily-moves")[
                h.span["Best: ", h.b[hand.game.named(best)]],
                " ",
                h.span["You: ", h.b[hand.game.named(move)]] if move and cost else None,
            ],
            h.p(".aside")[hand.reason(move or best)],
        ],
    ]


def _cards(hand: DailyHand, best: str) -> h.Element:
    """Those that the best move keeps stand proud of the rest."""
    kept, cards, upcard = hand.game.kept_by(best), hand.question.cards, hand.question.upcard
    return h.div(".daily-cards")[
        [h.span(class_={"daily-kept": card in kept})[card_view(card)] for card in cards],
        (h.small["against"], h.span[card_view(upcard)]) if upcard else None,
    ]
