"""The history as CSV, for a spreadsheet. `docs/saves.md` describes the columns."""

import csv
import io
from collections.abc import Iterable
from decimal import Decimal

from casino.games.catalogue import listing
from casino.house.history import RoundLog
from casino.storage.cells import as_text

COLUMNS = ("Round", "Table", "Settings", "Dealt", "Moves", "Staked", "Returned", "Net", "Mistakes")


def write_rounds(logs: Iterable[RoundLog]) -> str:
    """The mark at the start tells spreadsheets that this is UTF-8."""
    file = io.StringIO()
    csv.writer(file).writerow(COLUMNS)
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
    return [log.number, *map(as_text, words), *map(_dollars, amounts), mistakes]


def _dollars(cents: float) -> Decimal:
    return Decimal(round(cents)).scaleb(-2)
