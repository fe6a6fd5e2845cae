"""Shares a plan's batches among the computer's cores, with a progress bar if it takes a while."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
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


@contextmanager
def _ctrl_c_put_off() -> Iterator[None]:
    """Processes started meanwhile are deaf to it, even before they have got as far as `_join`."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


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
    with ExitStack() as stack:
        with _ctrl_c_put_off():
            pool = stack.enter_context(multiprocessing.Pool(min(cores, batches), _join, [done]))
        bar = tqdm(total=100, delay=1, leave=False, disable=None, bar_format=shape)
        stack.enter_context(bar)
        finished, added = pool.imap(partial(_play, plan, odds), range(batches)), 0
        while added < batches:
            with suppress(multiprocessing.TimeoutError):
                results.add(finished.next(timeout=0.2), plan)
                added += 1
            bar.update(int(100 * done.value) - bar.n)
    return results
