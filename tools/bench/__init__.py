"""`make bench`. Each module has a `run` that yields its figures as rows; none is a test."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserContext, sync_playwright

from tools import ROOT
from tools.find_browser import QUIET, chromium
from tools.static_host import hosting
from tools.tab import Tab

Row = tuple[str, str, str]  # What, the figure, the target.


@contextmanager
def fresh_browser() -> Iterator[BrowserContext]:
    """A new profile on disk: unlike a private window, it keeps compiled WebAssembly."""
    with sync_playwright() as playwright, TemporaryDirectory() as profile:
        context = playwright.chromium.launch_persistent_context(
            profile, executable_path=chromium(), args=QUIET
        )
        context.set_default_timeout(120_000)
        yield context
        context.close()


@contextmanager
def fresh_tab(site: Path = ROOT / "dist") -> Iterator[Tab]:
    with hosting(site) as host, fresh_browser() as context:
        yield Tab(context.new_page(), host.url)


def percentile(values: list[float], share: float) -> float:
    return sorted(values)[min(int(len(values) * share), len(values) - 1)]
