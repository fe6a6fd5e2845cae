"""The history as CSV, for a spreadsheet. `docs/saves.md` describes the columns."""

import csv
import io
from collections.abc import Iterable
from decimal import Decimal

from casino.games.catalogue import listing
from casino.house.history import RoundLog
from casino.storage.cells import as_text

COLUMNS = ("Round", "Table", "Settings", "Dealt", "Moves", "Staked", "Returned", "Net", "Mistakes")
SIDE_COLUMNS = ("Side bets", "Side staked", "Side net")


def write_rounds(logs: Iterable[RoundLog]) -> str:
    """The mark at the start tells spreadsheets that this is UTF-8."""
    file = io.StringIO()
    csv.writer(file).writerow(COLUMNS + SIDE_COLUMNS)
    csv.writer(file, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_row, logs))
    return "\ufeff" + file.getvalue()


def _row(log: RoundLog) -> list[object]:
    words = (
        listing(log.table).name,
        "; ".join(f"{name}={text}" for name, text in log.settings.items()),
        "; ".join(f"{who}: {pieces or 'none'}" for who, pieces in log.layout.items()),
        "; ".join(log.moves),
    )
    amounts = log.staked, log.returned, log.returned - log.staked
    mistakes = _dollars(sum(grade.cost for grade in log.grades)) if log.grades else ""
    return [log.number, *map(as_text, words), *map(_dollars, amounts), mistakes, *_sides(log)]


def _sides(log: RoundLog) -> list[object]:
    if not log.sides:
        return [""] * len(SIDE_COLUMNS)
    each = "; ".join(f"{spot}: {_dollars(side.net):+}" for spot, side in log.sides.items())
    sides = log.sides.values()
    staked, net = sum(side.staked for side in sides), sum(side.net for side in sides)
    return [as_text(each), _dollars(staked), _dollars(net)]


def _dollars(cents: float) -> Decimal:
    return Decimal(round(cents)).scaleb(-2)
