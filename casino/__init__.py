"""A casino that shows its maths. `Casino` and `IllegalMove` are the whole public API."""

from casino.api import Casino
from casino.engine.moves import IllegalMove

__all__ = ["Casino", "IllegalMove"]
