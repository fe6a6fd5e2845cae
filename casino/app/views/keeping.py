"""The backup, and what is said when something has gone wrong."""

import htpy as h

from casino.engine.money import dollars
from casino.house.house import House
from casino.widgets.controls import alert, button, data_table, file_button, row, status

WHY_BACK_UP = (
    "Your save lives only in this browser, and browsers sometimes clear their storage: Safari does "
    "after a week away. A backup file keeps everything, and can move it to another device."
)


def backup_view(damaged: int, error: str, done: str) -> h.Node:
    return (
        h.p[WHY_BACK_UP],
        row(
            button("Download a backup", "download", kind="primary"), file_button("Restore a backup")
        ),
        alert(error),
        status(done),
        row(
            [
                button(f"Download damaged save {n}", f"damaged {n}", kind="quiet")
                for n in range(1, damaged + 1)
            ]
        )
        if damaged
        else None,
    )


def _contents(house: House) -> dict[str, str]:
    return {
        "Balance": dollars(house.balance),
        "Rounds played": f"{house.books.all_time.rounds:,}",
        "Rounds waiting": str(len(house.waiting)),
        "High scores": str(len(house.books.scores)),
    }


def restore_view(now: House, backup: House) -> h.Node:
    rows = [(name, value, _contents(backup)[name]) for name, value in _contents(now).items()]
    return (
        data_table("What will be replaced", ("Part", "Now", "In the backup"), rows),
        h.p["Your settings and your own table are replaced too. This cannot be undone."],
        row(
            button("Replace everything", "replace", kind="primary"),
            button("Back up first", "download"),
            button("Keep what I have", "close", kind="quiet"),
        ),
    )


def trouble_view(details: str, done: str) -> h.Element:
    return h.div(".page.lone")[
        h.h2["Something went wrong"],
        h.p(role="alert")[
            "That is our fault, not yours. Your money and rounds are as they were last saved."
        ],
        h.textarea(readonly=True, rows=6, aria_label="Details of the error")[details],
        row(button("Carry on", "restart", kind="primary"), button("Copy the details", "copy")),
        status(done),
    ]
