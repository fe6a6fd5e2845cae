"""Backing up, and restoring after a look at what would be replaced."""

import htpy as h

from casino.app.context import Room, Screen
from casino.app.views.frame import Notice
from casino.app.views.keeping import backup_view, restore_view
from casino.house.house import House
from casino.storage.backup import read_backup, write_backup


class BackupDialog(Screen):
    title = "Backup"

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self._offered: House | None = None

    def view(self) -> h.Node:
        if self._offered:
            return restore_view(self.room.house, self._offered)
        return backup_view(len(self.room.vault.damaged), self.error, self.done)

    def do_download(self, _: str) -> None:
        device = self.room.device
        device.download(f"card-room-backup-{device.today()}.json", write_backup(self.room.house))
        self.done = "The backup is among your downloads."

    def do_damaged(self, number: str) -> None:
        text = self.room.vault.damaged[int(number) - 1]
        self.room.device.download(f"card-room-damaged-{number}.txt", text)

    def receive(self, content: bytes) -> None:
        self._offered = read_backup(content, self.room.device.rng)

    def do_replace(self, _: str) -> None:
        if self._offered:
            house, self._offered = self._offered, None
            house.stand_up()
            self.room.vault.replace(house)
            self.room.notices["news"] = Notice("The backup is restored.")
            self.room.dialog = None
            self.room.device.go("#/")
