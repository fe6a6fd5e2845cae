"""Every bet in the house by its cost an hour: game by game, at the typical rules and the best."""

from collections.abc import Mapping, Sequence

import htpy as h

from casino.app.context import Context
from casino.app.links import write_link
from casino.app.screen import Help, Screen
from casino.engine.bets import MAIN
from casino.engine.money import DOLLAR, dollars, plain, read_whole_dollars
from casino.engine.settings import HIGHEST_BET
from casino.engine.wording import capital, counted
from casino.games.catalogue import GAMES, fast_at
from casino.games.floor import real_casinos
from casino.rooms.lab.page import page_view
from casino.simulator.naming import rules_name, table_name
from casino.simulator.ranking import Priced, house_games, on_the_floor
from casino.widgets.controls import alert, button, field, fold, percent, tone

FIRST_FEW = 3  # Of a table's bets, until the rest are asked for.
MOST_NAMED = 3  # Of the bets that share a row.


def _name(bet: Priced) -> str:
    first, *others = bet.kinds.values()
    if bet.kinds.keys() == fast_at(bet.setup.table_id).kinds(bet.setup.rules).keys():
        return "Any bet" if others else "With best play" if MAIN in bet.kinds else first
    if len(bet.kinds) > MOST_NAMED:
        return "Nearly every bet"
    return " · ".join([first, *others])


def _rung(bet: Priced, name: str, stake: int, dearest: float) -> h.Element:
    table, settings = bet.setup
    query = {"table": table, "on": next(iter(bet.kinds)), "bet": plain(bet.stake), **settings}
    edge = f"{'the house keeps' if bet.edge >= 0 else 'you gain'} {percent(abs(bet.edge))}"
    cost = dollars(abs(bet.hourly), exact=True)
    return h.li[
        h.a(href=write_link("lab", query))[
            h.span[name, " ", h.small[edge, bet.stake != stake and f" of {dollars(bet.stake)}"]],
            " ",
            h.b(class_=tone(1) if bet.hourly < 0 else None)[
                f"wins {cost}" if bet.hourly < 0 else cost
            ],
            h.i(style=f"--size:{min(max(bet.hourly, 0) / dearest, 1):.3f}"),
        ]
    ]


class BetsScreen(Screen):
    title = "The Lab"

    def __init__(self, context: Context, query: Mapping[str, str]) -> None:
        super().__init__(context)
        self.fields["bet"] = query.get("bet", "15")
        self._open: set[str] = set()  # The games whose every bet is on show.
        self._rank()

    def _rank(self) -> None:
        self._stake = read_whole_dollars(self.fields["bet"], DOLLAR, HIGHEST_BET, "A bet")
        self._games = on_the_floor(self._stake, self.context.odds)
        self._house = house_games(self._stake, self.context.odds)
        # On the scale of the worst side bet, the bets that matter would all look like nothing.
        self._dearest = max(game["typical"][0].hourly for game in self._games.values())

    def do_rank(self, _: str) -> None:
        self._rank()
        self.context.readdress(write_link("lab/bets", {"bet": plain(self._stake)}))

    def do_fold(self, game: str) -> None:
        self._open ^= {game}

    def view(self) -> h.Node:
        form = h.form(".panel", data_do="rank", aria_label="Your stake")[
            h.h2[f"What an hour of {dollars(self._stake)} bets costs"],
            h.p(".aside")["With good play, at a typical pace. Cheaper games come first."],
            h.div(".staked")[
                field("Bet, $", "bet", self.fields["bet"], inputmode="decimal"),
                button("Show", kind="primary"),
            ],
            alert(self.error),
        ]
        house = h.section(".panel")[
            h.h2["House games"],
            h.p(".aside")["These are our own. No real casino offers them."],
            h.ol(".ladder")[
                [
                    _rung(bet, table_name(bet.setup), self._stake, self._dearest)
                    for bet in self._house
                ]
            ],
        ]
        games = [self._game(game, tables) for game, tables in self._games.items()]
        return page_view("#/lab/bets", form, h.div(".columns")[games, house])

    def _game(self, game: str, tables: Mapping[str, Sequence[Priced]]) -> h.Element:
        def ladder(bets: Sequence[Priced]) -> h.Element:
            rungs = [_rung(bet, _name(bet), self._stake, self._dearest) for bet in bets]
            return h.ol(".ladder")[rungs]

        def table(kind: str, bets: Sequence[Priced]) -> h.Node:
            few = FIRST_FEW if len(bets) > FIRST_FEW + 1 else len(bets)
            rest = ladder(bets[few:]) if game in self._open else None
            return (
                h.p(".title")[f"{capital(kind)}: {rules_name(bets[0].setup)}"]
                if len(tables) > 1
                else None,
                ladder(bets[:few]),
                fold(counted(len(bets) - few, "worse bet"), game, rest) if bets[few:] else None,
            )

        return h.section(".panel", data_testid=game)[
            h.h2[GAMES[game]],
            [table(kind, bets) for kind, bets in tables.items()],
            h.p(".aside")[warning] if (warning := real_casinos(game)) else None,
        ]

    def help(self) -> Help:
        paragraphs = [
            "A bet's cost an hour is its stake, times the house edge with best play, times the "
            "rounds in a typical hour. So a quick game can cost more than a slow, mean one.",
            "Where a table does not take your bet, the nearest that it does is used. The typical "
            "rules are our assumptions about a large Las Vegas casino.",
            "Choose a bet to see what it would do to a bankroll.",
        ]
        return Help(paragraphs)
