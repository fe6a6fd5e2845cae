"""Everything in one file: the save, and the rounds that it remembers."""

from random import Random

from casino.engine.refusal import Refusal
from casino.engine.wording import quoted
from casino.house.house import House
from casino.storage.codec import encode, parse
from casino.storage.rounds import open_round
from casino.storage.save import Opened, open_save, save_of
from casino.storage.text import read_text
from casino.storage.upgrades import numbered, version_of


def write_backup(house: House) -> str:
    logs = house.record.history.latest(house.books.all_time.rounds)
    history = [numbered(vars(log)) for log in logs]
    return encode(numbered({"save": save_of(house), "history": history}))


def read_backup(content: bytes, rng: Random) -> Opened:
    """A house that has been checked in full. A bare save, such as one set aside, will do too."""
    data = parse(read_text(content))
    version_of(data)
    if "save" not in data:
        return open_save(data, rng)
    for name in sorted(data.keys() - {"version", "save", "history"}):
        raise Refusal(f"{quoted(name)} has no place here.")
    if not isinstance(history := data.get("history"), list):
        raise Refusal("Its history is missing.")
    opened = open_save(data["save"], rng)
    for entry in history:
        try:
            opened.house.record.history.put(open_round(entry))
        except Refusal as refusal:
            number = entry.get("number") if isinstance(entry, dict) else None
            which = f"Round {number:,}" if isinstance(number, int) else "A round"
            raise Refusal(f"{which} is damaged. {refusal}") from None
    return opened
