"""Every test runs against the built site, and fails on a console error or an outside request."""

import pytest
from playwright.sync_api import expect

from tools import ROOT
from tools.find_browser import QUIET, chromium
from tools.static_host import hosting
from tools.tab import Tab

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return {**browser_type_launch_args, "executable_path": chromium(), "args": QUIET}


@pytest.fixture
def host():
    with hosting(ROOT / "dist") as host:
        yield host


@pytest.fixture
def errors():
    """A test that provokes an error on purpose checks it and clears this list."""
    return []


@pytest.fixture
def new_tab(host, context, errors):
    requests = []
    context.set_default_timeout(45_000)
    context.on("request", lambda request: requests.append(request.url))
    context.on("console", lambda line: line.type == "error" and errors.append(line.text))
    context.on("weberror", lambda error: errors.append(str(error.error)))
    yield lambda: Tab(context.new_page(), host.url)
    context.close()
    assert errors == []
    assert [url for url in requests if not url.startswith((host.url, "blob:", "file:"))] == []


@pytest.fixture
def tab(new_tab):
    return new_tab()
