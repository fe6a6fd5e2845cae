"""The discard tray, from which a counter judges the decks that are left."""

import htpy as h

from casino.engine.cards import DECK


def tray_view(dealt: int, decks: int, *, ruled: bool = False) -> h.Element:
    """It holds `dealt` cards of a shoe of `decks`. A real one is not ruled."""
    parts = 2 if decks > 2 else 4  # As finely as the eye can judge it.
    about = round(parts * dealt / len(DECK)) / parts
    marks = [h.span[number] for number in range(decks, -1, -1)]
    return h.div(
        class_=["tray", {"ruled": ruled}],
        role="img",
        aria_label=f"A discard tray holding about {about:g} of {decks} decks",
        style=_filled(dealt, decks),
    )[h.div(".rule")[marks] if ruled else None, h.div(".pile")]


def plain_tray(dealt: int, decks: int) -> h.Element:
    """Only a picture, for beside a shoe that says how many cards are left."""
    return h.div(".tray", aria_hidden="true", style=_filled(dealt, decks))[h.div(".pile")]


def _filled(dealt: int, decks: int) -> str:
    return f"--share:{dealt / (decks * len(DECK)):.3f};--decks:{decks}"
