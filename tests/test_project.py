"""The docs' examples and links, the pins, and how the tests are kept."""

import doctest
import re
import tomllib

import pytest
from packaging.requirements import Requirement

from tools import ROOT

DOCS = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("doc", ["README.md", "docs/api.md", "docs/own-strategy.md"])
def test_the_examples_run(doc, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    source = "\n".join(
        re.findall(r"```pycon\n(.*?)```", (ROOT / doc).read_text("utf-8"), re.DOTALL)
    )
    examples = doctest.DocTestParser().get_doctest(source, {}, doc, doc, 0)
    results = doctest.DocTestRunner().run(examples)
    assert (results.failed, results.attempted > 4) == (0, True)


@pytest.mark.parametrize("doc", DOCS, ids=lambda doc: doc.name)
def test_files_that_the_docs_name_exist(doc):
    text = doc.read_text("utf-8")
    linked = [doc.parent / path for path in re.findall(r"\]\(([\w./-]+)(?:#[\w-]+)?\)", text)]
    named = [
        ROOT / path for path in re.findall(r"`((?:casino|tools|tests|e2e|static)/[\w./-]+)`", text)
    ]
    assert [path for path in linked + named if not path.exists()] == []
    for page, anchor in re.findall(r"\]\(([\w./-]*)#([\w-]+)\)", text):
        headings = re.findall(r"(?m)^#+ (.*)", (doc.parent / (page or doc.name)).read_text("utf-8"))
        assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


@pytest.mark.parametrize("python", ["3.11", "3.14", "3.15"])
def test_make_and_pip_build_the_site_with_the_same_pins(python):
    def pins(lines):
        wanted = map(Requirement, lines)
        here = {"python_version": python}
        return [f"{r.name}{r.specifier}" for r in wanted if not r.marker or r.marker.evaluate(here)]

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    site = pins(project["dependency-groups"]["site"])
    assert set(site) < set(pins(project["build-system"]["requires"]))
    assert len([pin for pin in site if pin.startswith("numpy==")]) == 1


def test_no_test_imports_another():
    sources = [*ROOT.glob("tests/**/*.py"), *ROOT.glob("e2e/*.py")]
    imported = re.compile(r"^\s*(?:from|import) (?:tests|e2e)\S*[. ]test_", re.MULTILINE)
    assert [path.name for path in sources if imported.search(path.read_text("utf-8"))] == []
