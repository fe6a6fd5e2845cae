"""Saying no. Any other exception is a bug, and is reported as one."""


class Refusal(ValueError):
    """Input that cannot be taken. The message is a sentence for the player."""


class IllegalMove(Refusal):
    """A move that is not allowed now. Nothing changed."""
