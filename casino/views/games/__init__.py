"""One module a game, each with a `VIEW`."""

from importlib import import_module

from casino.views.scene import AnyView


def view_for(game: str) -> AnyView:
    view: AnyView = import_module(f"casino.views.games.{game}").VIEW
    return view
