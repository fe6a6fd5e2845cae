"""How taps and typing become a bet."""

from dataclasses import replace
from random import Random
from typing import Any

from casino.engine.bets import Bet
from casino.engine.money import plain
from casino.engine.refusal import Refusal
from casino.engine.slip import Slip, cents_in
from casino.widgets.scene import AnyScene

LONGEST_TYPED = 200  # Characters in a field, all of which are saved.


class Betting:
    """Chips add up to one amount. Any side bets are typed into fields called `spot-<name>`."""

    chips_go_on_spots = False  # If so a chip in the rack is chosen, not added to the bet.

    def __init__(self, deal_label: str = "Deal") -> None:
        self.deal_label = deal_label

    def slip_for(self, bet: Bet) -> Slip:
        """The slip that would make a bet again."""
        sides = dict(list(bet.stakes.items())[1:])
        return Slip(plain(bet.main), {spot: plain(s) for spot, s in sides.items()}, bet.picks)

    def move(self, slip: Slip) -> str:
        """What the main button plays."""
        sides = [f"{text} on {spot}" for spot, text in slip.spots.items() if text.strip("$0. ")]
        return f"bet {', '.join([slip.amount, *sides])}"

    def total(self, slip: Slip) -> int:
        """The cents that the main button would stake."""
        return slip.cents + sum(map(cents_in, slip.spots.values()))

    def typed(self, slip: Slip, amount: str) -> Slip:
        return replace(slip, amount=amount, edited=True, adding=True)

    def cleared(self, slip: Slip) -> Slip:
        return Slip("", picks=slip.picks, edited=True, adding=True)

    def edit(self, scene: Any, what: str, last: Slip, rng: Random) -> Slip:
        """The slip after the action `slip <what>`. `last` is the last bet's."""
        raise NotImplementedError(what)


class SpotBetting(Betting):
    """The player chooses an amount, and then puts it on spots."""

    chips_go_on_spots = True

    def slip_for(self, bet: Bet) -> Slip:
        spots = {spot: plain(stake) for spot, stake in bet.stakes.items()}
        return Slip(plain(min(bet.stakes.values())), spots)

    def move(self, slip: Slip) -> str:
        if not slip.spots:
            raise Refusal("Put chips on a spot first.")
        return f"bet {', '.join(f'{text} on {spot}' for spot, text in slip.spots.items())}"

    def total(self, slip: Slip) -> int:
        return sum(map(cents_in, slip.spots.values()))

    def typed(self, slip: Slip, amount: str) -> Slip:
        """With one spot left from the last round, a typed amount can only be meant for it."""
        if len(slip.spots) == 1 and not slip.adding:
            return Slip(amount, dict.fromkeys(slip.spots, amount), edited=True)
        return replace(slip, amount=amount)

    def cleared(self, slip: Slip) -> Slip:
        return Slip(slip.amount, edited=True, adding=True)

    def edit(self, scene: AnyScene, what: str, last: Slip, rng: Random) -> Slip:
        """Put the chosen amount on a spot. After a round, that begins a new bet."""
        slip, spot = scene.slip, scene.rules.spot(what)
        spots = slip.spots if slip.adding else {}
        stake = scene.rules.read_stake(slip.amount, spot) + cents_in(spots.get(spot.name, ""))
        placed = Slip(slip.amount, {**spots, spot.name: plain(stake)}, edited=True, adding=True)
        scene.rules.read_bet(self.move(placed).removeprefix("bet ")).check_funds(scene.balance)
        return placed
