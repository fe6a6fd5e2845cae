"""Shares a plan's batches among the computer's cores, with a progress bar if it takes a while."""

import multiprocessing
import os
import signal
from collections import deque
from functools import partial
from multiprocessing.sharedctypes import Synchronized

from tqdm import tqdm

from casino.engine.odds import Odds
from casino.lab.batch import Batch, batches_in
from casino.lab.plan import Plan
from casino.lab.results import Results

_done: "Synchronized[float]"  # The share of the plan that all processes have played.


def all_cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def _join(done: "Synchronized[float]") -> None:
    global _done
    _done = done
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent hears Ctrl-C, and ends the pool.


def _play(plan: Plan, odds: Odds, number: int) -> Results:
    batch = Batch(plan, odds, number)
    for share in batch.play():
        with _done.get_lock():
            _done.value += share
    return batch.results


def play_on(cores: int, plan: Plan, odds: Odds) -> Results:
    """Batches are added up in their own order, whichever finishes first."""
    done, batches, results = multiprocessing.Value("d"), batches_in(plan), Results.empty(0)
    shape = "{percentage:3.0f}% {bar} {remaining} left"
    with (
        multiprocessing.Pool(min(cores, batches), _join, [done]) as pool,
        tqdm(total=100, delay=1, leave=False, disable=None, bar_format=shape) as bar,
    ):
        waiting = deque(pool.apply_async(partial(_play, plan, odds, n)) for n in range(batches))
        while waiting:
            waiting[0].wait(0.2)
            if waiting[0].ready():
                results.add(waiting.popleft().get(), plan)
            bar.update(int(100 * done.value) - bar.n)
    return results
