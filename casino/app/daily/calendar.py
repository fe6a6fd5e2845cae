"""The calendar of days played, a month at a time."""

from datetime import date, timedelta

import htpy as h

from casino.app.context import Context
from casino.app.daily.page import DailyPage
from casino.app.views.daily.calendar import calendar_view
from casino.engine.refusal import Refusal
from casino.engine.wording import quoted
from casino.house.daily import read_day


def _first_of(month: str) -> date:
    try:
        return read_day(f"{month}-01")
    except Refusal:
        raise Refusal(f"{quoted(month)} is not a month. Write one like 2026-03.") from None


class CalendarScreen(DailyPage):
    back = ("Daily shoe", "#/daily")

    def __init__(self, context: Context, month: str) -> None:
        super().__init__(context)
        self._first = _first_of(month or self.today[:7])

    def _neighbours(self) -> tuple[str, str]:
        """The months to turn to. Beyond this one are only those played while a clock was fast."""
        here, now = self._first.isoformat()[:7], self.today[:7]
        months = {now, *(day[:7] for day in self.daily.days)}
        if here <= now and self._first > date.min:
            months.add((self._first - timedelta(1)).isoformat()[:7])
        if here < now:
            months.add((self._first + timedelta(31)).isoformat()[:7])
        earlier = max((month for month in months if month < here), default="")
        return earlier, min((month for month in months if month > here), default="")

    def view(self) -> h.Node:
        return calendar_view(self.daily, self._first, self.today, *self._neighbours())

    def do_month(self, month: str) -> None:
        self._first = _first_of(month)
        self.context.readdress(f"#/daily/calendar/{month}")
        self.context.speech.append(f"{self._first:%B %Y}")
