"""The screen of any table: takes bets and moves, and acts each move out beat by beat."""

from collections import deque
from collections.abc import Mapping
from copy import copy

import htpy as h

from casino.app.coaching import Coaching
from casino.app.context import Room, Screen, Sheet
from casino.app.counter import Counter
from casino.app.games import view_for
from casino.app.odds import OddsDialog, survey_label
from casino.app.views import visit
from casino.app.views.table import Trimmings, headline, odds_button, table_view
from casino.engine.bets import MAIN, Bet
from casino.engine.cards import DECK
from casino.engine.money import DOLLAR, dollars, plain
from casino.engine.moves import IllegalMove
from casino.engine.odds import Odds, coach_for
from casino.engine.round import Beat, Rules
from casino.engine.slip import Slip
from casino.games.catalogue import listing, rules_for
from casino.house.house import House
from casino.house.ledger import Tally
from casino.house.table import Table
from casino.widgets.cards import face
from casino.widgets.scene import AnyScene, Scene, Standing

USUAL_BET = 5 * DOLLAR


class TableScreen(Screen):
    def __init__(self, room: Room, name: str) -> None:
        super().__init__(room)
        self.listing = listing(name)
        self.title = self.listing.name
        self.game = view_for(self.listing.game)
        self.house.sit(name)
        self.house.take_up_options()
        self.coaching = Coaching(room, lambda: self.house, self.game)
        self.counter = Counter(room) if self.game.countable else None
        self.coached = self.game.has_decisions
        self.slip = self._last_slip()
        self._beats: deque[Beat] = deque()
        self._held_standing = self._standing()
        self._shuffled = False  # By the last move. It is said as well as shown, for instant play.

    @property
    def house(self) -> House:
        return self.room.house

    @property
    def table(self) -> Table:
        return self.house.table

    def warm_up(self) -> None:
        coach_for(self.listing.id)
        if self.table.rules.pack.pieces == DECK:
            for card in DECK:
                face(card)

    # Betting

    def _last_slip(self) -> Slip:
        rules = self.table.rules
        try:
            return self.game.slip_for(rules.read_bet(self.house.save.last_bets[self.table.id]))
        except (KeyError, ValueError):  # No bet yet, or the limits have changed.
            usual = min(USUAL_BET, rules.max_bet, self.house.balance // DOLLAR * DOLLAR)
            return Slip(plain(max(usual, rules.min_bet)))

    def typed(self, name: str, value: str) -> None:
        if name == "bet":
            self._set_amount(value)
        elif name.startswith("spot-"):
            self.slip.spots[name.removeprefix("spot-")], self.slip.touched = value, True
        else:
            chosen = self.house.save.options.get(self.table.id, {})
            self.house.set_options(self.table.id, {**chosen, name: value})

    def _set_amount(self, amount: str) -> None:
        self.house.take_up_options()
        self.slip.amount = amount
        self.slip.touched |= not self.game.chips_go_on_spots

    def do_chip(self, value: str) -> None:
        adding = self.slip.touched and not self.game.chips_go_on_spots
        cents, rules = self.slip.cents * adding + int(value) * DOLLAR, self._next_rules
        if cents > rules.max_bet:
            raise IllegalMove(
                f"That would be {dollars(cents)}; the most here is {dollars(rules.max_bet)}."
            )
        if not self.game.chips_go_on_spots:
            Bet({MAIN: cents}).check_funds(self.house.balance)
        self._set_amount(plain(cents))
        self.room.sound = "chip"

    def do_slip(self, what: str) -> None:
        self.slip = self.game.edit(self.scene(), what, self._last_slip(), self.room.device.rng)

    def do_clear(self, _: str) -> None:
        amount = self.slip.amount if self.game.chips_go_on_spots else ""
        self.slip = Slip(amount, picks=self.slip.picks, touched=True)

    def do_deal(self, _: str) -> None:
        self.do_play(f"bet {self.game.bet_text(self.slip)}")
        self.slip.touched = False

    # Playing

    def do_mark(self, piece: str) -> None:
        self.table.marked = sorted({*self.table.marked} ^ {piece})
        self.coaching.forget_warning()

    def do_answer(self, count: str) -> None:
        if self.counter:
            self.counter.answer(int(count))

    def do_hint(self, _: str) -> None:
        self.coaching.toggle_hint()

    @property
    def questions(self) -> list[str]:
        return self.coaching.wanted

    def do_odds(self, _: str) -> None:
        def odds() -> h.Node:
            known = self._odds()
            return self.game.odds(self.scene(), known) if known else None

        self.room.dialog = OddsDialog(self.room, f"The odds at {self.listing.name}", odds)

    def _odds(self) -> Odds | None:
        return self.room.desk.odds(self.table.id, self.table.options)

    def do_play(self, move: str) -> None:
        if self.coaching.holds_back(move):
            return
        self.house.take_up_options()
        before, question = self._standing(), self.coaching.job
        situation = self.game.situation(self.table.waiting) if self.table.waiting else ""
        pricing = self.room.desk.pricing(self.table.id, self.table.options)
        self._beats = deque(self.house.play(move, pricing))
        self._shuffled = any(beat.cue == "shuffle" for beat in self._beats)
        self.coaching.played(question, move, situation)
        played = self.table.round
        assert played
        self._held_standing = before._replace(balance=self.house.balance - played.returned)
        if self.counter:
            after = self._standing()
            self.counter.after_move(list(after.seen), after.tally.rounds, played.over)
        self._announce()
        if played.over and self.own_wallet:
            self.room.device.keep_storage()

    @property
    def acting(self) -> bool:
        return bool(self._beats)

    @property
    def in_round(self) -> bool:
        return self.acting or self.table.waiting is not None

    @property
    def gone(self) -> bool:
        return self.house.visit.seat != self.listing.id

    def advance(self) -> None:
        self._beats.popleft()
        self._announce()

    def _announce(self) -> None:
        played = self.table.round
        if self._beats:
            self.room.speech.append(self._beats[0].words)
            self.room.sound = "card"
        elif played:
            self.room.speech += [f"{headline(played)}."] * played.over
            self.room.speech += [*played.notes, *self.game.for_the_ear(played)]
            if lack := self._shortfall():
                self.room.speech.append(lack[0])
            if played.over:
                self.room.sound = "win" if played.net > 0 else "chip"

    # Showing

    def _standing(self) -> Standing:
        table = self.table
        tally = copy(self.house.visit.ledger.tallies.get(table.id) or Tally())
        return Standing(self.house.balance, tally, table.shoe.left, table.shoe.discards, table.seen)

    @property
    def balance(self) -> int:
        return self._held_standing.balance if self._beats else self.house.balance

    @property
    def _next_rules(self) -> Rules:
        return rules_for(self.table.id, self.house.save.options.get(self.table.id))

    def _allowed(self) -> list[str]:
        if self.table.waiting:
            return self.table.allowed(self.house.balance)
        return ["bet"] * (self.house.balance >= self._next_rules.min_bet)

    def scene(self) -> AnyScene:
        table = self.table
        if self._beats:
            played, cue, _ = self._beats[0]
            return Scene(self.listing, table.rules, played, self._held_standing, self.slip, cue)
        return Scene(
            self.listing,
            table.rules,
            table.round,
            self._standing(),
            self.slip,
            moves=self._allowed(),
            marked=table.marked,
            error=self.error,
            hint=self.coaching.hint,
        )

    def ribbon(self) -> h.Node:
        return None

    def tools(self) -> list[h.Node]:
        odds = self._odds()
        label = self.game.odds_label(odds) if odds else survey_label(self.room.desk.survey)
        return [
            odds_button(label),
            self.game.options(self._next_rules) if self.own_wallet else None,
        ]

    def _news(self) -> h.Node:
        chosen = self.house.save.options.get(self.table.id, {})
        if chosen != self.table.options and not self.table.waiting:
            return h.p["Your changes to the table start with the next round."]
        return (
            h.p["The cards have been shuffled."] if self._shuffled and self.room.instant else None
        )

    def _shortfall(self) -> tuple[str, h.Element] | None:
        if self.acting or self._allowed():
            return None
        return visit.shortfall(self.house, practice=not self.own_wallet)

    def do_still_open(self, _: str) -> None:
        links = visit.table_links(self.house.affordable)
        self.room.dialog = Sheet(self.room, "Tables still open", lambda: links)

    def view(self) -> h.Node:
        scene = self.scene()
        quiz, count = (
            (self.counter.quiz(scene), self.counter.display(scene))
            if self.counter
            else (None, None)
        )
        remarks = [remark for remark in (self._news(), self.coaching.view(scene), quiz) if remark]
        short = visit.shortfall_view(*lack) if (lack := self._shortfall()) else None
        trimmings = Trimmings(self.ribbon(), self.tools(), count, remarks, short)
        return table_view(self.game, scene, trimmings)

    def help(self) -> tuple[list[str], Mapping[str, str]]:
        keys = {"Enter": self.game.deal_label, "B": "Type a bet", "O": "The odds"}
        if self.game.has_decisions:
            keys["T"] = "Hint: what each move wins or loses on average"
        return self.game.how_to(self.table.rules), keys | self.game.keys(self.table.rules)
