"""The daily shoe's screens."""
