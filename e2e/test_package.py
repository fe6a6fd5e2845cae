"""The wheel, installed with no network, and its `casino` command."""

import os
import re
import subprocess
import sys

from tools import ROOT
from tools.tab import Tab


def test_the_wheel_serves_the_casino_from_any_folder(tmp_path, page, monkeypatch):
    def python(*arguments):
        subprocess.run([sys.executable, "-m", *arguments], check=True, cwd=ROOT)

    monkeypatch.setenv("CASINO_SITE", "dist")
    python("build", "--wheel", "--no-isolation", "--outdir", tmp_path)
    (wheel,) = tmp_path.glob("*.whl")
    python("pip", "install", "-q", "--no-index", "--target", tmp_path / "installed", wheel)
    command = [tmp_path / "installed/bin/casino", "--no-browser", "--port"]
    elsewhere = {
        "cwd": tmp_path,
        "env": {**os.environ, "PATH": "", "PYTHONPATH": str(tmp_path / "installed")},
        "text": True,
    }
    with subprocess.Popen([*command, "0"], stdout=subprocess.PIPE, **elsewhere) as server:
        try:
            url, port = re.search(r"(http://127.0.0.1:(\d+)/)", server.stdout.readline()).groups()
            tab = Tab(page, url).animate(False)
            assert tab.go("#/classic?cards=Ah,9c,Kd,7s").bet(10).balance == 11_000
            second = subprocess.run([*command, port], capture_output=True, **elsewhere)
        finally:
            server.terminate()
    assert second.returncode == 1
    assert second.stderr == f"Port {port} is already in use. Choose another with --port.\n"
