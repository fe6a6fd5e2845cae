"""The high scores as CSV. `docs/saves.md` describes what is written and what is read."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import islice
from typing import NamedTuple

from casino.engine.money import DOLLAR, dollars
from casino.engine.refusal import Refusal
from casino.engine.wording import listed, quoted
from casino.house.books import HIGHEST_BUY_IN, LOWEST_BUY_IN
from casino.house.scores import Score, check_count, tidy_name
from casino.storage.cells import (
    as_text,
    date_orders,
    decimal_mark,
    is_date,
    is_number,
    read_date,
    read_number,
)
from casino.storage.text import read_text

COLUMNS = ("Name", "Buy-in", "Cash-out", "Rounds", "Date")
MOST_TITLES = 100  # Rows with something in them, above the headings.
LARGEST = 10**12

_DELIMITERS = ",;\t|"
_TRAILING = _DELIMITERS + " \r\n\x1a\ufffd"  # Blank rows, and DOS's end mark however it is read.

_TOTAL = re.compile(r"\b(?:(?:sub)?totals?|sum|average|mean)\b", re.IGNORECASE)

Row = tuple[int, dict[str, str]]  # A row's number in the file, and its cells by column.


class ScoreFile(NamedTuple):
    """It has several readings if nothing in it shows which part of a date comes first."""

    readings: dict[str, list[Score]]  # By that part: "day", "month" or "year".
    left_out: list[int]  # The rows of totals and notes.


def write_scores(scores: Sequence[Score]) -> str:
    """The mark at the start tells spreadsheets that this is UTF-8."""
    file = io.StringIO()
    csv.writer(file).writerow(COLUMNS)
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    for score in scores:
        name = as_text(score.name)
        amounts = (Decimal(cents).scaleb(-2) for cents in (score.buy_in, score.cash_out))
        writer.writerow([name, *amounts, score.rounds, score.date])
    return "\ufeff" + file.getvalue()


def read_scores(content: bytes) -> ScoreFile:
    """Every score in the file, or a refusal that names the row at fault."""
    found, delimiter = _rows(read_text(content))
    rows: list[Row] = []
    left_out = []
    for number, cells in found:
        if _is_total(cells) or _is_note(cells):
            left_out.append(number)
        else:
            rows.append((number, cells))
        check_count(max(len(rows), len(left_out)))
    numbers = [cells[name] for _, cells in rows for name in COLUMNS[1:4]]
    mark = decimal_mark(numbers)
    if mark is None and delimiter == "," and not any("." in cell for cell in numbers):
        mark = "."  # Where commas part the columns, "1,200" is twelve hundred.
    orders = date_orders(cells["Date"] for _, cells in rows)
    readings = {order: _scores(rows, mark, order) for order in orders}
    return ScoreFile(readings or {"": _scores(rows, mark, None)}, left_out)


def _is_total(cells: dict[str, str]) -> bool:
    """A player may be called Total, but then has a date and all else that a score needs."""
    name, day = cells["Name"], cells["Date"]
    if _TOTAL.search(name):
        return not (all(cells.values()) and is_date(day))
    return not name and (not day or bool(_TOTAL.search(day)))


def _is_note(cells: dict[str, str]) -> bool:
    """Words, with at most one figure or date. With two, it is a score that lacks something."""
    return sum(is_number(cells[name]) for name in COLUMNS[1:4]) + is_date(cells["Date"]) < 2


def _scores(rows: Sequence[Row], mark: str | None, order: str | None) -> list[Score]:
    scores = []
    for number, cells in rows:
        try:
            scores.append(_score(cells, mark, order))
        except Refusal as error:
            raise Refusal(f"Row {number}: {str(error).rstrip('.')}.") from None
    return scores


def _score(cells: dict[str, str], mark: str | None, order: str | None) -> Score:
    if empty := [column for column in COLUMNS[1:] if not cells[column]]:
        raise Refusal(f"there is nothing under {listed(empty)}")
    name = cells["Name"]
    if len(name) < 100 and name.startswith("'") and as_text(name) != name:
        name = name[1:]
    buy_in, cash_out, rounds = (read_number(cells[column], mark) for column in COLUMNS[1:4])
    if not LOWEST_BUY_IN <= buy_in * DOLLAR <= HIGHEST_BUY_IN:
        limits = f"{dollars(LOWEST_BUY_IN)} to {dollars(HIGHEST_BUY_IN)}"
        raise Refusal(f"a buy-in is {limits}, not {quoted(cells['Buy-in'])}")
    if max(cash_out, rounds) > LARGEST:
        raise Refusal(f"{max(cash_out, rounds):f} is too large to be a score's")
    if rounds < 1 or rounds % 1:
        raise Refusal(f"rounds are a whole number from 1, not {quoted(cells['Rounds'])}")
    day = read_date(cells["Date"], order).isoformat()
    return Score(tidy_name(name), int(buy_in * DOLLAR), int(cash_out * DOLLAR), int(rounds), day)


def _column(heading: str) -> str | None:
    letters = re.sub(r"\(.*\)|[^a-z]", "", heading[:40].lower())
    return next((name for name in COLUMNS if name.lower().replace("-", "") == letters), None)


def _lines(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """The rows that have something in them."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    try:
        for number, cells in enumerate(reader, 1):
            if "".join(cells).strip():
                yield number, [cell.strip() for cell in _unwrapped(cells, delimiter)]
    except csv.Error:
        raise Refusal(f"Row {reader.line_num}: a quotation mark is never closed.") from None


