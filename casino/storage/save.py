"""The save: a house as JSON, and back. `docs/saves.md` describes it."""

import re
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from casino.engine.money import dollars
from casino.engine.refusal import Refusal
from casino.engine.wording import counted, quoted
from casino.games.catalogue import listing, rules_at
from casino.house.books import Books
from casino.house.house import House
from casino.house.scores import ranked
from casino.house.table import Table
from casino.storage.codec import build
from casino.storage.tables import SavedTable, restored_table, saved_table
from casino.storage.upgrades import Json, numbered, upgraded


@dataclass
class Save(Books):
    tables: list[SavedTable] = field(default_factory=list)


class Opened(NamedTuple):
    house: House
    news: list[str]  # What today's rules could not take as it was saved.


def save_of(house: House) -> Json:
    tables = [saved_table(table) for table in house.tables.values()]
    return numbered({**vars(house.books), "tables": tables})


def open_save(data: object, rng: Random) -> Opened:
    """From any format so far."""
    save = build(Save, upgraded("save", data))
    _audit(save)
    books = Books(**{name: value for name, value in vars(save).items() if name != "tables"})
    opened = Opened(House(rng, books), [])
    books.scores = ranked(save.scores)
    if over := len(save.scores) - len(books.scores):
        opened.news.append(f"The high scores have no room for the lowest {counted(over, 'score')}.")
    for table_id in list(books.settings):
        _check_settings(opened, table_id)
    for saved in save.tables:
        _lay_table(opened, saved)
    return opened


def _check_settings(opened: Opened, table_id: str) -> None:
    settings = opened.house.books.settings
    try:
        rules_at(table_id, settings[table_id])
    except Refusal as refusal:
        del settings[table_id]
        opened.news.append(f"{listing(table_id).name} is back to its usual rules. {refusal}")


def _lay_table(opened: Opened, saved: SavedTable) -> None:
    house = opened.house
    try:
        house.tables[saved.id] = restored_table(saved, house.rng)
    except Refusal:
        if saved.id == house.visit.seat:
            house.tables[saved.id] = Table(saved.id, house.rng, house.settings_for(saved.id))
        if refund := sum(saved.stakes.values()):
            house.visit.balance += refund
            opened.news.append(
                f"Your round at {listing(saved.id).name} could not be continued, "
                f"so its {dollars(refund)} is back in your wallet."
            )


def _audit(save: Save) -> None:
    """Refuse a save whose parts do not agree with each other. No game's rules come into it."""
    visit, in_use = save.visit, [table.id for table in save.tables]
    played = *visit.ledger.tallies, *save.all_time.tallies, *visit.story.tables
    for table_id in (*in_use, *played, *save.settings):
        listing(table_id)
    staked = sum(sum(table.stakes.values()) for table in save.tables)
    if visit.balance + staked != visit.buy_in + visit.ledger.total.net:
        raise Refusal("The balance does not match the rounds played.")
    if not visit.buy_in or visit.ledger.rounds > save.all_time.rounds:
        raise Refusal("The visit in it is impossible.")
    waiting = {table.id for table in save.tables if table.stakes}
    if sorted(in_use) != sorted({*waiting, visit.seat} - {""}):
        raise Refusal("The tables in it do not match where the player sat.")
    _audit_pending(save)
    visit.ledger.check()
    save.all_time.check()
    save.progress.check()
    save.daily.check()
    for score in save.scores:
        score.check()


def _audit_pending(save: Save) -> None:
    numbers = [number for entry in save.unpriced for number in entry.bets]
    for number in (*numbers, *(str(entry.number) for entry in save.ungraded)):
        if not re.fullmatch("[1-9][0-9]{0,15}", number) or int(number) > save.all_time.rounds:
            raise Refusal(f"There has been no round {quoted(number)}.")
    for unpriced in save.unpriced:
        listing(unpriced.table)
    for entry in save.ungraded:
        if not entry.decisions:
            raise Refusal(f"Round {entry.number} has no decision to grade.")
        for decision in entry.decisions:
            listing(decision.position.table)
