"""What may differ from one blackjack table to the next, and what each rule allows and pays."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self

from casino.engine.bets import MAIN, Bet, Spot, by_name
from casino.engine.cards import Card
from casino.engine.chance import Pack, decks
from casino.engine.money import DOLLAR
from casino.engine.odds import Advice
from casino.engine.ramp import HAND_SPOTS
from casino.engine.refusal import Refusal
from casino.engine.rules import OtherNames, Rules
from casino.games.blackjack.hand import ACE, TEN, Hand, Total, points
from casino.games.blackjack.sides import PAIRS, SIDE_SPOTS, THREE, gain

PLAYS = ("hit", "stand", "double", "split", "surrender")
SEVEN_CARDS = 7
SEVEN_CARD_BONUS = 100 * DOLLAR
STREAK = 3
STREAK_BONUS = 500 * DOLLAR

DOUBLING = {
    "any": "any hand",
    "two": "any first two cards",
    "9-11": "a first two cards of 9 to 11",
    "10-11": "a first two cards of 10 or 11",
}


@dataclass(frozen=True, kw_only=True)
class Blackjack(Rules):
    """The rules of play. The defaults are those of the Las Vegas Strip."""

    decks: int = 6
    reshuffle_at: int = 78
    hits_soft_17: bool = False
    natural_pays: Literal["3:2", "6:5", "1:1"] = "3:2"
    peek: Literal["none", "ace", "ace-ten"] = "ace-ten"
    insurance: bool = True
    double: Literal["any", "two", "9-11", "10-11"] = "two"
    double_after_split: bool = True
    split_by: Literal["rank", "value"] = "value"
    most_hands: int = 4
    resplit_aces: bool = False
    hit_split_aces: bool = False
    surrender: bool | Literal["late"] = True  # True saves half even from an unpeeked natural.
    naturals_push: bool = True
    wins_at_21: bool = False
    seven_card_bonus: bool = False
    streak_bonus: bool = False
    side_bets: bool = field(default=True, compare=False, repr=False)  # They change no play.
    others: int = 0

    @property
    def pack(self) -> Pack[Card]:
        return decks(self.decks)

    @property
    def side_spots(self) -> Mapping[str, Spot]:
        return SIDE_SPOTS if self.side_bets else {}

    @property
    def hand_spots(self) -> tuple[str, ...]:
        """The house games, which have no side bets or else a bonus, deal a player one hand."""
        return HAND_SPOTS if self.side_bets and not self.has_bonuses else (MAIN,)

    @property
    def spots(self) -> Mapping[str, Spot]:
        return by_name(*map(Spot, self.hand_spots), *self.side_spots.values())

    def read_bet(self, text: str) -> Bet:
        if len(self.hand_spots) == 1 and re.search(r"hand\W*[23]", text, re.IGNORECASE):
            where = "With a bonus on" if self.side_bets else "At this table"
            raise Refusal(f"{where} you play one hand at a time.")
        bet, (_, second, third) = super().read_bet(text), HAND_SPOTS
        if third in bet.stakes and second not in bet.stakes:
            raise Refusal(f"A bet on {third} needs one on {second} beside it.")
        return bet

    def side_gain(self, spot: str) -> float:
        return gain(spot, self.decks)

    @property
    def other_names(self) -> OtherNames:
        return {
            MAIN: ("hand", "hand 1", "first hand"),
            "hand-2": ("second hand",),
            "hand-3": ("third hand",),
            THREE: ("21 plus 3",),
            PAIRS: ("pair", "perfect pairs"),
        }

    def changed(self, values: Mapping[str, Any]) -> Self:
        """Unless it is given, the reshuffle comes at the same share of a new shoe."""
        share = self.reshuffle_at * values.get("decks", self.decks) // self.decks
        rules = super().changed({"reshuffle_at": share, **values})
        if rules.reshuffle_at > rules.pack.size:
            raise Refusal(
                f"The shoe holds {rules.pack.size} cards, "
                f"so it cannot be reshuffled with {rules.reshuffle_at} left."
            )
        return rules

    def for_odds(self) -> Self:
        rules = self if self.has_bonuses else super().for_odds()
        return replace(rules, reshuffle_at=0, others=0)

    @property
    def has_bonuses(self) -> bool:
        """They are fixed sums, so with them the odds depend on the bet."""
        return self.seven_card_bonus or self.streak_bonus

    @property
    def even_money(self) -> bool:
        """Insuring a natural wins exactly the bet, whatever the dealer has, only on these terms."""
        return self.natural_pays == "3:2" and self.naturals_push

    def natural_win(self, stake: int) -> int:
        won, per = self.natural_pays.split(":")
        return stake * int(won) // int(per)

    def peeks_under(self, upcard: int) -> bool:
        return (upcard == ACE and self.peek != "none") or (upcard == TEN and self.peek == "ace-ten")

    def surrender_is_early(self, upcard: int) -> bool:
        """Whether a natural may yet turn up, and a surrender save half from it."""
        return self.surrender is True and upcard in (ACE, TEN) and not self.peeks_under(upcard)

    @property
    def implied(self) -> str:
        if self.surrender_is_early(ACE):
            return "early surrender"
        return "early surrender v 10" if self.surrender_is_early(TEN) else ""

    def surrender_at_risk(self, upcard: int) -> bool:
        """Whether a natural may yet turn up, and take all of a surrendered stake."""
        return self.surrender == "late" and upcard in (ACE, TEN) and not self.peeks_under(upcard)

    def dealer_draws(self, total: Total) -> bool:
        return total.value < 17 or (total.value == 17 and total.soft and self.hits_soft_17)

    def may_double(self, total: int, cards: int, from_split: bool) -> bool:
        if from_split and not self.double_after_split:
            return False
        if self.double == "any":
            return True
        lowest, highest = {"9-11": (9, 11), "10-11": (10, 11)}.get(self.double, (0, 21))
        return cards == 2 and lowest <= total <= highest

    def pairs(self, first: Card, second: Card) -> bool:
        if self.split_by == "rank":
            return first.rank == second.rank
        return points(first) == points(second)

    def has_seven_cards(self, hand: Hand) -> bool:
        return self.seven_card_bonus and len(hand.cards) >= SEVEN_CARDS and not hand.bust

    def forbids(self, verb: str, hand: Hand, hands_held: int) -> str | None:
        """Why this hand may not make this move, if it may not."""
        if verb in ("hit", "double") and hand.split_ace and not self.hit_split_aces:
            return "Split aces get one card each."
        if verb == "double" and hand.from_split and not self.double_after_split:
            return "This table has no doubling after a split."
        if verb == "double" and not self.may_double(hand.total.value, len(hand.cards), False):
            return f"At this table you can double only on {DOUBLING[self.double]}."
        if verb == "split":
            return self._forbids_split(hand, hands_held)
        if verb == "surrender" and not self.surrender:
            return "This table has no surrender."
        if verb == "surrender" and (len(hand.cards) > 2 or hand.from_split):
            return "Surrender must be your first decision."
        return None

    def _forbids_split(self, hand: Hand, hands_held: int) -> str | None:
        if self.most_hands == 1:
            return "This table has no splitting."
        if len(hand.cards) != 2 or not self.pairs(*hand.cards):
            return f"A split needs exactly two cards of the same {self.split_by}."
        if hands_held >= self.most_hands:
            return f"You can split to {self.most_hands} hands at most."
        if hand.split_ace and not self.resplit_aces:
            return "Aces can be split only once."
        return None

    def open_moves(self, hand: Hand, hands_held: int = 1) -> list[str]:
        return [verb for verb in PLAYS if not self.forbids(verb, hand, hands_held)]

    def finished(self, hand: Hand, hands_held: int) -> bool:
        """Whether the hand has nothing left to decide."""
        if hand.last_move in ("stand", "double", "surrender"):
            return True
        if hand.total.value >= 21 or self.has_seven_cards(hand):
            return True
        return all(self.forbids(verb, hand, hands_held) for verb in ("hit", "split"))

    def needs_dealer(self, hand: Hand) -> bool:
        """Whether the dealer's draw can still change this hand's result."""
        won = hand.natural or self.has_seven_cards(hand)
        won = won or (self.wins_at_21 and hand.total.value == 21)
        return not (won or hand.bust or hand.last_move == "surrender")

    def judge(self, hand: Hand, dealer: Hand) -> tuple[str, int]:
        """A finished hand's result, and its net gain."""
        stake, total = hand.stake, hand.total.value
        if hand.last_move == "surrender":
            too_late = self.surrender == "late" and dealer.natural
            return ("lose", -stake) if too_late else ("surrender", -stake // 2)
        if hand.bust:
            return "bust", -stake
        if self.has_seven_cards(hand):
            return "seven cards", SEVEN_CARD_BONUS
        if hand.natural and not dealer.natural:
            return "blackjack", self.natural_win(stake)
        if hand.natural:
            return ("push", 0) if self.naturals_push else ("lose", -stake)
        if self.wins_at_21 and total == 21:
            return ("push", 0) if dealer.natural else ("win", stake)
        if dealer.natural:
            return "lose", -stake
        if dealer.bust or total > dealer.total.value:
            return "win", stake
        return ("push", 0) if total == dealer.total.value else ("lose", -stake)


def bonus_decides(advice: Advice) -> bool:
    """Whether hitting is best only for the sake of the seven-card bonus."""
    leads = [advice.cost(move) for move in advice.values if move != "hit"]
    return advice.best == "hit" and any(lead < advice.facts.get("bonus", 0) for lead in leads)


def hand_stakes(bet: Bet) -> dict[str, int]:
    """The cents on each hand, by spot and in the order of play, without the side bets."""
    return {spot: bet.stakes[spot] for spot in HAND_SPOTS if spot in bet.stakes}
