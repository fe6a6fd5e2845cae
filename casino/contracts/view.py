"""What a game's view provides, by job: the felt, the guide, betting, and the coach's voice."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, Literal, NamedTuple

import htpy as h

from casino.contracts.appraiser import Appraiser
from casino.contracts.betting import Betting
from casino.contracts.editor import Editor
from casino.engine.cards import ALL_CARDS
from casino.engine.odds import Advice, Odds
from casino.engine.round import GameRound
from casino.engine.rules import GameRules
from casino.engine.wins import Tier
from casino.widgets.cards import spread
from casino.widgets.controls import whose_edge
from casino.widgets.scene import Scene

Sound = Literal["card", "shuffle", "chip", "sweep", "dice", "wheel", "reels", "balls"] | Tier


class MoveButton(NamedTuple):
    label: str
    move: str
    key: str


class Felt(ABC, Generic[GameRules, GameRound]):
    """The table as it is played."""

    countable = False  # Whether the Hi-Lo count means anything here.
    is_machine = False  # If so it is drawn in a cabinet, and not on a table.

    @abstractmethod
    def draw(self, scene: Scene[GameRules, GameRound]) -> h.Node:
        """All that lies on the table. The stylesheet places it around the shared message."""

    def buttons(self, scene: Scene[GameRules, GameRound]) -> Sequence[MoveButton]:
        """For a round in play, allowed now or not, so that they keep their places."""
        return ()

    def sound(self, cue: str) -> Sound | None:
        """What is heard as a beat begins."""
        return "shuffle" if cue == "shuffle" else "card"

    def aside(self, scene: Scene[GameRules, GameRound]) -> str:
        """A line to show during this beat."""
        return ""

    def prompt(self, scene: Scene[GameRules, GameRound]) -> str:
        """A line about the bet being made."""
        return ""

    def notes(self, scene: Scene[GameRules, GameRound]) -> h.Node:
        """Why things stand as they do, for the message."""
        return " ".join(scene.round.notes) if scene.round else None

    def explanation(self, scene: Scene[GameRules, GameRound]) -> h.Node:
        """The dialog that the action `explain` opens, for more than the message has room for."""
        return None

    def for_the_ear(self, played: GameRound) -> list[str]:
        """After a move: what the eye gets from the table, and no beat or note has said."""
        return []


class Guide(ABC, Generic[GameRules, GameRound]):
    """What is said about the table: in the lobby, the help and the odds sheet."""

    @abstractmethod
    def poster(self, table_id: str) -> h.Node:
        """The table's picture in the lobby. It is drawn when the site is built."""

    def picture(self, pieces: str) -> h.Node:
        """Cards, dice or the like as a still life. It may lean on `poster.css` and no other."""
        return spread(" ".join(piece for piece in pieces.split() if piece in ALL_CARDS))

    @abstractmethod
    def how_to(self, rules: GameRules) -> list[str]:
        """How to play, in a few paragraphs."""

    @abstractmethod
    def odds_sheet(self, scene: Scene[GameRules, GameRound], odds: Odds) -> h.Node: ...

    def side_odds(self, rules: GameRules) -> h.Node:
        """The end of the odds sheet, which does not wait for the `Odds`."""
        return None

    def keys(self, rules: GameRules) -> dict[str, str]:
        return {}

    def odds_label(self, odds: Odds) -> str:
        """For the button that opens the odds sheet."""
        return self.edge(odds)

    def edge(self, odds: Odds) -> str:
        """For the lobby."""
        return whose_edge(odds.gain)


class Voice(ABC, Generic[GameRules, GameRound]):
    """The coach's words for this game's decisions."""

    @abstractmethod
    def doing(self, move: str) -> str:
        """A move as the coach names it: "standing"."""

    def written(self, move: str) -> str:
        """A move as the history writes it."""
        return move

    @abstractmethod
    def explain(self, scene: Scene[GameRules, GameRound], advice: Advice) -> str:
        """Why the best move is best."""

    def reason(self, rules: GameRules, advice: Advice, move: str, bet: int) -> str:
        """For a review or a warning: why the best move beats this one, or this one the rest."""
        return ""

    def alternatives(self, rules: GameRules, advice: Advice, move: str, bet: int) -> h.Node:
        """For a review: the move that was made, beside its rivals."""
        return None

    def details(self, scene: Scene[GameRules, GameRound], advice: Advice) -> h.Node:
        """The values of moves that have no button to show them on."""
        return h.small["Each button shows what it wins or loses on average."]


class StrategySheet(ABC, Generic[GameRules]):
    """How to play a table, on one page."""

    @abstractmethod
    def draw(self, rules: GameRules, found: Any) -> h.Node: ...


class GameView(NamedTuple, Generic[GameRules, GameRound]):
    felt: Felt[GameRules, GameRound]
    guide: Guide[GameRules, GameRound]
    betting: Betting = Betting()
    voice: Voice[GameRules, GameRound] | None = None  # For a game with decisions.
    editor: Editor = Editor()
    sheet: StrategySheet[GameRules] | None = None
    appraiser: Appraiser[GameRules] | None = None


AnyView = GameView[Any, Any]

AnyVoice = Voice[Any, Any]
