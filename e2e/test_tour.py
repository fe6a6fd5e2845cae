"""A little of the tour. tests/test_tour.py plays every stop."""

from playwright.sync_api import expect


def test_two_stops_and_a_deal_of_ones_own(tab):
    tab.go("#/tour").page.get_by_role("link", name="Asking the coach").click()
    assert "Press Deal, Hint, Stand." in tab.ready().text("practice")
    assert tab.click("Deal", "Hint", "Stand").balance == 11_000
    expect(tab.page.get_by_test_id("result")).to_be_visible()
    tab.page.get_by_role("link", name="Next").click()
    assert "Deal, hold K♦, and Draw." in tab.ready().text("practice")
    assert tab.click("Deal").press("5").click("Draw").balance == 9_000
    expect(tab.page.get_by_test_id("result")).to_be_visible()
    expect(tab.go("#/tour").page.get_by_text("✓ played")).to_have_count(2)
    assert tab.page.evaluate("Object.keys(localStorage)") == ["casino:toured"]

    tab.page.get_by_label("Cards").fill("Ah 9c Kd 77")
    tab.click("Deal these cards")
    expect(tab.page.get_by_role("alert")).to_contain_text("“77” is not a card")
    tab.page.get_by_label("Cards").fill("ah 9c 10d 7s")
    tab.click("Deal these cards")
    assert tab.bet(10).balance == 11_500
