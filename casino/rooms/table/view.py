"""What every table has around its game: the standing, the shoe and the message."""

from dataclasses import dataclass, field
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from casino.app.playback import Playback
from casino.contracts.view import AnyView
from casino.engine.cards import DECK
from casino.engine.money import dollars, signed_dollars
from casino.engine.round import AnyRound
from casino.engine.wording import counted
from casino.games.catalogue import Listing
from casino.house.ledger import Tally
from casino.rooms.table.controls import controls_view
from casino.widgets.controls import alert, rendered, tone
from casino.widgets.dealer import CHIP_RACK, shoe_view
from casino.widgets.fixtures import as_it_is
from casino.widgets.glossary import meaning, term
from casino.widgets.scene import AnyScene
from casino.widgets.tray import plain_tray
from casino.widgets.wins import fanfare, glory, sparks

FELT_AS_IT_IS = as_it_is("div", "rail")
_RAIL, _TOOLS, _MESSAGE = h.div("#rail.rail"), h.div(".tools"), h.div("#message.message")


@dataclass
class Surroundings:
    """The places around the game, which the table's parts fill."""

    scene: AnyScene
    cards_left: bool  # Whether the shoe says how many it holds.
    ribbon: h.Node = None  # Across the top.
    corner: h.Node = None
    under_shoe: h.Node = None
    remarks: list[h.Node] = field(default_factory=list)  # With the message.
    controls: h.Node = None  # In place of the usual ones.
    hint_button: bool = False
    celebrates: bool = True


def table_view(
    line: Listing, view: AnyView, playback: Playback, around: Surroundings, felt: h.Node
) -> h.Element:
    played, cabinet = around.scene.round, " cabinet" if view.felt.is_machine else ""
    return h.div(class_=f"table {line.game}{cabinet}", id=f"table-{line.id}")[
        around.ribbon,
        felt,
        around.controls or controls_view(view, around.scene, hints=around.hint_button),
        fanfare(played.win, played.net) if playback.fanfare and played and played.win else None,
    ]


def felt_view(view: AnyView, playback: Playback, around: Surroundings) -> h.Element:
    scene = around.scene
    win = scene.round.win if scene.round and not scene.cue else None
    fresh = playback.fresh and around.celebrates
    return _RAIL[
        h.div(class_=f"felt cue-{scene.cue}" if scene.cue else "felt")[
            _standing(playback.beat.tally, scene),
            _TOOLS[around.corner],
            _shoe(scene, around.under_shoe) if around.cards_left else _bare_shoe(scene),
            view.felt.draw(scene),
            _MESSAGE[_message(view, scene, around.remarks, fresh)],
            glory(win, fresh=fresh) if win else None,
        ]
    ]


def headline(played: AnyRound) -> str:
    if played.void:
        return "Round void"
    if played.net:
        return f"You {'win' if played.net > 0 else 'lose'} {dollars(abs(played.net))}"
    return "You break even" if any(settled.net for settled in played.settlements) else "Push"


def _message(view: AnyView, scene: AnyScene, remarks: h.Node, fresh: bool) -> h.Node:
    played = scene.round
    if scene.cue == "shuffle":
        return h.div(".shuffling")[[h.span(".back")] * 6, h.p["Shuffling"]]
    if scene.cue:
        return h.p(".plaque")[aside] if (aside := view.felt.aside(scene)) else None
    if scene.error:
        return h.div(".plaque")[alert(scene.error), remarks]
    if prompt := view.felt.prompt(scene):
        return h.div(".plaque")[h.p[prompt], remarks]
    notes = h.p[said] if not scene.hint and (said := view.felt.notes(scene)) else None
    if played and played.decided:
        return _result(played, (notes, remarks), fresh)
    return h.div(".plaque")[notes, remarks] if notes or remarks else None


def _result(played: AnyRound, words: h.Node, fresh: bool) -> h.Element:
    win, heading = played.win, h.h2(data_testid="result")[headline(played)]
    kind = ["plaque result", tone(played.net), win and f"win-{win.tier}", fresh and "fresh"]
    if not win or win.tier == "small":
        return h.div(class_=kind)[heading, words]
    return h.div(class_=kind)[
        h.div(".billing")[h.strong(style=f"--length:{len(win.name)}")[win.name], heading],
        sparks() if fresh and win.tier == "big" else None,
        words,
    ]


def _standing(tally: Tally, scene: AnyScene) -> Markup:
    rules = scene.rules
    return _strip(tally.wins, tally.losses, tally.pushes, tally.net, rules.min_bet, rules.max_bet)


@lru_cache(maxsize=2)
def _strip(wins: int, losses: int, pushes: int, net: int, low: int, high: int) -> Markup:
    counts = ("Won", wins), ("Lost", losses), (term("Pushed", "push", "felt"), pushes)
    return rendered(
        h.p(".standing")[
            h.span(".score", data_testid="tally")[
                [(word, " ", h.b[number], " · ") for word, number in counts],
                h.b(class_=tone(net))[signed_dollars(net)],
            ],
            meaning("push", "felt"),
            h.span(".limits")[f"{dollars(low)} to {dollars(high)}"],
        ]
    )


def _shoe(scene: AnyScene, count: h.Node) -> h.Node:
    if scene.rules.reshuffle_at is None:
        return None
    shoe, size = scene.shoe, scene.rules.pack.size
    return CHIP_RACK, h.div(".shoe")[
        _shoe_with(shoe.left, len(shoe.discards), size, scene.shuffle_next), count
    ]


def _bare_shoe(scene: AnyScene) -> h.Node:
    warning = h.b["Shuffle next"] if scene.shuffle_next else None
    return CHIP_RACK, h.div(".shoe")[shoe_view(), warning]


@lru_cache(maxsize=2)
def _shoe_with(left: int, discards: int, size: int, shuffle_next: bool) -> Markup:
    return rendered(
        (
            plain_tray(discards, size // len(DECK)),
            shoe_view(100 * left // size),
            h.span(data_testid="shoe")[term(counted(left, "card"), "shoe", "felt")],
            meaning("shoe", "felt"),
            h.b["Shuffle next"] if shuffle_next else None,
        )
    )
