"""The words and links that the test's screens share."""

import htpy as h

from casino.engine.counting import PLAYS_TO_LEARN

BRIEFING = "#/trainer/test"

SHOE, REPORT = f"{BRIEFING}/shoe", f"{BRIEFING}/report"

CHECKS = "Now and then you are asked for the running count, and are not told if you are right."

ABOUT = (
    "A whole shoe, with other players and no help. Keep the count, bet by your ramp, and play by "
    f"the chart and your top {PLAYS_TO_LEARN} indices. {CHECKS}",
    "Judging the tray to the half deck is close enough, and so is a true count that is floored or "
    "rounded. The published indices for Hi-Lo and KO are right too. No money is at stake.",
)


def masthead(above: str, heading: str) -> h.Element:
    return h.header[h.p(".who")[above], h.h2[heading]]
