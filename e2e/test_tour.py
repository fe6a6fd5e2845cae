from casino.app.stops import STOPS
from playwright.sync_api import expect

from casino.engine.cards import Card

MARKED = "slots => slots.map(slot => slot.dataset.do.split(' ')[1])"


def test_the_whole_tour_pays_what_it_says(tab):
    tab.page.emulate_media(reduced_motion="reduce")
    tab.go("#/tour").page.get_by_role("link", name=STOPS[0].title).click()
    for stop in STOPS:
        assert stop.script in tab.ready().text("practice")
        for press in stop.presses.split(", "):
            if press == "Draw" and "hold" in stop.script:
                held = tab.page.locator(".slot[aria-pressed=true]").evaluate_all(MARKED)
                assert f"hold {' '.join(Card(card).sign for card in held)}, and" in stop.script
            tab.press(press) if press.isdigit() else tab.click(press)
        assert tab.balance == round((100 + stop.net) * 100), stop.title
        expect(tab.page.get_by_test_id("result")).to_be_visible()
        tab.page.get_by_role("link", name="Next").click()
    expect(tab.page.get_by_text("✓ played")).to_have_count(len(STOPS))
    assert tab.page.evaluate("localStorage.length") == 0

    tab.page.get_by_label("Cards").fill("Ah 9c Kd 77")
    tab.click("Deal these cards")
    expect(tab.page.get_by_role("alert")).to_contain_text("“77” is not a card")
    tab.page.get_by_label("Cards").fill("ah 9c 10d 7s")
    tab.click("Deal these cards")
    assert tab.bet(10).balance == 11_500
