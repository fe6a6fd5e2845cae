"""One round at many tables at once. It follows `BlackjackRound`, and a test holds it to that."""

from typing import NamedTuple

import numpy as np

from casino.engine.fast import Each
from casino.games.blackjack.fast.hands import (
    CARDS,
    ENDINGS,
    FREE,
    NO_MONEY,
    NO_MORE_HANDS,
    POINTS,
    UPCARDS,
    DealersHands,
    PlayersHands,
)
from casino.games.blackjack.rules import Blackjack
from casino.games.blackjack.seats import either_side


class Pit(NamedTuple):
    """What all the tables share."""

    rules: Blackjack
    players: PlayersHands
    dealers: DealersHands
    your_chart: Each
    their_chart: Each
    peeks_under: Each  # By rank.


class Seat(NamedTuple):
    chart: Each
    spare: Each  # How many more stakes it could put up.
    held: Each  # How many hands it has.
    finished: list[tuple[Each, Each]]  # Some tables, and a hand at each.


class Deal:
    """`at` moves on as cards are dealt. Nothing else that it is given changes."""

    def __init__(self, pit: Pit, cards: Each, at: Each, spare: Each) -> None:
        self._pit, self._cards, self.at = pit, cards, at
        players, others = pit.players, pit.rules.others
        first, second = ([self._draw_all() for _ in range(others + 2)] for _ in range(2))
        *pairs, dealers = (a * np.uint8(len(CARDS)) + b for a, b in zip(first, second, strict=True))
        self._dealer, upcard = pit.dealers.dealt[dealers], second[-1]
        self._row = ((POINTS - 1) * len(players))[upcard]
        self._needs_dealer = np.zeros(len(at), bool)

        naturals = np.flatnonzero(pit.dealers.natural[self._dealer])
        peeked = naturals[pit.peeks_under[upcard[naturals]]]
        everywhere, yours = np.arange(len(at)), len(either_side(others)[0])
        for place, pair in enumerate(pairs):
            hands, held = players.dealt[pair], np.ones(len(at), np.int8)
            hands[peeked] = players.after[players.choice(hands[peeked], "stand")]
            if place == yours:
                self.natural = players.natural.take(hands)
                seat = self._you = Seat(pit.your_chart, spare.copy(), held, [])
            else:
                seat = Seat(pit.their_chart, np.full(len(at), 99, np.int8), held, [])
            self._play_seat(seat, everywhere, hands)
        self._play_dealer()

    def nets(self, dollars: Each) -> Each:
        players, endings = self._pit.players, self._pit.dealers.ending[self._dealer]
        nets = np.zeros(len(dollars), np.int64)
        for tables, hands in self._you.finished:
            result = hands * len(ENDINGS) + endings[tables]
            nets[tables] += players.per_dollar[result] * dollars[tables]
            if self._pit.rules.seven_card_bonus:
                nets[tables] += players.bonus.take(result)
        return nets

    def _draw_all(self) -> Each:
        ranks: Each = self._cards[self.at] >> 2
        self.at += 1
        return ranks

    def _draw(self, tables: Each, wanted: "Each | int" = 1) -> Each:
        """The next card's rank. It stays in the shoe where it is not `wanted`."""
        at = self.at[tables]
        self.at[tables] = at + wanted
        ranks: Each = self._cards[at] >> 2
        return ranks

    def _play_seat(self, seat: Seat, tables: Each, hands: Each) -> None:
        """Play a hand at each of these tables, and then those that it splits into."""
        players = self._pit.players
        self._play_hands(seat, tables, hands)
        where = tables if len(tables) < len(self.at) else slice(None)  # A slice is much quicker.
        seat.finished.append((where, hands))  # type: ignore[arg-type]
        seat.spare[where] -= players.doubled.take(hands)
        self._needs_dealer[where] |= players.needs_dealer.take(hands)
        if (split := players.splitting[hands].nonzero()[0]).size:
            tables, hit = tables.take(split), players.choice(hands.take(split), "hit")
            seat.spare[tables] -= 1
            seat.held[tables] += 1
            for half in [players.after[hit + self._draw(tables)] for _ in range(2)]:
                self._play_seat(seat, tables, half)

    def _play_hands(self, seat: Seat, tables: Each, hands: Each) -> None:
        players = self._pit.players
        live = players.live[hands].nonzero()[0]
        tables, playing = tables[live], hands[live]
        limit = np.where(seat.held.take(tables) < self._pit.rules.most_hands, FREE, NO_MORE_HANDS)
        limit[seat.spare.take(tables) <= 0] = NO_MONEY
        row = limit * (len(UPCARDS) * len(players)) + self._row.take(tables)
        while live.size:
            choice = seat.chart.take(row + playing)
            playing = players.after.take(choice + self._draw(tables, players.draws.take(choice)))
            hands[live] = playing
            on = players.live[playing].nonzero()[0]
            live, tables, playing, row = (
                live[on],
                tables[on],
                playing[on],
                row[on],
            )

    def _play_dealer(self) -> None:
        dealers = self._pit.dealers
        tables = (self._needs_dealer & dealers.draws[self._dealer]).nonzero()[0]
        while tables.size:
            hands = dealers.after[self._dealer[tables] * len(CARDS) + self._draw(tables)]
            self._dealer[tables] = hands
            tables = tables[dealers.draws[hands].nonzero()[0]]