def _unwrapped(cells: list[str], delimiter: str) -> list[str]:
    """A spreadsheet that expects another delimiter saves each whole row as one quoted cell."""
    if any(cells[1:]) or re.search("[\r\n]", cells[0]):
        return cells
    # LibreOffice takes the first and last quotation marks of our row for the cell's own.
    mark = re.escape(delimiter)
    if parts := re.fullmatch(f'(.*)"{mark}([^"]*){mark}"([^"]+)', cells[0]):
        return [parts[1], *parts[2].split(delimiter), parts[3]]
    return next(csv.reader(cells[:1], delimiter=delimiter, skipinitialspace=True))


def _rows(text: str) -> tuple[Iterator[Row], str]:
    """The rows under the heading row, and the delimiter that makes sense of that row."""
    text, missing = text.rstrip(_TRAILING), list(COLUMNS)
    for delimiter in _DELIMITERS:
        lines = _lines(text, delimiter)
        for number, cells in islice(lines, MOST_TITLES + 1):
            columns = [_column(cell) for cell in cells[:100]]
            absent = [name for name in COLUMNS if name not in columns]
            if twice := [name for name in COLUMNS if not absent and columns.count(name) > 1]:
                raise Refusal(f"Row {number}: there are two columns called {twice[0]}.")
            if not absent:
                return _body(lines, columns, delimiter), delimiter
            missing = min(missing, absent, key=len)
    raise Refusal(f"No heading row has a column called {listed(missing, 'or')}.")


def _body(
    lines: Iterator[tuple[int, list[str]]], columns: list[str | None], delimiter: str
) -> Iterator[Row]:
    for number, cells in lines:
        # A note may run over lines, but one that holds a whole row has swallowed it.
        if any(re.search("[\r\n]", c) and c.count(delimiter) >= len(COLUMNS) - 1 for c in cells):
            raise Refusal(f"Row {number}: a quotation mark is never closed.")
        padded = cells + [""] * len(columns)
        row = {name: cell for name, cell in zip(columns, padded, strict=False) if name}
        if any(cells[len(columns) :]) and sum(map(is_number, cells)) > 1:
            raise Refusal(
                f"Row {number}: there are more cells than headings. "
                "Put quotation marks round any name or amount that has a comma."
            )
        if any(row.values()) and any(_column(cell) != name for name, cell in row.items()):
            yield number, row
