from importlib import import_module

from casino.widgets.scene import AnyView


def view_for(game: str) -> AnyView:
    view: AnyView = import_module(f"casino.games.{game}.view").VIEW
    return view
