"""How taps and typing become a bet."""

from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any, ClassVar, NamedTuple

from casino.engine.bets import Bet, split_bet, split_stake
from casino.engine.money import dollars, plain
from casino.engine.refusal import Refusal
from casino.engine.rules import Rules
from casino.engine.slip import Slip, cents_in
from casino.widgets.scene import AnyScene

LONGEST_TYPED = 200  # Characters in a field, all of which are saved.
MOST_UNDONE = 200


class BetButton(NamedTuple):
    """A button beside the main one. Its action is often `slip <what>`, which comes to `edit`."""

    label: str
    action: str
    key: str = ""
    enabled: bool = True


class Betting:
    """Chips add up to one amount. Any side bets are typed into fields called `spot-<name>`."""

    chips_go_on_spots = False  # If so a chip in the rack is chosen, not added to the bet.
    takes_words = False  # Whether the Bet field is for `5 on red` too, and so needs letters.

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

    def main_button(self, scene: Any) -> tuple[str, bool]:
        """Its label, and whether it can be pressed."""
        total = self.total(scene.slip)
        label = f"{self.deal_label} {dollars(total)}" if total else self.deal_label
        return label, "bet" in scene.moves

    def tapped(self, scene: Any, what: str) -> str:
        """The move that the action `tap <what>` plays, where chips go down at once."""
        raise NotImplementedError(what)

    def after_move(self, slip: Slip) -> Slip:
        return slip

    def buttons(self, scene: Any) -> tuple[BetButton, ...]:
        """Up to four, in place of the lone Clear."""
        return ()

    def typed(self, slip: Slip, amount: str) -> Slip:
        return replace(slip, amount=amount, edited=True, adding=True)

    def chip_chosen(self, scene: AnyScene, amount: str) -> Slip:
        return replace(scene.slip, amount=amount)

    def cleared(self, slip: Slip) -> Slip:
        return Slip("", picks=slip.picks, edited=True, adding=True)

    def edit(self, scene: Any, what: str, last: Slip, rng: Random) -> Slip:
        """The slip after the action `slip <what>`. `last` is the last bet's."""
        raise NotImplementedError(what)

    def said(self, scene: Any) -> list[str]:
        """For a screen reader, once a button has changed the slip."""
        return []


class SpotBetting(Betting):
    """The player chooses an amount, and then puts it on spots."""

    chips_go_on_spots = True
    KEYS: ClassVar = {"U": "Undo", "C": "Clear", "R": "Repeat the last bet", "D": "Double the bet"}

    def slip_for(self, bet: Bet) -> Slip:
        spots = {spot: plain(stake) for spot, stake in bet.stakes.items()}
        return Slip(plain(min(bet.stakes.values())), spots)

    def move(self, slip: Slip) -> str:
        if not (stakes := _written(slip)):
            raise Refusal("Put chips on a spot first.")
        return f"bet {stakes}"

    def total(self, slip: Slip) -> int:
        return sum(cents_in(amount) for amount, _ in split_bet(_written(slip)))

    def buttons(self, scene: AnyScene) -> tuple[BetButton, ...]:
        slip = scene.slip
        down = bool(_written(slip))
        return (
            BetButton("Undo", "slip undo", "u", bool(slip.undo)),
            BetButton("Clear", "clear", "c"),
            BetButton("Repeat", "slip repeat", "r"),
            BetButton("Double", "slip double", "d", down),
        )

    def typed(self, slip: Slip, amount: str) -> Slip:
        """With one spot left from the last round, a typed amount can only be meant for it."""
        if _names_spots(amount):
            return replace(slip, amount=amount, spots=_fresh(slip), edited=True, adding=True)
        if len(slip.spots) == 1 and not slip.adding:
            return Slip(amount, dict.fromkeys(slip.spots, amount), edited=True)
        return replace(slip, amount=amount)

    def chip_chosen(self, scene: AnyScene, amount: str) -> Slip:
        """The chip takes over the field, so a bet that was typed there moves to its spots."""
        slip = scene.slip
        with suppress(Refusal):
            slip = replace(self._laid_out(scene), edited=slip.edited)
        return replace(slip, amount=amount)

    def cleared(self, slip: Slip) -> Slip:
        return _step(replace(slip, amount=split_stake(slip.amount)[0].strip()), {})

    def edit(self, scene: AnyScene, what: str, last: Slip, rng: Random) -> Slip:
        """Undo, repeat, double, or put the chosen amount on a spot."""
        if what == "undo":
            return _undone(scene.slip)
        slip = self._laid_out(scene)
        if what == "repeat":
            if not last.spots:
                raise Refusal("There is no bet to repeat yet. Put chips on a spot first.")
            spots = last.spots
        elif what == "double":
            spots = {spot: plain(2 * cents_in(text)) for spot, text in slip.spots.items()}
        else:
            spot, spots = scene.rules.spot(what), _fresh(slip)
            stake = scene.rules.read_stake(slip.amount, spot) + cents_in(spots.get(spot.name, ""))
            others = {name: text for name, text in spots.items() if name != spot.name}
            spots = {**others, spot.name: plain(stake)}  # The newest goes last.
        placed = _step(slip, spots)
        self.bet(scene.rules, placed).check_funds(scene.balance)
        return placed

    def said(self, scene: AnyScene) -> list[str]:
        slip = scene.slip
        newest = [f"{dollars(cents_in(text))} on {spot}." for spot, text in slip.spots.items()][-1:]
        return [*newest, f"{dollars(self.total(slip))} in all."] if newest else ["No chips down."]

    def bet(self, rules: Rules, slip: Slip) -> Bet:
        """What the main button would stake, or a Refusal."""
        return rules.read_bet(self.move(slip).removeprefix("bet "))

    def _laid_out(self, scene: AnyScene) -> Slip:
        """The slip with any stakes that were typed moved out of the field and on to their spots."""
        slip = scene.slip
        if not _names_spots(slip.amount):
            return slip
        laid = self.slip_for(self.bet(scene.rules, slip))
        return _step(replace(slip, amount=laid.amount), laid.spots) if slip.adding else laid


def _names_spots(typed: str) -> bool:
    return bool(split_stake(typed)[1])


def _written(slip: Slip) -> str:
    stakes = [f"{text} on {spot}" for spot, text in slip.spots.items()]
    return ", ".join([*stakes, slip.amount] if _names_spots(slip.amount) else stakes)


def _fresh(slip: Slip) -> dict[str, str]:
    """The chips put down since the last round. That round's own give way to a new bet."""
    return slip.spots if slip.adding else {}


def _step(slip: Slip, spots: dict[str, str]) -> Slip:
    """The slip with other chips down, and a way back."""
    before = _fresh(slip) if spots else slip.spots
    changed = {s: before.get(s, "") for s in before | spots if before.get(s) != spots.get(s)}
    undo = (*slip.undo, changed)[-MOST_UNDONE:] if changed else slip.undo
    return Slip(slip.amount, spots, edited=True, adding=True, undo=undo)


def _undone(slip: Slip) -> Slip:
    if not slip.undo:
        raise Refusal("There is nothing to undo.")
    spots = {spot: text for spot, text in (slip.spots | slip.undo[-1]).items() if text}
    return replace(slip, spots=spots, undo=slip.undo[:-1])
