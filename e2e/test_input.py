"""Keys and taps reach the control that they were meant for."""

import pytest
from playwright.sync_api import expect

from tests.support.helpers import seated

OWN_CLOCK = "Object.defineProperty(Event.prototype, 'timeStamp', {get: () => window.now}); now = 0"
TYPE = """([key, code]) => document.activeElement
    .dispatchEvent(new KeyboardEvent("keydown", {key, code, bubbles: true}))"""
NOTE_DOWNLOADS = """() => {
    const create = URL.createObjectURL;
    URL.createObjectURL = blob => { window.downloaded = blob.type; return create(blob) };
}"""
INTERRUPT_SOUND = """() => {
    Object.defineProperty(AudioContext.prototype, "state", {value: "interrupted"});
    AudioContext.prototype.resume = async () => { window.resumed = true };
}"""


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_keys_after_a_click_a_field_or_a_list(tab):
    page, held = tab.page, tab.page.get_by_role("button", name="Hold", pressed=True)
    tab.go("#/house-poker?cards=Kd,5h,9s,5d,7c,5c,2d,Jh").click("$25 chip").press("Enter")
    assert tab.balance == 7_500
    page.evaluate(TYPE, ["&", "Digit1"])  # AZERTY.
    tab.click("Hold 5 of hearts").press("Tab", "Enter")
    expect(held).to_have_count(3)
    tab.press("Space")
    expect(held).to_have_count(2)
    assert tab.click("Hold 9", "Hold 9").press("Enter").text("hand") == "Three of a kind"

    tab.go("#/war?cards=8h,8c,Kd,2s").press("e", "2", "Enter")
    assert (len(tab.cards()), tab.balance) == (2, 9_300)
    expect(tab.button("Surrender")).to_be_enabled()
    page.evaluate(TYPE, ["ц", "KeyW"])  # Russian.
    expect(tab.button("Deal")).to_be_visible()
    tab.press("b", "x", "Enter")
    expect(page.get_by_label("Bet", exact=True)).to_be_focused()  # It was refused.

    tab.go("#/keno?cards=").press("b", "3", "q", "Enter")
    expect(page.get_by_test_id("result")).to_be_visible()
    expect(page.get_by_label("Bet", exact=True)).to_have_value("3")

    others = tab.go("#/six-deck").page.get_by_label("Other players")
    others.focus()
    others.select_option("2")
    tab.press("o")
    expect(page.get_by_role("dialog")).to_be_visible()
    assert tab.press("Escape", "Enter").cards()


def test_fields_dialogs_and_the_clipboard(tab):
    page, buy_in = tab.page, tab.page.get_by_label("Buy-in, in dollars")
    tab.go().click("Change buy-in").press("5")
    expect(buy_in).to_have_value("5")
    page.mouse.move(*middle(buy_in))
    page.mouse.down()
    page.mouse.move(2, 2)
    page.mouse.up()
    expect(buy_in).to_have_value("5")
    page.mouse.click(2, 2)
    expect(page.get_by_role("dialog")).to_be_hidden()

    page.evaluate(NOTE_DOWNLOADS)
    with page.expect_download():
        tab.click("Settings", "Backup", "Download a backup")
    assert page.evaluate("downloaded") == "application/json"

    tab.go("#/classic").page.get_by_label("Bet", exact=True).click()
    expect(tab.press("7").button("Deal $7")).to_be_visible()

    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    tab.go("#/custom").click("Copy")
    expect(page.locator(".done")).to_contain_text("Link copied")
    assert "#/custom" in page.evaluate("navigator.clipboard.readText()")
    page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(new Error()) }")
    expect(tab.click("Copy").page.locator(".done")).to_contain_text("would not copy")


def test_a_control_does_not_take_the_press_that_brought_it(tab):
    page = tab.page
    tab.open_with(seated("vegas", "Th Tc 9d 6s 2c", "bet 5")).press("t")
    expect(page.get_by_test_id("coach")).to_contain_text("Standing is best.")
    tab.set("Sound", "On").page.evaluate(INTERRUPT_SOUND)
    tab.set("Coach", "Warn before a mistake").page.evaluate(OWN_CLOCK)
    assert tab.press("h", "h", "h").text("total") == "19"
    page.evaluate("now += 2000")
    assert tab.press("h").text("total") == "21"
    assert page.evaluate("window.resumed")

    tab.go("#/trainer/count").button("Start").dblclick()
    expect(tab.button("Stop")).to_be_visible()

    tab.go("#/trainer/deck").click("In pairs")
    x, y = middle(tab.click("Start").press(*["Space"] * 23).button("Next"))
    for _ in range(3):
        page.mouse.click(x + 40, y)
    expect(page.get_by_text("What is the running count?")).to_be_visible()
    page.evaluate("now += 2000")
    tab.press("1").click("Enter")
    expect(page.get_by_test_id("verdict")).to_contain_text("The count is")


def test_a_typed_amount_and_a_spots_key_stake_what_was_meant(tab):
    page = tab.page
    tab.go("#/craps?cards=2,2").press("b", "1", "0", "p", "Enter", "Enter")
    assert (tab.balance, tab.text("point")) == (9_000, "The point is 4.")
    assert tab.press("b", "6", "Enter", "6", "8").balance == 7_800
    assert tab.press("x", "6", "8", "8").balance == 9_000

    for amount, leave in (("7", "Enter"), ("8", "Escape"), ("9", "c")):
        tab.go(f"#/baccarat?bankroll=10{amount}").press("b", amount, leave, "4")
        expect(page.locator("#spot-banker .amount")).to_have_text(f"${amount}")

    tab.go("#/roulette?cards=1&bet=5 on 17").click("Clear").press("b", *"20 red", "Enter")
    assert tab.text("result").lower() == "you win $20"

    for table, spot in (("three-card", "pair-plus"), ("war", "tie")):
        tab.go(f"#/{table}?bet=10").page.locator(f"#spot-{spot} .piles").click()
        expect(page.locator("#deal")).to_contain_text("Deal $15")


@pytest.mark.motion
def test_a_move_is_answered_before_the_felt_is_drawn_and_a_key_between_loses_nothing(tab):
    seen = """keys => {
        document.getElementById("deal").click();
        const seen = [".balance b", "#moves", ".yours [role=img]"].map(
            part => document.querySelector(part)?.textContent ?? null);
        for (const key of keys) {
            document.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
        }
        return seen;
    }"""
    for keys in ([], ["h"]):
        tab.go("#/").go("#/vegas?cards=Th,9c,6d,7s,5s&bet=10").button("Deal").focus()
        balance, moves, card = tab.page.evaluate(seen, keys)
        assert (balance, "Stand" in moves, card) == ("$90", True, None)
        assert (tab.ready().text("total"), len(tab.cards())) == ("16", 4)
        assert tab.page.evaluate("document.activeElement.closest('.table') !== null")
