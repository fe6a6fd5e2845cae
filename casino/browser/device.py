"""The browser, as the `Device` that the app asks for."""

import asyncio
import json
from collections.abc import Callable
from datetime import date
from functools import cache
from random import Random, SystemRandom
from time import time
from typing import Any

import archives
import js
from pyodide.ffi import JsException, create_once_callable, create_proxy, to_js

from casino.storage.keys import Storage, StorageError

MEDIA_TYPES = {"csv": "text/csv", "json": "application/json"}  # Without one, phones add ".txt".


def options(**values: object) -> Any:
    """A JavaScript object."""
    return to_js(values, dict_converter=js.Object.fromEntries)


def listen(target: Any, event: str, handler: Callable[[Any], object]) -> None:
    """Listeners are few and last as long as the page, so their proxies are never freed."""

    def call(details: Any) -> None:
        handler(details)

    target.addEventListener(event, create_proxy(call))


def later(seconds: float, work: Callable[[], object]) -> asyncio.TimerHandle:
    return asyncio.get_running_loop().call_later(seconds, work)


def after_paint(work: Callable[[], object]) -> None:
    """Once the next frame has been drawn."""
    js.requestAnimationFrame(js.setTimeout.bind(None, create_once_callable(lambda _: work()), 0))


async def persist() -> bool:
    try:
        return bool(await js.navigator.storage.persist())
    except (JsException, AttributeError):  # Not on plain HTTP, nor in every browser.
        return False


class LocalStorage:
    """Even naming `localStorage` throws where it is blocked."""

    def get(self, key: str) -> str | None:
        try:
            text = js.localStorage.getItem(key)
        except (JsException, AttributeError) as error:
            raise StorageError from error
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str | None) -> None:
        try:
            if text is None:
                js.localStorage.removeItem(key)
            else:
                js.localStorage.setItem(key, text)
        except (JsException, AttributeError) as error:
            raise StorageError from error


@cache
def _figures(name: str) -> Any:
    return json.loads(archives.files[f"figures/{name}.json"])


class Browser:
    def __init__(self) -> None:
        self.storage: Storage = LocalStorage()
        self.rng: Random = SystemRandom()
        self.navigating = False  # From asking for a route until its screen is drawn.
        self._reduced_motion = js.matchMedia("(prefers-reduced-motion: reduce)")

    @property
    def prefers_stillness(self) -> bool:
        return bool(self._reduced_motion.matches)

    def figures(self, name: str) -> Any:
        return _figures(name) if f"figures/{name}.json" in archives.files else None

    @property
    def address(self) -> str:
        return str(js.location.href).partition("#")[0]

    def print(self) -> None:
        js.print()

    def now(self) -> float:
        return time()

    def today(self) -> str:
        return date.today().isoformat()

    def download(self, name: str, text: str) -> None:
        link = js.document.createElement("a")
        link.download = name
        kind = MEDIA_TYPES.get(name.rpartition(".")[2], "text/plain")
        link.href = js.URL.createObjectURL(js.Blob.new(to_js([text]), options(type=kind)))
        link.click()
        later(60, lambda: js.URL.revokeObjectURL(link.href))

    @property
    def on_home_screen(self) -> bool:
        return getattr(js.navigator, "standalone", False) is True

    def go(self, route: str) -> None:
        self.navigating = True
        if js.location.hash == route:
            js.setTimeout(js.dispatchEvent.bind(js.window, js.Event.new("hashchange")))
        js.location.hash = route
