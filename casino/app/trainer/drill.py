"""What every drill's screen has."""

from collections.abc import Mapping

from casino.app.context import Context
from casino.app.screen import Screen
from casino.trainer.progress import Progress


class DrillScreen(Screen):
    back = ("Trainer", "#/trainer")
    own_wallet = False
    about = ""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.verdict = ""  # On the last answer. It stays up beside the next question.

    @property
    def progress(self) -> Progress:
        return self.context.house.books.progress

    def tell(self, verdict: str) -> None:
        self.verdict = verdict
        self.context.speech.append(verdict)

    def help(self) -> tuple[list[str], Mapping[str, str]]:
        return [self.about, "No money is at stake. Each answer's key is on its button."], {}
