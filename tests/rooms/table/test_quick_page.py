"""A move is answered first by a page that leaves the felt as it is."""

import pytest

from casino.widgets.fixtures import as_it_is
from tests.support.player import Player


@pytest.mark.parametrize(
    "link",
    [
        "vegas?cards=Ah,9c,Kd,7s&bet=10",
        "jacks-9-6?bet=5",
        "roulette?cards=17&bet=5 on 17",
        "slots?cards=1,1,1",
        "keno?bet=1 on 1 2 3",
    ],
)
def test_all_but_the_felt_is_as_the_whole_page_will_have_it(link):
    player = Player(link=f"#/{link}")
    player.app.act("deal")
    quick, whole = player.app.page(quick=True), player.app.page()
    before, felt, after = quick.regions["screen"].partition(as_it_is("div", "rail"))
    assert felt
    assert whole.regions["screen"].startswith(before + '<div id="rail"')
    assert whole.regions["screen"].endswith(after)
    assert quick.regions["bar"] == whole.regions["bar"] != player.page.regions["bar"]
    assert "<!--fixture-->" not in quick.regions["screen"]  # The stage would lose track of it.
