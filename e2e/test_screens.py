"""Every screen and dialog fits at every size, and has no accessibility fault."""

import pytest
from axe_playwright_python.base import AXE_SCRIPT

from e2e.axe import VIOLATIONS
from e2e.crowded import crowded_pages
from e2e.layout import FAULTS, SIZES
from e2e.stills import Stills, player_in, reach
from tools.screens import SCREENS, played_house
from tools.tab import DESKTOP, PHONE


def every_page():
    house = played_house()
    return {name: reach(player_in(house), *steps).page for name, steps in SCREENS.items()}


@pytest.fixture
def blank(browser):
    with browser.new_context(reduced_motion="reduce") as context:
        yield context.new_page()


def test_every_screen_fits_and_has_no_axe_violation(blank):
    screens = every_page()
    assert len({page.title for page in screens.values()}) > 15
    pages, names = screens | crowded_pages(), list(screens)
    stills = Stills(blank, pages)
    faults = [fault for size in SIZES for fault in stills.faults(FAULTS, size, pages)]
    blank.evaluate(AXE_SCRIPT)
    faults += stills.faults(VIOLATIONS, PHONE, names[::2])
    faults += stills.faults(VIOLATIONS, DESKTOP, names[1::2])
    assert not faults, "\n".join(faults)
