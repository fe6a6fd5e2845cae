"""Keeping a count at many tables.

The running count and the cards unseen are held in one number, `seen`. Each card adds to it, and
the count that the player goes by is then looked up, which spares a division.
"""

import numpy as np

from casino.engine.cards import DECK
from casino.engine.counting import CountSystem
from casino.games.blackjack.fast.hands import CARDS
from casino.games.blackjack.rules import Blackjack

PAGES = range(-32, 22)  # The counts that the chart tells apart.
OVERRUN = 256  # How far past its bounds a round that runs dry might take the running count.


class CountKeeper:
    def __init__(self, rules: Blackjack, count: CountSystem) -> None:
        tags, width = np.array([count.tag(card) for card in CARDS], np.intp), rules.pack.size + 1
        most = int(abs(tags).sum()) * 4 * rules.decks + OVERRUN
        running, unseen = np.ogrid[-most : most + 1, :width]
        if count.imbalance:
            counts = np.broadcast_to(running + count.start(rules.decks), (len(running), width))
        else:
            counts = running * len(DECK) // unseen.clip(1)
        self.page = (counts.clip(PAGES[0], PAGES[-1]) - PAGES[0]).astype(np.int8).ravel()
        self.fresh = most * width + rules.pack.size
        self.of_one = tags * width - 1  # By rank.
        self.of_two = np.add.outer(self.of_one, self.of_one).ravel()
