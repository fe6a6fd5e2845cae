"""Chromium for the tests and benchmarks. Run as a script, it installs one if there is none."""

import os
import shutil
import subprocess
import sys

WHOLE = ("chromium", "chromium-browser", "google-chrome")
SHELL = "chromium-headless-shell"  # The same engine with no browser round it, and so quicker.
QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update"]


def chromium(*, prefer_shell: bool = False) -> str | None:
    """From the CHROMIUM setting or from PATH. None leaves Playwright to use its own."""
    names = (SHELL, *WHOLE) if prefer_shell else (*WHOLE, SHELL)
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def install() -> None:
    if shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        packages = ["--no-install-recommends", SHELL, "fonts-dejavu-core", "fonts-liberation"]
        subprocess.run(["apt-get", "install", "-y", "-qq", *packages], check=True)
    else:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__" and not chromium():
    install()
