"""The rules of blackjack that a player may set."""

from casino.engine.settings import LIMITS, Choice, Company, Number, Setting, one_of, switch
from casino.engine.wording import counted

OTHERS: Setting = Company(
    "others",
    "others",
    "Other players",
    {str(n): (counted(n, "other") if n else "Alone", n) for n in range(5)},
)

EVERY_RULE: tuple[Setting, ...] = (
    Number("decks", "decks", "Decks", 1, 8),
    Number("reshuffle", "reshuffle_at", "Cards left at the reshuffle", 0, 8 * 52),
    *LIMITS,
    switch("h17", "hits_soft_17", "Dealer on soft 17", "Hits", "Stands"),
    one_of("natural", "natural_pays", "Blackjack pays", {p: p for p in ("3:2", "6:5", "1:1")}),
    one_of(
        "peek",
        "peek",
        "Dealer peeks under",
        {"none": "Nothing", "ace": "An ace", "ace-ten": "Ace or ten"},
    ),
    switch("insurance", "insurance", "Insurance"),
    one_of(
        "double",
        "double",
        "Double on",
        {"any": "Any hand", "two": "Any two cards", "9-11": "9 to 11", "10-11": "10 or 11"},
    ),
    switch("das", "double_after_split", "Double after a split"),
    one_of("split", "split_by", "Split cards of", {"rank": "One rank", "value": "Equal value"}),
    Number("hands", "most_hands", "Most hands", 1, 4),
    switch("resplit-aces", "resplit_aces", "Resplit aces"),
    switch("hit-aces", "hit_split_aces", "Hit split aces"),
    Choice(
        "surrender",
        "surrender",
        "Surrender",
        {"yes": ("Early if no peek", True), "late": ("Late", "late"), "no": ("No", False)},
    ),
    switch("naturals-push", "naturals_push", "Two blackjacks", "Push", "Dealer wins"),
    switch("21-wins", "wins_at_21", "Your 21", "Wins at once", "Stands"),
    switch("seven-cards", "seven_card_bonus", "$100 for seven cards"),
    switch("streak", "streak_bonus", "$500 for three blackjacks"),
)
