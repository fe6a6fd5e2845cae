"""Small helpers for the sentences that players read."""

from collections.abc import Iterable


def quoted(text: object, limit: int = 24) -> str:
    """What the player typed, short enough to sit in a sentence."""
    shown = str(text).strip()
    return f"“{shown[:limit]}…”" if len(shown) > limit else f"“{shown}”"


def listed(items: Iterable[object], last: str = "and") -> str:
    """`a, b and c`."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(number: int, noun: str, plural: str = "") -> str:
    """`1 card`, `2 cards`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def capital(text: str) -> str:
    """Unlike `str.capitalize`, leaves the other letters alone."""
    return text[:1].upper() + text[1:]
