"""The daily shoe, as HTML."""
