"""What is on the felt in the counting drills, and their verdicts."""

from collections.abc import Sequence

import htpy as h

from casino.engine.cards import Card
from casino.engine.counting import CountSystem
from casino.trainer.counting import Tray, tags_by_rank
from casino.trainer.progress import Menu, Progress
from casino.trainer.views import count_text
from casino.widgets.cards import card_view
from casino.widgets.controls import button, select
from casino.widgets.tray import tray_view


def decks(number: float) -> str:
    return f"{number:g} {'deck' if number == 1 else 'decks'}"


def tick(right: bool) -> str:
    return "✓" if right else "✗"


def menus_view(menus: Sequence[Menu], progress: Progress) -> h.Element:
    return h.div(".pair")[[select(m.label, m.name, progress.chosen(m), m.wording) for m in menus]]


def tags_view(count: CountSystem) -> h.Element:
    return h.dl(".tags")[
        [h.div[h.dt[ranks], h.dd[count_text(tag)]] for ranks, tag in tags_by_rank(count)]
    ]


def stage(centre: h.Node, words: str) -> h.Element:
    return h.div(".stage", tabindex="-1", data_focus=True)[h.div(".centre")[centre], h.p[words]]


def tags_stage(count: CountSystem, menus: h.Node) -> h.Element:
    return stage(h.div(".flow")[tags_view(count), menus], "Add up the cards as they go by.")


def cards_stage(cards: Sequence[Card], words: str) -> h.Element:
    return stage([card_view(card) for card in cards], words)


def running_view(running: int) -> h.Element:
    return h.p(".running")[h.span(".who")["Running count"], h.b[count_text(running)]]


def tray_stage(tray: Tray, beside: h.Node, words: str, *, ruled: bool) -> h.Element:
    picture = tray_view(tray.cards_dealt, tray.decks, ruled=ruled)
    return stage((picture, h.div(".beside")[beside]), words)


def decks_verdict(tray: Tray, right: bool) -> str:
    dealt = tray.decks - tray.decks_left
    return f"{tick(right)} {dealt:g} dealt from {tray.decks} leaves {decks(tray.decks_left)}."


def division(tray: Tray) -> str:
    exact = tray.running / tray.decks_left == tray.true_count
    return (
        f"{count_text(tray.running)} ÷ {decks(tray.decks_left)} left "
        f"{'is' if exact else 'rounds down to'} {count_text(tray.true_count)}"
    )


def true_count_verdict(tray: Tray, right: bool) -> str:
    return f"{tick(right)} {division(tray)}."


def go_button(label: str, action: str) -> h.Element:
    stops = action == "pause"
    return button(label, action, key="enter space", kind="primary whole", id="go", data_wary=stops)
