"""The `casino` command. By itself it serves the site."""

import sys
from collections.abc import Sequence

from casino import serve

INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    if list(arguments[:1]) == ["simulate"]:
        _simulate(arguments[1:])
    else:
        serve.main(arguments)


def _simulate(arguments: Sequence[str]) -> None:
    try:
        from casino.command import simulate  # Slow enough to be interrupted.

        simulate.main(arguments)
    except KeyboardInterrupt:
        print("Stopped.", file=sys.stderr)
        sys.exit(INTERRUPTED)
