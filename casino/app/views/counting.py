"""The counting drills, and the count at a table."""

from collections.abc import Sequence

import htpy as h

from casino.engine.cards import Card
from casino.engine.counting import true_count
from casino.trainer.counting import SHOE_DECKS, Tray
from casino.trainer.views import count_text
from casino.widgets.cards import card_view
from casino.widgets.controls import button, row

HI_LO = "2 to 6 count +1, 7 to 9 count 0, and tens, faces and aces count −1."
QUIZ = "What is the running count?"


def decks(number: float) -> str:
    return f"{number:g} {'deck' if number == 1 else 'decks'}"


def _stage(centre: h.Node, words: str) -> h.Element:
    return h.div(".stage", tabindex="-1", data_focus=True)[h.div(".centre")[centre], h.p[words]]


def cards_stage(cards: Sequence[Card], words: str) -> h.Element:
    return _stage([card_view(card) for card in cards] or card_view(None), words)


def tray_stage(tray: Tray) -> h.Element:
    dealt = tray.half_decks_dealt / 2
    marks = [h.span[decks] for decks in range(SHOE_DECKS, -1, -1)]
    picture = h.div(
        ".tray",
        role="img",
        aria_label=f"A discard tray holding {dealt:g} of {SHOE_DECKS} decks",
        style=f"--share:{dealt / SHOE_DECKS:.3f}",
    )[h.div(".rule")[marks], h.div(".pile")]
    count = h.p(".running")[h.span(".who")["Running count"], h.b[count_text(tray.running)]]
    return _stage((picture, count), "The tray holds the decks dealt. What is the true count?")


def tray_verdict(tray: Tray, right: bool) -> str:
    sum_ = f"{count_text(tray.running)} ÷ {decks(tray.decks_left)} left"
    return f"{'✓' if right else '✗'} {sum_} is about {count_text(tray.answer)}."


def count_verdict(count: int, said: int) -> str:
    if said == count:
        return f"✓ The count is {count_text(count)}."
    return f"✗ The count is {count_text(count)}, not {count_text(said)}."


def go_button(label: str, action: str) -> h.Element:
    stops = action == "pause"
    return button(label, action, key="enter space", kind="primary whole", id="go", data_wary=stops)


def count_display(running: int, unseen: int) -> h.Element:
    true = round(true_count(running, unseen), 1)
    return h.p(".count", data_testid="count")[
        h.span[f"Count {count_text(running)}"],
        " ",
        h.span[f"True {true:+.1f}".replace("-", "−") if true else "True 0"],
    ]


def quiz_view(counts: Sequence[int]) -> h.Element:
    answers = [
        button(count_text(count), f"answer {count}", key=str(key), kind="quiet small")
        for key, count in enumerate(counts, 1)
    ]
    return h.div(".coach")[h.p[QUIZ], row(answers)]
