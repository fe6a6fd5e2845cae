"""The one screen of every table. It takes bets and plays moves; its parts do all the rest."""

from collections.abc import Iterable, Sequence

import htpy as h

from casino.app.context import Context
from casino.app.frame import Wallet
from casino.app.jobs.job import AnyJob
from casino.app.panel import Readout
from casino.app.playback import Playback
from casino.app.runner import Beat, PlayedMove, Runner
from casino.app.screen import Help, Screen
from casino.contracts.view import Sound
from casino.engine.cards import Card
from casino.engine.odds import Advice
from casino.games.catalogue import coach_at, fast_at, listing, view_at
from casino.house.house import House
from casino.rooms.table.slip import SlipEditor
from casino.rooms.table.view import FELT_AS_IT_IS, Surroundings, felt_view, headline, table_view
from casino.widgets.cards import face
from casino.widgets.scene import AnyScene, Scene

__all__ = ["Surroundings", "TablePart", "TableScreen"]


class TablePart:
    """A coach, say, or a lesson. It overrides what it needs, and `do_` methods take actions."""

    def __init__(self, screen: "TableScreen") -> None:
        self.screen, self.context, self.runner = screen, screen.context, screen.runner

    def holds_back(self, move: str) -> bool:
        """Whether to leave this move unplayed. Raise a Refusal to say why."""
        return False

    def after_move(self, played: PlayedMove) -> None:
        """The move has been played, and is about to be acted out."""

    def at_rest(self) -> None:
        """The move has been acted out."""

    def update(self) -> None:
        """Called after anything has happened."""

    def warm_up(self) -> None:
        """Called once the table is painted."""

    def draw(self, around: Surroundings) -> None:
        """Fill any places around the game."""

    def hint(self) -> Advice | None:
        return None

    def offers_sitting_out(self) -> bool:
        return False

    def help(self, so_far: Help) -> Help:
        return so_far

    def jobs(self) -> Iterable[AnyJob]:
        return ()

    def gone(self) -> bool:
        return False


class TableScreen(Screen):
    playback: Playback

    def __init__(self, context: Context, house: House, table_id: str) -> None:
        """`house` is the player's own, or a throwaway one."""
        super().__init__(context)
        self.listing, self.game = listing(table_id), view_at(table_id)
        self.title = self.listing.sign or self.listing.name
        self.practice = house is not context.house
        self.shows_balance = self.shows_cards_left = self.offers_side_bets = True
        self.needs_more_hands = False  # Otherwise they are on offer only where side bets are.
        self.runner = Runner(house, table_id)
        self.table = self.runner.table
        self.playback = Playback(self.runner, self._announce)
        self.editor = SlipEditor(context, self.runner, self.game.betting, self.scene)
        self._parts: list[TablePart] = []

    def add(self, *parts: TablePart) -> "TableScreen":
        """Parts are asked, and speak, in the order in which they were added."""
        self._parts += parts
        return self

    @property
    def parts(self) -> Sequence[object]:
        return self.editor, *self._parts

    def do_play(self, move: str) -> None:
        if not any(part.holds_back(move) for part in self._parts):
            played = self.runner.play(move)
            self.editor.after_move()
            for part in self._parts:
                part.after_move(played)
            self.playback.start(played)

    def do_deal(self, _: str) -> None:
        if move := self.editor.deal():
            self.do_play(move)

    def do_tap(self, what: str) -> None:
        move, self.playback.remark = self.editor.tapped(what)
        self.do_play(move)

    def do_mark(self, piece: str) -> None:
        self.table.mark(piece)

    def do_explain(self, _: str) -> None:
        explain = self.game.felt.explanation
        self.context.dialog = Readout("How things stand", lambda: explain(self.scene()))

    def typed(self, name: str, value: str) -> None:
        if name == "bet":
            self.editor.type_amount(value)
        elif name.startswith("spot-"):
            self.editor.type_on_spot(name.removeprefix("spot-"), value)
        else:
            self.runner.choose({**self.runner.house.settings_for(self.table.id), name: value})

    def _announce(self, beat: Beat) -> None:
        context, felt = self.context, self.game.felt
        if beat.cue:
            hushed = beat.cue == "shuffle" and not beat.round and not self.shows_cards_left
            context.speech.append("Shuffling." if hushed else beat.words)
            context.sound = felt.sound(beat.cue)
            return
        if played := beat.round:
            context.speech += [f"{headline(played)}."] if played.decided else []
            context.speech += [self.playback.remark] if self.playback.remark else []
            context.speech += [*played.notes, *felt.for_the_ear(played)]
            if played.over:
                unwon: Sound = "sweep" if played.net < 0 else "chip"
                context.sound = played.win.tier if played.win else unwon
        for part in self._parts:
            part.at_rest()

    def update(self) -> None:
        for part in self._parts:
            part.update()

    def warm_up(self) -> None:
        coach_at(self.table.id)
        fast_at(self.table.id)
        for part in self._parts:
            part.warm_up()
        for piece in self.table.rules.pack.pieces:
            if isinstance(piece, Card):
                face(piece)

    def jobs(self) -> Iterable[AnyJob]:
        """A hint is more urgent than the odds, so later parts come first."""
        return (job for part in reversed(self._parts) for job in part.jobs())

    @property
    def in_round(self) -> bool:
        return self.playback.acting or self.table.waiting is not None

    @property
    def gone(self) -> bool:
        house = self.runner.house if self.practice else self.context.house
        left = house.tables.get(house.visit.seat) is not self.table
        return left or any(part.gone() for part in self._parts)

    @property
    def wallet(self) -> Wallet | None:
        return Wallet(self.playback.beat.balance, self.practice) if self.shows_balance else None

    def scene(self) -> AnyScene:
        beat, slip = self.playback.beat, self.editor.slip
        at_rest = not beat.cue
        swept = beat.round and beat.round.over and slip.edited and at_rest
        hints = (part.hint() for part in self._parts)
        return Scene(
            name=self.listing.name,
            rules=beat.rules,
            round=None if swept else beat.round,
            memory=beat.memory,
            stakes=beat.stakes,
            shoe=beat.shoe,
            balance=beat.balance,
            slip=slip,
            cue=beat.cue,
            moves=self.runner.allowed if at_rest else (),
            marked=self.table.marked if at_rest else (),
            error=self.error if at_rest else "",
            hint=next(filter(None, hints), None) if at_rest else None,
            remark=self.playback.remark,
            side_bets=self.context.preferences.side_bets if self.offers_side_bets else None,
            more_hands=self.offers_side_bets or self.needs_more_hands,
            may_sit_out=any(part.offers_sitting_out() for part in self._parts),
        )

    def view(self) -> h.Node:
        around = self._surroundings()
        return self._framed(around, felt_view(self.game, self.playback, around))

    def quick_view(self) -> h.Node:
        return self._framed(self._surroundings(), FELT_AS_IT_IS)

    def _surroundings(self) -> Surroundings:
        around = Surroundings(self.scene(), self.shows_cards_left)
        for part in self._parts:
            part.draw(around)
        return around

    def _framed(self, around: Surroundings, felt: h.Node) -> h.Node:
        return table_view(self.listing, self.game, self.playback, around, felt)

    def help(self) -> Help:
        guide, rules = self.game.guide, self.table.rules
        told = Help(guide.how_to(rules), {"Enter": self.game.betting.deal_label, "B": "Type a bet"})
        for part in self._parts:
            told = part.help(told)
        watching = {"W": "Sit a round out, and watch it"} if self.scene().may_sit_out else {}
        return told._replace(keys={**told.keys, **guide.keys(rules), **watching})
