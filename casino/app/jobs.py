"""The coach's work as text in and text out, so that a worker can do it while play goes on.

A job says everything that its answer depends on. An answer is looked up by the job's own text,
and so can never attach to another hand.
"""

import json
from collections.abc import Mapping
from dataclasses import replace
from random import Random

from casino.engine.odds import advise, coach_for
from casino.games.catalogue import rules_for
from casino.house.table import Position, Table
from casino.storage.codec import encode


def advice_job(position: Position, counting: bool) -> str:
    return encode(["advice", position if counting else replace(position, discards="")])


def odds_job(table: str, options: Mapping[str, str], part: int) -> str:
    return encode(["odds", table, options, part])


def answer(job: str) -> str:
    kind, *details = json.loads(job)
    if kind == "odds":
        name, options, part = details
        coach = coach_for(name)
        return encode(coach.part(rules_for(name, options), *coach.PARTS[part]))
    position = Position(**details[0])
    table = Table.at(position, Random(0))  # The coach never looks at the order of the shoe.
    advice = advise(table, position.balance, counting=True)
    if position.discards and advice.cost(basic := advise(table, position.balance).best):
        advice.uncounted = basic
    return encode(advice)
