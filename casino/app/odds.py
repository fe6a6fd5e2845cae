"""The dialog with a table's exact odds."""

from collections.abc import Callable

import htpy as h

from casino.app.context import Room, Screen
from casino.app.desk import Survey
from casino.app.views.coach import survey_view


def survey_label(survey: Survey | None) -> str:
    return "Working out the edge…" if survey and survey.running else "Edge"


def survey_panel(survey: Survey | None) -> h.Node:
    return survey_view(survey.progress, survey.running) if survey else None


class OddsDialog(Screen):
    def __init__(self, room: Room, title: str, odds: Callable[[], h.Node]) -> None:
        """`odds` gives None while they are being worked out."""
        super().__init__(room)
        self.title, self._odds = title, odds

    def view(self) -> h.Node:
        return self._odds() or survey_panel(self.room.desk.survey)

    def do_print(self, _: str) -> None:
        self.room.device.print()
