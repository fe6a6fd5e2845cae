"""A plain static host for tests and benchmarks. Like GitHub Pages, it serves from a sub-path."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Thread

from casino.serve import Handler, Server

SUB_PATH = "/some/where/"


class Host:
    """`site` can be swapped while it runs. Files whose names are `withheld` are not found."""

    def __init__(self, site: Path) -> None:
        self.site = site
        self.url = ""
        self.withheld: set[str] = set()
        self.served: list[Path] = []


@contextmanager
def hosting(site: Path) -> Iterator[Host]:
    host = Host(site)

    class SubPathHandler(Handler):
        def translate_path(self, path: str) -> str:
            self.directory = str(host.site)
            found = Path(super().translate_path("/" + path.removeprefix(SUB_PATH)))
            if not path.startswith(SUB_PATH) or found.name in host.withheld:
                return ""
            host.served.append(found / "index.html" if found.is_dir() else found)
            return str(found)

        def end_headers(self) -> None:
            self.send_header("Cache-Control", "max-age=600")
            super().end_headers()

    with Server(("127.0.0.1", 0), SubPathHandler) as server:
        host.url = f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield host
        finally:
            server.shutdown()
