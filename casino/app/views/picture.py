"""A game's cards, dice or reels as a small picture on its own felt."""

import htpy as h

from casino.games.catalogue import listing


def picture_view(table_id: str, art: h.Node, pieces: str, label: str) -> h.Element:
    """`art` is what the game's `Guide.picture` makes of the pieces."""
    return h.span(
        class_=f"picture poster-{listing(table_id).game}",
        role="img",
        aria_label=label,
        style=f"--pieces:{len(pieces.split())}",
    )[art]
