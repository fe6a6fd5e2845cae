"""The score file through a real spreadsheet. Only `make test-spreadsheet` runs it."""

import subprocess

import pytest

from casino.house.scores import Score
from casino.storage.score_list import read_scores, write_scores

NAMES = ["Zoë", "Zoë", "=1+1", "007", "1/2", "TRUE", "Total", 'O\'Neil, "Lucky"; Jr', "March 3"]
SCORES = [Score(name, 100_000, 120_050, 1200, "2026-03-04") for name in NAMES]
SCORES.append(Score("Broke", 500, 0, 1, "2026-12-11"))

# The CSV filter's options begin: delimiter, quotation mark, encoding.
COMMAS, SEMICOLONS, TABS = "44,34", "59,34", "9,34"
UTF_8, UTF_16, WINDOWS = 76, 65535, 1
FILTER = "Text - txt - csv (StarCalc)"


@pytest.fixture(scope="module")
def convert(tmp_path_factory):
    profile = f"-env:UserInstallation={tmp_path_factory.mktemp('profile').as_uri()}"

    def convert(path, kind, *flags):
        folder = tmp_path_factory.mktemp("saved")
        command = ["soffice", profile, "--headless", *flags, "--convert-to", kind]
        subprocess.run([*command, "--outdir", folder, path], check=True, timeout=120)
        (saved,) = folder.iterdir()
        return saved

    return convert


@pytest.fixture(scope="module")
def workbook(convert, tmp_path_factory):
    path = tmp_path_factory.mktemp("exported") / "scores.csv"
    path.write_bytes(write_scores(SCORES).encode())
    return lambda kind, opened: convert(path, kind, f"--infilter={FILTER}:{opened}")


@pytest.mark.parametrize(
    ("kind", "opened", "saved"),
    [
        ("ods", f"{COMMAS},{UTF_8}", f"{COMMAS},{UTF_8}"),
        ("xlsx", f"{COMMAS},{UTF_8}", f"{SEMICOLONS},{WINDOWS}"),
        ("ods", f"{COMMAS},{UTF_8},1,,1033,false,true", f"{TABS},{UTF_16}"),  # Dates as dates.
        ("ods", f"{SEMICOLONS},{UTF_8}", f"{COMMAS},{UTF_8}"),  # Each row lands in one cell.
    ],
)
def test_the_scores_come_back(convert, workbook, kind, opened, saved):
    file = convert(workbook(kind, opened), f"csv:{FILTER}:{saved}")
    assert list(read_scores(file.read_bytes()).readings.values()) == [SCORES]


def test_a_workbook_is_refused_with_what_to_do(workbook):
    with pytest.raises(ValueError, match="Save it as CSV"):
        read_scores(workbook("xlsx", f"{COMMAS},{UTF_8}").read_bytes())
