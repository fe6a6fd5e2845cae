"""The one glossary. A term is a button, and its meaning a popover, so a tap needs no Python."""

import re
from functools import cache
from typing import NamedTuple

import htpy as h
from markupsafe import Markup

from casino.widgets.controls import rendered


class Term(NamedTuple):
    meaning: str
    pattern: str = ""  # Where its name alone would miss it, or catch some other sense.


GLOSSARY = {
    "6:5": Term("A blackjack that wins $12 on $10, where 3:2 wins $15. It makes the game about "
                "three times as dear.", "6:5"),
    "9/6": Term("A video poker machine's name: it pays 9 for a full house and 6 for a flush. "
                "Lower numbers, such as 8/5, cost you more.", "[6-9]/[56]"),
    "ante": Term("The bet that you make before you see your cards."),
    "bust": Term("To go over 21, which loses at once.", "busts?"),
    "cage": Term("The casino's cashier, who turns chips into money."),
    "come-out": Term("The first roll of a hand of craps, when there is no point yet."),
    "commission": Term("A share of a win that the house takes back, usually 5%."),
    "crapless": Term("A kind of craps in which 2, 3, 11 and 12 become points. Its pass line costs "
                     "nearly four times as much."),
    "even money": Term("A win as large as the bet. In blackjack it also means insuring a "
                       "blackjack, which is a poor bet."),
    "felt": Term("The cloth that covers a table.", "(?<=the )felt"),
    "field": Term("A craps bet that the next roll is 2, 3, 4, 9, 10, 11 or 12.",
                  "(?<=the )field(?! holds)"),
    "flush": Term("A hand whose cards are all of one suit.", "(?<!straight )(?<!royal )flush"),
    "for 1": Term("A pay that includes your bet: 5 for 1 turns $1 into $5, and 5 to 1 into $6.",
                  r"(?<![\d,])[\d,]*\d for 1"),
    "full house": Term("Three cards of one rank, and two of another."),
    "hard": Term("A blackjack total with no ace that counts 11.", r"hard(?= (?:1\d|9)\b)"),
    "hole card": Term("The dealer's face-down card."),
    "house edge": Term("The share of each bet that the casino keeps in the long run. At 2%, a $15 "
                       "bet costs 30¢ on average.", "house edge|house keeps"),
    "index": Term("The count from which a play overrules the chart.", "index(?: plays?)?"),
    "insurance": Term("A side bet, offered under an ace, that the dealer has blackjack. Say no."),
    "kicker": Term("An odd card beside a pair, or three or four of a kind.", "kickers?"),
    "la partage": Term("A roulette rule: on zero, an even-money bet loses only half."),
    "natural": Term("The best start in two cards: 21 in blackjack, or 8 or 9 in baccarat."),
    "odds bet": Term("An extra craps bet behind the line, paid at its true chance. 3-4-5 says "
                     "how many times your line bet it may be.", "odds bet|3-4-5×? odds"),
    "pass line": Term("The main craps bet. It wins on a first roll of 7 or 11, or if the point "
                      "comes again before a 7.", "pass (?:line|bet)"),
    "peek": Term("The dealer checks for blackjack before you play your hand.", "peeks?"),
    "point": Term("In craps, the number that must come again before a 7: 4, 5, 6, 8, 9 or 10.",
                  "(?:(?<=the )|(?<= a ))point"),
    "puck": Term("The disc that marks the point. It says Off when there is none."),
    "push": Term("A tie: you keep your bet, and win nothing.", "push(?! your)(?:es|ed)?"),
    "rail": Term("The edge of a craps table, with grooves that hold your chips.",
                 "(?<=the )rail"),
    "ramp": Term("How much a card counter bets at each count."),
    "royal": Term("10, jack, queen, king and ace of one suit. Four to a royal is any four of "
                  "those.", "royal(?: flush)?"),
    "running count": Term("A counter's sum for the cards seen since the shuffle. In Hi-Lo, 2 to 6 "
                          "add 1, and tens and aces take 1 away."),
    "shoe": Term("The box of several shuffled decks from which cards are dealt."),
    "shooter": Term("The player who throws the dice."),
    "side bet": Term("An optional bet beside the main one. It nearly always costs more.",
                     "side bets?"),
    "soft": Term("A blackjack total in which an ace counts 11, so that one card cannot bust it. "
                 "Ace and 6 is soft 17.", r"soft(?= \d|” total)"),
    "straight": Term("Cards in a row, such as 5-6-7-8-9. In one suit they are a straight flush.",
                     "(?<=a )straight(?: flush)?"),
    "surrender": Term("To give up a hand at once, and get half of your bet back. Late surrender "
                      "comes after the dealer's peek.", "(?:late |early )?surrender"),
    "true count": Term("The running count divided by the decks left: +6 with three decks left is "
                       "+2. The higher it is, the better for you."),
    "upcard": Term("The dealer's face-up card.", "upcards?"),
}  # fmt: skip

_NO_PLACE_FOR_A_BUTTON = re.compile(r"<(/?)(?:a|button|h\d|label|select|summary|svg|table)\b")


@cache
def _any_term() -> re.Pattern[str]:
    """A group for each. What follows "Press" is a button's name, and is left alone."""
    groups = "|".join(f"({term.pattern or name})" for name, term in GLOSSARY.items())
    return re.compile(rf"(?<![\w-])(?<!press )“?(?:{groups})(?![\w-])", re.IGNORECASE)


def _key(name: str, place: str) -> str:
    """`place` tells it from the same term elsewhere on the page."""
    return f"{place}-{name.replace(' ', '-')}"


def term(words: h.Node, name: str, place: str) -> h.Element:
    """It opens the `meaning` of the same name and place, which must be on the page too."""
    return h.button(".term", type="button", popovertarget=_key(name, place))[words]


@cache
def meaning(name: str, place: str) -> Markup:
    note = h.span(".meaning", id=_key(name, place), popover=True, role="note")
    return rendered(note[h.b[name], " ", GLOSSARY[name].meaning])


def explained(content: h.Node, place: str) -> Markup:
    """The same content, with the first use of each term made tappable."""
    names, seen, depth = list(GLOSSARY), set(), 0

    def once(found: re.Match[str]) -> str:
        name = names[(found.lastindex or 0) - 1]
        if name in seen:
            return found[0]
        seen.add(name)
        return rendered((term(found[0], name, place), meaning(name, place)))

    pieces = []
    for piece in re.split("(<[^>]*>)", str(rendered(content))):
        if tag := _NO_PLACE_FOR_A_BUTTON.match(piece):
            depth += -1 if tag[1] else 1
        pieces.append(piece if depth or piece.startswith("<") else _any_term().sub(once, piece))
    return Markup("".join(pieces))
