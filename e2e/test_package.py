"""The wheel, installed with no network, and its `casino` command."""

import json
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
    # NumPy and tqdm are already here.
    target = ["--target", tmp_path / "installed"]
    python("pip", "install", "-q", "--no-index", "--no-deps", *target, wheel)
    casino = tmp_path / "installed/bin/casino"
    command = [casino, "--no-browser", "--port"]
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

    version = subprocess.check_output([casino, "--version"], **elsewhere)
    assert version == f"casino {wheel.name.split('-')[1]}\n"
    plan = ["simulate", "vegas", "--rounds", "20", "--trips", "30", "--json"]
    report = json.loads(subprocess.check_output([casino, *plan], **elsewhere))
    assert (report["rounds"], report["trips"]) == (600, 30)
