"""A plain static host for tests and benchmarks. Like GitHub Pages, it serves from a sub-path."""

import gzip
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from io import BytesIO
from pathlib import Path
from threading import Thread
from typing import BinaryIO

from casino.serve import Handler, Server

SUB_PATH = "/some/where/"
# What GitHub Pages compresses, of the types that a site here has. Zips are not among them.
COMPRESSED = {".css", ".html", ".js", ".json", ".mjs", ".svg", ".txt", ".wasm", ".webmanifest"}


class Host:
    """`site` can be swapped while it runs. Files whose names are `withheld` are not found."""

    def __init__(self, site: Path, compressing: bool) -> None:
        self.site, self.compressing = site, compressing
        self.url = ""
        self.withheld: set[str] = set()
        self.served: list[Path] = []

    def compresses(self, file: Path) -> bool:
        return self.compressing and file.suffix in COMPRESSED and file.is_file()

    def bytes_sent(self, file: Path) -> int:
        return len(gzipped(file)) if self.compresses(file) else file.stat().st_size


@cache
def gzipped(file: Path) -> bytes:
    return gzip.compress(file.read_bytes(), 6)


@contextmanager
def hosting(site: Path, *, compressing: bool = False) -> Iterator[Host]:
    host = Host(site, compressing)
    for file in filter(host.compresses, site.rglob("*")):
        gzipped(file)  # Now, so that no visit is timed waiting for it.

    class SubPathHandler(Handler):
        def translate_path(self, path: str) -> str:
            self.directory = str(host.site)
            found = Path(super().translate_path("/" + path.removeprefix(SUB_PATH)))
            if not path.startswith(SUB_PATH) or found.name in host.withheld:
                return ""
            return str(found / "index.html" if found.is_dir() else found)

        def send_head(self) -> BytesIO | BinaryIO | None:
            if (file := Path(self.translate_path(self.path))).is_file() and self.command == "GET":
                host.served.append(file)
            if not host.compresses(file):
                return super().send_head()
            self.send_response(200)
            self.send_header("Content-Type", self.guess_type(file))
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(gzipped(file))))
            self.end_headers()
            return BytesIO(gzipped(file))

        def send_response(self, code: int, message: str | None = None) -> None:
            super().send_response(code, message)
            if code < 400:
                self.send_header("Cache-Control", "max-age=600")

    with Server(("127.0.0.1", 0), SubPathHandler) as server:
        host.url = f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield host
        finally:
            server.shutdown()
