"""The settings dialog. A change takes effect, and is saved, at once."""

import htpy as h

from casino.app.context import Screen
from casino.app.views.preferences import SETTINGS, settings_view


class SettingsDialog(Screen):
    title = "Settings"

    def view(self) -> h.Node:
        return settings_view(self.room.settings, saved=self.room.owner)

    def typed(self, name: str, value: str) -> None:
        if name in SETTINGS and value in SETTINGS[name][1]:
            self.room.change_setting(name, value)
