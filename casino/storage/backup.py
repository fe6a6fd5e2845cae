"""Everything in one file: the save, and the rounds that it remembers."""

from dataclasses import dataclass
from random import Random

from casino.house.books import VERSION, Save, check_version, read_save
from casino.house.history import RoundLog
from casino.house.house import House
from casino.storage.codec import build, encode, parse
from casino.storage.text import read_text


@dataclass
class Backup:
    version: int
    save: Save
    history: list[RoundLog]


def write_backup(house: House) -> str:
    history = house.record.history.latest(house.save.all_time.rounds)
    return encode(Backup(VERSION, house.saved(), history))


def read_backup(content: bytes, rng: Random) -> House:
    """A house that has been checked in full. A bare save, such as one set aside, will do too."""
    data = parse(read_text(content))
    check_version(data)
    if "save" not in data:
        return House(rng, read_save(data))
    check_version(data["save"])
    backup = build(Backup, data)
    house = House(rng, backup.save)
    for log in backup.history:
        try:
            log.check()
        except ValueError as error:
            raise ValueError(f"Round {log.number:,} is damaged. {error}") from None
        house.record.history.put(log)
    return house
