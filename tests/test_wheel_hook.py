"""A wheel from source builds its own site. e2e/test_package.py installs one with the real site."""

import shutil
import zipfile

from hatchling.builders.wheel import WheelBuilder

from tools import ROOT

SMALL_BUILD = """import pathlib, sys
site = pathlib.Path(sys.argv[1])
site.mkdir(parents=True)
(site / "index.html").write_text("Just built")
"""


def test_a_wheel_from_source_builds_the_site(tmp_path, monkeypatch):
    monkeypatch.delenv("CASINO_SITE", raising=False)
    for folder in ("casino", "tools", "node_modules"):
        (tmp_path / folder).mkdir()
    for name in ("pyproject.toml", "README.md", "tools/__init__.py", "tools/wheel_hook.py"):
        shutil.copy(ROOT / name, tmp_path / name)
    shutil.copy(ROOT / "casino/__init__.py", tmp_path / "casino")  # It has the version.
    (tmp_path / "tools/site.py").write_text(SMALL_BUILD)
    (wheel,) = WheelBuilder(str(tmp_path)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        assert archive.read("casino/site/index.html") == b"Just built"
