"""The `casino` command. By itself it serves the site."""

import sys
from collections.abc import Sequence

from casino import serve


def main(arguments: Sequence[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    if list(arguments[:1]) == ["simulate"]:
        from casino.command import simulate

        simulate.main(arguments[1:])
    else:
        serve.main(arguments)
