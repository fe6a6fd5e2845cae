"""Libraries that are fetched when first needed. `tools/runtime.py` makes an archive of each."""

import sys

import js
from pyodide.ffi import JsException

LONGEST_WAIT_MS = 30_000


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
        sys.path.append(archive)
    return True
