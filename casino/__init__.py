"""A casino that shows its maths. What this module exports is the whole public API."""

from casino.api import Casino, house_edge
from casino.engine.refusal import IllegalMove

__all__ = ["Casino", "IllegalMove", "house_edge"]
