"""Finds and presses what a `Player` has on the page, by the names that a person would use."""

from functools import lru_cache
from html.parser import HTMLParser

VOID = {"br", "hr", "img", "input"}


class Element(dict):
    """Its attributes, with its tag, its text and the form that it is in."""

    def __init__(self, tag, attributes, form):
        super().__init__(attributes)
        self.tag, self.text, self.form = tag, "", form

    @property
    def name(self):
        return self.get("aria-label") or self.text


class Reader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.elements, self.open = [], []

    def handle_starttag(self, tag, attributes):
        form = next((element for element in self.open if element.tag == "form"), None)
        self.elements.append(Element(tag, attributes, form))
        if tag not in VOID:
            self.open.append(self.elements[-1])

    def handle_endtag(self, tag):
        if tag not in VOID:
            self.open.pop()

    def handle_data(self, text):
        for element in self.open:
            element.text += text


@lru_cache(maxsize=64)
def _read(markup):
    reader = Reader()
    reader.feed(markup)
    return reader.elements


def elements(player):
    return _read(player.markup)


def by_testid(player, testid):
    (element,) = [e for e in elements(player) if e.get("data-testid") == testid]
    return element


def named(player, tag, name):
    """By how its name begins."""
    (element,) = [e for e in elements(player) if e.tag == tag and e.name.startswith(name)]
    return element


def follow(player, name):
    return player.go(named(player, "a", name)["href"])


def press(player, name):
    """A button. A digit is a key."""
    if name.isdigit():
        (button,) = [e for e in elements(player) if name in e.get("data-key", "").split()]
    else:
        button = named(player, "button", name)
    assert button.get("aria-disabled") != "true", name
    return player.do(button.get("data-do") or button.form["data-do"])
