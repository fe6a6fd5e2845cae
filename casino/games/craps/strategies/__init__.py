"""Craps strategies for the Lab: their options, and the ones that have names."""

from collections.abc import Mapping
from dataclasses import fields
from math import ceil

from casino.contracts.strategies import Named, Strategies
from casino.engine.bets import Bet, split_bet
from casino.engine.money import DOLLAR
from casino.engine.refusal import Refusal
from casino.engine.settings import Number, Settings, switch
from casino.engine.wording import capital, listed, quoted
from casino.games.craps.commentary import name
from casino.games.craps.fast import check_spot
from casino.games.craps.outcome import OFF_AT_THE_COME_OUT
from casino.games.craps.rules import NUMBERS, ODDS, OFF, Craps, parts
from casino.games.craps.strategies.strategy import CrapsStrategy

POINT_IS_ON = 1 - 165 / 557  # A pass bet lasts 557/165 rolls, of which one is a come-out.


class CrapsStrategies(Strategies[Craps]):
    options = (
        Number("odds", "odds", "Times odds", 0, 100),
        Number("comes", "comes", "Most come bets", 0, len(NUMBERS)),
        switch("wait", "wait", "Wait for a point"),
        Number("press", "press", "Times to press", 0, 10),
        Number("collect", "collect", "Down after wins", 0, 100),
    )

    def usual(self) -> dict[str, str]:
        defaults = {each.name: each.default for each in fields(CrapsStrategy)}
        return {option.name: option.write(defaults[option.field]) for option in self.options}

    def read(self, rules: Craps, bet: str, options: Settings) -> CrapsStrategy:
        known = {option.name: option for option in self.options}
        for unknown in options.keys() - known.keys():
            raise Refusal(f"A strategy has no option {quoted(unknown)}. It has {listed(known)}.")
        stakes = rules.read_bet(bet).stakes
        for spot in stakes:
            if "come" in spot and parts(spot)[1]:
                raise Refusal(f"Chips only travel to {name(spot)}. Bet on come, with some odds.")
            check_spot(rules, spot, stakes)
        written = (rules.spot(place).name for _, place in split_bet(bet, has_main=False))
        values = {known[key].field: known[key].read(text) for key, text in options.items()}
        strategy = CrapsStrategy(rules, {spot: stakes[spot] for spot in written}, **values)  # type: ignore[arg-type]
        if not strategy.spots:
            raise Refusal("With no come bets allowed, this strategy would never bet.")
        return strategy

    def named(self, rules: Craps, cents: int) -> Mapping[str, Named]:
        # Players put $6 on the 6 or 8 for each $5 elsewhere, so that it pays whole dollars.
        six = min(ceil(cents / (5 * DOLLAR)) * 6 * DOLLAR, rules.most("place-6", {}, OFF))
        inside = {"place-6": six, "place-8": six}

        def strategy(title: str, stakes: dict[str, int], **options: object) -> Named:
            return Named(title, str(Bet(stakes)), {key: str(v) for key, v in options.items()})

        return {
            "pass-with-odds": strategy("Pass with odds", {"pass": cents}, odds=2),
            "molly": strategy("Three-point Molly", {"pass": cents, "come": cents}, odds=2),
            "dolly": strategy("Dolly", {"dont-pass": cents, "dont-come": cents}, odds=2),
            "iron-cross": strategy(
                "Iron cross", {"place-5": cents, **inside, "field": cents}, wait="yes"
            ),
            "six-and-eight": strategy("Place 6 and 8", inside, wait="yes"),
            "press": strategy("Press the 6 and 8", inside, wait="yes", press=2),
            "two-hits": strategy("Two hits and down", inside, wait="yes", collect=2),
        }

    def spots(self, rules: Craps) -> Mapping[str, str]:
        return {
            spot: capital(name(spot))
            for spot in rules.spots
            if spot not in ODDS and not ("come" in spot and parts(spot)[1])
        }

    def working(self, spot: str) -> float:
        return POINT_IS_ON if parts(spot)[0] in OFF_AT_THE_COME_OUT else 1
