"""Cards are large, and keep their size while a hand is played."""

import pytest

from tools.tab import DESKTOP, PHONE, SIDEWAYS

LEAST_WIDTHS = {PHONE: 66, SIDEWAYS: 66, DESKTOP: 120}

# A practice deal, whose ribbon takes some of the height, and the moves that follow it.
ROUNDS = {
    "#/vegas?cards=2h,9c,3d,8s,4c,5d": ("Hint", "Hit", "Hit"),
    "#/war?cards=7h,7d": ("Hint",),
    "#/three-card?cards=Qh,6d,3c": ("Hint",),
    "#/baccarat?cards=2h,3c,Kd,Ks,4c,5d&bet=5+on+player": (),
}


def card_widths(tab):
    cards = tab.page.locator(".felt .card")
    return set(cards.evaluate_all("cards => cards.map((card) => card.offsetWidth)"))


@pytest.mark.parametrize("size", LEAST_WIDTHS)
def test_cards_are_large_and_keep_their_size(tab, size):
    tab.resize(size)
    for link, moves in ROUNDS.items():
        dealt = card_widths(tab.go(link).click("Deal"))
        assert min(dealt) >= LEAST_WIDTHS[size], link
        for move in moves:
            assert card_widths(tab.click(move)) == dealt, (link, move)
