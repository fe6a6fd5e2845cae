"""Why a blackjack move is best, in a sentence drawn from the coach's numbers."""

from casino.engine.money import dollars
from casino.engine.odds import ROUNDING, Advice
from casino.games.blackjack.hand import ACE
from casino.games.blackjack.rules import SEVEN_CARD_BONUS, Blackjack, bonus_decides
from casino.widgets.bars import cost_in_dollars

DOING = {
    "hit": "hitting",
    "stand": "standing",
    "double": "doubling",
    "split": "splitting",
    "surrender": "surrendering",
    "insure": "insuring",
    "decline": "declining",
}


def reason(rules: Blackjack, advice: Advice, upcard: int, bet: int) -> str:
    best, facts = advice.best, {name: f"{chance:.0%}" for name, chance in advice.facts.items()}
    showing = {ACE: "an ace", 8: "an 8"}.get(upcard, f"a {upcard}")
    if "natural" in facts:
        return (
            f"The dealer has blackjack {advice.facts['natural']:.1%} of the time; "
            "insurance needs 33.3% to break even."
        )
    if len(advice.values) == 1:
        return "It is your only move."
    if bonus_decides(advice):
        adds = cost_in_dollars(advice.facts["bonus"] * bet)
        return f"The {dollars(SEVEN_CARD_BONUS)} seven-card bonus adds {adds} to a hit on average."
    busts = f"The dealer busts {facts['dealer busts']} of the time with {showing}"
    risk = f"a hit busts you {facts['hit busts']} of the time"
    if not advice.facts["hit busts"]:
        risk = "a hit cannot bust you"
    second = sorted(advice.values, key=advice.values.__getitem__)[-2]
    if best == "stand" and facts["standing wins"] == facts["dealer busts"]:
        return f"{busts}, and {risk}."
    if best == "stand":
        return f"You win {facts['standing wins']} of the time as you are, against {showing}."
    if best == "hit":
        return f"Standing wins only {facts['standing wins']} of the time against {showing}; {risk}."
    if best == "double":
        return f"{busts}, and with just one more card you win {facts['one card wins']}."
    if best == "split":
        gain = cost_in_dollars(advice.cost(second) * bet)
        return f"{busts}. Two hands do {gain} better on average than {DOING[second]}."
    loss = dollars(-advice.values[second] * bet, exact=True)
    worse = f"Against {showing}, even {DOING[second]} loses {loss} on average"
    if advice.values[best] < -0.5 - ROUNDING:
        given_up = dollars(-advice.values[best] * bet, exact=True)
        return f"{worse}. Late surrender loses {given_up}, since a blackjack still takes it all."
    if rules.surrender_is_early(upcard):
        return f"{worse}. Early surrender loses just half."
    return f"{worse}: more than half."
