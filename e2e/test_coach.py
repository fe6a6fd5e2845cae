import re

from playwright.sync_api import expect

from casino import house_edge
from e2e.layout import layout_faults

# The first worker cannot fetch Python's library. Once `silent` is set, no new one says a word.
UNRELIABLE_WORKERS = """window.workers = [];
window.Worker = class extends Worker {
    constructor(url, options) {
        const script = text => URL.createObjectURL(new Blob([text], {type: "text/javascript"}));
        const cutOff = `import "${url}"; const get = fetch;
            self.fetch = url => /library/.test(url) ? Promise.reject(new TypeError()) : get(url)`;
        super(window.silent ? script("") : workers.length ? url : script(cutOff), options);
        workers.push(this);
    }
}"""
HASTEN_TIMERS = """() => {
    const wait = setTimeout;
    window.setTimeout = (work, ms, ...rest) => wait(work, ms / 50, ...rest);
}"""


def test_hints_warnings_and_the_chart(tab):
    coach = tab.page.get_by_test_id("coach")
    tab.go("#/vegas?cards=Th,9c,6d,Ts,5s").bet(10).press("t")
    expect(coach).to_contain_text("Surrendering is best.")
    expect(tab.button("Hit")).to_contain_text("−$5.35")
    assert layout_faults(tab) == []

    tab.click("Strategy")
    expect(tab.page.locator(".chart .current")).to_contain_text("R")
    tab.page.emulate_media(media="print")
    expect(tab.page.locator("#screen")).to_be_hidden()
    expect(tab.page.get_by_role("table", name="Pairs")).to_be_visible()
    expect(tab.page.get_by_test_id("insurance")).to_be_visible()
    assert len(re.findall(rb"/Type\s*/Page\b", tab.page.pdf(format="Letter"))) == 1
    tab.page.emulate_media(media="screen")

    tab.press("Escape").set("Coach", "Warn before a mistake").click("Stand")
    expect(coach).to_contain_text("Standing costs you $0.41 on average")
    assert tab.click("Play it anyway").text("result") == "YOU LOSE $10"

    tab.go("#/house-poker?cards=Ac,Kd,Qh,4s,7c").bet(10).click("Hint")
    expect(coach).to_contain_text("Holding 7♣ is best.")
    assert layout_faults(tab) == []


def test_a_custom_edge_is_worked_out_in_the_browser(tab):
    edge = house_edge("custom", rules={"decks": 1, "hands": 1})
    tab.go("#/custom?decks=1&hands=1").click("Play these rules", "Working out")
    expect(tab.page.get_by_role("progressbar")).to_be_visible()
    tab.click("Cancel", "Work it out")
    expect(tab.page.locator("dialog .figures")).to_contain_text(f"{edge:.3%}", timeout=120_000)


def test_the_coach_outlives_workers_that_fail_die_or_fall_silent(tab, errors):
    def workers_for_a_hint(cards):
        tab.go(f"#/vegas?cards={cards}").bet(10).click("Hint")
        expect(tab.page.get_by_test_id("coach")).to_contain_text("Standing is best.")
        return tab.page.evaluate("workers.length")

    tab.page.add_init_script(UNRELIABLE_WORKERS)
    assert workers_for_a_hint("Th,9c,9d,6s") == 2
    errors[:] = [error for error in errors if error != "TypeError"]
    tab.page.evaluate("workers[1].terminate()")
    assert workers_for_a_hint("Th,9c,8d,6s") == 3
    tab.page.evaluate("silent = true; workers[2].postMessage = () => {}")
    tab.page.evaluate(HASTEN_TIMERS)
    assert workers_for_a_hint("Th,9c,7d,6s") == 4  # And then the page itself answered.


def test_without_a_worker_the_coach_still_answers(tab):
    tab.page.add_init_script("window.Worker = function () { throw new Error('forbidden') }")
    tab.go("#/vegas?cards=Th,9c,9d,6s").bet(10).click("Hint")
    expect(tab.page.get_by_test_id("coach")).to_contain_text("Standing is best.")
