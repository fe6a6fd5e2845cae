"""What every table has around its game: the standing, the shoe, the message and the controls."""

from functools import cache, lru_cache
from typing import NamedTuple

import htpy as h
from markupsafe import Markup

from casino.engine.money import dollars, signed
from casino.engine.round import AnyRound
from casino.engine.wording import counted
from casino.widgets.bars import worth
from casino.widgets.chips import rack
from casino.widgets.controls import alert, button, rendered, tone
from casino.widgets.scene import AnyScene, AnyView, Choice


class Trimmings(NamedTuple):
    ribbon: h.Node  # Across the top.
    tools: h.Node  # In a corner.
    running_count: h.Node  # Under the shoe.
    advice: h.Node  # With the message.
    shortfall: h.Node  # In place of the controls.


def table_view(view: AnyView, scene: AnyScene, trimmings: Trimmings) -> h.Element:
    ribbon, tools, count, advice, shortfall = trimmings
    felt = h.div(class_=["felt", f"cue-{scene.cue}" if scene.cue else None])[
        _standing(scene),
        h.div(".tools")[tools],
        _shoe(scene, count),
        view.felt(scene),
        h.div("#message.message")[_message(view, scene, advice)],
    ]
    return h.div(class_=f"table {scene.listing.game}", id=f"table-{scene.listing.id}")[
        ribbon, h.div(".rail")[felt], shortfall or _controls(view, scene)
    ]


def headline(played: AnyRound) -> str:
    if played.void:
        return "Round void"
    if played.net:
        return f"You {'win' if played.net > 0 else 'lose'} {dollars(abs(played.net))}"
    return "You break even" if any(played.outcomes) else "Push"


def _message(view: AnyView, scene: AnyScene, advice: h.Node) -> h.Node:
    played = scene.round
    if scene.cue == "shuffle":
        return h.div(".shuffling")[[h.span(".back")] * 6, h.p["Shuffling"]]
    if scene.cue:
        return h.p(".plaque")[aside] if (aside := view.aside(scene)) else None
    if scene.error:
        return h.div(".plaque")[alert(scene.error), advice]
    if prompt := view.prompt(scene):
        return h.div(".plaque")[h.p[prompt], advice]
    notes = h.p[" ".join(played.notes)] if played and played.notes and not scene.hint else None
    if played and played.over:
        return h.div(class_=f"plaque result {tone(played.net)}")[
            h.h2(data_testid="result")[headline(played)], notes, advice
        ]
    return h.div(".plaque")[notes, advice] if notes or advice else None


def _standing(scene: AnyScene) -> Markup:
    tally, rules = scene.standing.tally, scene.rules
    return _strip(tally.wins, tally.losses, tally.pushes, tally.net, rules.min_bet, rules.max_bet)


@lru_cache(maxsize=2)
def _strip(wins: int, losses: int, pushes: int, net: int, low: int, high: int) -> Markup:
    return rendered(
        h.p(".standing")[
            h.span(data_testid="tally")[
                f"Won {wins} · Lost {losses} · Pushed {pushes} · ",
                h.b(class_=tone(net))[signed(net)],
            ],
            h.span[f"{dollars(low)} to {dollars(high)}"],
        ]
    )


def _shoe(scene: AnyScene, count: h.Node) -> h.Node:
    if scene.rules.reshuffle_at is None:
        return None
    return h.div(".shoe")[
        _shoe_with(scene.standing.left, scene.rules.pack.size, scene.shuffle_next), count
    ]


@lru_cache(maxsize=2)
def _shoe_with(left: int, size: int, shuffle_next: bool) -> Markup:
    return rendered(
        (
            h.span("#shoe.box")[h.span(".back")],
            h.span(".gauge", style=f"--share:{left / size:.3f}"),
            h.span(data_testid="shoe")[counted(left, "card")],
            h.b["Shuffle next"] if shuffle_next else None,
        )
    )


def _controls(view: AnyView, scene: AnyScene) -> h.Node:
    choices = view.choices(scene) if scene.round and not scene.settled else ()
    if choices:
        buttons = [_choice(choice, scene) for choice in choices]
        hint = _hint_button(not scene.cue, bool(scene.hint))
        return h.div("#moves.controls", role="group", aria_label="Your moves")[buttons, hint]
    return _betting(view, scene.rules.max_bet, scene.slip.amount, "bet" in scene.moves)


def _choice(choice: Choice, scene: AnyScene) -> Markup:
    enabled, hint = choice.move.split()[0] in scene.moves, scene.hint
    if not (hint and scene.round and choice.move in hint.values):
        return _move_button(choice, enabled)
    value = rendered(worth(hint, choice.move, scene.round.bet.main))
    return _move_button(choice, enabled, value, best=not hint.cost(choice.move))


@lru_cache(maxsize=64)
def _move_button(
    choice: Choice, enabled: bool, value: Markup | None = None, best: bool = False
) -> Markup:
    verb = choice.move.split()[0]
    return rendered(
        button(
            h.span[choice.label],
            f"play {choice.move}",
            key=choice.key,
            kind=f"move move-{verb}{' best' * best}",
            enabled=enabled,
            after=value,
            id=f"move-{verb}",
            data_focus="enter" in choice.key,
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


@lru_cache(maxsize=2)
def odds_button(label: str) -> Markup:
    return rendered(button(label, "odds", key="o", kind="quiet small", id="odds"))


@lru_cache(maxsize=8)
def _betting(view: AnyView, max_bet: int, amount: str, may_deal: bool) -> Markup:
    chips = rack(max_bet, amount if view.chips_go_on_spots else None)
    entry = h.input(
        "#field-bet",
        name="bet",
        value=amount,
        inputmode="decimal",
        autocomplete="off",
        data_key="b",
    )
    return rendered(
        h.form("#betting.controls", data_do="deal")[
            h.div(".rack")[chips, button("Clear", "clear", kind="quiet")],
            h.div(".bet")[h.label(for_="field-bet")["Bet"], h.span(aria_hidden="true")["$"], entry],
            button(
                view.deal_label,
                key="enter space",
                kind="primary",
                enabled=may_deal,
                id="deal",
                data_focus=True,
            ),
        ]
    )
