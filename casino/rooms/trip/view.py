"""The trip page's questions, its summary, and a panel for each game."""

from collections.abc import Mapping, Sequence

import htpy as h

from casino.engine.money import dollars, plain
from casino.engine.wording import listed
from casino.games.catalogue import GAMES, SLUGS, game_called
from casino.games.floor import FLOOR, real_casinos
from casino.rooms.common import signs_view
from casino.rooms.trip.outlook import Outlook
from casino.rooms.trip.plan import Choice, Trip, tables_for
from casino.simulator.figures import round_money, round_share
from casino.widgets.controls import alert, button, field, figure, fold, link, percent, row, select
from casino.widgets.glossary import explained

CLOSE = 0.05  # Two chances of lasting that are this near are not worth choosing between.


def form_view(fields: Mapping[str, str], chosen: Sequence[str], error: str) -> h.Element:
    games = [
        button(
            GAMES[game], f"game {slug}", id=f"game-{slug}", aria_pressed=str(slug in chosen).lower()
        )
        for game, slug in SLUGS.items()
    ]
    return h.form(".panel.questions", data_do="plan")[
        h.h2["Going to a casino?"],
        h.p[
            "Answer three questions. You get a plan, a short lesson for each game, "
            "and a card for your pocket."
        ],
        field(
            "What can you afford to lose, in dollars?",
            "budget",
            fields["budget"],
            inputmode="decimal",
        ),
        field(
            "How many hours will you play, in all?", "hours", fields["hours"], inputmode="decimal"
        ),
        h.div(".field", role="group", aria_labelledby="appeal")[
            h.span("#appeal")["Which games appeal? If you are not sure, leave these."],
            h.div(".choices")[games],
        ],
        alert(error),
        button("Make my plan", kind="primary", id="make"),
    ]


def average_words(trip: Trip, games: Sequence[Outlook]) -> str:
    hourly = [each.hourly for each in games if each.affordable]
    cost, how = trip.hours * sum(hourly) / len(hourly), "Shared evenly among your games, "
    start = f"{how if hourly[1:] else ''}{trip.length} would cost"
    if cost >= trip.budget:
        return f"{start} about {round_money(cost)}, which is more than you have."
    return f"{start} about {round_money(cost)}."


def summary_view(
    trip: Trip, games: Sequence[Outlook], checklist: h.Node, *, kept: bool
) -> h.Element:
    if trip.affordable:
        words = f"Every plan loses on average. {average_words(trip, games)}"
    else:
        within = [
            GAMES[name].lower()
            for name, game in FLOOR.items()
            if game.typical.least <= trip.budget and name not in {c.game for c in trip.choices}
        ]
        words = f"{dollars(trip.budget)} is too little for the games that you chose."
        words += f" You could try {listed(within, 'or')}." if within else ""
    return h.section(".panel.summary")[
        h.div(".heading-row")[
            h.h2("#summary", tabindex="-1", data_focus=True)[trip.name],
            row(
                button("Change", "change", kind="quiet"),
                button("Copy link", "share", kind="quiet"),
                None if kept else button("Keep this plan", "plan", kind="quiet"),
            ),
        ],
        h.p(data_testid="summary")[words],
        checklist,
    ]


def game_view(
    trip: Trip, outlook: Outlook, fields: Mapping[str, str], *, unfolded: bool
) -> h.Element:
    choice, lesson = outlook.choice, game_called(outlook.choice.game).lesson()
    return h.section(".panel", id=f"plan-{SLUGS[choice.game]}", data_testid=SLUGS[choice.game])[
        h.div(".heading-row")[h.h3[choice.name], h.p(".aside")[outlook.terms]],
        _figures(outlook) if outlook.affordable else h.p(".error")[_too_little(trip, choice)],
        h.p[_which_table(outlook, outlook.better)]
        if outlook.better and outlook.affordable
        else None,
        explained(signs_view(lesson), choice.game),
        fold("Another table or bet", choice.game, _changes(outlook, fields) if unfolded else None),
    ]


def _which_table(here: Outlook, better: Outlook) -> str:
    """Why the plan is not at the table to look for, and when to move."""
    bet, other = dollars(here.choice.bet), dollars(better.choice.bet)
    costs = f"“{better.choice.table.preset}” would cost {round_money(better.hourly)} an hour"
    if bet == other:
        return f"This is what you will most likely find. {costs}, so take it if you see it."
    words = f"At {bet}, this is the table that you will find. {costs} at its {other} minimum"
    if not better.affordable or better.hourly >= here.hourly:
        return f"{words}, so stay here."
    if here.lasts is None or better.lasts is None:
        return f"{words}."
    if better.lasts > here.lasts - CLOSE:
        return f"{words}, and is about as likely to last. Choose it."
    chance = round_share(better.lasts)
    return f"{words}, but its chance of lasting is {chance}. On this budget, stay at {bet}."


def _too_little(trip: Trip, choice: Choice) -> str:
    return (
        f"{dollars(trip.budget)} is too little for this table: a round at its "
        f"{dollars(choice.bet)} minimum takes {dollars(choice.needs)}."
    )


def _figures(outlook: Outlook) -> h.Node:
    lasts, game = outlook.lasts, outlook.choice.game
    keeps = f"At this table the house keeps {percent(outlook.edge)} of each bet."
    if outlook.mistakes is not None:
        whose = f"Your own mistakes have cost {percent(outlook.mistakes)} more, which is included."
    else:
        whose = "These figures are for good play."
    return (
        h.dl(".figures.main")[
            figure("An hour costs", round_money(outlook.hourly)),
            figure("Chance your money lasts", "…" if lasts is None else round_share(lasts)),
        ],
        h.p(".aside")[
            f"{warning} These figures are for theirs."
            if (warning := real_casinos(game))
            else f"{keeps} {whose}"
        ],
    )


def _changes(outlook: Outlook, fields: Mapping[str, str]) -> h.Element:
    choice, slug = outlook.choice, SLUGS[outlook.choice.game]
    tables = {
        kind: f"{table.preset}, from {dollars(table.least)}"
        for kind, table in tables_for(choice.game).items()
    }
    bet = field(
        f"{choice.name} bet, $",
        f"{slug}-bet",
        fields.get(f"{slug}-bet", ""),
        inputmode="decimal",
        placeholder=plain(choice.table.least),
    )
    return h.form(".flow", data_do="plan")[
        select(f"{choice.name} table", slug, choice.kind, tables) if len(tables) > 1 else None,
        bet,
        row(
            button("Use this bet"),
            link("Test it in the Lab", outlook.in_the_lab, "quiet") if outlook.in_the_lab else None,
        ),
    ]
