"""The controls under the felt: the moves of a round in play, or else the chips."""

from functools import cache, lru_cache

import htpy as h
from markupsafe import Markup

from casino.contracts.betting import BetButton, Betting
from casino.contracts.view import AnyView, MoveButton
from casino.engine.money import dollars
from casino.engine.slip import LONGEST_TYPED
from casino.widgets.bars import worth
from casino.widgets.chips import rack
from casino.widgets.controls import button, rendered
from casino.widgets.scene import AnyScene


def controls_view(view: AnyView, scene: AnyScene, *, hints: bool) -> h.Node:
    offers = view.felt.buttons(scene) if scene.in_round else ()
    if offers:
        buttons = [_offer(offer, scene) for offer in offers]
        hint = _hint_button(not scene.cue, bool(scene.hint)) if hints else None
        return h.div("#moves.controls", role="group", aria_label="Your moves")[buttons, hint]
    betting, slip = view.betting, scene.slip
    main, extras = betting.main_button(scene), betting.buttons(scene)
    chosen = slip.amount if betting.chips_go_on_spots else None
    chips = betting.own_rack(scene) or rack(scene.rules.max_bet, chosen)
    return _betting(betting, chips, slip.amount, *main, extras)


def _unaffordable(verb: str, scene: AnyScene) -> int:
    """The price of a move that only the balance rules out, and otherwise 0."""
    played = scene.round
    if scene.cue or not played or played.objection(verb):
        return 0
    return played.price(verb) if played.price(verb) > scene.balance else 0


def _offer(offer: MoveButton, scene: AnyScene) -> Markup:
    enabled, hint = offer.move.split()[0] in scene.moves, scene.hint
    if price := _unaffordable(offer.move.split()[0], scene):
        needs = rendered(h.small(".needs")[f" Needs {dollars(price)}"])
        return _move_button(offer, enabled, needs, explains=True)
    if not (hint and scene.round and offer.move in hint.values):
        return _move_button(offer, enabled)
    value = rendered(worth(hint, offer.move, scene.round.unit))
    return _move_button(offer, enabled, value, best=hint.is_best(offer.move))


@lru_cache(maxsize=64)
def _move_button(
    offer: MoveButton,
    enabled: bool,
    value: Markup | None = None,
    best: bool = False,
    explains: bool = False,
) -> Markup:
    """One that `explains` can be pressed while greyed out, to hear the round's refusal."""
    verb = offer.move.split()[0]
    return rendered(
        button(
            h.span[offer.label],
            f"play {offer.move}",
            key=offer.key,
            kind=f"move move-{verb} best" if best else f"move move-{verb}",
            enabled=enabled,
            after=value,
            id=f"move-{verb}",
            data_focus="enter" in offer.key,
            data_explains=explains,
        )
    )


@cache
def _hint_button(enabled: bool, showing: bool) -> Markup:
    pressed = str(showing).lower()
    return rendered(
        button(
            "Hint",
            "hint",
            key="t",
            kind="quiet hint",
            enabled=enabled,
            id="hint",
            aria_pressed=pressed,
        )
    )


@lru_cache(maxsize=8)
def _bet_buttons(extras: tuple[BetButton, ...]) -> Markup:
    buttons = [
        button(b.label, b.action, key=b.key, kind="quiet", enabled=b.enabled) for b in extras
    ]
    return rendered(h.div(".bet-buttons")[buttons])


@lru_cache(maxsize=8)
def _betting(
    betting: Betting,
    chips: Markup,
    amount: str,
    label: str,
    may_deal: bool,
    extras: tuple[BetButton, ...],
) -> Markup:
    entry = h.input(
        "#field-bet",
        name="bet",
        value=amount,
        inputmode=None if betting.takes_words else "decimal",
        autocapitalize="none",
        autocomplete="off",
        maxlength=LONGEST_TYPED,
        data_key="b",
    )
    return rendered(
        h.form(id="betting", class_=["controls", {"with-buttons": bool(extras)}], data_do="deal")[
            h.div(".rack")[chips, None if extras else button("Clear", "clear", kind="quiet")],
            h.div(".bet")[h.label(for_="field-bet")["Bet"], h.span(aria_hidden="true")["$"], entry],
            _bet_buttons(extras) if extras else None,
            button(
                label,
                key="enter space",
                kind="primary",
                enabled=may_deal,
                id="deal",
                data_focus=True,
            ),
        ]
    )
