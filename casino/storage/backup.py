"""Everything in one file: the save, and the rounds that it remembers."""

from random import Random

from casino.engine.refusal import Refusal
from casino.engine.wording import quoted
from casino.house.house import House
from casino.storage.codec import encode, parse
from casino.storage.rounds import open_round
from casino.storage.save import Opened, open_save, save_of
from casino.storage.score_list import check_count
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
        return _open(data, rng)
    for name in sorted(data.keys() - {"version", "save", "history"}):
        raise Refusal(f"{quoted(name)} has no place here.")
    if not isinstance(history := data.get("history"), list):
        raise Refusal("Its history is missing.")
    opened = _open(data["save"], rng)
    for entry in history:
        try:
            opened.house.record.history.put(open_round(entry))
        except Refusal as refusal:
            number = entry.get("number") if isinstance(entry, dict) else None
            which = f"Round {number:,}" if isinstance(number, int) else "A round"
            raise Refusal(f"{which} is damaged. {refusal}") from None
    return opened


def _open(save: object, rng: Random) -> Opened:
    """The scores are counted before any is checked, which is slow."""
    if isinstance(save, dict) and isinstance(scores := save.get("scores"), list):
        check_count(len(scores))
    return open_save(save, rng)
