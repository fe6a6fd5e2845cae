"""What a game's view is given, and what it must give back."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

import htpy as h

from casino.engine.bets import Bet
from casino.engine.money import plain
from casino.engine.odds import Advice, Odds
from casino.engine.round import AnyRound, GameRules
from casino.engine.slip import Slip
from casino.games.catalogue import Listing
from casino.house.ledger import Tally
from casino.widgets.controls import percent

GameRound = TypeVar("GameRound", bound=AnyRound)


class Standing(NamedTuple):
    """The figures around the table. They hold still until a move has been acted out."""

    balance: int
    tally: Tally
    left: int
    discards: Sequence[Any]
    seen: Sequence[Any]


@dataclass
class Scene(Generic[GameRules, GameRound]):
    """One frame of a table."""

    listing: Listing
    rules: GameRules
    round: GameRound | None
    standing: Standing
    slip: Slip
    cue: str = ""  # The beat being acted out; empty once the table is at rest.
    moves: Sequence[str] = ()
    marked: Sequence[str] = ()
    error: str = ""
    hint: Advice | None = None

    @property
    def settled(self) -> bool:
        return bool(self.round and self.round.over)

    @property
    def shuffle_next(self) -> bool:
        return self.settled and self.standing.left <= (self.rules.reshuffle_at or 0)


class Choice(NamedTuple):
    """A move's button."""

    label: str
    move: str
    key: str


class GameView(ABC, Generic[GameRules, GameRound]):
    deal_label = "Deal"
    has_decisions = False
    countable = False  # Whether the Hi-Lo count means anything here.
    chips_go_on_spots = False  # If so a chip in the rack is chosen, not added to the bet.

    @abstractmethod
    def felt(self, scene: Scene[GameRules, GameRound]) -> h.Node:
        """All that lies on the table. The stylesheet places it around the shared message."""

    @abstractmethod
    def poster(self, table: str, rules: GameRules) -> h.Node:
        """The table's picture in the lobby. It is drawn when the site is built."""

    @abstractmethod
    def how_to(self, rules: GameRules) -> list[str]:
        """How to play, in a few paragraphs."""

    @abstractmethod
    def odds(self, scene: Scene[GameRules, GameRound], odds: Odds) -> h.Node:
        """The table's exact odds, in full."""

    def odds_label(self, odds: Odds) -> str:
        return f"Edge {percent(-odds.gain)}"

    def returns(self, odds: Odds) -> str:
        """For the lobby."""
        return f"Returns {percent(1 + odds.gain)}"

    def doing(self, move: str) -> str:
        """A move as the coach names it: "standing"."""
        return move

    def situation(self, played: GameRound) -> str:
        """What tells this decision from the round's others: "soft 18"."""
        return ""

    def explain(self, scene: Scene[GameRules, GameRound], advice: Advice) -> str:
        """Why the best move is best."""
        return ""

    def hint_details(self, scene: Scene[GameRules, GameRound], advice: Advice) -> h.Node:
        """The values of moves that have no button to show them on."""
        return h.small["Each button shows what it wins or loses on average."]

    def choices(self, scene: Scene[GameRules, GameRound]) -> Sequence[Choice]:
        """The buttons of a round in play, allowed now or not, so that they keep their places."""
        return ()

    def options(self, rules: GameRules) -> h.Node:
        """Fields for what the player may choose at this table. `rules` has the choices so far."""
        return None

    def aside(self, scene: Scene[GameRules, GameRound]) -> str:
        """A line to show during this beat."""
        return ""

    def prompt(self, scene: Scene[GameRules, GameRound]) -> str:
        """A line about the bet being made, in place of the last result."""
        return ""

    def for_the_ear(self, played: GameRound) -> list[str]:
        """After a move: what the eye gets from the table, and no beat or note has said."""
        return []

    def slip_for(self, bet: Bet) -> Slip:
        """The slip that would make a bet again."""
        return Slip(plain(bet.main))

    def edit(self, scene: Scene[GameRules, GameRound], what: str, last: Slip, rng: Random) -> Slip:
        """The slip after the action `slip <what>`. `last` is the last bet's."""
        return scene.slip

    def bet_text(self, slip: Slip) -> str:
        return slip.amount

    def keys(self, rules: GameRules) -> dict[str, str]:
        """For the help sheet."""
        return {}


AnyScene = Scene[Any, Any]
AnyView = GameView[Any, Any]
