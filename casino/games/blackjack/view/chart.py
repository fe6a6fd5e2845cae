"""A table's house edge and its strategy chart."""

from collections.abc import Callable, Mapping

import htpy as h
from markupsafe import Markup

from casino.engine.money import dollars
from casino.engine.odds import Advice, Odds
from casino.games.blackjack.coach.chart import ROWS, UPCARDS, Cell, Square, chart
from casino.games.blackjack.coach.counts import ONE, fresh
from casino.games.blackjack.coach.dealer import dealer_with
from casino.games.blackjack.hand import ACE, points
from casino.games.blackjack.rules import Blackjack, bonus_decides
from casino.games.blackjack.view.felt import BlackjackScene
from casino.games.blackjack.view.placard import house_rules
from casino.widgets.cards import spread
from casino.widgets.controls import figure, percent, whose_edge
from casino.widgets.odds import edge_sign

LEGEND = {
    "H": "Hit",
    "S": "Stand",
    "D": "Double, else hit",
    "Ds": "Double, else stand",
    "P": "Split",
    "R": "Surrender, else hit",
    "Rs": "Surrender, else stand",
    "Rp": "Surrender, else split",
}
_LETTERS = {"hit": "H", "stand": "S", "double": "D", "split": "P", "surrender": "R"}
_TITLES = {"hard": "Hard totals", "soft": "Soft totals", "pair": "Pairs"}


def letters(advice: Advice) -> str:
    """A second letter says what to do when the first is not allowed, unless that is to hit."""
    if advice.best not in ("double", "surrender"):
        return _LETTERS[advice.best]
    others = [move for move in ("hit", "stand", "split") if move in advice.values]
    otherwise = _LETTERS[max(others, key=advice.values.__getitem__)]
    return _LETTERS[advice.best] + otherwise.lower().strip("h")


def _card(value: int) -> str:
    return "A" if value == ACE else str(value)


def row_name(kind: str, number: int) -> str:
    if kind == "pair":
        return f"{_card(number)},{_card(number)}"
    return f"A,{number - 11}" if kind == "soft" else str(number)


def chart_view(cells: Mapping[Square, Cell], mark: Callable[[Square], tuple[str, str]]) -> h.Node:
    """`mark` gives a square's extra class and what that says to a screen reader, or two blanks."""

    def cell(square: Square) -> Markup:
        text, (kind, meaning) = letters(cells[square].advice), mark(square)
        # 330 of these: a template is several times quicker than building each as an element.
        note = f'<span class="unseen">, {meaning}</span>' if meaning else ""
        return Markup(f'<td class="play-{text[0]} {kind}">{text}{note}</td>')

    used = {letters(cell.advice) for cell in cells.values()}
    tables = [
        h.table(".chart")[
            h.caption[_TITLES[kind]],
            h.tr[h.td, [h.th(scope="col")[_card(upcard)] for upcard in UPCARDS]],
            [
                h.tr[
                    h.th(scope="row")[row_name(kind, number)],
                    Markup().join(cell(Square(kind, number, upcard)) for upcard in UPCARDS),
                ]
                for number in numbers
            ],
        ]
        for kind, numbers in ROWS.items()
    ]
    legend = [
        h.li[h.b(class_=f"play-{text[0]}")[text], meaning]
        for text, meaning in LEGEND.items()
        if text in used
    ]
    return h.div(".charts")[tables], h.ul(".legend")[legend]


def _place(scene: BlackjackScene, cells: Mapping[Square, Cell]) -> tuple[Square | None, str]:
    """The square for the hand in play, or else why the chart cannot speak for it."""
    played, rules = scene.round, scene.rules
    if not played or played.over or played.hand.natural:
        return None, ""
    hand = played.hand
    pair = (
        not rules.forbids("split", hand, len(played.split_from(hand)))
        and hand.stake <= scene.balance
    )
    square = Square.of([points(card) for card in hand.cards], points(played.upcard), pair=pair)
    if square not in cells:
        return None, f"The chart has no row for {hand.total}"
    if rules.seven_card_bonus and len(hand.cards) > 2:
        return None, "The chart is for two cards, and yours are nearer the seven-card bonus"
    if hand.stake != rules.min_bet and bonus_decides(cells[square].advice):
        return None, f"On your {dollars(hand.stake)} bet the seven-card bonus counts for less"
    return square, ""


def insurance_view(rules: Blackjack) -> h.Node:
    if not rules.insurance:
        return None
    natural = dealer_with(ACE, rules.hits_soft_17).natural(fresh(rules.decks) - ONE[ACE])
    return h.p(data_testid="insurance")[
        h.b[f"Insurance: decline it{', and even money too' if rules.even_money else ''}."],
        f" Under an ace the dealer has blackjack {percent(natural, 1)} of the time, so the house "
        f"keeps {percent(1 - 3 * natural, 1)} of that bet.",
    ]


def edge_figure(gain: float, where: str = "") -> h.Element:
    whose, _, share = whose_edge(gain, places=3).rpartition(" ")
    return figure(whose + where, share)


def odds_view(scene: BlackjackScene, odds: Odds) -> h.Node:
    by_bet = odds.by_bet
    edges = [edge_figure(gain, f" on a ${bet} bet") for bet, gain in by_bet.items()] or [
        edge_figure(odds.gain)
    ]
    small = f" in {dollars(scene.rules.min_bet)} bets" if by_bet else ""
    sign = edge_sign("blackjack", spread("As Kh"), "With best play", odds.gain, small)
    bonuses = "The bonuses are fixed sums, so they count for more on a small bet."
    return (
        sign,
        h.dl(".figures")[edges],
        h.p(".aside")[bonuses] if by_bet else None,
        h.p["For the best play of every hand, press Strategy at the table."],
    )


def strategy_card(
    scene: BlackjackScene, odds: Odds, short: Callable[[Square, Cell], str]
) -> h.Node:
    """The chart, with all that is needed to play by it. `short` is the short strategy's move."""
    cells = chart(odds)
    current, why_not = _place(scene, cells)

    def mark(square: Square) -> tuple[str, str]:
        if square == current:
            return "current", "your hand"
        same = cells[square].advice.is_best(move := short(square, cells[square]))
        return ("", "") if same else ("differs", f"the short strategy says {move}")

    small = f"The chart is for {dollars(scene.rules.min_bet)} bets. " if odds.by_bet else ""
    return (
        h.p(".aside")[
            "Your cards are down the side, and the dealer's along the top. A dot marks each "
            "close call that the short strategy plays another way."
        ],
        h.p[f"{why_not}, so no square is ringed. Ask for a hint."] if why_not else None,
        chart_view(cells, mark),
        insurance_view(scene.rules),
        h.p(".aside")[
            f"{small}Hint knows your exact cards, so in close calls it may differ. ",
            f"{scene.name}: {'. '.join(house_rules(scene.rules))}.",
        ],
    )
