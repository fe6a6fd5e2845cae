"""The history in storage. Each round has a key of its own, so a long history slows nothing down."""

from casino.engine.refusal import Refusal
from casino.games.catalogue import listing, rules_at
from casino.house.history import KEPT, History, RoundLog
from casino.storage.codec import build, encode, parse
from casino.storage.keys import BufferedStorage
from casino.storage.upgrades import numbered, upgraded


def open_round(data: object) -> RoundLog:
    """From any format so far."""
    log = build(RoundLog, upgraded("round", data))
    listing(log.table)
    if not log.moves or len(log.grades) > len(log.moves):
        raise Refusal("Its moves do not match its grades.")
    try:
        pack = rules_at(log.table, log.settings).pack
    except Refusal:  # Those rules are no longer offered, but the round was played by them.
        return log
    for pieces in (log.deal, *log.layout.values()):
        pack.read(pieces)
    return log


class StoredRounds:
    def __init__(self, storage: BufferedStorage) -> None:
        self._storage = storage

    def fetch(self, place: int) -> RoundLog | None:
        """A round that is damaged or gone is passed over: the totals do not depend on it."""
        try:
            return open_round(parse(text)) if (text := self._storage.get(_key(place))) else None
        except Refusal:
            return None

    def write(self, history: History) -> None:
        while history.fresh:
            place, log = history.fresh.popitem()
            self._storage.set(_key(place), encode(numbered(vars(log))))

    def erase(self) -> None:
        for key in map(_key, range(KEPT)):
            if self._storage.get(key):
                self._storage.set(key, None)


def _key(place: int) -> str:
    return f"round-{place}"
