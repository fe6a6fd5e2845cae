"""Roulette under a finger, with the ball checked against what was paid."""

import pytest
from playwright.sync_api import expect

from tests.support.helpers import seated
from tools.tab import PHONE

# The number that is physically nearest to the ball, if the ball is down among the pockets.
UNDER_THE_BALL = """wheel => {
    const centre = element => {
        const {x, y, width, height} = element.getBoundingClientRect();
        return [x + width / 2, y + height / 2];
    };
    const [x, y] = centre(wheel.querySelector(".pill"));
    const away = element => Math.hypot(centre(element)[0] - x, centre(element)[1] - y);
    const nearest = [...wheel.querySelectorAll("text")].sort((a, b) => away(a) - away(b))[0];
    const radius = away(wheel) / wheel.getBoundingClientRect().width;
    return radius > 0.22 && radius < 0.3 && nearest.textContent;
}"""
HOLD_AT_THE_LAST_MOMENT = """() => document.getAnimations().forEach(animation => {
    animation.pause();
    animation.currentTime = Math.min(3200, animation.effect.getComputedTiming().endTime);
})"""


@pytest.mark.motion
def test_a_finger_slides_to_a_corner_and_the_ball_rests_where_it_pays(tab):
    page = tab.resize(PHONE).open_with(seated("roulette", "20")).page
    devtools = page.context.new_cdp_session(page)

    def touch(kind, *points):
        fingers = [{"x": x, "y": y} for x, y in points]
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    cell = tab.button("17 black").bounding_box()
    right, bottom = cell["x"] + cell["width"], cell["y"] + cell["height"]
    touch("touchStart", (right - cell["width"] / 2, bottom - cell["height"] / 2))
    expect(page.locator("[data-lit]")).to_have_text(["17"])
    touch("touchMove", (right + 8, bottom + 4))
    expect(page.locator("[data-lit]")).to_have_text(["17", "18", "20", "21"])
    expect(page.locator(".wager")).to_have_count(0)
    touch("touchEnd")
    devtools.detach()
    expect(page.locator(".wager")).to_have_accessible_name("$5 on 17-18-20-21")

    tab.button("Spin").click()
    page.locator(".cue-spin").wait_for()
    page.evaluate(HOLD_AT_THE_LAST_MOMENT)
    assert (page.locator(".wheel").evaluate(UNDER_THE_BALL), tab.balance) == ("20", 9500)
    tab.press("Space")
    assert (page.locator(".wheel").evaluate(UNDER_THE_BALL), tab.balance) == ("20", 14_000)
