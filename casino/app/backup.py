"""Backing up, and restoring after a look at what would be replaced."""

import htpy as h

from casino.app.context import Context
from casino.app.screen import Screen
from casino.app.views.frame import Notice
from casino.app.views.keeping import backup_view, restore_view
from casino.storage.backup import read_backup, write_backup
from casino.storage.save import Opened


class BackupDialog(Screen):
    title = "Backup"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._offered: Opened | None = None

    def view(self) -> h.Node:
        if self._offered:
            return restore_view(self.context.house, self._offered.house)
        return backup_view(len(self.context.vault.damaged), self.error, self.done)

    def do_download(self, _: str) -> None:
        device = self.context.device
        device.download(f"card-room-backup-{device.today()}.json", write_backup(self.context.house))
        self.done = "The backup is among your downloads."

    def do_damaged(self, number: str) -> None:
        text = self.context.vault.damaged[int(number) - 1]
        self.context.device.download(f"card-room-damaged-{number}.txt", text)

    def receive(self, content: bytes) -> None:
        self._offered = read_backup(content, self.context.device.rng)

    def do_replace(self, _: str) -> None:
        if self._offered:
            (house, news), self._offered = self._offered, None
            house.stand_up()
            self.context.vault.replace(house)
            self.context.notices["news"] = Notice(" ".join(["The backup is restored.", *news]))
            self.context.dialog = None
            self.context.device.go("#/")
