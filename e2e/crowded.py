"""The moments when a screen has most to show. Each names words that prove it was reached."""

from random import Random
from unittest.mock import patch

from casino.engine.money import dollars
from casino.house.books import Books, Visit
from casino.house.house import House
from e2e.stills import player_in, reach
from tests.support.helpers import seated
from tests.support.markup import press
from tests.support.player import Player

REVIEW = "Settings", "coach=review", "Close"
COUNT = "Settings", "count=show", "Close"
QUIZ = "Settings", "count=quiz", "Close"
TWENTIES = "Th Td 9h Tc Ts 8d Kh Kd 7c Kc Ks Qs "
TENS = "Th Th Th Th Th Td Td Td Td Td Tc Tc Jh Jd"
TEN_PICKS = "%20".join(map(str, range(71, 81)))
BALLS = ",".join(map(str, range(1, 21)))
FOUR_ROUNDS = ("Deal", "Stand") * 4
COUNTER = "#/lab?bet=0&count=hi-lo&ramp=0:10,1:25,3:2x100&bankroll=20000&trips=100&hours=1"
SCORE_FILE = """Name,Buy-in,Cash-out,Rounds,Date
Wilhelmina Wordsworth,1000,1234567.50,12345,03/04/2026
李明,100,250,9,05/06/2026
"""

# With four others seated: the words, the cards and the steps.
FULL_TABLES = {
    "full-table": ("Count −", TWENTIES, *COUNT, "Deal", "Hint"),
    "full-table-paid": ("was best", TWENTIES, *COUNT, *REVIEW, "Deal", "Stand"),
    "full-table-quiz": ("running count?", TWENTIES * 4, *QUIZ, *REVIEW, *FOUR_ROUNDS),
    "full-table-split": ("cost you", TENS, *COUNT, *REVIEW, "Deal", "Split", "Stand", "Stand"),
}

# The cards, and the move that makes the coach introduce itself.
FIRST_MISTAKES = {
    "vegas": ("Th Tc 9d 6s Kd", "hit"),
    "double-double": ("Th Jh Qh Kh Ah 2d", "hold Th Jh Qh Kh"),
}

# The words, the link and the steps.
MOMENTS = {
    "practice-quiz": (
        "running count?",
        "#/six-deck?cards=" + ",".join(TWENTIES.split() * 2),
        *QUIZ,
        *REVIEW,
        *FOUR_ROUNDS,
    ),
    "four-hands": (
        "4 other moves",
        "#/vegas?cards=8h,9c,8d,7s,8c,8s,8h,2c,2h,3h,2d,2s,Td&bankroll=2000&bet=125",
        *REVIEW,
        "Deal",
        *["Split"] * 3,
        *["Hit"] * 2,
        *["Stand"] * 4,
    ),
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
    "three-card-extras": (
        "was best",
        "#/three-card?cards=5h,5d,5c,Qs,Ks,As&bankroll=2000&bet=500,%2099%20on%20pair-plus",
        *REVIEW,
        *("Deal", "Play"),
    ),
    "three-card-warning": (
        "Play it anyway",
        "#/three-card?cards=Ah,Ad,2c",
        *("Settings", "coach=warn", "Close", "Deal", "Fold"),
    ),
    "three-card-broke": (
        "that a round takes",
        "#/three-card?cards=Jh,5d,2c,Qs,Qd,As&bankroll=12&bet=5,1%20on%20pair-plus",
        *REVIEW,
        *("Deal", "Play"),
    ),
    "longest-jackpot": (
        "You win $15,900",
        "#/double-double?cards=2h,2d,2c,2s,3d&bet=100",
        *REVIEW,
        *("Deal", *"12345", "Draw"),
    ),
    "poker-warning": (
        "Holding nothing costs",
        "#/double-double?cards=Jh,Jd,4c,7s,9h",
        *("Settings", "coach=warn", "Close", "Deal", "Draw"),
    ),
    "poker-top-pay": (
        "$2,500,000",
        "#/house-poker?cards=Th,Jh,Qh,Kh,Ah&bankroll=100000&bet=10000",
        *("Deal", *"12345", "Draw"),
    ),
    "keno-nine": ("9 of 9", f"#/keno?cards={BALLS}&bet=1%20on%20{TEN_PICKS[5:]}", "Draw"),
    "keno-broke": (
        "below the minimum",
        f"#/keno?cards={BALLS}&bankroll=1&bet=1%20on%20{TEN_PICKS}",
        "Draw",
    ),
}


def crowded_pages():
    pages = {}

    def keep(name, words, player):
        assert words in player.text, name
        pages[name] = player.page

    for name, (words, cards, *steps) in FULL_TABLES.items():
        house = seated("six-deck", cards, bankroll=2000, others=4)
        keep(name, words, reach(player_in(house), "#/six-deck", *steps))
        assert "Seat 4" in pages[name].regions["screen"]
    for name, (words, *steps) in MOMENTS.items():
        keep(name, words, reach(Player(), *steps))
    for table, (cards, move) in FIRST_MISTAKES.items():
        newcomer = Player().sit(table, cards).do("deal", f"play {move}").coach()
        keep(f"{table}-introduction", "Review every hand", newcomer)
    for cents in (197_450, 123_456_750):
        house = House(Random(0), Books(visit=Visit(cents, cents)))
        keep(f"balance-{cents}", dollars(cents), reach(player_in(house), "#/vegas"))
    return pages


def rare_pages():
    """Those that the house of `tools/screens.py` cannot reach."""
    player = Player()
    pages = {"buy-in": reach(player, "#/", "Change buy-in").page}
    pages["cash-out-form"] = reach(player, "#/slots", "Spin", "Cash out").page
    reach(player, "#/scores", "Backup", "Download a backup")
    pages["restore"] = player.give(player.device.downloaded).page
    pages["score-dates"] = player.do("close").give(SCORE_FILE.encode()).page
    pages["score-preview"] = press(player, "Day first").page
    pages["score-edit"] = press(press(player, "Add 2 scores"), "Edit score 1,").page
    blackjack, poker = ("Stand", "Next") * 5, ("1", "Draw", "Next") * 5
    reach(player, "#/daily", "Begin", *blackjack, *poker, *blackjack, *poker[:-1])
    pages["daily-holds"] = player.page
    pages["daily-result"] = press(player, "See the result").page
    told = Player().sit("double-double", "Ah Ad Ac As 9d 3d").do("deal", "play hold Ah Ad Ac As")
    told.sit("vegas", "6h Tc 5d 6s 9h Th 9c 6d Ts").do(*["deal", "play stand"] * 2).coach()
    pages["visit-story"] = told.do("cash_out").page
    pages["rounds"] = reach(told.do("close"), "#/record").page
    pages["lapses"] = reach(told, "#/record/mistakes").do("fold 0").page
    told.device.time += 3600
    pages["lobby-due"] = told.go("#/double-double").go("#/").page
    player.app.fail("Traceback")
    pages["trouble"] = player.app.page()
    player.app.open("#/vegas", owner=False)
    pages["elsewhere"] = player.app.page()
    poor = player_in(seated("vegas", bankroll=2)).coach()
    pages["short"] = poor.page
    pages["still-open"] = poor.do("still_open").page
    with patch("casino.simulator.counter.LONGEST_RUN", 1_000_000):  # Enough for a sure edge.
        counter = reach(Player(), COUNTER, "Count by count", "The indices")
        assert "SCORE" in counter.text and "Try this ramp" in counter.text
        pages["counter"] = counter.page
    return pages
