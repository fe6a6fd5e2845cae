"""The spots of a table where the chips in the rack go to one main bet, and side bets are typed."""

import htpy as h

from casino.engine.bets import MAIN
from casino.engine.slip import cents_in
from casino.widgets.betting import LONGEST_TYPED
from casino.widgets.chips import stake_view
from casino.widgets.scene import AnyScene


def spots_view(scene: AnyScene, *spots: h.Element) -> h.Element:
    """In mid-round the focus rests here, where Enter plays nothing."""
    return h.div("#yours.spots.in-line", tabindex="-1", data_focus=scene.in_round)[spots]


def spot_view(scene: AnyScene, spot: str, label: str, terms: str) -> h.Element:
    return h.div(class_=f"spot spot-{spot}")[
        h.span(".who")[label], h.small[terms], _chips(scene, spot)
    ]


def side_spot_view(scene: AnyScene, spot: str, label: str, terms: str, key: str) -> h.Element:
    entry = h.input(
        id=f"field-{spot}",
        name=f"spot-{spot}",
        value=scene.slip.spots.get(spot, ""),
        placeholder="Type $",
        form="betting",
        inputmode="decimal",
        autocomplete="off",
        maxlength=LONGEST_TYPED,
        data_key=key,
        readonly=scene.in_round,
    )
    return h.div(class_="spot typed")[
        h.label(".who", for_=f"field-{spot}")[label], h.small[terms], _chips(scene, spot), entry
    ]


def _chips(scene: AnyScene, spot: str) -> h.Element:
    """Those of the round on show, or else of the bet being made."""
    if played := scene.round:
        return stake_view(played.staked_on(spot), played.net_on(spot) if played.over else None)
    slip = scene.slip
    return stake_view(cents_in(slip.amount if spot == MAIN else slip.spots.get(spot, "")))
