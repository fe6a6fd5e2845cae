"""Links within the page: `#/<table>?cards=Th,9c&bankroll=100`."""

from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote, urlencode


class Route(NamedTuple):
    """A link's path, in lower case and parted at its first slash, and its query."""

    name: str
    rest: str
    query: dict[str, str]

    @classmethod
    def read(cls, link: str) -> "Route":
        path, _, query = link.removeprefix("#").partition("?")
        name, _, rest = unquote(path).strip("/").lower().partition("/")
        pairs = parse_qsl(query, keep_blank_values=True)
        return cls(name, rest, {key.lower(): value for key, value in pairs})


def write_link(path: str, query: Mapping[str, str]) -> str:
    return f"#/{path}?{urlencode(query, safe=',:')}".removesuffix("?")


def practice_link(table_id: str, cards: str, query: Mapping[str, str]) -> str:
    return write_link(table_id, {"cards": ",".join(cards.split()), **query})
