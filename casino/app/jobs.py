"""The coach's work as text in and text out, so that a worker can do it while play goes on.

A job says everything that its answer depends on. An answer is looked up by the job's own text,
and so can never attach to another hand.
"""

import json
from random import Random

from casino.engine.odds import Advice
from casino.engine.refusal import Refusal
from casino.engine.settings import Settings
from casino.games.catalogue import coach_at, rules_at
from casino.house.table import Position, Table
from casino.storage.codec import encode


def advice_job(position: Position) -> str:
    return encode(["advice", position])


def odds_job(table_id: str, settings: Settings, part: int) -> str:
    return encode(["odds", table_id, settings, part])


def finding_job(name: str, table_id: str, settings: Settings, step: int | None = None) -> str:
    """With a `step`, it only prepares for the finding."""
    return encode(["finding", name, table_id, settings, step])


def answer(job: str) -> str:
    kind, *details = json.loads(job)
    if kind == "finding":
        name, table_id, settings, step = details
        coach, rules = coach_at(table_id), rules_at(table_id, settings)
        if step is None:
            return encode(coach.find(rules, name))
        coach.prepare(rules, name, step)
        return encode(None)
    if kind == "odds":
        table_id, settings, part = details
        return encode(coach_at(table_id).part(rules_at(table_id, settings), part))
    return encode(_advice(Position(**details[0])))


def _advice(position: Position) -> Advice:
    """None of its moves has a value if today's rules would not reach the position."""
    try:
        table = Table.at(position, Random(0))  # The coach never looks at the order of the shoe.
    except Refusal:
        return Advice({})
    if not table.stakes:
        return Advice({})
    coach, played = coach_at(table.id), table.upcoming
    advice = coach.advise(played, table.shoe.discards, position.balance)
    if position.discards and advice.values:
        basic = coach.advise(played, [], position.balance).best
        advice.uncounted = basic if advice.cost(basic) else ""
    return advice
