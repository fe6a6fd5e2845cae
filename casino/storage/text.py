"""From a file's bytes to its text, however an editor or a spreadsheet saved it."""

from casino.engine.refusal import Refusal
from casino.storage.codec import check_size

EXTRA = "text"  # The archive that the page must load before it reads a file.


def read_text(content: bytes) -> str:
    from ftfy import guess_bytes

    check_size(len(content))
    if not content:
        raise Refusal("It is empty.")
    try:
        text, _ = guess_bytes(content)
    except UnicodeDecodeError:
        raise Refusal("Its text is cut short or damaged.") from None
    if "\0" in text:
        raise Refusal("It is a workbook, or is not plain text. Save it as CSV or text, in UTF-8.")
    return text.lstrip("\ufeff")
