"""A round of blackjack: deal, insurance, peek, each hand in turn, the dealer, settling."""

from casino.engine.bets import Bet
from casino.engine.cards import Card
from casino.engine.chance import Shoe
from casino.engine.money import dollars
from casino.engine.round import Memory, Round
from casino.games.blackjack import commentary, seats
from casino.games.blackjack.hand import ACE, YOU, Hand, points
from casino.games.blackjack.rules import STREAK, STREAK_BONUS, HandRules

PLAYS = ("hit", "stand", "double", "split", "surrender")
INSURANCE = ("insure", "decline")


class BlackjackRound(Round[HandRules, Card]):
    verbs = PLAYS + INSURANCE

    def __init__(self, rules: HandRules, bet: Bet, shoe: Shoe[Card], memory: Memory) -> None:
        super().__init__(rules, bet, shoe, memory)
        self.hands = tuple(
            Hand(stake=bet.main if seat == YOU else seats.stake_of(seat, rules), seat=seat)
            for seat in seats.order_of_play(rules.others)
        )
        self.dealer = Hand()  # The first card is the hole card.
        self.turn: int | None = None  # An index into `hands`.
        self.offering_insurance = False
        self.insurance = 0
        self.peeked = False
        self.hole_shown = False
        self._solo: tuple[Card, ...] = ()

    @property
    def upcard(self) -> Card:
        return self.dealer.cards[1]

    @property
    def hand(self) -> Hand:
        """The hand whose turn it is; the player's, while it is nobody's."""
        return self.hands_at(YOU)[0] if self.turn is None else self.hands[self.turn]

    def hands_at(self, seat: int) -> list[Hand]:
        return [hand for hand in self.hands if hand.seat == seat]

    @property
    def streak(self) -> int:
        """The player's naturals in a row, counting this round once it is over."""
        before = self.memory.get("streak", 0) % STREAK
        if not self.over or self.void:
            return before
        return before + 1 if self.hands_at(YOU)[0].natural else 0

    def purse(self, seat: int) -> int:
        """A computer seat's money, less what it has on the table."""
        purse = seats.purse_of(seat, self.rules, self.memory)
        return purse if self.void else purse + sum(hand.net for hand in self.hands_at(seat))

    # What the house asks

    @property
    def hidden(self) -> tuple[Card, ...]:
        return () if self.hole_shown else self.dealer.cards[:1]

    @property
    def outcomes(self) -> tuple[int, ...]:
        return (0,) if self.void else tuple(hand.net for hand in self.hands_at(YOU))

    @property
    def solo_deal(self) -> list[Card]:
        return list(self._solo)

    def layout(self) -> dict[str, tuple[Card, ...]]:
        yours = self.hands_at(YOU)
        names = [f"Hand {n + 1}" for n in range(len(yours))] if len(yours) > 1 else ["You"]
        held = {name: hand.cards for name, hand in zip(names, yours, strict=True)}
        return {**held, "Dealer": self.dealer.cards}

    def remembered(self) -> Memory:
        purses = {f"purse-{seat}": self.purse(seat) for seat in range(1, self.rules.others + 1)}
        return {**self.memory, **purses, "streak": self.streak % STREAK}

    def leave(self) -> None:
        self.memory = {**self.memory, "streak": 0}

    def objection(self, verb: str) -> str | None:
        if self.offering_insurance:
            return None if verb in INSURANCE else "Decide on insurance first: insure or decline."
        if verb in INSURANCE:
            return "Insurance is not on offer now."
        return self.rules.forbids(verb, self.hand, len(self.hands_at(self.hand.seat)))

    def price(self, verb: str) -> int:
        if verb == "insure":
            return self.bet.main // 2
        return self.hand.stake if verb in ("double", "split") else 0

    # The course of the round

    def deal(self) -> None:
        for _ in range(2):
            self.hands = tuple(hand.taking(self._card_for(hand.seat)) for hand in self.hands)
            self.dealer = self.dealer.taking(self._card_for(YOU))
        self.show("deal", commentary.dealt(self.hands, self.upcard))
        if self.rules.insurance and points(self.upcard) == ACE:
            self.offering_insurance = True
            self.note(commentary.insurance_offer(self.rules, self.hand))
        else:
            self._peek()

    def act(self, move: str) -> None:
        if move in INSURANCE:
            self.offering_insurance = False
            self.insurance = self.price(move)
            self._peek()
        else:
            self._play_hand(move)
            self._go_round()

    def _card_for(self, seat: int) -> Card:
        card = self.draw()
        if seat == YOU:
            self._solo += (card,)
        return card

    def _peek(self) -> None:
        if self.rules.peeks_under(points(self.upcard)):
            self.peeked = True
            self.show("peek", "The dealer peeks for blackjack.")
            if self.dealer.natural:
                self._finish()
                return
            lost = f", so your {dollars(self.insurance)} insurance is lost" * bool(self.insurance)
            self.note(f"The peek finds no blackjack{lost}.")
        self.turn = 0
        self._go_round()

    def _go_round(self) -> None:
        """Play on until the player has a decision to make or the round is over."""
        assert self.turn is not None
        while self.turn < len(self.hands):
            hand = self.hand
            if self.rules.finished(hand, len(self.hands_at(hand.seat))):
                self.turn += 1
            elif hand.seat == YOU:
                return
            else:
                allowed = [verb for verb in PLAYS if not self.objection(verb)]
                self._play_hand(seats.basic_move(hand, points(self.upcard), allowed))
        self._finish()

    def _play_hand(self, move: str) -> None:
        assert self.turn is not None
        hand = self.hand._replace(last_move=move)
        if move == "split":
            halves = [hand._replace(cards=(card,), from_split=True) for card in hand.cards]
            played = [half.taking(self._card_for(hand.seat)) for half in halves]
        elif move == "double":
            played = [hand._replace(stake=2 * hand.stake).taking(self._card_for(hand.seat))]
        elif move == "hit":
            played = [hand.taking(self._card_for(hand.seat))]
        else:
            played = [hand]
        self.hands = (*self.hands[: self.turn], *played, *self.hands[self.turn + 1 :])
        self.show(move, commentary.played(move, played))
        if hand.seat == YOU and (reason := commentary.rule_behind(self.rules, move, played[0])):
            self.note(reason)

    def _finish(self) -> None:
        self.turn, self.hole_shown = None, True
        self.show("turn", commentary.dealer_card("turns up", self.dealer.cards[0], self.dealer))
        if any(self.rules.needs_dealer(hand) for hand in self.hands):
            while self.rules.dealer_draws(self.dealer.total):
                self.dealer = self.dealer.taking(card := self._card_for(YOU))
                self.show("draw", commentary.dealer_card("draws", card, self.dealer))
        self._settle()

    def _settle(self) -> None:
        judged = [(hand, *self.rules.judge(hand, self.dealer)) for hand in self.hands]
        self.hands = tuple(
            hand._replace(result=result, returned=hand.stake + net) for hand, result, net in judged
        )
        yours = self.hands_at(YOU)
        self.notes = commentary.verdict(self.rules, yours, self.dealer, self.peeked, self.insurance)
        insured = 3 * self.insurance if self.dealer.natural else 0  # 2:1, and the stake back.
        self.pay(sum(hand.returned for hand in yours) + insured)
        if self.rules.streak_bonus and self.streak == STREAK:
            self.returned += STREAK_BONUS
            self.note(f"Three blackjacks running win {dollars(STREAK_BONUS)} more!")
