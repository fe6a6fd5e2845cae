"""The high scores as CSV. `docs/saves.md` describes what is written and what is read."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from decimal import Decimal

from casino.engine.money import DOLLAR, dollars
from casino.engine.refusal import Refusal
from casino.engine.wording import listed, quoted
from casino.house.books import HIGHEST_BUY_IN, LOWEST_BUY_IN
from casino.house.scores import Score, tidy_name
from casino.storage.cells import date_order, decimal_mark, read_date, read_number
from casino.storage.text import read_text

COLUMNS = ("Name", "Buy-in", "Cash-out", "Rounds", "Date")
MOST_ROWS = 5000
LARGEST = 10**12

# What a spreadsheet would run as a formula, or turn into a number, a date or a truth value.
_NOT_TEXT = re.compile(
    r"'*(?:[=+\-@＝＋－＠].*|[\d\s.,:/%$()e+-]*\d[\d\s.,:/%$()e+-]*|true|false)",  # noqa: RUF001
    re.IGNORECASE,
)

Row = tuple[int, dict[str, str]]  # A row's number in the file, and its cells by column.


def write_scores(scores: Sequence[Score]) -> str:
    """The mark at the start tells spreadsheets that this is UTF-8."""
    file = io.StringIO()
    csv.writer(file).writerow(COLUMNS)
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    for score in scores:
        name = f"'{score.name}" if _NOT_TEXT.fullmatch(score.name) else score.name
        amounts = (Decimal(cents).scaleb(-2) for cents in (score.buy_in, score.cash_out))
        writer.writerow([name, *amounts, score.rounds, score.date])
    return "\ufeff" + file.getvalue()


def read_scores(content: bytes) -> list[Score]:
    """Every score in the file, or a ValueError that names the row at fault."""
    rows, delimiter = _rows(read_text(content))
    numbers = [cells[name] for _, cells in rows for name in COLUMNS[1:4]]
    mark = decimal_mark(numbers)
    if mark is None and delimiter == "," and not any("." in cell for cell in numbers):
        mark = "."  # Where commas part the columns, "1,200" is twelve hundred.
    order = date_order(cells["Date"] for _, cells in rows)
    scores = []
    for number, cells in rows:
        try:
            scores.append(_score(cells, mark, order))
        except Refusal as error:
            raise Refusal(f"Row {number}: {str(error).rstrip('.')}.") from None
    return scores


def _score(cells: dict[str, str], mark: str | None, order: str | None) -> Score:
    if empty := [column for column in COLUMNS if not cells[column]]:
        raise Refusal(f"there is nothing under {listed(empty)}")
    name = cells["Name"]
    if len(name) < 100 and name.startswith("'") and _NOT_TEXT.fullmatch(name):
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
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    try:
        for number, cells in enumerate(reader, 1):
            if number > MOST_ROWS:
                raise Refusal(f"It has more than the limit of {MOST_ROWS:,} rows.")
            yield number, [cell.strip() for cell in cells]
    except csv.Error:
        raise Refusal(f"Row {reader.line_num}: a quotation mark is never closed.") from None


def _rows(text: str) -> tuple[list[Row], str]:
    """The rows under the heading row, and the delimiter that makes sense of that row."""
    text, missing = text.rstrip("\x1a"), list(COLUMNS)
    for delimiter in ",;\t|":
        lines = _lines(text, delimiter)
        for number, cells in lines:
            columns = [_column(cell) for cell in cells[:100]]
            absent = [name for name in COLUMNS if name not in columns]
            if twice := [name for name in COLUMNS if not absent and columns.count(name) > 1]:
                raise Refusal(f"Row {number}: there are two columns called {twice[0]}.")
            if not absent:
                return list(_body(lines, columns, delimiter)), delimiter
            missing = min(missing, absent, key=len)
    raise Refusal(f"No heading row has a column called {listed(missing, 'or')}.")


def _body(
    lines: Iterator[tuple[int, list[str]]], columns: list[str | None], delimiter: str
) -> Iterator[Row]:
    for number, cells in lines:
        # A note may run over lines, but one that holds a whole row has swallowed it.
        if any(re.search("[\r\n]", c) and c.count(delimiter) >= len(COLUMNS) - 1 for c in cells):
            raise Refusal(f"Row {number}: a quotation mark is never closed.")
        if any(cells[len(columns) :]):
            raise Refusal(
                f"Row {number}: there are more cells than headings. "
                "Put quotation marks round any name or amount that has a comma."
            )
        padded = cells + [""] * len(columns)
        row = {name: cell for name, cell in zip(columns, padded, strict=False) if name}
        if any(row.values()) and any(_column(cell) != name for name, cell in row.items()):
            yield number, row
