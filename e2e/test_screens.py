"""Every screen and dialog fits at every size, and has no accessibility fault."""

import re

import pytest
from axe_playwright_python.base import AXE_SCRIPT

from e2e.axe import VIOLATIONS
from e2e.crowded import crowded_pages, rare_pages
from e2e.layout import FAULTS, SIZES, SMALL_PHONES
from e2e.stills import Stills, player_in, reach
from tests.support.player import Player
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
    screens = every_page() | rare_pages()
    assert len({page.title for page in screens.values()}) > 15
    markup = str([page.regions for page in screens.values()])
    # Without an id, the patcher may turn the focused element into any other of its tag.
    assert [
        tag for tag in re.findall("<div[^>]* data-focus[^>]*>", markup) if " id=" not in tag
    ] == []
    words = re.sub("<[^>]*>", " ", markup)
    assert not re.findall(r"\b[A-Z][a-z]+[A-Z][a-z]+", words), "A name from the code is on show."
    pages, names = screens | crowded_pages(), list(screens)
    stills = Stills(blank, pages)
    faults = [fault for size in SIZES for fault in stills.faults(FAULTS, size, pages)]
    blank.evaluate(AXE_SCRIPT)
    faults += stills.faults(VIOLATIONS, PHONE, names[::2])
    faults += stills.faults(VIOLATIONS, DESKTOP, names[1::2])
    assert not faults, "\n".join(faults)


# A style that spoils a sound page, and what the check must then say.
SPOILERS = [
    ("table", ".plaque { translate: 0 -40cqh }", "7 of spades is covered by plaque"),
    ("table", ".label { position: relative; top: -3rem }", "is covered by “Dealer”"),
    ("table", "#hint { translate: 0 -2rem }", "overlaps button quiet hint"),
    ("table", "#title { width: 2rem }", "“Vegas Strip” is cut off"),
    ("table", ".controls { translate: -3rem }", "is cut off"),
    ("table", ".total { width: 1px; padding: 0 2px }", "spills out of total"),
    ("table", ".standing .limits { font-size: 9.9px }", "is under 10 px"),
    ("table", ".standing { scale: 0.8 }", "is under 10 px"),
    ("table", ".standing { transform: scale(0.8) }", "is under 10 px"),
    ("table", ".balance b { font-size: 7rem }", "“$95” overlaps Help"),
    ("table", "#hint { min-height: 0; height: 40px }", "is under 44 px"),
    ("table", ".table { height: 200vh }", "the table scrolls"),
    ("plot", "#screen svg { width: 100px }", "“Legend” is under 10 px"),
    ("menu", "select { max-width: 4rem }", "“6:5 main floor” is cut off"),
    ("dialog", ".dialog-body > * { width: 200vw }", "scrolls sideways"),
    ("dialog", ".dialog-body::before { content: none }", "scrolls with no sign"),
]
PLOT = '<svg viewBox="0 0 200 50" width="200"><text y="20" font-size="12">Legend</text></svg>'


def test_each_layout_check_can_fail(blank):
    table = reach(Player(), "#/vegas?cards=Th,9c,6d,7s", "Deal", "Hint").page
    pages = {
        "table": table,
        "dialog": reach(Player(), "#/tour", "Settings").page,
        "menu": Player(link="#/lab").do("edit a").page,
        "plot": table._replace(regions=table.regions | {"screen": PLOT}),
    }
    stills, size = Stills(blank, pages), SMALL_PHONES[0]
    assert stills.faults(FAULTS, size, pages) == []
    spoiler = blank.add_style_tag(content="/**/")
    for name, style, words in SPOILERS:
        spoiler.evaluate("(sheet, style) => { sheet.textContent = style }", style)
        assert words in "\n".join(stills.faults(FAULTS, size, [name])), style


def test_a_dialog_shows_its_sign_only_while_there_is_more_below(blank):
    def sign_shows():
        body = blank.locator(".dialog-body")
        blanked = ".dialog-body::before { color: transparent }"
        return body.screenshot() != body.screenshot(style=blanked)

    pages = {"long": reach(Player(), "#/custom").page}
    pages["short"] = reach(Player(), "#/", "Change buy-in").page
    blank.set_viewport_size({"width": 360, "height": 640})
    Stills(blank, pages)
    blank.evaluate("show('long')")
    assert sign_shows()
    blank.locator(".dialog-body").evaluate("body => { body.scrollTop = body.scrollHeight }")
    assert not sign_shows()
    blank.evaluate("show('short')")
    assert not sign_shows()
