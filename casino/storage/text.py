"""From a file's bytes to its text, however an editor or a spreadsheet saved it."""

import codecs

from casino.engine.refusal import Refusal
from casino.storage.codec import check_size


def read_text(content: bytes) -> str:
    check_size(len(content))
    if content.startswith(b"PK\x03\x04"):
        raise Refusal("It is a workbook or an archive. Save it as CSV or plain text.")
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif 0 in content[:200]:  # UTF-16 without its mark: a Latin letter has a zero on one side.
        big_endian = content[:200:2].count(0) > content[1:200:2].count(0)
        encodings = ["utf-16-be" if big_endian else "utf-16-le"]
    else:
        encodings = ["utf-8-sig", "cp1252"]
    for encoding in encodings:
        try:
            return content.decode(encoding).lstrip("\ufeff")
        except UnicodeDecodeError:
            continue
    raise Refusal("It is not text in UTF-8, UTF-16 or Windows-1252.")
