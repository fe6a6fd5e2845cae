"""Index plays: moves that become right from some count up. `indices` works them out."""

from collections.abc import Mapping

from casino.games.blackjack.coach.chart import Square

INSURE = "insure"
# Each is weighed against the best of those after it.
PRECEDENCE = ("surrender", "split", "double", "stand", "hit")
COUNTS_SOLVED = (-8, -1.5, 4, 10)  # Hi-Lo's true counts at which the game is solved afresh.


def play_name(move: str, square: Square) -> str:
    def card(value: int) -> str:
        return "A23456789T"[value - 1]

    hand = str(square.row)
    if square.kind == "pair":
        hand = card(square.row) * 2
    elif square.kind == "soft":
        hand = f"A{card(square.row - 11)}"
    return f"{move} {hand} v {card(square.upcard)}"


def lead(move: str, values: Mapping[str, float]) -> float:
    """What a move gains over the best of its rivals."""
    rivals = PRECEDENCE[PRECEDENCE.index(move) + 1 :]
    return values[move] - max(values[rival] for rival in rivals if rival in values)
