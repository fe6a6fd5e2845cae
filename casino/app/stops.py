"""The stops of the rule tour. Each is a stacked deal, played on $100 through the real table."""

from casino.app.views.tour import Stop

_BLACKJACK = (
    Stop("split", "Splitting a pair", "vegas", "8h Tc 8d 7s Td Kh", "Deal, Split, Stand, Stand",
         "Your eights become two hands of 18, and each beats 17.", 20),
    Stop("split-aces", "Splitting aces", "six-deck", "Ah Tc Ad 8s Kd 9c", "Deal, Split",
         "Each ace gets one card. Ace and king is 21 here, not blackjack.", 20),
    Stop("double", "Doubling", "vegas", "6h Tc 5d 8s 9d", "Deal, Double",
         "Your stake doubles and 11 gets one card.", 20),
    Stop("peek", "The peek", "vegas", "6h Ac 5d Ks", "Deal",
         "The dealer peeks under a king and finds blackjack before you can double.", -10),
    Stop("natural", "Blackjack pays 3:2", "vegas", "Ah 9c Kd 7s", "Deal",
         "An ace and a king win one and a half times the bet.", 15),
    Stop("seven-cards", "Seven cards", "six-deck", "2h Tc 2d Ks 2c 3d 3h 2s 3c",
         "Deal, Hit, Hit, Hit, Hit, Hit", "Seven cards without busting win the bonus.", 100),
    Stop("streak", "Three blackjacks", "six-deck", "Ah 9c Kd 7s Ad 9d Qd 7h As 9h Jd 7c",
         "Deal, Deal, Deal", "Each pays $15, and the third brings $500 more.", 545),
    Stop("insurance-won", "Insurance won", "six-deck", "Th Kc 9d As", "Deal, Insure",
         "The dealer has blackjack. Your $5 insurance wins $10 and covers the bet.", 0),
    Stop("insurance-lost", "Insurance lost", "six-deck", "Th 7c 9d As", "Deal, Insure, Stand",
         "No blackjack, so the $5 goes, but your 19 still wins.", 5),
    Stop("even-money", "Even money", "six-deck", "Ah 7c Kd As", "Deal, Insure",
         "An insured blackjack wins the bet whatever the dealer has.", 10),
    Stop("surrender", "Surrender", "vegas", "Th 9c 6d Ts", "Deal, Surrender",
         "You give up 16 against a ten and keep half the stake.", -5),
    Stop("aces", "Several aces", "classic", "Ah Tc Ad 8s Ac 6d", "Deal, Hit, Hit, Stand",
         "Only one ace counts 11, so A-A-A-6 is soft 19.", 10),
    Stop("bust", "No draw after a bust", "classic", "Th Tc 6d 6s Kd", "Deal, Hit",
         "You bust, so the dealer stays on 16.", -10),
    Stop("twenty-one", "No draw after 21", "classic", "5h Tc 6d 6s Kd 5c", "Deal, Hit",
         "At Classic, 21 wins at once and the dealer stays on 16.", 10),
    Stop("hint", "Asking the coach", "vegas", "Th Tc 3d 6s 9h", "Deal, Hint, Stand",
         "The hint shows each move's worth; standing on 13 is best against a 6.", 10),
)  # fmt: skip


def _poker(result: str, cards: str, holds: str, pays: int) -> Stop:
    presses = ", ".join(["Deal", *holds, "Draw"])
    words = f"{result} pays {pays} to 1." if pays > 0 else "A hand below a pair loses."
    return Stop(
        result.lower().replace(" ", "-"), result, "house-poker", cards, presses, words, 10 * pays
    )


_POKER = (
    _poker("Nothing", "2h 4d 7c 9s Kd 3c 5d 8h Js", "5", -1),
    _poker("Pair", "2h 4d 7c 9s Kd Kc 5d 8h Js", "5", 1),
    _poker("Two pair", "4h 4d 7c 9s Kd Jc Jd 8h", "12", 2),
    _poker("Three of a kind", "5h 5d 7c 9s Kd 5c 2d Jh", "12", 3),
    _poker("Straight", "5h 6d 7c 8s Kd 9c", "1234", 4),
    _poker("Flush", "2h 6h 9h Jh Kd Ah", "1234", 6),
    _poker("Full house", "5h 5d 9c 9s Kd 5c", "1234", 9),
    _poker("Four of a kind", "7h 7d 7c 9s Kd 7s 2c", "123", 25),
    _poker("Straight flush", "5s 6s 7s 8s Kd 9s", "1234", 50),
    _poker("Royal flush", "2c Th Jh Qh Kh Ah", "2345", 250),
)

_FLOOR = (
    Stop("low-pair", "Jacks or Better", "jacks-9-6", "7h 7d 2c 9s Kd 3c 5d Qh", "Deal, 2, 3, Draw",
         "A pair below jacks pays nothing here.", -10),
    Stop("bonus", "Bonus Poker", "bonus-8-5", "Ah Ad Ac 9s Kd As 5c", "Deal, 3, 4, 5, Draw",
         "Four aces pay 80 for 1.", 790),
    Stop("kicker", "Double Double Bonus", "double-double", "Ah Ad Ac As 9d 3d",
         "Deal, 2, 3, 4, 5, Draw", "A 3 beside four aces makes them pay 400 for 1.", 3990),
    Stop("wild", "Deuces Wild", "deuces-wild", "2h Td Jd Qd 5c Ad", "Deal, 1, 3, 4, 5, Draw",
         "The deuce stands for a king, and a wild royal pays 25 for 1.", 240),
    Stop("baccarat", "Baccarat", "baccarat", "2h Kd 3c 3s Qh 4d", "Deal",
         "Both sides draw a third card, and Banker pays less 5%.", 9.5, "10 on banker"),
    Stop("war", "Casino War", "war", "7h 7d 2c 3c 4c Kh 9d", "Deal, War",
         "Sevens tie, which pays the tie bet, and your king wins the war.", 20, "10, 1 on tie"),
    Stop("keno", "Keno", "keno", "5 7 61 80 33 12 19 70 26 48 2 55 42 9 74 37 66 21 1 50", "Draw",
         "All three of your numbers come up, for 48 times the bet.", 94, "2 on 7 19 42"),
    Stop("slots", "Slots", "slots", "7 7 7", "Spin", "Three sevens pay 100 for 1.", 99, "1"),
)  # fmt: skip

CHAPTERS = {"Blackjack": _BLACKJACK, "House Poker": _POKER, "The rest of the floor": _FLOOR}
STOPS = [stop for chapter in CHAPTERS.values() for stop in chapter]
