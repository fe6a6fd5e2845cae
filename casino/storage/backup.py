"""Everything in one file: the save, the rounds that it remembers, and the rare hands seen."""

from random import Random
from typing import NamedTuple

from casino.engine.refusal import Refusal
from casino.engine.wording import quoted
from casino.house.house import House
from casino.house.scores import check_count
from casino.storage.codec import build, encode, parse
from casino.storage.rounds import open_round
from casino.storage.save import Opened, open_save, save_of
from casino.storage.text import read_text
from casino.storage.upgrades import numbered, version_of


class Backup(NamedTuple):
    house: House
    news: list[str]  # What today's rules could not take as it was saved.
    ticks: set[str]


def write_backup(house: House, ticks: set[str]) -> str:
    logs = house.record.history.latest(house.books.all_time.rounds)
    history = [numbered(vars(log)) for log in logs]
    return encode(numbered({"save": save_of(house), "history": history, "toured": sorted(ticks)}))


def read_backup(content: bytes, rng: Random) -> Backup:
    """It is checked in full. A bare save, such as one set aside, will do too."""
    data = parse(read_text(content))
    version_of(data)
    if "save" not in data:
        return Backup(*_open(data, rng), set())
    for name in sorted(data.keys() - {"version", "save", "history", "toured"}):
        raise Refusal(f"{quoted(name)} has no place here.")
    if not isinstance(history := data.get("history"), list):
        raise Refusal("Its history is missing.")
    ticks = build(list[str], data.get("toured", []), quoted("toured"))
    opened = _open(data["save"], rng)
    for entry in history:
        try:
            opened.house.record.history.put(open_round(entry))
        except Refusal as refusal:
            number = entry.get("number") if isinstance(entry, dict) else None
            which = f"Round {number:,}" if isinstance(number, int) else "A round"
            raise Refusal(f"{which} is damaged. {refusal}") from None
    return Backup(*opened, set(ticks))


def _open(save: object, rng: Random) -> Opened:
    """The scores are counted before any is checked, which is slow."""
    if isinstance(save, dict) and isinstance(scores := save.get("scores"), list):
        check_count(len(scores))
    return open_save(save, rng)
