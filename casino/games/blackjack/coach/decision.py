"""From a round in play to advice. Only what the player can see is passed to the solver."""

from collections.abc import Sequence

from casino.engine.cards import Card
from casino.engine.odds import Advice
from casino.games.blackjack.coach.chart import ROWS, Square
from casino.games.blackjack.coach.counts import ONE, Counts, counts_of, draws, fresh, unpack
from casino.games.blackjack.coach.solver import Solver
from casino.games.blackjack.coach.splits import Splitting
from casino.games.blackjack.hand import ACE, Total, points
from casino.games.blackjack.round import BlackjackRound
from casino.games.blackjack.rules import STREAK, STREAK_BONUS, Blackjack


def advise(played: BlackjackRound, discards: Sequence[Card], balance: int) -> Advice:
    seen = [played.upcard, *(card for hand in played.hands for card in hand.cards)]
    if not may_run_out(played.rules, played.hand.cards, played.upcard, [*seen, *discards]):
        seen += discards
    if played.offering_insurance:
        return _insurance(played, seen, balance)
    values, solver = _plays(played, seen, balance)
    hand = [points(card) for card in played.hand.cards]
    square = Square.of(hand, solver.upcard, pair="split" in values)
    topic = str(square) if square.row in ROWS[square.kind] else ""
    chances = facts(solver, _unseen(played.rules, seen), hand)
    return Advice(values, chances, topic=topic, situation=played.hand.describe())


def _unseen(rules: Blackjack, seen: Sequence[Card]) -> Counts:
    return fresh(rules.decks) - counts_of(map(points, seen))


def may_run_out(rules: Blackjack, hand: Sequence[Card], upcard: Card, seen: Sequence[Card]) -> bool:
    """If so the discards come back into play, and a fresh shoe is the better guide."""
    counts = unpack(_unseen(rules, seen))
    needed = 21 - sum(map(points, hand)) + 17 - points(upcard)
    return sum(value * count for value, count in enumerate(counts, 1)) < needed


def _plays(
    played: BlackjackRound, seen: Sequence[Card], balance: int
) -> tuple[dict[str, float], Solver]:
    rules, hand, held = played.rules, played.hand, len(played.split_from(played.hand))
    spare = balance // hand.stake
    moves = [verb for verb in rules.open_moves(hand, held) if played.price(verb) <= balance]
    first = hand.cards[0]
    matches = sum(rules.pairs(first, card) for card in rules.pack.pieces) * rules.decks
    matches -= sum(rules.pairs(first, card) for card in seen)
    most = min(rules.most_hands - held, spare) + 1
    splitting = Splitting(2 if first.rank == "A" and not rules.resplit_aces else most, matches)
    solver = Solver(
        rules, points(played.upcard), hand.stake, from_split=hand.from_split, spare_stakes=spare
    )
    cards = [points(card) for card in hand.cards]
    return solver.values(_unseen(rules, seen), cards, moves, splitting), solver


def whole_round(solver: Solver, shoe: Counts, played_on: float | None) -> float:
    """Two cards' worth before any peek. `played_on` is their best move's, or None for a natural."""
    rules = solver.rules
    if played_on is None:
        theirs = solver.dealer.natural(shoe)
        wins = rules.natural_win(solver.bet) / solver.bet
        return (1 - theirs) * wins - theirs * (not rules.naturals_push)
    live = solver.live(shoe)
    return live * played_on - (1 - live)


def _insurance(played: BlackjackRound, seen: Sequence[Card], balance: int) -> Advice:
    """Each answer is worth the whole round, so that even money is worth exactly 1."""
    rules, bet = played.rules, played.unit
    shoe, solver = _unseen(rules, seen), Solver(rules, ACE, bet)
    natural = solver.dealer.natural(shoe)

    def round_with(money: int) -> float:
        if not played.hand.natural:
            return whole_round(solver, shoe, max(_plays(played, seen, money)[0].values()))
        completes_streak = rules.streak_bonus and played.streak == STREAK - 1
        return whole_round(solver, shoe, None) + completes_streak * STREAK_BONUS / bet

    values = {"decline": round_with(balance)}
    if (left := balance - played.price("insure")) >= 0:
        same_choices = left // bet == balance // bet or left // bet >= rules.most_hands
        rest = values["decline"] if same_choices else round_with(left)
        values["insure"] = rest + (3 * natural - 1) / 2
    return Advice(values, {"natural": natural})


def facts(solver: Solver, shoe: Counts, hand: Sequence[int]) -> dict[str, float]:
    """The chances that a player would want to hear, and what any bonus adds to a hit."""
    live = solver.live(shoe) or 1.0

    def wins(rest: Counts, total: int) -> float:
        if total == 21 and solver.rules.wins_at_21:
            return 1 - solver.dealer.natural(rest)
        return solver.beats(rest, total) if total <= 21 else 0.0

    nexts = [(shoe - ONE[card], Total.of([*hand, card]).value, p) for card, p in draws(shoe)]
    chances = {
        "dealer busts": wins(shoe, 16) / live,
        "standing wins": wins(shoe, Total.of(hand).value) / live,
        "hit busts": sum(p * solver.live(rest) for rest, total, p in nexts if total > 21) / live,
        "one card wins": sum(p * wins(rest, total) for rest, total, p in nexts) / live,
    }
    if solver.rules.seven_card_bonus:
        chances["bonus"] = solver.bonus_in_a_hit(shoe, hand)
    return chances
