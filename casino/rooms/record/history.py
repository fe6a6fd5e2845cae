"""Past rounds, with their cards, moves and grades."""

from collections.abc import Sequence

import htpy as h

from casino.app.links import practice_link
from casino.engine.bets import Bet, Spot
from casino.engine.cards import ALL_CARDS, Card
from casino.engine.money import DOLLAR, plain, signed_dollars
from casino.engine.settings import alone
from casino.games.catalogue import listing, settings_at, view_at
from casino.house.history import Grade, RoundLog
from casino.rooms.calculator.analysis import analysis_link
from casino.widgets.bars import cost_in_dollars
from casino.widgets.controls import button, link, row, tone


def replay_link(log: RoundLog) -> str:
    rules = {k: v for k, v in log.settings.items() if k not in alone(settings_at(log.table))}
    bankroll = plain(max(100 * DOLLAR, 10 * max(log.staked, Bet(log.riding).total)))
    verb, _, bet = log.moves[0].partition(" ")
    start = {
        "bet": bet if verb == "bet" else "",
        "riding": str(Bet(log.riding)),
        "memory": ",".join(f"{name}:{value}" for name, value in log.memory.items()),
    }
    given = {key: text for key, text in start.items() if text}
    return practice_link(log.table, log.deal, {**given, "bankroll": bankroll, **rules})


def _signs(text: str) -> str:
    return " ".join(Card(word).sign if word in ALL_CARDS else word for word in text.split())


def _piece(word: str) -> h.Node:
    suit = f"suit-{Card(word).suit}" if word in ALL_CARDS else None
    return h.span(class_=["piece", suit])[_signs(word)]


def _move(table_id: str, move: str, grade: Grade | None) -> h.Element:
    def written(move: str) -> str:
        voice = view_at(table_id).voice
        return _signs(voice.written(move) if voice else move)

    if grade and grade.cost:
        note = f" ✗ cost {cost_in_dollars(grade.cost)}; best: {written(grade.best)}"
        return h.li(".lost")[written(move), note]
    return h.li[written(move), " ✓" if grade else None]


def round_view(log: RoundLog, within: str = "round") -> h.Element:
    net = log.returned - log.staked
    grades = dict(enumerate(log.grades, len(log.moves) - len(log.grades)))
    sides = ", ".join(
        f"{Spot(spot).label} {signed_dollars(side.net)}" for spot, side in log.sides.items()
    )
    return h.li(".round.panel", id=f"{within}-{log.number}")[
        h.p[
            h.b[f"{log.number:,}. {listing(log.table).name}"],
            h.b(class_=tone(net))[signed_dollars(net)],
        ],
        h.dl[
            [
                h.div[h.dt[who], h.dd[[_piece(word) for word in pieces.split()] or "none"]]
                for who, pieces in log.layout.items()
            ]
        ],
        h.p(".aside")[f"Down: {Bet(log.riding)}"] if log.riding else None,
        h.p(".aside")[f"Side bets: {sides}"] if sides else None,
        h.ol[[_move(log.table, move, grades.get(n)) for n, move in enumerate(log.moves)]],
        row(
            link("Play again", replay_link(log), "quiet small"),
            link("Analyse", analysis, "quiet small") if (analysis := analysis_link(log)) else None,
            button("Copy link", f"share {log.number}", kind="quiet small"),
        ),
    ]


def history_view(logs: Sequence[RoundLog], newer: bool, older: bool) -> h.Node:
    if not logs and not newer:
        return None
    return h.section(".flow")[
        h.div(".heading-row")[
            h.h2["Recent rounds"], button("Save as CSV", "download", kind="quiet")
        ],
        h.ol(".rounds")[[round_view(log) for log in logs]],
        row(
            button("Newer", "turn -1", enabled=newer, id="newer"),
            button("Older", "turn 1", enabled=older, id="older"),
        )
        if newer or older
        else None,
    ]
