"""A month of daily shoes."""

from datetime import date, timedelta

import htpy as h

from casino.app.views.daily.words import amount, dated
from casino.app.views.frame import icon
from casino.engine.money import DOLLAR, dollars
from casino.engine.wording import counted
from casino.house.daily import DECISIONS, Daily
from casino.widgets.controls import button, figure, link

WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


def calendar_view(daily: Daily, first: date, today: str, earlier: str, later: str) -> h.Element:
    """`earlier` and `later` are the months to turn to, if any."""
    dates = (first + timedelta(n) for n in range(31))
    days = [each.isoformat() for each in dates if each.month == first.month]
    scores = [cost for day in days if (cost := daily.days.get(day)) is not None]
    return h.div(".daily-cloth.daily-calendar")[
        h.header[
            _turn("back", "Earlier month", earlier),
            h.h2[f"{first:%B %Y}"],
            _turn("next", "Later month", later),
        ],
        h.div(".daily-month")[
            h.p(aria_hidden="true")[[h.span[name] for name in WEEKDAYS]],
            h.ol(style=f"--first:{first.isoweekday()}")[[_day(daily, day, today) for day in days]],
        ],
        h.footer[
            h.dl(".figures")[
                figure("Played", counted(len(scores), "day")),
                figure("Lowest cost", amount(min(scores)) if scores else "–"),
                figure("Average", amount(round(sum(scores) / len(scores))) if scores else "–"),
            ],
            h.p(".aside")["Choose a day to review it, or to play it unscored."],
            link("Today’s shoe", "#/daily", "primary"),
        ],
    ]


def _turn(arrow: str, label: str, month: str) -> h.Element:
    return button(
        icon(arrow), f"month {month}", kind="bare", enabled=bool(month), id=arrow, aria_label=label
    )


def _day(daily: Daily, day: str, today: str) -> h.Element:
    number, state = h.span[int(day[-2:])], daily.state(day)
    if day > today and day not in daily.days:
        return h.li[number]
    if state.done:
        kind, score = "daily-scored" if state.cost else "daily-flawless", _short(state.cost)
    else:
        kind, score = "", f"{state.answered}/{DECISIONS}" if state.answered else ""
    return h.li[
        h.a(
            class_=kind or None,
            href=f"#/daily/{day}",
            aria_label=f"{dated(day)}. {state.words}",
            aria_current="date" if day == today else None,
        )[number, h.b[score]]
    ]


def _short(cost: int) -> str:
    """To fit a day's square."""
    return amount(cost) if cost < 10 * DOLLAR else dollars(round(cost, -2))
