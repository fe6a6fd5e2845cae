"""The video poker machine."""

from collections.abc import Sequence
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from casino.cards import Card
from casino.games.poker.machine import NOTHING, Machine, PokerRound, hold_move
from casino.money import dollars
from casino.views.cards import card_view, spread
from casino.views.chips import stake_view
from casino.views.scene import Choice, GameView, Scene
from casino.views.widgets import key_cap, rendered
from casino.wording import capital

PokerScene = Scene[Machine, PokerRound]

_POSTERS = {"house-poker": "Th Jh Qh Kh Ah"}


class PokerView(GameView[Machine, PokerRound]):
    def felt(self, scene: PokerScene) -> h.Node:
        played = scene.round
        made = played.category if played and not scene.cue else ""
        if not played:
            status = "Place your bet"
        elif made and not played.over:
            throw = 5 - len(_held(scene))
            status = f"{capital(made)} so far · " * (made != NOTHING)
            status += f"Draw replaces {throw}" if throw < 5 else "Tap the cards to hold"
        else:
            status = capital(made)
        stake = played.staked if played else scene.slip.cents
        return (
            _pay_table(scene.rules, stake, made, scene.settled),
            h.div(".five", role="group", aria_label="Your cards")[_cards(scene)],
            h.div(".status")[
                h.span("#shoe"),
                stake_view(stake, played.net if played and played.over else None),
                h.p(data_testid="hand")[status],
            ],
        )

    def poster(self, table: str, rules: Machine) -> h.Node:
        return spread(_POSTERS[table])

    def choices(self, scene: PokerScene) -> Sequence[Choice]:
        return [Choice("Draw", hold_move(_held(scene)), "enter space d")]

    def keys(self, rules: Machine) -> dict[str, str]:
        return {"1 to 5": "Hold or release a card", "Enter or D": "Draw"}

    def how_to(self, rules: Machine) -> list[str]:
        return [
            "You get five cards from a fresh deck. Hold any that you want to keep, then Draw: the "
            "others are replaced, once. Your final hand is paid as its best row of the pay table.",
            f"{convention(rules)}. "
            + ("A-2-3-4-5 is a straight." if rules.ace_low else "Aces are high only.")
            + " Every 2 is wild: it stands for whichever card pays you most." * rules.deuces_wild,
        ]


def convention(rules: Machine) -> str:
    if rules.stake_on_top:
        return "Pays are “to 1”: your stake comes back on top"
    return "Pays are “for 1”: they include your stake"


def _held(scene: PokerScene) -> list[Card]:
    return [card for card in scene.round.hand if card in scene.marked] if scene.round else []


@lru_cache(maxsize=16)
def _pay_table(rules: Machine, stake: int, made: str, paid: bool) -> Markup:
    rows = [
        h.li(
            class_=("lit" if paid else "near") if name == made else None,
            aria_current="true" if name == made else None,
        )[h.span[capital(name)], h.b[pay], h.i[dollars(pay * stake)]]
        for name, pay in rules.pays
    ]
    return rendered(
        h.div(".pays", style=f"--rows:{len(rows)};--half:{(len(rows) + 1) // 2}")[
            h.ol(aria_label="Pay table")[rows], h.p[convention(rules)]
        ]
    )


def _cards(scene: PokerScene) -> h.Node:
    played = scene.round
    if not played:
        return [h.span(".slot")[card_view(None), h.span(".tag")] for _ in range(5)]
    fresh = (
        played.hand if scene.cue == "deal" else [c for c in played.hand if c not in played.dealt]
    )
    moving = fresh if scene.cue else []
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
            wait=moving.index(card) if card in moving else None,
        )
        for place, card in enumerate(played.hand, 1)
    ]


@lru_cache(maxsize=64)
def slot(
    place: int, card: Card, *, held: bool, choosing: bool, wild: bool, wait: int | None = None
) -> Markup:
    """A card as a button that holds it."""
    tag = "Held" if held else "Discard" if choosing else ""
    return rendered(
        h.button(
            class_=[
                "slot",
                "choosing" if choosing else None,
                "wild" if wild and wait is None else None,
            ],
            id=f"slot-{place}",
            type="button",
            data_do=f"mark {card}",
            data_key=place,
            aria_label=f"Hold {card.name}{', wild' * wild}",
            aria_pressed=str(held).lower(),
            aria_disabled=None if choosing else "true",
        )[
            card_view(card, f"card-{place}", "" if wait is None else "dealt", wait or 0),
            h.span(".tag", aria_hidden="true")[tag, key_cap(str(place)) if choosing else None],
        ]
    )


VIEW = PokerView()
