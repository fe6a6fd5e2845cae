"""The calculator: the cards on felt, and beside them what each move is worth."""

from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

import htpy as h

from casino.contracts.calculator import Group
from casino.contracts.editor import setting_entry
from casino.contracts.view import AnyVoice
from casino.engine.cards import Card
from casino.engine.money import dollars
from casino.engine.odds import Advice
from casino.engine.rules import Rules
from casino.engine.settings import spelt_out, without_company
from casino.engine.wording import capital, listed
from casino.games.catalogue import GAMES, game_called, listing, presets_at, settings_at, tables_of
from casino.rooms.calculator.query import CalculatorQuery, Posed, calculators
from casino.widgets.bars import worth
from casino.widgets.cards import card_view, empty_places
from casino.widgets.controls import (
    button,
    data_table,
    field,
    figure,
    fold,
    link,
    one_in,
    percent,
    select,
)
from casino.widgets.scene import AnyScene

MOVES_UNFOLDED = 5


class Valuation(NamedTuple):
    advice: Advice
    voice: AnyVoice
    scene: AnyScene
    chosen: str  # The move whose outcomes are on show.

    @property
    def bet(self) -> int:
        assert self.scene.round
        return int(self.scene.round.unit)


def _fold(label: str, part: str, unfolded: Container[str]) -> h.Element:
    """What it unfolds has its own place in the layout."""
    return fold(label, part, "" if part in unfolded else None)


def _choice(label: str, action: str, chosen: bool) -> h.Element:
    return button(label, action, aria_pressed=str(chosen).lower())


# The question


def tables_view(question: CalculatorQuery, rules: Rules, unfolded: Container[str]) -> h.Element:
    game = listing(question.table).game
    games = [
        _choice(GAMES[name], f"table {question.table if name == game else first}", name == game)
        for name, first in ((name, game_called(name).starts_at) for name in calculators())
    ]
    tables = {line.id: line.name for line in tables_of(game)}
    declared = without_company(settings_at(question.table))
    return h.div(".venue")[
        h.div(".choices", role="group", aria_label="Game")[games],
        select("Table", "table", question.table, tables),
        _fold("Rules" if declared else "Bet", "rules", unfolded),
        _rules(question, rules) if "rules" in unfolded else None,
    ]


def _rules(question: CalculatorQuery, rules: Rules) -> h.Element:
    declared = without_company(settings_at(question.table))
    texts = spelt_out(rules, declared) | question.settings
    usual = question.usual_bet(rules)
    presets = [
        button(preset.name, f"preset {number}", kind="quiet")
        for number, preset in enumerate(presets_at(question.table))
    ]
    return h.div(".panel")[
        h.div(".choices")[presets] if presets else None,
        h.div(".fields")[
            field("Bet", "bet", question.bet, inputmode="decimal", placeholder=usual),
            [setting_entry(setting, texts[setting.name]) for setting in declared],
        ],
    ]


def felt_view(
    question: CalculatorQuery,
    posed: Posed | None,
    answer: Valuation | None,
    words: h.Node,
    unfolded: Container[str],
) -> h.Element:
    shown, texts = question.on_show(), question.texts
    kept = answer.chosen.split() if answer else []
    hands = [group for group in question.game.groups if group.fewest]
    spare = [_spare(group, texts[group.name]) for group in question.game.groups if not group.fewest]
    return h.section(".baize", aria_label="Your question")[
        h.div(".groups")[[_hand(g, shown[g.name], texts[g.name], kept) for g in hands]],
        h.div(".ruling", data_testid="verdict")[words],
        _decisions(posed) if posed and len(posed.decisions) > 1 else None,
        _fold("Other cards you saw", "more", unfolded) if spare else None,
        spare if "more" in unfolded else None,
    ]


def _decisions(posed: Posed) -> h.Element:
    return h.div(".choices", role="group", aria_label="Decision")[
        [
            _choice(label, f"decision {name}", name == posed.decision)
            for name, label in posed.decisions.items()
        ]
    ]


def _entry(group: Group, text: str) -> h.Element:
    return field(
        group.label, group.name, text, autocapitalize="off", autocorrect="off", spellcheck="false"
    )


def _hand(group: Group, cards: Sequence[Card], text: str, kept: Container[str]) -> h.Element:
    cards = cards[: group.most]
    places = [h.span(".keeping")[card_view(c)] if c in kept else card_view(c) for c in cards]
    places += empty_places(group.fewest - len(cards))
    names = listed(card.name for card in cards) or "no cards"
    return h.div(".group", style=f"--cards:{len(places)};--fewest:{group.fewest}")[
        h.button(
            ".laid",
            id=f"pick-{group.name}",
            type="button",
            data_do=f"pick {group.name}",
            aria_label=f"Pick cards. {group.label}: {names}",
        )[h.span(".fan")[places], h.small["Pick cards" if group.most > 1 else "Pick card"]],
        _entry(group, text),
    ]


def _spare(group: Group, text: str) -> h.Element:
    pick = button(
        "Pick", f"pick {group.name}", id=f"pick-{group.name}", aria_label=f"Pick: {group.label}"
    )
    return h.div(".spare")[_entry(group, text), pick]


# The answer


def answer_view(answer: Valuation, labels: Mapping[str, str], unfolded: Container[str]) -> h.Node:
    advice = answer.advice
    moves = sorted(advice.values, key=advice.cost)
    listed_moves = moves if "moves" in unfolded else moves[:MOVES_UNFOLDED]
    chances = [
        figure(label, percent(advice.facts[name]))
        for name, label in labels.items()
        if name in advice.facts
    ]
    return h.section(".panel", data_testid="values")[
        h.h2["Each move’s worth"],
        h.p(".aside")[f"Your average gain on a bet of {dollars(answer.bet)}, and per dollar."],
        h.ol(".worths")[[_move(answer, move) for move in listed_moves]],
        _fold(f"All {len(moves)}", "moves", unfolded) if len(moves) > MOVES_UNFOLDED else None,
        h.dl(".figures")[chances] if chances else None,
    ]


def _move(answer: Valuation, move: str) -> h.Element:
    advice = answer.advice
    exact = f"{advice.values[move]:+z.6f}".replace("-", "−")
    line = (
        h.b[capital(answer.voice.doing(move))],
        worth(advice, move, answer.bet),
        h.small(".exact")[exact],
    )
    if move not in advice.outcomes:
        return h.li[h.div(".weighed")[line]]
    chosen = move == answer.chosen
    beaten = chosen and advice.cost(move)  # The best move's reason is on the felt.
    why = answer.voice.reason(answer.scene.rules, advice, move, answer.bet) if beaten else ""
    return h.li[
        h.button(
            ".weighed", type="button", data_do=f"inspect {move}", aria_expanded=str(chosen).lower()
        )[line],
        h.p(".aside")[why] if why else None,
        _outcomes(advice.outcomes[move]) if chosen else None,
    ]


def _outcomes(chances: Mapping[str, float]) -> h.Element:
    rows = [(capital(name), percent(chance, 3), one_in(chance)) for name, chance in chances.items()]
    return data_table("How it ends", ("Final hand", "Chance", "How often"), rows)


def onward_view(practice: str) -> h.Element:
    return h.div(".choices")[
        link("Play this hand", practice, "primary"), button("Copy link", "share")
    ]
