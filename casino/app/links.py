"""Links within the page: `#/vegas?cards=Th,9c&bankroll=100`."""

from collections.abc import Mapping
from urllib.parse import parse_qsl, unquote, urlencode


def read_link(link: str) -> tuple[str, dict[str, str]]:
    """The path, in lower case and without its slashes, and the query."""
    path, _, query = link.removeprefix("#").partition("?")
    pairs = parse_qsl(query, keep_blank_values=True)
    return unquote(path).strip("/").lower(), {key.lower(): value for key, value in pairs}


def write_link(path: str, query: Mapping[str, str]) -> str:
    return f"#/{path}?{urlencode(query, safe=',:')}".removesuffix("?")


def practice_link(table: str, cards: str, query: Mapping[str, str]) -> str:
    return write_link(table, {"cards": ",".join(cards.split()), **query})
