"""The lobby. The build also draws it into index.html, so that it shows before Python starts."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any

import htpy as h
from markupsafe import Markup

from casino.engine.money import dollars, up_or_down
from casino.engine.settings import Settings
from casino.engine.wording import capital, listed
from casino.games.catalogue import GAMES, LISTINGS, Listing
from casino.house.house import House
from casino.widgets.controls import button

# For each table, made by the build so that the lobby need not load any game.
Posters = Mapping[str, Mapping[str, Any]]

CHANGES_SHOWN = 3  # As many as a tile has room for.

ROOMS = {
    "#/lab": ("Lab", "Will my money last?"),
    "#/calculator": ("Calculator", "Ask about a hand"),
    "#/trainer": ("Trainer", "Learn perfect play"),
    "#/tour": ("Tour", "See each rule work"),
    "#/record": ("Record", "Luck, or play?"),
    "#/scores": ("Scores", "Your best visits"),
}


def lobby_view(house: House, posters: Posters) -> h.Element:
    games = groupby(LISTINGS.values(), key=lambda line: line.game)
    return h.div("#lobby.lobby")[
        h.div(".marquee")[
            h.p(".eyebrow")["Play money · No ads · Works offline"],
            h.h2["The Card Room"],
            h.p["The casino that shows its maths."],
        ],
        _wallet(house),
        h.nav(".rooms", aria_label="More")[
            [h.a(href=route)[h.b[name], h.span[about]] for route, (name, about) in ROOMS.items()]
        ],
        h.div(".floor")[[_game(game, list(lines), house, posters) for game, lines in games]],
        h.p(".colophon")[
            "Nothing here costs or wins real money. ", h.a(href="licences.txt")["Licences"]
        ],
    ]


def _wallet(house: House) -> h.Element:
    visit = house.visit
    if house.broke:
        words, action = "You are out of chips.", button("New visit", "cash_out", kind="primary")
    elif house.untouched:
        words = f"You start with {dollars(visit.balance)}."
        action = button("Change buy-in", "buy_in", kind="quiet")
    else:
        waiting = f", with {dollars(house.on_tables)} still in play" if house.waiting else ""
        words = f"You are {up_or_down(visit.ledger.total.net)} this visit{waiting}."
        action = button("New visit", "cash_out", kind="quiet")
    return h.div(".wallet")[h.p[words], action]


def _game(game: str, lines: Sequence[Listing], house: House, posters: Posters) -> h.Element:
    return h.section(class_=f"game tables-{len(lines)}", style=f"--tables:{len(lines)}")[
        h.h3[GAMES[game]],
        h.ul[[h.li[_tile(line, house, posters[line.id])] for line in lines]],
    ]


def _as_set(line: Listing, settings: Settings, poster: Mapping[str, Any]) -> tuple[str, str]:
    """What the tile says of the table, and of its return."""
    usual = poster["usual"]
    changed = {name: text for name, text in settings.items() if usual.get(name, text) != text}
    if not changed:
        return line.blurb, poster["edge"]
    for preset in poster["presets"]:
        if preset["settings"] == usual | changed:
            return preset["name"], preset["edge"]
    if not poster["labels"]:
        return line.blurb, poster["own"]
    changes = [f"{poster['labels'][name].lower()} {text}" for name, text in changed.items()]
    if len(changes) > CHANGES_SHOWN:
        changes[CHANGES_SHOWN - 1 :] = [f"{len(changes) - CHANGES_SHOWN + 1} more"]
    return capital(listed(changes)), poster["own"]


def _tile(line: Listing, house: House, poster: Mapping[str, Any]) -> h.Element:
    low, high = house.limits_at(line.id)
    blurb, returns = _as_set(line, house.settings_for(line.id), poster)
    if line.id in house.waiting:
        mark = h.span(".mark")["Round waiting"]
    elif (needed := house.needed_at(line.id)) > house.balance:
        mark = h.span(".mark.short")[f"Needs {dollars(needed)}"]
    else:
        mark = None
    return h.a(".tile", href=f"#/{line.id}", id=f"tile-{line.id}")[
        h.span(class_=f"poster poster-{line.game}", aria_hidden="true")[Markup(poster["art"])],
        h.b[line.name],
        h.span(".blurb")[blurb],
        h.span(".terms")[
            h.span[f"{dollars(low)} to {dollars(high)}"],
            h.span[returns],
        ],
        mark,
    ]
