"""Libraries that are fetched when first needed. `tools/runtime.py` makes an archive of each."""

import sys
from collections.abc import Awaitable, Callable
from importlib import import_module
from zipfile import ZipFile

import js
from pyodide.ffi import JsException

LONGEST_WAIT_MS = 50_000


async def load_extra(name: str, pyodide_url: str) -> bool:
    """Whether it can now be imported. This needs no page, so a worker can do it too."""
    archive = f"{name}.zip"
    if archive not in sys.path:
        url = js.URL.new(f"../extras/{archive}", pyodide_url)
        try:
            response = await js.fetch(url, signal=js.AbortSignal.timeout(LONGEST_WAIT_MS))
            content = (await response.arrayBuffer()).to_bytes()
        except JsException:
            return False
        if not response.ok or not content.startswith(b"PK"):  # A sign-in page, say.
            return False
        with open(archive, "wb") as file:
            file.write(content)
        with ZipFile(archive) as files:  # Compiled modules can only be loaded from real files.
            files.extractall(members=[n for n in files.namelist() if n.startswith("unpacked/")])
        sys.path += [archive, "unpacked"]
        # Not `invalidate_caches`, which needs a part of the library that is not shipped.
        sys.path_importer_cache.pop("unpacked", None)
    return True


def answering(module: str, pyodide_url: str) -> Callable[[str], Awaitable[str | None]]:
    """A module's `answer`, with NumPy fetched if a job needs it. None if it cannot be had."""
    answer: Callable[[str], str] = import_module(module).answer

    async def with_numpy(job: str) -> str | None:
        try:
            return answer(job)
        except ModuleNotFoundError as missing:
            if missing.name != "numpy":
                raise
        return answer(job) if await load_extra("numpy", pyodide_url) else None

    return with_numpy
