"""The save, in a real browser: reloads, tabs, damage, and storage that will not take it."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

from e2e.files import choose
from tests.support.helpers import seated
from tests.support.saves import BALANCE, SAVE
from tools.tab import PHONE, cents

TABLES = ["classic", "six-deck", "house-poker", "deuces-wild", "baccarat", "war", "keno", "slots"]

# What a player would do next, without waiting for any animation.
NEXT_MOVE = """choice => {
    document.body.dispatchEvent(new PointerEvent("pointerdown", {bubbles: true}));
    for (const b of document.querySelectorAll('#spot-banker, [data-do="slip quick"]')) b.click();
    const moves = [...document.querySelectorAll(".move:not([aria-disabled]), #deal")];
    moves[Math.floor(choice * moves.length)].click();
}"""


def download(tab, button):
    with tab.page.expect_download() as downloading:
        tab.click(button)
    return downloading.value.path()


@pytest.mark.motion
def test_200_moves_reloads_and_switches_balance_to_the_cent(tab):
    rng, interrupted = Random(3), 0
    tab.resize(PHONE).open_with(seated("classic", bankroll=10_000))
    for step in range(200):
        if step % 25 == 12:
            tab.go(f"#/{TABLES[step // 25]}").page.evaluate(NEXT_MOVE, rng.random())
            interrupted += tab.page.locator("html[data-ready]").count() == 0
            before = tab.save
            after = tab.reload().save
            assert (after["tables"], tab.balance) == (before["tables"], before["visit"]["balance"])
        elif rng.random() < 0.15:
            tab.go(f"#/{rng.choice(TABLES)}")
        else:
            tab.page.evaluate(NEXT_MOVE, rng.random())
    for table in TABLES:
        while tab.go(f"#/{table}").page.locator("#moves").count():
            tab.page.evaluate(NEXT_MOVE, 0)
            tab.press("x")
    stored = tab.page.evaluate("({...localStorage})")
    rounds = [json.loads(text) for key, text in stored.items() if key.startswith("casino:round-")]
    assert sorted(played["number"] for played in rounds) == list(range(1, len(rounds) + 1))
    assert tab.balance == 1_000_000 + sum(
        played["returned"] - played["staked"] for played in rounds
    )
    assert len(rounds) > 80
    assert interrupted >= 4
    parts = [cents(part) for part in tab.go("#/record").page.locator(".story dd").all_inner_texts()]
    assert sum(parts[:3]) == parts[3] == tab.balance - 1_000_000


@pytest.mark.parametrize("locks", [True, False])
def test_two_tabs(new_tab, context, locks):
    if not locks:
        context.add_init_script("delete Navigator.prototype.locks")
    first = new_tab().go("#/house-poker").bet(60)
    cards = first.cards()
    second = new_tab().go("#/house-poker?cards=").bet(1).go("#/house-poker")
    if locks:
        expect(second.page.get_by_role("alert")).to_contain_text("Only one tab")
        second.click("Play here")
    assert (second.cards(), second.balance) == (cards, 4_000)
    second.click("Draw")
    expect(first.button("Draw")).to_have_count(0)
    balance = second.balance
    assert first.click("Play here").balance == balance
    assert first.save["visit"]["ledger"]["tallies"]["house-poker"]["rounds"] == 1
    if locks:
        expect(second.button("Play here")).to_be_visible()
        balance = first.bet(1).balance
        first.page.close()
        expect(second.button("Draw")).to_be_visible()
        assert second.ready().balance == balance
        assert second.click("Draw").save["visit"]["ledger"]["tallies"]["house-poker"]["rounds"] == 2


def test_a_hidden_tab_leaves_the_save_alone_until_it_is_looked_at(new_tab):
    def hide(hidden):
        second.page.evaluate(
            """value => {
                Object.defineProperty(document, "hidden", {value, configurable: true});
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    first, second = new_tab().go("#/war"), new_tab().go("#/war")
    hide(True)
    assert first.reload().bet(1).cards()
    first.page.close()
    expect(second.button("Play here")).to_be_visible()
    hide(False)
    expect(second.page).not_to_have_title("Open in another tab · The Card Room")


def test_a_damaged_save_and_then_a_newer_one(tab):
    tab.open_with_text(SAVE).page.evaluate("localStorage['casino:save'] = '{\"version\":1,\"vis'")
    expect(tab.reload().page.locator("#notices")).to_contain_text("The last good copy is restored")
    assert tab.text("balance") == BALANCE
    assert download(tab.click("Download it"), "Download damaged").read_text() == '{"version":1,"vis'

    tab.page.evaluate("localStorage['casino:save'] = '{\"version\":99}'")
    expect(tab.reload().page.locator("#notices")).to_contain_text("newer version")
    assert tab.go("#/slots").bet(1).save == {"version": 99}


def test_full_storage_and_keys_that_are_not_ours(tab):
    tab.page.add_init_script("""
        localStorage.theirs = "";
        for (let size = 1 << 23; size; size >>= 1)
            try { localStorage.theirs += "x".repeat(size) } catch {}
        window.theirs = localStorage.theirs.length;
    """)
    assert tab.go("#/house-poker").bet(10).go("#/").balance == 9_000
    expect(tab.page.locator("#notices")).to_contain_text("Storage is full or blocked")
    assert tab.page.evaluate(
        "[Object.keys(localStorage), localStorage.theirs.length - theirs]"
    ) == [
        ["theirs"],
        0,
    ]


@pytest.mark.cold
def test_blocked_storage(tab):
    tab.page.add_init_script("""
        const blocked = {configurable: true, get() { throw new DOMException("", "SecurityError") }};
        for (const name of ["localStorage", "indexedDB", "caches"])
            Object.defineProperty(window, name, blocked);
        Object.defineProperty(navigator, "serviceWorker", blocked);
        navigator.locks.request = () => Promise.reject(new DOMException("", "SecurityError"));
    """)
    assert tab.go("#/house-poker").bet(10).click("Hint").balance == 9_000
    expect(tab.page.get_by_test_id("coach")).to_contain_text("is best")
    expect(tab.page.locator("#notices")).to_contain_text("Storage is full or blocked")


def test_scores_and_the_backup_go_through_files(tab):
    tab.page.add_init_script("navigator.storage.persist = async () => window.asked = true")
    tab.open_with(seated("war", "Ah Kd")).bet(20).click("Cash out")
    assert not tab.page.evaluate("window.asked")
    tab.page.get_by_label("Your name").fill("=1+1 <b>李")
    expect(tab.click("End the visit").page.locator(".scores bdi")).to_have_text("=1+1 <b>李")

    scores = download(tab, "Save as CSV").read_text("utf-8-sig")
    fetched = "performance.getEntriesByType('resource').some(r => r.name.includes('/extras/'))"
    assert not tab.page.evaluate(fetched)
    choose(tab, "Read a score file", (scores + "Ana,5,50,3,14 March 2026").encode("utf-16"))
    expect(tab.page.locator("dialog .scores bdi")).to_have_text(["Ana"])
    expect(tab.click("Add 1 score").page.locator(".scores bdi")).to_have_text(["Ana", "=1+1 <b>李"])

    backup = download(tab.click("Backup"), "Download a backup").read_bytes()
    expect(tab.click("Protect my save").page.locator("dialog")).to_contain_text("will not clear")
    tab.go("#/house-poker").bet(50).click("Settings", "Backup")
    for content, says in ((b" " * 5_000_001, "limit of 5 MB"), (b"[" * 10**6, "limit of 20")):
        choose(tab, "Restore a backup", content)
        expect(tab.page.get_by_role("alert")).to_contain_text(says)
    choose(tab, "Restore a backup", backup)
    expect(tab.page.get_by_role("row", name="Balance")).to_have_text("Balance$50$100")
    assert tab.click("Replace everything").reload().balance == 10_000
    tab.go("#/record/all").page.get_by_role("link", name="Play again").click()
    assert tab.ready().click("Deal").text("result") == "YOU WIN $20"


def test_an_unexpected_error(tab):
    tab.page.add_init_script("window.print = () => { throw new Error('out of ink') }")
    saved = tab.open_with(seated("vegas", "Th 9c 6d Ts", "bet 10")).save
    tab.click("Strategy", "Print")
    expect(tab.page.get_by_role("alert")).to_contain_text("as they were last saved")
    assert "out of ink" in tab.page.get_by_label("Details of the error").input_value()
    assert tab.save == saved
    assert tab.click("Carry on").text("total") == "16"
