"""The moments when a screen has most to show. Each names words that prove it was reached."""

from e2e.stills import reach
from tests.player import Player

REVIEW = "Settings", "coach=review", "Close"
COUNT = "Settings", "count=show", "Close"
QUIZ = "Settings", "count=quiz", "Close"
FULL_TABLE = "#/six-deck?others=4&bankroll=2000&cards="
TWENTIES = "Th,Td,9h,Tc,Ts,8d,Kh,Kd,7c,Kc,Ks,Qs"
TEN_PICKS = "%20".join(map(str, range(71, 81)))
BALLS = ",".join(map(str, range(1, 21)))

MOMENTS = {
    "full-table": ("Count −", FULL_TABLE + TWENTIES, *COUNT, "Deal", "Hint"),
    "full-table-paid": ("was best", FULL_TABLE + TWENTIES, *COUNT, *REVIEW, "Deal", "Stand"),
    "blackjack-broke": (
        "1 other move",
        "#/vegas?cards=Th,5c,7d,7s,2c,Kd&bankroll=5",
        *REVIEW,
        *("Deal", "Hit", "Hit"),
    ),
    "poker-broke": (
        "cost you",
        "#/jacks-9-6?cards=Jh,2d,4c,7s,9h,3c,4d,6h,8s,Kc&bankroll=5",
        *REVIEW,
        *("Deal", "Draw"),
    ),
    "keno-broke": (
        "below the minimum",
        f"#/keno?cards={BALLS}&bankroll=1&bet=1%20on%20{TEN_PICKS}",
        "Draw",
    ),
}


def crowded_pages():
    pages = {}
    for name, (words, *steps) in MOMENTS.items():
        player = reach(Player(), *steps)
        assert words in player.text, name
        pages[name] = player.page
    return pages
