"""Playing cards, written rank then suit: `As Td 7h 2c`."""

from casino.engine.refusal import Refusal
from casino.engine.wording import quoted

RANKS = "23456789TJQKA"
SUITS = "cdhs"

_RANK_NAMES = {"T": "10", "J": "jack", "Q": "queen", "K": "king", "A": "ace"}
_SUIT_NAMES = {"c": "clubs", "d": "diamonds", "h": "hearts", "s": "spades"}
_SUIT_SIGNS = {"c": "♣", "d": "♦", "h": "♥", "s": "♠"}


class Card(str):
    """A card is its own notation, so moves, links and saves need no conversion."""

    __slots__ = ()

    @property
    def rank(self) -> str:
        return self[0]

    @property
    def suit(self) -> str:
        return self[1]

    @property
    def height(self) -> int:
        """2 to 14, aces high."""
        return RANKS.index(self[0]) + 2

    @property
    def index_text(self) -> str:
        """What is printed in the card's corner."""
        return "10" if self[0] == "T" else self[0]

    @property
    def sign(self) -> str:
        """`10♥`."""
        return self.index_text + _SUIT_SIGNS[self[1]]

    @property
    def name(self) -> str:
        """`queen of hearts`."""
        return f"{rank_name(self[0])} of {_SUIT_NAMES[self[1]]}"


DECK = tuple(Card(rank + suit) for rank in RANKS for suit in SUITS)

_SPELLINGS = {
    (rank + suit).lower(): card
    for card in DECK
    for rank in (card.rank, card.index_text)
    for suit in (card.suit, _SUIT_SIGNS[card.suit])
}


def rank_name(rank: str) -> str:
    return _RANK_NAMES.get(rank, rank)


def read_card(word: str) -> Card:
    try:
        return _SPELLINGS[word.lower()]
    except KeyError:
        raise Refusal(
            f"{quoted(word)} is not a card. Write a rank and a suit, like As, Td, 7h or 2c."
        ) from None
