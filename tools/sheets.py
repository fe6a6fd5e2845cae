"""Joins the stylesheets: one for every screen, and one more for each game and for the rooms."""

import re
from collections.abc import Iterable
from pathlib import Path

from casino.games.catalogue import GAMES
from tools import ROOT

CSS = ROOT / "static/css"


def _joined(paths: Iterable[Path]) -> str:
    """Each sheet ends with the modes, such as print, so that they overrule it."""
    text = "".join(path.read_text("utf-8") for path in [*paths, *sorted(CSS.glob("modes/*.css"))])
    return re.sub(r"(?s)/\*.*?\*/|(?<=[{};,])\n\s*", "", text)  # Comments and indents.


def _own(game: str) -> list[Path]:
    first = ROOT / "casino/games" / game / "style.css"
    return [first, *sorted(set(first.parent.glob("*.css")) - {first, first.with_stem("poster")})]


def shared_sheet() -> str:
    return _joined([*sorted(CSS.glob("*.css")), *sorted(ROOT.glob("casino/games/*/poster.css"))])


def further_sheets() -> dict[str, str]:
    """The rooms show hands from any game, so theirs holds every game's too."""
    rooms = [*sorted(CSS.glob("rooms/*.css")), *(path for game in GAMES for path in _own(game))]
    return {game: _joined(_own(game)) for game in GAMES} | {"rooms": _joined(rooms)}
