"""One day's shoe: its cover, its twenty decisions, and then the result and the review."""

import htpy as h

from casino.app.context import Context
from casino.app.panel import Readout
from casino.app.screen import Help
from casino.engine.money import dollars
from casino.engine.refusal import Refusal
from casino.house.daily import DECISIONS, STAKE, Daily, Scorecard, read_day
from casino.rooms.daily import words
from casino.rooms.daily.felt import hand_view
from casino.rooms.daily.page import DailyPage
from casino.rooms.daily.result import by_hand_view, result_view, review_view
from casino.rooms.daily.shoe import DailyShoe, shoe_for
from casino.widgets.cards import spread
from casino.widgets.controls import button, link, row


class DayScreen(DailyPage):
    def __init__(self, context: Context, day: str) -> None:
        super().__init__(context)
        read_day(day)
        if day > self.today and day not in self.daily.days:
            raise Refusal(f"The shoe for {words.dated(day)} is not dealt until that day.")
        self.day = day
        self._unscored: Scorecard | None = None  # A try that is not saved.
        self._revealed = False  # Whether the player has asked to see a day that they missed.
        self._marked: set[str] = set()
        self._made = ""  # The move whose verdict is on show.
        if self.in_round:
            self._ask()

    @property
    def _shoe(self) -> DailyShoe:
        return shoe_for(self.day, self.context.queue)

    @property
    def _card(self) -> Scorecard | None:
        return self._unscored or self.daily.cards.get(self.day)

    @property
    def _score(self) -> int | None:
        return self._unscored.cost if self._unscored else self.daily.days.get(self.day)

    @property
    def _at_cover(self) -> bool:
        return not self._card and self._score is None and not self._revealed

    @property
    def in_round(self) -> bool:
        return bool(self._card and (self._made or not self._card.done))

    def view(self) -> h.Node:
        card, scored = self._card, not self._unscored
        if card and self.in_round:
            hand = self._shoe.hands[card.answered - bool(self._made)]
            dated = "" if self.day == self.today else words.dated(self.day, short=True)
            note = dated if scored else "Unscored"
            return hand_view(hand, card, self._marked, self._made, note)
        if self._at_cover:
            return _cover(self.daily, self.day, self.today)
        score, today = self._score, self.day == self.today
        return h.div(".daily-cloth.daily-result")[
            result_view(self.day, score, card, self.done, scored=scored, today=today),
            review_view(self._shoe, card, played=score is not None),
        ]

    def help(self) -> Help:
        keys = {key: does for hand in self._shoe.hands for key, does in hand.game.keys.items()}
        return Help(super().help().paragraphs, keys | {"Enter": "Begin, draw, or go on"})

    def warm_up(self) -> None:
        shoe_for(self.day, self.context.queue)

    def update(self) -> None:
        """Today's cover turns with the date. A try or a result stays where it is."""
        was = self.today
        super().update()
        if self.day == was != self.today and self._at_cover:
            self.day = self.today
            self.context.readdress("#/daily")
            if self.in_round:
                self._ask()

    def do_begin(self, _: str) -> None:
        self.update()
        if self._at_cover and self.daily.scores(self.day, self.today):
            self.daily.keep(self.day, Scorecard())
            self._ask()
        elif self._at_cover:
            self.do_again("")

    def do_again(self, _: str) -> None:
        if not self.in_round:
            self.daily.see(self.day)
            self._unscored = Scorecard()
            self._ask()

    def do_reveal(self, _: str) -> None:
        if self._at_cover and not self.daily.scores(self.day, self.today):
            self.daily.see(self.day)
            self._revealed = True

    def do_mark(self, piece: str) -> None:
        if not self._made:
            self._marked ^= {piece}

    def do_answer(self, move: str) -> None:
        card = self._card
        if not card or card.done or self._made:
            return
        hand = self._shoe.hands[card.answered]
        if not (grade := hand.question.grade(move)):
            return
        if self._unscored:
            self._unscored = self._shoe.answered(card, grade)
        else:
            self.daily.keep(self.day, self._shoe.answered(card, grade))
        self._made, self._marked = move, set(hand.game.kept_by(move))
        self.context.speech.append(str(words.verdict(hand, move)))

    def do_next(self, _: str) -> None:
        if not (self._made and (card := self._card)):
            return
        self._made, self._marked = "", set()
        if not card.done:
            self._ask()
            return
        self.context.speech.append(words.summary(card.cost, card))
        if self.day == self.today:
            self.context.readdress("#/daily")

    def do_copy(self, _: str) -> None:
        context, address = self.context, f"{self.context.device.address}#/daily"
        text = words.shared(self.day, self._score or 0, self._card, address, not self._unscored)

        def report(copied: bool) -> None:
            if copied:
                self.done = "Copied."
            else:  # In a dialog, since a phone has no room for it under the result.
                context.dialog = Readout("Your result", lambda: by_hand_view(text))

        context.device.copy(text, report)

    def _ask(self) -> None:
        assert self._card
        if self.context.route.rest != self.day:  # So that a reload after midnight comes back here.
            self.context.readdress(f"#/daily/{self.day}")
        self.context.speech.append(words.question(self._shoe.hands[self._card.answered]))
        self.context.sound = "card"


def _cover(daily: Daily, day: str, today: str) -> h.Element:
    if daily.scores(day, today):
        note = "You have one scored try. Your wallet is left alone."
        buttons = [button("Begin", "begin", key="enter", kind="primary", data_focus=True)]
    else:
        seen = "You have seen these hands" if day in daily.days else "This day has passed"
        note = f"{seen}, so a try is not scored."
        buttons = [button("Play unscored", "begin", key="enter", kind="primary", data_focus=True)]
        buttons.append(button("Review", "reveal"))
    return h.div(".daily-cloth.daily-cover")[
        h.div(".daily-fan", aria_hidden="true")[spread("8s 8h Jd Qc As")],
        h.div(".daily-pitch")[
            h.p(".daily-date")[words.dated(day)],
            h.h2["The Daily Shoe"],
            h.p[
                "Twenty close calls at blackjack and video poker, the same for everyone. "
                f"Your score is what your mistakes cost at {dollars(STAKE)} a hand, "
                "so luck plays no part."
            ],
            row(buttons, link("Calendar", f"#/daily/calendar/{day[:7]}")),
            h.p(".aside")[note, _unfinished(daily)],
        ],
    ]


def _unfinished(daily: Daily) -> h.Node:
    """Only the last try is spoken of. The calendar has the rest."""
    day = next(reversed(daily.cards), "")
    if not day or (card := daily.cards[day]).done:
        return None
    open_at = f"{words.dated(day, short=True)} is open at {card.answered} of {DECISIONS}"
    return " ", h.a(href=f"#/daily/{day}")[open_at], "."
