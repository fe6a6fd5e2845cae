"""A casino that shows its maths. What this module exports is the whole public API."""

from casino.api import Casino, house_edge, indices, simulate
from casino.engine.refusal import IllegalMove

__version__ = "2.0.0"
__all__ = ["Casino", "IllegalMove", "house_edge", "indices", "simulate"]
