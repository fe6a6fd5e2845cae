"""A table's rules in words, from its data."""

from casino.engine.money import dollars
from casino.engine.wording import capital, counted
from casino.games.blackjack.rules import DOUBLING, SEVEN_CARD_BONUS, STREAK_BONUS, Blackjack


def house_rules(rules: Blackjack) -> list[str]:
    """Every rule of a table, from its data."""
    peek = {"none": "No peek", "ace": "Peek under an ace", "ace-ten": "Peek under an ace or ten"}
    aces = "one card each" if not rules.hit_split_aces else "play on"
    lines = [
        f"{counted(rules.decks, 'deck')}, reshuffled at {counted(rules.reshuffle_at, 'card')}",
        *headlines(rules),
        peek[rules.peek],
        f"Double on {DOUBLING[rules.double]}",
        "Double after a split" if rules.double_after_split else "No double after a split",
        "No splitting"
        if rules.most_hands == 1
        else f"Split equal {rules.split_by}s to {rules.most_hands} hands. Split aces: {aces}, "
        + ("resplit" if rules.resplit_aces else "no resplit"),
        "Two blackjacks push" if rules.naturals_push else "The dealer wins blackjack ties",
    ]
    return lines + extras_at(rules)


def headlines(rules: Blackjack) -> list[str]:
    return [
        f"Blackjack pays {rules.natural_pays.replace(':', ' to ')}",
        "Dealer hits soft 17" if rules.hits_soft_17 else "Dealer stands on every 17",
    ]


def surrender_name(rules: Blackjack) -> str:
    return capital(rules.implied or "late surrender")


def surrender_help(rules: Blackjack) -> str:
    gives_up = "gives up the hand for half your stake"
    if rules.peek == "ace-ten":
        return f"Late surrender {gives_up}, once the dealer has checked for blackjack."
    if rules.surrender == "late":
        return f"Late surrender {gives_up}, but a dealer's blackjack still takes it all."
    return f"Early surrender {gives_up}, even if the dealer then turns up blackjack."


def extras_at(rules: Blackjack) -> list[str]:
    extras = {
        "Any 21 wins at once": rules.wins_at_21,
        surrender_name(rules): bool(rules.surrender),
        f"Seven cards {dollars(SEVEN_CARD_BONUS)}": rules.seven_card_bonus,
        f"Three blackjacks {dollars(STREAK_BONUS)}": rules.streak_bonus,
        "Insurance pays 2 to 1": rules.insurance,
    }
    return [words for words, offered in extras.items() if offered]
