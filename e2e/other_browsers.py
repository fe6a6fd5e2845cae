"""`make test-browsers`: the same short visit in Chromium, Firefox and WebKitGTK, by WebDriver."""

import os
import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

from e2e.layout import FAULTS
from tools import BUILD
from tools.find_browser import QUIET, chromium
from tools.tab import cents


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.fail(
        f"{names[0]} is not on PATH. docs/development.md says how to get it."
    )


def start_chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = chromium()
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
    for argument in ["--headless", *QUIET, *as_root]:
        options.add_argument(argument)
    return webdriver.Chrome(options, webdriver.ChromeService(program("chromedriver")))


def start_firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def start_webkit():
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


@pytest.fixture(params=[start_chromium, start_firefox, start_webkit])
def driver(request):
    with request.param() as driver:
        driver.set_window_size(1280, 900)
        yield driver


def test_start_play_hint_and_reload(driver, host):
    name = driver.capabilities["browserName"]
    print(name, driver.capabilities["browserVersion"])

    def wait(script):
        return WebDriverWait(driver, 90, 0.05).until(
            lambda _: driver.execute_script(f"return {script}")
        )

    def ready():
        wait("document.documentElement.hasAttribute('data-ready')")

    def text(testid):
        return wait(f"document.querySelector('[data-testid={testid}]')?.textContent")

    def click(*selectors):
        for selector in selectors:
            driver.find_element(By.CSS_SELECTOR, selector).click()
            ready()

    def hint(screen):
        click("#hint")
        wait("document.querySelector('.coach')?.textContent.includes('is best')")
        assert driver.execute_script(f"return ({FAULTS})()") == []
        driver.save_screenshot(BUILD / f"{name}-{screen}.png")

    driver.get(host.url + "#/vegas?cards=Kh,9c,6d,Qs,5s")
    ready()
    click("#deal")
    hint("blackjack")
    assert text("coach").startswith("Surrendering is best")
    click("#move-hit")
    assert (text("result"), text("balance")) == ("You win $5", "$105")

    click("[aria-label=Lobby]", "#tile-house-poker", "#deal", "#slot-5")
    hint("poker")
    held = "document.querySelector('.slot[aria-pressed=true]').getAttribute('aria-label')"
    before = wait(held)
    driver.refresh()
    ready()
    assert (wait(held), text("balance")) == (before, "$95")
    click("#move-hold")
    won = text("result").startswith("You win")
    assert cents(text("balance")) == 10_000 + cents(text("result")) * (1 if won else -1)
