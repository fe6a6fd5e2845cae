"""What is said as a round goes."""

from collections.abc import Iterator, Sequence

from casino.engine.bets import Bet
from casino.engine.cards import Card
from casino.engine.money import dollars
from casino.engine.wording import listed
from casino.games.three_card.pays import ANTE_BONUS, PAIR_PLUS, Ending, Result
from casino.games.three_card.ranking import strength_of


def read_out(hand: Sequence[Card]) -> str:
    return f"{listed(card.name for card in hand)}: {strength_of(hand).name}"


def choice(bet: Bet) -> str:
    return f"Play for another {dollars(bet.main)}, or fold and lose {dollars(bet.total)}."


def verdict(result: Result, yours: Sequence[Card], dealers: Sequence[Card]) -> str:
    mine, theirs = strength_of(yours), strength_of(dealers)
    # Two hands with one name are told apart by their cards.
    you, dealer = (
        (mine.spelt, theirs.spelt) if mine.name == theirs.name else (mine.name, theirs.name)
    )
    return {
        Result.FOLD: "You fold.",
        Result.UNQUALIFIED: "The dealer does not qualify, so the ante wins and Play pushes.",
        Result.WIN: f"Your {you} beats the dealer's {dealer}.",
        Result.PUSH: f"You both have {you}.",
        Result.LOSE: f"The dealer's {dealer} beats your {you}.",
    }[result]


def extras(ending: Ending, bet: Bet) -> Iterator[str]:
    """What the player's hand earns, whatever the dealer holds."""
    if ending.result is not Result.FOLD and ending.category in ANTE_BONUS:
        yield f"The ante bonus pays {dollars(ANTE_BONUS[ending.category] * bet.main)}."
    if net := ending.nets(bet).get(PAIR_PLUS):
        yield f"Pair Plus {'wins' if net > 0 else 'loses'} {dollars(abs(net))}."
