"""What is on the felt in the counting drills."""

from collections.abc import Sequence
from functools import cache

import htpy as h
from markupsafe import Markup

from casino.contracts.progress import Progress
from casino.contracts.pupil import Menu
from casino.engine.cards import Card
from casino.engine.counting import CountSystem, signed_count
from casino.rooms.learn.trays import Tray, ranks_by_tag
from casino.widgets.cards import card_view, face, fan
from casino.widgets.controls import button, rendered
from casino.widgets.tray import tray_view


def decks(number: float) -> str:
    return f"{number:g} {'deck' if number == 1 else 'decks'}"


def set_up_view(menus: Sequence[Menu], progress: Progress) -> h.Element:
    """A row of buttons for each menu, and then Start."""

    def choices(menu: Menu) -> h.Element:
        chosen = progress.chosen(menu)
        return h.div(".choices", role="group", aria_label=menu.label)[
            [
                button(words, f"choose {menu.name} {key}", aria_pressed=str(key == chosen).lower())
                for key, words in menu.wording.items()
            ]
        ]

    return h.div(".set-up")[map(choices, menus), go_button("Start", "start")]


@cache
def tags_view(count: CountSystem) -> Markup:
    """The cards that count alike, each lot over its tag."""

    def lot(tag: int, ranks: str) -> h.Element:
        cards = [Card(rank + "shcd"[place % 4]) for place, rank in enumerate(ranks)]
        names = ", ".join(card.index_text for card in cards)
        picture = fan(h.span(".card")[face(card)] for card in cards)
        return h.div[h.dt[h.span(".unseen")[names], picture], h.dd[signed_count(tag)]]

    return rendered(h.dl(".tags")[[lot(*each) for each in ranks_by_tag(count).items()]])


def stage(centre: h.Node, words: str) -> h.Element:
    return h.div("#stage.stage", tabindex="-1", data_focus=True)[
        h.div(".centre")[centre], h.p[words]
    ]


def tags_stage(count: CountSystem) -> h.Element:
    return stage(tags_view(count), "Add up the cards as they go by.")


def cards_stage(cards: Sequence[Card], words: str) -> h.Element:
    return stage([card_view(card) for card in cards], words)


def running_view(running: int) -> h.Element:
    return h.p(".running")[h.span(".who")["Running count"], h.b[signed_count(running)]]


def tray_stage(tray: Tray, beside: h.Node, words: str, *, ruled: bool) -> h.Element:
    picture = tray_view(tray.cards_dealt, tray.decks, ruled=ruled)
    return stage((picture, h.div(".beside")[beside]), words)


def division(tray: Tray) -> str:
    exact = tray.running / tray.decks_left == tray.true_count
    return (
        f"{signed_count(tray.running)} ÷ {decks(tray.decks_left)} left "
        f"{'is' if exact else 'rounds down to'} {signed_count(tray.true_count)}"
    )


def go_button(label: str, action: str, *, wary: bool = False) -> h.Element:
    return button(label, action, key="enter space", kind="primary whole", id="go", data_wary=wary)
