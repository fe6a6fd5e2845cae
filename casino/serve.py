"""The `casino` command: serves the built site on this computer only."""

import argparse
import errno
import sys
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from casino import __version__

HERE = Path(__file__).parent
PORT = 8021  # Fixed, because a browser keeps a separate save for each port.


class Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    # Some systems' own tables get these wrong, and browsers then refuse the files.
    extensions_map = {  # noqa: RUF012
        ".css": "text/css",
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".svg": "image/svg+xml",
        ".txt": "text/plain; charset=utf-8",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def log_message(self, format: str, *args: object) -> None:
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 64  # The page asks for all its files at once.
    allow_reuse_address = sys.platform != "win32"  # There it would share a busy port.

    def handle_error(self, request: object, client_address: object) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # A tab closed in mid-download.
            print(f"A request failed: {sys.exception()}", file=sys.stderr)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="casino",
        description="Open the casino in a browser.",
        epilog="See also: casino simulate --help",
    )
    parser.add_argument("--version", action="version", version=f"casino {__version__}")
    parser.add_argument("--port", type=int, default=PORT, metavar="N", help=f"default: {PORT}")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    chosen = parser.parse_args(arguments)
    if not 0 <= chosen.port <= 65535:
        parser.error(f"a port is a number from 0 to 65535, not {chosen.port}")

    # A wheel carries the site inside the package; a checkout has it in dist/.
    sites = [site for site in (HERE / "site", HERE.parent / "dist") if site.is_dir()]
    if not sites:
        sys.exit("The site has not been built. Run `make site` first.")
    try:
        server = Server(("127.0.0.1", chosen.port), partial(Handler, directory=str(sites[0])))
    except OSError as error:
        reason = "is already in use" if error.errno == errno.EADDRINUSE else "cannot be opened"
        sys.exit(f"Port {chosen.port} {reason}. Choose another with --port.")

    address = f"http://127.0.0.1:{server.server_port}/"
    print(f"The casino is open at {address} (Ctrl+C closes it)", flush=True)
    if not chosen.no_browser:
        webbrowser.open(address)
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()


if __name__ == "__main__":
    main()
