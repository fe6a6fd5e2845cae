"""Every test runs against the built site, and fails on a console error or an outside request."""

from contextlib import ExitStack, contextmanager

import pytest
from playwright.sync_api import expect

from tools import ROOT
from tools.find_browser import QUIET, chromium
from tools.static_host import hosting
from tools.tab import Tab

expect.set_options(timeout=30_000)

SIZE = 1280, 720
THRIFTY = [
    "--disable-gpu",  # Emulating one is slower than drawing without.
    # Each window would start a process for an address bar that no one sees, and a spare.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,WebUIReloadButton,"
    "PreloadTopChromeWebUI,SpareRendererForSitePerProcess,"
    # This list replaces Playwright's, so it repeats what keeps the browser quiet and prompt.
    "HttpsUpgrades,MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,PaintHolding,"
    "PreconnectToSearch,AimEnabled,LensOverlay,DestroyProfileOnBrowserClose,"
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    # Check and optimise WebAssembly only as it is used: most pages close before more would pay.
    "--js-flags=--wasm-tiering-budget=1000000000 --wasm-lazy-validation",
]


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    program = chromium(prefer_shell=True)
    return {**browser_type_launch_args, "executable_path": program, "args": QUIET + THRIFTY}


@pytest.fixture
def host():
    with hosting(ROOT / "dist") as host:
        yield host


@pytest.fixture
def errors():
    """A test that provokes an error on purpose checks it and clears this list."""
    return []


@pytest.fixture
def motion(request):
    return bool(request.node.get_closest_marker("motion"))


@contextmanager
def watching(context, home, errors):
    requests = []
    listeners = {
        "request": lambda request: requests.append(request.url),
        "console": lambda line: line.type == "error" and errors.append(line.text),
        "weberror": lambda error: errors.append(str(error.error)),
    }
    context.set_default_timeout(45_000)
    for event, listener in listeners.items():
        context.on(event, listener)
    try:
        yield
    finally:
        for event, listener in listeners.items():
            context.remove_listener(event, listener)
    assert errors == []
    assert [url for url in requests if not url.startswith((home, "blob:", "file:"))] == []


@pytest.fixture
def new_tab(host, context, errors, motion):
    """Opens tabs in a profile that has never seen the site."""
    with watching(context, host.url, errors):
        yield lambda: Tab(context.new_page(), host.url).animate(motion)
        context.close()


@pytest.fixture(scope="session")
def kept_tab(browser):
    """Python starts twice as fast in a tab that has already run it."""
    with hosting(ROOT / "dist") as host, browser.new_context() as context:
        yield Tab(context.new_page(), host.url)


@pytest.fixture
def warm_tab(kept_tab, errors, motion, monkeypatch):
    """The kept tab, with nothing left of the last test but the cached site."""
    tab, page = kept_tab, kept_tab.page
    add_script = page.add_init_script
    with watching(page.context, tab.url, errors), ExitStack() as scripts:
        monkeypatch.setattr(
            page, "add_init_script", lambda script: scripts.enter_context(add_script(script))
        )
        page.emulate_media(media="null")
        yield tab.resize(SIZE).animate(motion)
        scripts.close()
        page.goto("about:blank")
        page.unroute_all()
        page.context.clear_permissions()
        devtools = page.context.new_cdp_session(page)
        origin = "/".join(tab.url.split("/")[:3])
        devtools.send(
            "Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "local_storage"}
        )
        devtools.detach()


@pytest.fixture
def tab(request):
    if request.node.get_closest_marker("cold"):
        return request.getfixturevalue("new_tab")()
    assert not {"host", "context"} & set(request.fixturenames), "Mark this test `cold`."
    return request.getfixturevalue("warm_tab")
