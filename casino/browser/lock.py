"""One tab at a time may write the save. Without Web Locks, the vault's own check decides."""

import asyncio
from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import JsException, create_once_callable

from casino.browser.device import options
from casino.storage.keys import PREFIX


class SaveLock:
    def __init__(self, lost: Callable[[], object]) -> None:
        self._lost = lost
        self._release: Callable[[], None] | None = None

    async def acquire(self, *, steal: bool = False) -> bool:
        if self._release or not hasattr(js.navigator, "locks"):
            return True
        granted = asyncio.get_running_loop().create_future()
        self._holding = asyncio.create_task(self._hold(granted, steal))
        return bool(await granted)

    def release(self) -> None:
        if self._release:
            self._release()
            self._release = None

    async def _hold(self, granted: "asyncio.Future[bool]", steal: bool) -> None:
        def keep(release: Callable[[], None], _: Any) -> None:
            self._release = release

        def on_answer(lock: Any) -> Any:
            granted.set_result(bool(lock))
            return js.Promise.new(keep) if lock else None  # It is held until this resolves.

        how = options(steal=True) if steal else options(ifAvailable=True)
        try:
            await js.navigator.locks.request(PREFIX + "save", how, create_once_callable(on_answer))
        except JsException:
            if granted.done():  # Another tab has taken it.
                self._release = None
                self._lost()
            else:  # Locks are blocked along with storage, so there is nothing to guard.
                granted.set_result(True)
