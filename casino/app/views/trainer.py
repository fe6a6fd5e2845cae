"""The trainer's front page."""

import htpy as h

from casino.app.views.counting import HI_LO
from casino.games.catalogue import LISTINGS
from casino.trainer.progress import Marks, Progress
from casino.widgets.controls import link, row, select
from casino.widgets.drill import marks_line


def _tables(game: str) -> dict[str, str]:
    return {line.id: line.name for line in LISTINGS.values() if line.game == game}


# For each field of `Progress` that the player chooses: its label, and the wording of each value.
CHOICES = {
    "table": ("Table", _tables("blackjack")),
    "hands": (
        "Hands",
        {"all": "All", "hard": "Hard", "soft": "Soft", "pair": "Pairs", "surrender": "Surrender"},
    ),
    "machine": ("Machine", _tables("poker")),
    "flash_speed": ("Pace", {"slow": "Slow", "steady": "Steady", "quick": "Quick"}),
    "flash_size": ("Cards", {"single": "Singly", "pair": "In pairs"}),
}


def home_view(progress: Progress, headline: h.Node, mastery: h.Node) -> h.Element:
    def fields(*names: str) -> h.Element:
        return h.div(".pair")[
            [select(CHOICES[n][0], n, getattr(progress, n), CHOICES[n][1]) for n in names]
        ]

    poker = progress.marks.get(progress.machine, Marks())
    lost = f", {poker.lost:,.0f}¢ given up" if poker.answered else ""
    fastest = f" Your fastest deck: {progress.fastest_deck:.1f} s." if progress.fastest_deck else ""
    lesson = "Take it again" if progress.lesson_done else "Play three hands"
    return h.div(".page")[
        h.div(".lesson")[
            h.p["✓ First lesson done." if progress.lesson_done else "Never played blackjack?"],
            link(lesson, "#/trainer/lesson/1", "quiet"),
        ],
        h.div(".columns.drills")[
            h.section(".panel")[
                h.h2["Blackjack strategy"],
                headline,
                fields("table", "hands"),
                row(link("Drill hands", "#/trainer/strategy", "primary")),
            ],
            h.section(".panel")[
                h.h2["Video poker"],
                h.p[
                    "Close calls and your own past errors, graded in cents. ",
                    f"{marks_line(poker)}{lost}." if poker.answered else None,
                ],
                fields("machine"),
                row(link("Drill holds", "#/trainer/poker", "primary")),
            ],
            h.section(".panel")[
                h.h2["Counting"],
                h.p[f"Hi-Lo: {HI_LO}{fastest} Settings puts the count on the tables."],
                fields("flash_speed", "flash_size"),
                row(
                    link("Flash", "#/trainer/count", "primary"),
                    link("Deck", "#/trainer/deck"),
                    link("True count", "#/trainer/true-count"),
                ),
            ],
        ],
        h.section(".panel")[h.h2["What you have mastered"], mastery] if mastery else None,
    ]
