"""A round of blackjack: deal, insurance, peek, each hand in turn, the dealer, settling."""

from typing import Any

from casino.engine.bets import MAIN, Ratio, Spot
from casino.engine.cards import Card, rank_name
from casino.engine.money import dollars
from casino.engine.moves import SIT_OUT
from casino.engine.round import Memory, Round, Showpiece
from casino.engine.wins import Win
from casino.games.blackjack import commentary, seats, sides
from casino.games.blackjack.hand import ACE, STAND_IN, Hand, points
from casino.games.blackjack.rules import PLAYS, STREAK, STREAK_BONUS, Blackjack, hand_stakes

INSURING = ("insure", "decline")
INSURANCE = Spot("insurance", Ratio(2))


class BlackjackRound(Round[Blackjack, Card]):
    verbs = PLAYS + INSURING

    hands: tuple[Hand, ...] = ()  # In the order of play.
    dealer: Hand = Hand()  # The first card is the hole card.
    turn: int | None = None  # An index into `hands`.
    offering_insurance: bool = False
    peeked: bool = False
    hole_shown: bool = False
    solo: tuple[Card, ...] = ()  # The cards that went to the player or the dealer.

    @property
    def upcard(self) -> Card:
        return self.dealer.cards[1]

    @property
    def hand(self) -> Hand:
        """The hand whose turn it is; the player's, while it is nobody's."""
        return self.yours[0] if self.turn is None else self.hands[self.turn]

    @property
    def yours(self) -> list[Hand]:
        """Those in the player's seat, a stand-in's too."""
        return self.hands_at(None)

    @property
    def sitting_out(self) -> bool:
        return self.begun and not self.bet.stakes

    @property
    def unit(self) -> int:
        """The first bet on the hand in play."""
        return self.bet.stakes.get(self.hand.spot, 0) if self.hands else self.bet.main

    @property
    def insurance(self) -> int:
        return self.staked_on(INSURANCE.name)

    @property
    def first_cards(self) -> sides.FirstCards:
        """The main hand's first two cards and the upcard, whatever has been split since."""
        return self.solo[0], self.solo[len(hand_stakes(self.bet)) + 1], self.upcard

    def hands_at(self, seat: int | None) -> list[Hand]:
        return [hand for hand in self.hands if hand.seat == seat]

    def split_from(self, hand: Hand) -> list[Hand]:
        """All that one bet has become: the hand itself, and any that were split from it."""
        return [each for each in self.hands_at(hand.seat) if each.spot == hand.spot]

    def name_of(self, hand: Hand) -> str:
        """`Hand 2`, counting the player's from the left. A lone hand needs no name."""
        numbers = [n for n, each in enumerate(self.yours, 1) if each is hand]
        return f"Hand {numbers[0]}" if numbers and len(self.yours) > 1 else ""

    @property
    def streak(self) -> int:
        """The player's naturals in a row, counting this round once it is over."""
        before = self.memory.get("streak", 0) % STREAK
        if not self.over or self.void:
            return before
        return before + 1 if self.yours[0].natural and not self.sitting_out else 0

    def purse(self, seat: int) -> int:
        """A computer seat's money, less what it has on the table."""
        purse = seats.purse_of(seat, self.rules, self.memory)
        return purse if self.void else purse + sum(hand.net for hand in self.hands_at(seat))

    # What the runner asks

    @property
    def hidden(self) -> tuple[Card, ...]:
        return () if self.hole_shown else self.dealer.cards[:1]

    @property
    def outcomes(self) -> tuple[int, ...]:
        if len(self.yours) == 1 or self.void:
            return (self.net - sum(map(self.net_on, self.rules.side_spots)),)
        return tuple(
            hand.net + (0 if hand.from_split else self._insurance_net(hand.insured))
            for hand in self.yours
        )

    @property
    def solo_deal(self) -> list[Card]:
        return list(self.solo)

    def name_win(self, win: Win, spot: str) -> Win:
        hand = self.yours[0]
        if self.rules.streak_bonus and self.streak == STREAK:
            return Win("jackpot", "Three blackjacks", hand.cards)
        if spot in sides.PAYS and win.tier != "small":
            return Win(win.tier, sides.made(spot, self.first_cards) or win.name, self.first_cards)
        # The bonuses are fixed sums, so what they come to in stakes says nothing.
        rare = [each.result for each in self.yours if each.result in ("blackjack", "seven cards")]
        return Win("big", rare[0]) if rare else Win("small")

    def layout(self) -> dict[str, tuple[Card, ...]]:
        held = {self.name_of(hand) or "You": hand.cards for hand in self.yours}
        return {**held, "Dealer": self.dealer.cards}

    def showpiece(self) -> Showpiece:
        if not self.over:
            facing = f"{self.hand.describe()} against the dealer’s {rank_name(self.upcard.rank)}"
            return Showpiece(facing, self.hand.cards)
        hand = max(self.yours, key=lambda hand: hand.net)
        if self.rules.streak_bonus and self.streak == STREAK:
            return Showpiece("three blackjacks running", hand.cards)
        side = max(self.rules.side_spots, key=self.net_on, default="")
        if side and self.net_on(side) > max(hand.net, 0):
            return Showpiece(sides.made(side, self.first_cards) or side, self.first_cards)
        if hand.result == "seven cards":
            return Showpiece(hand.result, hand.cards)
        if hand.natural:
            return Showpiece("blackjack", hand.cards)
        dealer = "a bust" if self.dealer.bust else self.dealer.describe()
        return Showpiece(f"{hand.describe()} against {dealer}", hand.cards)

    def state(self) -> dict[str, Any]:
        def shown(hand: Hand) -> dict[str, Any]:
            return {"cards": hand.cards, "total": hand.total.value, "soft": hand.total.soft}

        def held(hand: Hand) -> dict[str, Any]:
            active = not self.over and hand is self.hand
            bet = {"spot": hand.spot, "stake": hand.stake}
            return shown(hand) | bet | {"active": active, "result": hand.result}

        return {
            "hands": [held(hand) for hand in self.yours],
            "dealer": shown(Hand(self.dealer.cards[len(self.hidden) :])),
            "others": [shown(hand) | {"seat": hand.seat} for hand in self.hands if hand.seat],
        }

    def remembered(self) -> Memory:
        purses = {f"purse-{seat}": self.purse(seat) for seat in range(1, self.rules.others + 1)}
        return {**self.memory, **purses, "streak": self.streak % STREAK}

    def leave(self) -> None:
        self.memory = {**self.memory, "streak": 0}

    def refusal(self, verb: str, balance: int) -> str | None:
        """Sitting out is no way to play, so it is allowed between rounds but never listed."""
        return None if verb == SIT_OUT and not self.begun else super().refusal(verb, balance)

    def objection(self, verb: str) -> str | None:
        if self.offering_insurance:
            return None if verb in INSURING else "Decide on insurance first: insure or decline."
        if verb == "bet":
            return None
        if verb in INSURING:
            return "Insurance is not on offer now."
        return self.rules.forbids(verb, self.hand, len(self.split_from(self.hand)))

    def price(self, verb: str) -> int:
        if verb == "insure":
            return self.unit // 2
        return self.hand.stake if verb in ("double", "split") else super().price(verb)

    # The course of the round

    def deal(self) -> None:
        before, after = (
            [Hand(stake=seats.stake_of(seat, self.rules), seat=seat) for seat in side]
            for side in seats.either_side(self.rules.others)
        )
        stakes = hand_stakes(self.bet) or {STAND_IN: 0}
        yours = [Hand(stake=stake, spot=spot) for spot, stake in stakes.items()]
        self.hands = (*before, *yours, *after)
        for _ in range(2):
            self.hands = tuple(map(self._deal_to, self.hands))
            self.dealer = self._deal_to(self.dealer)
        self.show("deal", commentary.dealt(self.hands, self.upcard, self.name_of))
        if self.rules.insurance and points(self.upcard) == ACE and not self.sitting_out:
            self._offer_insurance(len(before))
        else:
            self._peek()

    def act(self, move: str) -> None:
        if move == SIT_OUT:
            self.deal()
        elif move in INSURING:
            self._answer_insurance(self.price(move))
        else:
            if price := self.price(move):
                self.stake(self.hand.spot, price)
            self._play_hand(move)
            self._go_round()

    def _offer_insurance(self, place: int) -> None:
        self.turn, self.offering_insurance = place, True
        self.note(commentary.insurance_offer(self.rules, self.hand, self.name_of(self.hand)))

    def _answer_insurance(self, cover: int) -> None:
        """Each of the player's hands is asked in turn, and then the dealer peeks."""
        assert self.turn is not None
        last = self.hand is self.yours[-1]
        if cover:
            self.stake(INSURANCE.name, cover)
            self._replace_hand(self.hand._replace(insured=cover))
        if last:
            self.turn, self.offering_insurance = None, False
            self._peek()
        else:
            self._offer_insurance(self.turn + 1)

    def _replace_hand(self, *hands: Hand) -> None:
        assert self.turn is not None
        self.hands = (*self.hands[: self.turn], *hands, *self.hands[self.turn + 1 :])

    def _deal_to(self, hand: Hand) -> Hand:
        card = self.draw()
        if not hand.seat:
            self.solo += (card,)
        return hand.taking(card)

    def _peek(self) -> None:
        if self.rules.peeks_under(points(self.upcard)):
            self.peeked = True
            self.show("peek", "The dealer peeks for blackjack.")
            if self.dealer.natural:
                self._play_dealer()
                return
            lost = f", so your {dollars(self.insurance)} insurance is lost"
            self.note(f"The peek finds no blackjack{lost if self.insurance else ''}.")
        self.turn = 0
        self._go_round()

    def _go_round(self) -> None:
        """Play on until the player has a decision to make or the round is over."""
        assert self.turn is not None
        while self.turn < len(self.hands):
            hand, held = self.hand, len(self.split_from(self.hand))
            if self.rules.finished(hand, held):
                self.turn += 1
            elif not hand.by_computer:
                return
            else:
                allowed = self.rules.open_moves(hand, held)
                self._play_hand(seats.basic_move(hand, points(self.upcard), allowed))
        self._play_dealer()

    def _play_hand(self, move: str) -> None:
        hand = self.hand._replace(last_move=move)
        if move == "split":
            halves = [hand._replace(cards=(card,), from_split=True) for card in hand.cards]
            played = [self._deal_to(half) for half in halves]
        elif move == "double":
            played = [self._deal_to(hand._replace(stake=2 * hand.stake))]
        elif move == "hit":
            played = [self._deal_to(hand)]
        else:
            played = [hand]
        self._replace_hand(*played)
        self.show(move, commentary.played(move, played))
        if not hand.by_computer and (reason := commentary.rule_behind(self.rules, move, played[0])):
            self.note(reason)

    def _play_dealer(self) -> None:
        self.turn, self.hole_shown = None, True
        self.show("turn", commentary.dealer_card("turns up", self.dealer.cards[0], self.dealer))
        if any(self.rules.needs_dealer(hand) for hand in self.hands):
            while self.rules.dealer_draws(self.dealer.total):
                self.dealer = self._deal_to(self.dealer)
                card = self.dealer.cards[-1]
                self.show("draw", commentary.dealer_card("draws", card, self.dealer))
        self._pay()

    def _pay(self) -> None:
        judged = [(hand, *self.rules.judge(hand, self.dealer)) for hand in self.hands]
        self.hands = tuple(
            hand._replace(result=result, returned=hand.stake + net) for hand, result, net in judged
        )
        yours = self.yours
        if self.sitting_out:
            self.notes = (commentary.watched(yours, self.dealer),)
            self.finish()
            return
        self.notes = commentary.verdict(self.rules, yours, self.dealer, self.peeked, self.insurance)
        for hand in yours:
            self.settle(hand.spot, hand.net, hand.stake)
        if cover := self.insurance:
            self.settle(INSURANCE.name, self._insurance_net(cover))
        self._pay_side_bets()
        self.finish()
        if self.rules.streak_bonus and self.streak == STREAK:
            self.settle(MAIN, STREAK_BONUS, stake=0)
            self.note(f"Three blackjacks running win {dollars(STREAK_BONUS)} more!")

    def _insurance_net(self, cover: int) -> int:
        return INSURANCE.pays.on(cover) if self.dealer.natural else -cover

    def _pay_side_bets(self) -> None:
        for spot in self.rules.side_spots:
            if stake := self.stakes.get(spot):
                self.settle(spot, sides.net_on(spot, stake, self.first_cards))
                self.note(commentary.side_bet(spot, stake, self.first_cards))
