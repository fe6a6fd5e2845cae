"""At craps a tapped chip goes down at once, and the main button rolls."""

from dataclasses import replace
from random import Random

from casino.engine.bets import MAIN, Bet, Spot, split_stake
from casino.engine.money import DOLLAR, dollars
from casino.engine.refusal import Refusal
from casino.engine.slip import Slip, cents_in
from casino.games.craps.placing import closed, is_favourite, room_for_odds
from casino.games.craps.round import CrapsRound, point_in
from casino.games.craps.rules import ODDS, Craps, backed_by, parts
from casino.widgets.betting import BetButton, Betting
from casino.widgets.scene import Scene

CrapsScene = Scene[Craps, CrapsRound]

TAKING = "take"  # Marked while the next tap is to take chips down.
FULL_ODDS = "full-odds"


def _typed_move(slip: Slip) -> str:
    """What the Bet field asks for, if it holds more than an amount."""
    text = slip.amount.strip()
    if text.lower().startswith(("take", "bet ", "roll")):
        return text
    return f"bet {text}" if split_stake(text)[1] else ""


def _chip(slip: Slip) -> str:
    amount = split_stake(slip.amount.lower().strip().removeprefix("bet "))[0]
    return amount.strip() if cents_in(amount) else "5"


class CrapsBetting(Betting):
    chips_go_on_spots = True
    takes_words = True

    def slip_for(self, bet: Bet) -> Slip:
        return Slip(str(bet))

    def typed(self, slip: Slip, amount: str) -> Slip:
        return replace(slip, amount=amount)

    def move(self, slip: Slip) -> str:
        return _typed_move(slip) or "roll"

    def after_move(self, slip: Slip) -> Slip:
        """A typed move is played once, so that Enter goes back to rolling."""
        return replace(slip, amount=_chip(slip)) if _typed_move(slip) else slip

    def main_button(self, scene: CrapsScene) -> tuple[str, bool]:
        labels = {"bet": "Place bet", "take": "Take it down"}
        verb = self.move(scene.slip).split()[0].lower()
        return labels.get(verb, self.deal_label), not scene.cue

    def buttons(self, scene: CrapsScene) -> tuple[BetButton, ...]:
        point, still = point_in(scene.memory), not scene.cue
        room = bool(room_for_odds(scene.rules, scene.stakes, point))
        choice = any(is_favourite(spot, point) for spot in scene.stakes)
        take = "Leave up" if TAKING in scene.marked else "Take down"
        return (
            BetButton("Full odds", f"tap {FULL_ODDS}", "m", still and room),
            BetButton(take, f"mark {TAKING}", "x", "take" in scene.moves),
            BetButton("Why?", "explain", "w", still),
            BetButton("Hint", "hint", "t", still and choice),
        )

    def edit(self, scene: CrapsScene, what: str, last: Slip, rng: Random) -> Slip:
        return replace(scene.slip, page=what)

    def tapped(self, scene: CrapsScene, what: str) -> str:
        if what == FULL_ODDS:
            return f"bet {_full_odds(scene)}"
        if TAKING in scene.marked:
            bare = parts(what)[0] in ODDS and parts(what)[1] and what not in scene.stakes
            return f"take {backed_by(what) if bare else what}"
        rules, point = scene.rules, point_in(scene.memory)
        if problem := closed(what, scene.stakes, point):
            raise Refusal(problem)
        spot = Spot(MAIN, limits=rules.spots[what].limits)
        chip = _chip(scene.slip) if _typed_move(scene.slip) else scene.slip.amount
        cents = rules.read_stake(chip, spot)
        return f"bet {Bet({what: cents + -cents % rules.step(what, point)})}"


def _full_odds(scene: CrapsScene) -> Bet:
    """Behind every bet that has its number, as far as the wallet goes."""
    rules, point = scene.rules, point_in(scene.memory)
    room = room_for_odds(rules, scene.stakes, point)
    if not room:
        raise Refusal("Odds go behind a line or come bet that has its number, and room for more.")
    stakes, left = {}, scene.balance
    for spot, most in room.items():
        if cents := min(most, left - left % rules.step(spot, point)):
            stakes[spot], left = cents, left - cents
    if not stakes:
        least = min((rules.step(spot, point) for spot in room), default=DOLLAR)
        raise Refusal(f"Odds here take at least {dollars(least)}; you have {dollars(left)}.")
    return Bet(stakes)
