"""A new release arrives whole or not at all."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tools import ROOT
from tools.site import seal, write_service_worker

LOOK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    while (worker?.state === "installing") await new Promise(done => worker.onstatechange = done);
    return Boolean(registration.waiting);
}"""
APP_FOLDERS = """[...new Set(performance.getEntriesByType("resource")
    .flatMap(file => file.name.match(/app-\\w+/) ?? []))]"""
DAMAGE = """async path => {
    const cache = await caches.open((await caches.keys()).at(-1));
    await cache.put(path, new Response("Not an archive"));
}"""


def second_release(folder):
    """The built site with a change to our files, named and sealed as the build would."""
    shutil.copytree(ROOT / "dist", folder)
    (old,) = folder.glob("app-*")
    app = old.rename(folder / "app")
    with (app / "casino.css").open("a") as sheet:
        sheet.write("/* The second release. */")
    new = seal(app)
    for name in ("index.html", "manifest.webmanifest"):
        text = (folder / name).read_text("utf-8")
        (folder / name).write_text(text.replace(old.name, new.name), "utf-8")
    write_service_worker(folder)
    return old.name, new.name


@pytest.mark.cold
def test_an_update_cut_off_and_then_completed(new_tab, context, host, errors, tmp_path):
    tab = new_tab()
    old, new = second_release(tmp_path / "site")
    tab.go("#/house-poker").wait_until_cached().page.evaluate("caches.open('theirs').then(() => 0)")
    cards = tab.bet(10).cards()

    host.site, host.withheld = tmp_path / "site", {"core.gzip"}
    assert not tab.page.evaluate(LOOK_FOR_UPDATE)
    assert tab.reload().page.evaluate(APP_FOLDERS) == [old]
    assert tab.cards() == cards
    errors[:] = [error for error in errors if "integrity" not in error and "404" not in error]

    host.withheld.clear()
    tab.page.wait_for_function(LOOK_FOR_UPDATE)
    expect(tab.button("Update")).to_have_count(0)  # Not in mid-round.
    balance = tab.click("Draw").balance
    other = new_tab().go("#/tour").page  # It stays on the old release.
    with tab.page.expect_event("load"):
        tab.button("Update").click()
    assert (tab.ready().page.evaluate(APP_FOLDERS), tab.balance) == ([new], balance)
    assert other.evaluate(f"fetch('{old}/casino.css', {{cache: 'no-store'}}).then(file => file.ok)")
    other.close()

    # The kept release now cannot start. Unasked, the page moves to the one that the host has.
    tab.page.evaluate(DAMAGE, f"{new}/parts/core.gzip")
    host.site = ROOT / "dist"
    devtools = context.new_cdp_session(tab.page)
    devtools.send("Network.clearBrowserCache")
    assert (tab.reload().page.evaluate(APP_FOLDERS), tab.balance) == ([old], balance)
    errors[:] = [error for error in errors if not re.search("integrity|404|fetch|Python", error)]
    tab.wait_for("async () => (await caches.keys()).length === 2")
    assert "theirs" in tab.page.evaluate("caches.keys()")
