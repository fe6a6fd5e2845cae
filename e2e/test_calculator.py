"""The calculator with a real keyboard, and the coach's real worker."""

from playwright.sync_api import expect


def test_a_hand_is_typed_picked_by_key_and_played(tab):
    page = tab.go("#/calculator").page
    verdict = page.get_by_test_id("verdict")
    expect(verdict).to_contain_text("Surrendering is best")

    page.get_by_role("textbox", name="Your hand").click()
    page.keyboard.type("A, 7")
    expect(verdict).to_contain_text("Hitting is best")

    page.locator("#pick-dealer").press("Enter")
    page.locator("#pick-As").focus()
    for _ in range(8):
        page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(verdict).to_contain_text("Doubling is best")
    expect(page.locator("#pick-dealer")).to_be_focused()
    assert page.url.endswith("#/calculator?table=vegas&hand=A,7&dealer=6s")

    page.get_by_role("link", name="Play this hand").click()
    expect(page.get_by_role("button", name="Double")).to_be_enabled()
