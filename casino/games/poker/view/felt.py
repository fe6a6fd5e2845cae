"""The machine: its pay table, and five cards to hold."""

from collections.abc import Sequence
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from casino.contracts.view import Felt, MoveButton
from casino.engine.cards import JOKER, Card
from casino.engine.wording import capital
from casino.games.poker.rules import NOTHING, Machine, PokerRound, hold_move
from casino.games.poker.view.glass import machine_pays
from casino.games.poker.view.others import others_view, pay_of
from casino.games.poker.view.voice import PokerScene, cards_in
from casino.widgets.cabinet import lit_sign, meters, stake_on_show
from casino.widgets.cards import card_view
from casino.widgets.controls import key_cap
from casino.widgets.fixtures import fixture


class PokerFelt(Felt[Machine, PokerRound]):
    is_machine = True

    def draw(self, scene: PokerScene) -> h.Node:
        played, held = scene.round, _held(scene)
        made = frozenset(map(played.rules.name, played.hands) if played and not scene.cue else ())
        chances = scene.hint.outcomes[hold_move(held)] if scene.hint else {}
        return (
            machine_pays(
                scene.rules,
                stake_on_show(scene) or scene.rules.min_bet,
                made,
                scene.settled,
                tuple(chances.items()),
                cards_in(hold_move(held)) if chances else "",
            ),
            lit_sign(scene.name, "Video poker"),
            others_view(scene, played.hand if played and scene.cue == "draw" else held),
            h.div(".five.fan", role="group", aria_label="Your cards")[_cards(scene)],
            h.div(".status")[h.p(data_testid="hand")[_status(scene)]],
            meters(scene),
        )

    def buttons(self, scene: PokerScene) -> Sequence[MoveButton]:
        return [MoveButton("Draw", hold_move(_held(scene)), "enter space d")]

    def prompt(self, scene: PokerScene) -> str:
        least = scene.rules.min_bet * scene.rules.hands
        if not scene.round and scene.rules.min_bet <= scene.balance < least:
            return f"You have too little for {scene.rules.hands} hands. Choose fewer."
        return ""


def _held(scene: PokerScene) -> list[Card]:
    return [card for card in scene.round.hand if card in scene.marked] if scene.round else []


def _status(scene: PokerScene) -> str:
    if not (played := scene.round):
        return "Place your bet"
    if played.others:
        return " ".join(pay_of(played.rules, played.hand, played.bet.main)).strip()
    if played.over or scene.cue:
        return capital(played.category) if played.over else ""
    throw = 5 - len(_held(scene))
    so_far = "" if played.category == NOTHING else f"{capital(played.category)} so far · "
    return so_far + (f"Draw replaces {throw}" if throw < 5 else "Tap the cards to hold")


def _cards(scene: PokerScene) -> h.Node:
    played = scene.round
    if not played:
        return [h.span(".slot")[card_view(None), h.span(".tag")] for _ in range(5)]
    fresh = (
        played.hand if scene.cue == "deal" else [c for c in played.hand if c not in played.dealt]
    )
    moving = fresh if scene.cue in ("deal", "draw") else []
    open_to_hold = not scene.cue and not played.over
    return [
        slot(
            place,
            card,
            held=card in scene.marked
            if open_to_hold
            else scene.cue != "deal" and card not in fresh,
            choosing=open_to_hold,
            wild=scene.rules.is_wild(card),
            best=bool(scene.hint and card in scene.hint.best.split()),
            wait=moving.index(card) if card in moving else None,
        )
        for place, card in enumerate(played.hand, 1)
    ]


@lru_cache(maxsize=64)
def slot(
    place: int,
    card: Card,
    *,
    held: bool,
    choosing: bool,
    wild: bool,
    best: bool = False,
    wait: int | None = None,
) -> Markup:
    """A card as a button that holds it."""
    tag = "Held" if held else ""
    star = h.span(".star", aria_hidden="true")["★ Keep"] if best else None
    return fixture(
        h.button(
            class_=[
                "slot",
                "choosing" if choosing else None,
                "wild" if wild and wait is None and card != JOKER else None,
            ],
            id=f"slot-{place}",
            type="button",
            data_do=f"mark {card}",
            data_key=place,
            aria_label=f"Hold {card.name}, wild" if wild else f"Hold {card.name}",
            aria_pressed=str(held).lower(),
            aria_disabled=None if choosing else "true",
        )[
            star,
            card_view(card, f"card-{place}", "" if wait is None else "turned", wait or 0),
            h.span(".tag", aria_hidden="true")[tag, key_cap(str(place)) if choosing else None],
        ]
    )
