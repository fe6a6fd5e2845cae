"""The lobby's tiles: one for each game, and one for each of a game's tables."""

from collections.abc import Mapping
from typing import Any

import htpy as h

from casino.engine.money import dollars
from casino.engine.settings import Settings
from casino.engine.wording import capital, listed
from casino.games.catalogue import GAMES, LISTINGS, Listing, lesson_link, tables_of
from casino.house.house import House
from casino.rooms.common import shelf, tile
from casino.widgets.controls import link, row

# For each table, made by the build so that the lobby need not load any game.
Posters = Mapping[str, Mapping[str, Any]]

CHANGES_SHOWN = 3  # As many as a tile has room for.
OUR_OWN = "Our own, and in no real casino"


def floor_view(house: House, posters: Posters) -> h.Element:
    games = [_game_tile(game, house, posters) for game in GAMES]
    own = [_tile(line, house, posters, small=True) for line in LISTINGS.values() if line.house_game]
    return h.div(".floor.flow")[
        shelf("Play", "Real casinos often keep more than we do", games),
        shelf("House games", OUR_OWN, own, "own"),
    ]


def tables_view(game: str, house: House, posters: Posters) -> h.Element:
    """For a game that has more than one."""
    real, own = (
        [_tile(line, house, posters) for line in tables_of(game) if line.house_game == ours]
        for ours in (False, True)
    )
    return h.div(".page.choosing")[
        shelf("Choose a table", "As real casinos have them", real),
        shelf("House games", OUR_OWN, own) if own else None,
        row(link(f"New to {GAMES[game].lower()}? Take the lesson", lesson_link(game), "quiet")),
    ]


def _game_tile(game: str, house: House, posters: Posters) -> h.Element:
    lines = [line for line in tables_of(game) if not line.house_game]
    if len(lines) == 1:
        return _tile(lines[0], house, posters, small=True)
    waiting = any(line.id in house.waiting for line in lines)
    return tile(
        f"#/?game={game}",
        game,
        posters[lines[0].id]["art"],
        h.b[GAMES[game]],
        h.span(".terms")[f"{len(lines)} to choose from"],
        h.span(".mark")["Round waiting"] if waiting else None,
        id=f"tile-{game}",
    )


def _preset(settings: Settings, poster: Mapping[str, Any]) -> Mapping[str, Any]:
    """The one that the table is set to, or nothing."""
    as_set = {name: settings.get(name, text) for name, text in poster["usual"].items()}
    return next((each for each in poster["presets"] if each["settings"] == as_set), {})


def _as_set(line: Listing, settings: Settings, poster: Mapping[str, Any]) -> tuple[str, str]:
    """What the tile says of the table, and of its edge."""
    usual = poster["usual"]
    changed = {name: text for name, text in settings.items() if usual.get(name, text) != text}
    if not changed:
        return line.blurb, poster["edge"]
    if preset := _preset(settings, poster):
        return preset["name"], preset["edge"]
    if not poster["labels"]:
        return line.blurb, poster["own"]
    changes = [f"{poster['labels'][name].lower()} {text}" for name, text in changed.items()]
    if len(changes) > CHANGES_SHOWN:
        changes[CHANGES_SHOWN - 1 :] = [f"{len(changes) - CHANGES_SHOWN + 1} more"]
    return capital(listed(changes)), poster["own"]


def _tile(line: Listing, house: House, posters: Posters, *, small: bool = False) -> h.Element:
    (low, high), poster = house.limits_at(line.id), posters[line.id]
    settings = house.settings_for(line.id)
    blurb, edge = _as_set(line, settings, poster)
    personal = {"personal": bool(poster["usual"])}  # Its rules can be changed.
    mark: h.Node
    if line.id in house.waiting:
        mark = h.span(".mark")["Round waiting"]
    elif (needed := house.needed_at(line.id)) > house.balance:
        mark = h.span(".mark.short")[f"Needs {dollars(needed)}"]
    else:
        # A small tile has no blurb, so its mark says which rules its edge is for.
        words = (
            _preset(settings, poster).get("name") if small else f"{dollars(low)}–{dollars(high)}"
        )
        mark = h.span(class_=["mark limits", personal])[words] if words else None
    return tile(
        f"#/{line.id}",
        line.game,
        poster["art"],
        h.b[line.sign or line.name],
        None if small else h.span(class_=["blurb", personal])[blurb],
        h.span(class_=["terms", personal])[edge],
        mark,
        id=f"tile-{line.id}",
    )
