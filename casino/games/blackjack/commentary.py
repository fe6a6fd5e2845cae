"""What the table says as a round of blackjack goes by: each card, and the rule behind it."""

from collections.abc import Sequence

from casino.engine.cards import Card
from casino.engine.money import dollars
from casino.engine.wording import listed
from casino.games.blackjack import sides
from casino.games.blackjack.hand import Hand
from casino.games.blackjack.rules import SEVEN_CARD_BONUS, Blackjack


def _says(hand: Hand, verb: str) -> str:
    """`You hit`, `Seat 2 hits`."""
    return f"Seat {hand.seat} {verb}s" if hand.seat else f"You {verb}"


def _holding(hand: Hand) -> str:
    return f"{listed(card.name for card in hand.cards)}: {hand.describe()}"


def dealt(hands: Sequence[Hand], upcard: Card) -> str:
    held = " ".join(f"{_says(hand, 'get')} {_holding(hand)}." for hand in hands)
    return f"{held} The dealer shows {upcard.name}."


def played(move: str, hands: Sequence[Hand]) -> str:
    hand = hands[0]
    if move == "split":
        return f"{_says(hand, move)}. First, {_holding(hand)}. Second, {_holding(hands[1])}."
    if move in ("hit", "double"):
        return f"{_says(hand, move)}, {hand.cards[-1].name}: {hand.describe()}."
    return f"{_says(hand, move)}."


def dealer_card(verb: str, card: Card, dealer: Hand) -> str:
    return f"The dealer {verb} {card.name}: {dealer.describe()}."


def insurance_offer(rules: Blackjack, hand: Hand) -> str:
    price = dollars(hand.stake // 2)
    if hand.natural and rules.even_money:
        sure = dollars(hand.stake)
        return f"Even money? Insure for {price} and you win {sure} whatever the dealer has."
    return f"Insurance? It costs {price} and pays 2:1 if the dealer has blackjack."


def rule_behind(rules: Blackjack, move: str, hand: Hand) -> str | None:
    """A word on the player's move, where its effect may surprise."""
    if move == "split" and hand.split_ace and not rules.hit_split_aces:
        return "Split aces get one card each."
    if move == "split":
        return "Each hand has its own stake. Play them in turn."
    if move == "double":
        return "A double gets exactly one card."
    if move == "hit" and sum(card.rank == "A" for card in hand.cards) > 1:
        return "One ace counts 11 if that fits; every other ace counts 1."
    return None


def verdict(
    rules: Blackjack, hands: Sequence[Hand], dealer: Hand, peeked: bool, insurance: int
) -> tuple[str, ...]:
    """Why the round ended as it did."""
    first = hands[0]
    if len(hands) == 1:
        reasons = [_why(rules, first, dealer, peeked)]
    else:
        theirs = f"busts with {dealer.total}" if dealer.bust else f"has {dealer.describe()}"
        reasons = [f"The dealer {theirs}; each hand is settled alone."]
        if first.split_ace and not rules.hit_split_aces:
            reasons.append("Split aces get one card each.")
        if any(len(hand.cards) == 2 and hand.total.value == 21 for hand in hands):
            reasons.append("21 after a split is no blackjack.")
    if first.last_move == "double" and len(hands) == 1:
        reasons.append("You doubled: one card, twice the stake.")
    if first.last_move != "surrender" and rules.dealer_draws(dealer.total):
        reasons.append("The dealer has no need to draw.")
    if insurance and dealer.natural:
        reasons.append(f"Insurance pays 2:1 and wins {dollars(2 * insurance)}.")
    elif insurance:
        reasons.append(f"The {dollars(insurance)} insurance is lost.")
    return tuple(reasons)


def side_bet(spot: str, stake: int, cards: sides.FirstCards) -> str:
    label, net = sides.SIDE_SPOTS[spot].label, sides.net_on(spot, stake, cards)
    if line := sides.made(spot, cards):
        return f"Your {label} bet wins {dollars(net)}: {line}, {sides.PAYS[spot][line]}:1."
    lack = "no pair" if spot == sides.PAIRS else "no flush, straight or three of a kind"
    return f"Your {label} bet loses {dollars(stake)}: {lack}."


def _why(rules: Blackjack, hand: Hand, dealer: Hand, peeked: bool) -> str:
    yours, theirs = hand.total.value, dealer.total.value
    if hand.result == "surrender":
        return "You surrender, and half your stake comes back."
    if hand.last_move == "surrender":
        return "Surrender is late here, so the dealer's blackjack takes the whole stake."
    if hand.result == "bust":
        return f"You bust with {yours}."
    if hand.result == "seven cards":
        return f"Seven cards without busting win {dollars(SEVEN_CARD_BONUS)}."
    if hand.result == "blackjack":
        return f"Blackjack pays {rules.natural_pays}."
    if hand.natural:
        return "Two blackjacks push." if rules.naturals_push else "The dealer wins blackjack ties."
    if dealer.natural and hand.result == "push":
        return "Your 21 pushes with the dealer's blackjack."
    if dealer.natural:
        return "The peek finds blackjack." if peeked else "The dealer has blackjack."
    if rules.wins_at_21 and yours == 21:
        return "21 wins at once."
    if dealer.bust:
        return f"The dealer busts with {theirs}."
    if hand.result == "push":
        return f"You both have {yours}."
    if hand.result == "win":
        return f"Your {yours} beats the dealer's {theirs}."
    return f"The dealer's {theirs} beats your {yours}."
