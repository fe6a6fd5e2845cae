"""The service worker: it keeps the site for offline play, and fetches new releases whole."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException

from casino.browser.device import listen


class Updates:
    def __init__(self, ready: Callable[[], None]) -> None:
        self._ready = ready
        self._registration: Any = None
        self._accepted = False
        self._controlled = False  # The first release to arrive is no update.

    async def watch(self) -> None:
        # Service workers are missing on plain HTTP, and refused where storage is blocked.
        with suppress(JsException, AttributeError):
            workers = js.navigator.serviceWorker
            self._controlled = bool(workers.controller)
            listen(workers, "controllerchange", self._on_new_controller)
            self._registration = await workers.register("service-worker.js")
            if active := self._registration.active:
                active.postMessage("started")  # It refills its cache, and drops older ones.
            listen(self._registration, "updatefound", self._check)
            listen(js.document, "visibilitychange", self._look_again)
            self._check(None)

    def accept(self) -> None:
        self._accepted = True
        if self._registration.waiting:
            self._registration.waiting.postMessage("take over")
        else:  # Another tab has already accepted it.
            js.location.reload()

    def _check(self, _: Any) -> None:
        if installing := self._registration.installing:
            listen(installing, "statechange", self._offer_if_waiting)
        self._offer_if_waiting(None)

    def _offer_if_waiting(self, _: Any) -> None:
        if self._registration.waiting and self._controlled:
            self._ready()

    def _look_again(self, _: Any) -> None:
        if not js.document.hidden and js.navigator.onLine:
            self._registration.update().catch(lambda _: None)

    def _on_new_controller(self, _: Any) -> None:
        if self._accepted:
            js.location.reload()
        elif self._controlled:
            self._ready()
        self._controlled = True
