"""A rehearsal's table: the real one, with a casino's minimum, a clock and no help."""

from collections.abc import Iterable
from dataclasses import replace
from math import ceil

import htpy as h

from casino.app.context import Context
from casino.app.jobs.job import AnyJob
from casino.app.runner import PlayedMove
from casino.app.screen import Help
from casino.engine.bets import Bet
from casino.engine.money import dollars, plain
from casino.engine.moves import read_move
from casino.engine.refusal import Refusal
from casino.engine.slip import Slip
from casino.house.books import Rehearsal
from casino.house.ledger import Tally
from casino.rooms.table.screen import Surroundings, TablePart, TableScreen
from casino.rooms.trip.sitting import (
    NEXT,
    REHEARSAL,
    Sitting,
    charge,
    check_minimum,
    grade,
    grading_jobs,
    poor_bets,
)
from casino.widgets.controls import button

LONGEST_PAUSE = 120  # Seconds. After this long without a move, the clock waits for the player.
MUCH = 0.15  # Of the budget, to have on the table at once.


def rehearsal_table(context: Context, rehearsal: Rehearsal) -> TableScreen:
    sitting = Sitting(rehearsal)
    choice = sitting.choice
    screen = TableScreen(context, sitting.house, choice.table.table)
    screen.title, screen.back = choice.name, ("Your trip", sitting.trip.link())
    if screen.table.id not in sitting.house.books.last_bets:
        screen.editor.slip = Slip(plain(choice.bet))
    return screen.add(Conditions(screen, sitting, rehearsal))


class Conditions(TablePart):
    def __init__(self, screen: TableScreen, sitting: Sitting, rehearsal: Rehearsal) -> None:
        super().__init__(screen)
        self._sitting, self._rehearsal, self._choice = sitting, rehearsal, sitting.choice
        self._least = min(self._choice.table.least, self._choice.bet)
        self._moved_at = self.context.device.now()
        self._decided = 0  # How many of the round's decisions have gone to the coach.

    def warm_up(self) -> None:
        self.context.device.start_coach()

    def holds_back(self, move: str) -> bool:
        table, (verb, rest) = self.runner.table, read_move(move)
        self._decided = len(table.decisions) if table.waiting else 0
        if verb == "bet" and not table.waiting:
            bet, at_once = table.rules.read_bet(rest), table.upcoming.openers == ("bet",)
            check_minimum(table.rules, bet, Bet(dict(table.riding)), self._least, at_once=at_once)
        return False

    def after_move(self, played: PlayedMove) -> None:
        rehearsal, table, game = self._rehearsal, self.runner.table, self._choice.game
        now = self.context.device.now()
        rehearsal.seconds += min(max(now - self._moved_at, 0), LONGEST_PAUSE)
        rehearsal.moves.append(played.move)
        rehearsal.ungraded += table.decisions[self._decided :]
        self._moved_at = now
        if table.round and (table.round.decided or played.move == "roll"):
            tally, odds = (
                rehearsal.tallies.setdefault(game, Tally()),
                self.context.odds(self._choice.table.setup),
            )
            tally.rounds += 1
            tally.wagered += table.round.wagers.total
            for lapse in poor_bets(table, table.round.wagers, odds) if odds else ():
                charge(rehearsal, game, lapse)

    def do_next(self, _: str) -> None:
        rehearsal, sitting = self._rehearsal, self._sitting
        if sitting.house.unfinished:
            raise Refusal("Finish this round first.")
        rehearsal.over = not sitting.following
        sitting.move_on()
        rehearsal.moves.append(NEXT)
        rehearsal.seconds, rehearsal.balance = 0, sitting.house.balance
        self.context.device.go(f"{REHEARSAL}?table={sitting.place + 1}")

    def jobs(self) -> Iterable[AnyJob]:
        return grading_jobs(self.context, self._rehearsal)

    def update(self) -> None:
        grade(self.context, self._rehearsal)

    def at_rest(self) -> None:
        down = sum(self.runner.table.stakes.values())
        self.context.speech += filter(None, [self._warning(down), self._ending])

    def gone(self) -> bool:
        return self.context.house.books.rehearsal is not self._rehearsal

    @property
    def _ending(self) -> str:
        """Why play at this table is over, if it is."""
        house = self.runner.house
        if house.unfinished:
            return ""
        if self._rehearsal.seconds >= self._sitting.seconds_each:
            return "That is your time at this table."
        short = not house.waiting and house.balance < self._least * self.screen.listing.stakes
        return "You cannot make this table's minimum." if short else ""

    def _warning(self, down: int) -> str:
        """Odds cost nothing on average, so the report would never mention them."""
        share = down / self._sitting.trip.budget
        if share < MUCH or down <= 2 * self._choice.bet:
            return ""
        return f"Careful: the {dollars(down)} at stake is {share:.0%} of your budget."

    def draw(self, around: Surroundings) -> None:
        scene, following = around.scene, self._sitting.following
        around.scene = scene._replace(rules=replace(scene.rules, min_bet=self._least))
        left = max(ceil((self._sitting.seconds_each - self._rehearsal.seconds) / 60), 0)
        terms = f"{dollars(self._least)} minimum · {left} min left here"
        around.ribbon = h.div(".ribbon")[
            h.p(data_testid="practice")[
                h.b["Rehearsal "], self._warning(sum(scene.stakes.values())) or terms
            ],
            button("Next game" if following else "Finish", "next", kind="quiet small"),
        ]
        if not self.screen.playback.acting and (ending := self._ending):
            onward = f"Go on to {following.name.lower()}" if following else "See your report"
            around.controls = h.div(
                "#short.controls",
                role="group",
                aria_label="What next",
                tabindex="-1",
                data_focus=True,
            )[h.p[ending], button(onward, "next", kind="primary")]

    def help(self, so_far: Help) -> Help:
        about = (
            "This is a rehearsal, with your own budget in a throwaway wallet. There are no hints: "
            "the coach says nothing until the report. You can leave and come back."
        )
        return so_far._replace(paragraphs=[about, *so_far.paragraphs])
