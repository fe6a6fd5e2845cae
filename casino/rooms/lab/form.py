"""The form for a plan. Plan B has the same one, filled in as plan A is until it is changed."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

import htpy as h

from casino.contracts.strategies import AnyStrategies
from casino.engine.counting import HI_LO, LAB_COUNTS
from casino.engine.money import is_amount
from casino.engine.refusal import Refusal
from casino.engine.settings import Choice, Setting, alone, spelt_out
from casino.engine.slip import LONGEST_TYPED
from casino.engine.wording import capital
from casino.games.catalogue import GAMES, listing, settings_at
from casino.rooms.lab.editing import OPTION, OWN_TAGS, STAKE, stakes_in
from casino.rooms.lab.query import LabQuery
from casino.simulator.naming import known_rules
from casino.simulator.systems import SYSTEMS
from casino.widgets.controls import alert, button, field, fold, row, select

JUDGED = {"exact": "Exactly", "half": "To the half deck", "whole": "To the whole deck"}


class PlanForm(NamedTuple):
    question: LabQuery
    prefix: str  # Of its entries' names.
    more: bool

    def menu(self, label: str, name: str, chosen: str, choices: Mapping[str, str]) -> h.Element:
        return h.div(".whole")[select(label, self.prefix + name, chosen, choices)]

    def entry(
        self, label: str, name: str, text: str | None = None, **more: h.Attribute
    ) -> h.Element:
        text = self.question.fields[name] if text is None else text
        return field(label, self.prefix + name, text, maxlength=LONGEST_TYPED, **more)

    def number(self, label: str, name: str, hint: str | None = None) -> h.Element:
        return self.entry(label, name, inputmode="decimal", placeholder=hint)

    def setting(self, setting: Setting, text: str, group: str = "") -> h.Element:
        if isinstance(setting, Choice):
            return select(setting.label, self.prefix + group + setting.name, text, setting.wording)
        return self.entry(setting.label, group + setting.name, text, inputmode="numeric")


def form_view(form: PlanForm, error: str, *, comparing: bool, may_close: bool) -> h.Element:
    question, second = form.question, bool(form.prefix)

    def tab(label: str, plan: str, chosen: bool) -> h.Element:
        return button(label, f"edit {plan}", id=f"edit-{plan}", aria_pressed=str(chosen).lower())

    return h.form("#lab-form.panel", data_do="ask", aria_label="Your plan")[
        h.div(".choices")[
            tab("Plan A" if comparing or second else "One plan", "a", not second),
            tab("Plan B" if comparing or second else "Compare", "b", second),
        ],
        h.p(".aside")["B is A with whatever you change here."] if second else None,
        h.div(".fields")[
            form.menu("Game", "game", listing(question.table).game, GAMES),
            _rules(form),
            _kind(form),
            form.entry("Bet, $", "bet")
            if is_amount(question.fields["bet"]) or not _builds(form)
            else None,
            form.number("Bankroll, $", "bankroll"),
            form.number("Hours", "hours"),
            form.number("Leave at, $", "goal", "No goal"),
            _system(form),
        ],
        _builder(form, question.strategies) if question.strategies and _builds(form) else None,
        fold("More choices", "more", h.div(".fields")[_more(form)] if form.more else None),
        h.div(".footing")[
            alert(error),
            row(
                button("Run", kind="primary", id="run"),
                button("Remove B", "uncompare", kind="quiet") if second else None,
                button("Back", "cancel", kind="quiet narrow-only") if may_close else None,
            ),
        ],
    ]


def _builds(form: PlanForm) -> bool:
    return bool(form.question.strategies and stakes_in(form.question))


def _rules(form: PlanForm) -> h.Node:
    question, choices, chosen = form.question, dict[str, str](), ""
    for number, (name, setup) in enumerate(known_rules(listing(question.table).game)):
        here = setup.table_id == question.table and setup.rules == question.rules
        if name not in choices.values() or here:
            choices = {key: other for key, other in choices.items() if other != name}
            house = " (house game)" if listing(setup.table_id).house_game else ""
            choices[str(number)], chosen = name + house, str(number) if here else chosen
    if len(choices) < 2:
        return None
    return form.menu("Rules", "rules", chosen, choices if chosen else {"": "Your own"} | choices)


def _kind(form: PlanForm) -> h.Node:
    question, fields = form.question, form.question.fields
    kinds = {key: named.name for key, named in question.named().items()} | question.kinds()
    if len(kinds) < 2:
        return None
    label = "Strategy" if question.strategies else "Bet on"
    if not is_amount(fields["bet"]):
        return form.menu(label, "on", "", {"": "Your own"} | kinds)
    return form.menu(label, "on", fields["on"] or next(iter(question.kinds())), kinds)


def _system(form: PlanForm) -> h.Node:
    chosen = form.question.fields["system"]
    names = {key: system.name for key, system in SYSTEMS.items()}
    about = SYSTEMS[chosen].about if chosen in SYSTEMS.keys() - {"flat"} else None
    return form.menu("Betting system", "system", chosen, names), about and h.p(".aside.whole")[
        about
    ]


def _builder(form: PlanForm, strategies: AnyStrategies) -> h.Element:
    question = form.question
    stakes, spots = stakes_in(question), strategies.spots(question.rules)
    options = strategies.usual() | question.options()

    def stake(spot: str) -> h.Element:
        label = capital(question.game.spot_name(question.rules, spot))
        remove = button(
            "×",
            f"remove {spot}",
            kind="quiet",
            enabled=len(stakes) > 1,
            aria_label=f"Remove {label}",
        )
        entry = form.entry(f"{label}, $", STAKE + spot, stakes[spot], inputmode="decimal")
        return h.div(".staked")[entry, remove]

    free = {spot: label for spot, label in spots.items() if spot not in stakes}
    return h.fieldset(".fields")[
        h.legend["Build your own"],
        [stake(spot) for spot in stakes],
        form.menu("Add a bet", "add", "", {"": "Choose…"} | free),
        [form.setting(each, options[each.name], OPTION) for each in strategies.options],
    ]


def _more(form: PlanForm) -> h.Node:
    question, pace = form.question, None
    fields, declared = question.fields, settings_at(question.table)
    with suppress(Refusal):  # Half-typed text has no pace yet.
        pace = str(question.typical_pace())
    values = spelt_out(question.rules, declared) | alone(declared) | dict(question.settings)
    by_roll = question.by_roll and not fields["pace"]
    return (
        form.number(*(("Rolls an hour", "rolls") if by_roll else ("Rounds an hour", "pace")), pace),
        form.number("Mistakes, % of bet", "mistakes", "None"),
        _counting(form) if question.game.countable else None,
        [form.setting(setting, values[setting.name]) for setting in declared],
        form.number("Trips", "trips", "Auto"),
    )


def _counting(form: PlanForm) -> h.Node:
    fields = form.question.fields
    names = {key: count.name for key, count in LAB_COUNTS.items()}
    typed = fields["count"] not in ("", *names)
    choices = {"": "None", **names, OWN_TAGS: "Your own tags"}
    menu = form.menu("Card count", "count", OWN_TAGS if typed else fields["count"], choices)
    if not fields["count"]:
        return menu
    count = LAB_COUNTS.get(fields["count"], HI_LO)
    tags = form.entry("Tags for A, 2 to 9, and 10", "tags", fields["count"].lstrip())
    return (
        menu,
        h.div(".whole")[tags] if typed else None,
        h.div(".whole")[form.entry(f"Ramp, as {count.played_by}:bet", "ramp")],
        h.p(".aside.whole")["2x50 is two hands of $50. A bet of 0 sits the round out."],
        None
        if count.imbalance
        else form.menu("Judge the decks left", "decks-left", fields["decks-left"], JUDGED),
    )
