"""High scores and their file."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from casino.house.scores import Score, merged, tidy_name
from casino.storage.score_list import read_scores, write_scores

ZOE = Score("Zoë", 100_000, 120_050, 1200, "2026-03-14")
HEAD = "Name,Buy-in,Cash-out,Rounds,Date\n"
NOTED = "Name,Buy-in,Cash-out,Rounds,Date,Note\n"


def test_cashing_out_asks_for_a_name_only_after_a_round(player):
    assert "Your name" not in player.do("cash_out").text
    assert player.do("finish").house.books.scores == []
    player.sit("classic", "Ah 9c Kd 7s").do("deal", "cash_out")
    assert "Bought in $100 Leaving with $105 Net +$5 Rounds 1" in player.text
    player.type("name", " <b>李</b> ").do("finish")
    assert "<b>李</b> ×1.05 $100 to $105 · 1 round · 2026-12-25" in player.reloaded().text
    assert player.balance == "$100"


def test_two_visits_that_end_alike_are_two_scores(player):
    for _ in range(2):
        player.sit("classic", "Ah 9c Kd 7s").do("deal", "cash_out", "finish")
    player.do("download").give(player.device.downloaded)
    assert len(player.reloaded().house.books.scores) == 2


def test_the_best_twenty_by_multiple():
    whale = Score("Whale", 10**6, 1_500_000, 9, "2026-01-01")
    minnows = [Score(f"Minnow {n}", 500, 100 * n, 9, "2026-01-01") for n in range(25)]
    best = merged([whale], [*minnows, whale, *minnows])
    assert (len(best), best[0].name, best.index(whale)) == (20, "Minnow 24", 17)


@pytest.mark.parametrize(
    "text",
    [
        HEAD + "Zoë,1000.00,1200.50,1200,2026-03-14\n",
        HEAD + 'Zoë,"$1,000.00","$1,200.50","1,200",3/14/2026',
        "My scores\r\n\r\nDATE;rounds;CASH OUT;buy_in;name;\r\n"
        ";;;;\r\n14.03.26;1.200;1.200,50;1000;Zoë;\r\n",
        "sep=\t\nRank\tName\tBuy-in ($)\tCash-out\tRounds\tDate\n"
        "1\tZoë\t1 000\t1200,5\t1200.0\t14 Mar 2026",
        HEAD + ' Zoë , 1000, 1200.499999999999, 1200, "Saturday, March 14th, 2026"\r',
        NOTED + 'Zoë,$ 1000,1\'200.5,1200,14/03/26,"late,\nand lucky"',
        HEAD + "Zoë,1E+03,1200.5,1200,46095\n" + HEAD,
        HEAD + "Zoë,1000,1200.5,1200,2026/3/14 00:00:00\n",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_file_that_has_been_through_a_spreadsheet(text, encoding):
    assert read_scores(text.encode(encoding)) == [ZOE]


@pytest.mark.parametrize("dates", [("03/04/2026", "25/04/2026"), ("3/4/26", "25-04-26")])
def test_one_clear_row_settles_the_others(dates):
    text = HEAD + "".join(f"A,100,5,1,{day}\n" for day in dates)
    assert [score.date for score in read_scores(text.encode())] == ["2026-04-03", "2026-04-25"]


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (HEAD + "\nA,100,5,1,03/04/2026", "Row 3: “03/04/2026” could be 2026-04-03 or 2026-03-04"),
        (HEAD + "A,100,1.200,1,2026-01-01", "Row 2: “1.200” could mean 1.2 or 1200"),
        (HEAD + "A,100,1,200.00,1,2026-01-01", "Row 2: there are more cells than headings"),
        (HEAD + "A,10.000,12000,5,2026-01-01", "Row 2: “10.000” could mean 10 or 10000"),
        (HEAD + "A,100,5,1.000,2026-01-01", "Row 2: “1.000” could mean 1 or 1000"),
        (HEAD + "A,100,12 50,1,2026-01-01", "Row 2: “12 50” is not an amount"),
        (HEAD + "A,100,5,1,26-12-25", "Row 2: “26-12-25” could be 2025-12-26 or 2026-12-25"),
        (HEAD + '"A,100,5,1,2026-01-01\n"B",100,5,1,2026-01-01', "Row 2: a quotation mark"),
        (NOTED + 'A,100,5,1,2026-01-01,"lucky\nB,100,5,1,2026-01-01,', "Row 2: a quotation mark"),
        (HEAD + "A,100,-5,1,2026-01-01", "Row 2: “-5” is not an amount"),
        (HEAD + "A,1,5,1,2026-01-01", r"Row 2: a buy-in is \$5 to \$10,000"),
        (HEAD + "A,100,5,1.5,2026-01-01", "Row 2: rounds are a whole number"),
        (HEAD + "A,100,5,1,2026-02-30", "Row 2: “2026-02-30” is not a date"),
        (HEAD + "A,100,5", "Row 2: there is nothing under Rounds and Date"),
        ("Name,Buy-in,Rounds,Date\n", "a column called Cash-out"),
        ("PK\x03\x04", "Save it as CSV"),
        ("x" * 5_000_001, "limit of 5 MB"),
    ],
    ids=lambda text: text[-30:],
)
def test_a_doubtful_file_is_refused_by_row_and_changes_nothing(player, text, says):
    with pytest.raises(ValueError, match=says):
        read_scores(text.encode())
    assert "nothing changed" in player.go("#/scores").give(text.encode()).text
    assert player.house.books.scores == []


def test_reading_merges_without_duplicates(player):
    player.go("#/scores").give(write_scores([ZOE]).encode()).do("download")
    assert "Read 1 score; 0 new" in player.give(player.device.downloaded).text
    assert player.house.books.scores == [ZOE]


@pytest.mark.parametrize("name", ["=1+1", "+1", "-x", "@SUM(A1)", "'=1", "007", "1/2", "TRUE"])
def test_a_name_stays_text_in_a_spreadsheet(name):
    score = Score(name, 500, 0, 1, "2026-01-01")
    text = write_scores([score])
    assert text.splitlines()[1].startswith(f'"\'{name}",')
    assert read_scores(text.encode()) == [score]


@settings(max_examples=300)
@given(st.text(max_size=20) | st.text("'=\",;\t 1e-Name", max_size=8), st.integers(0, 10**10))
def test_any_name_and_amount_come_back(name, cash_out):
    score = Score(tidy_name(name), 10_000, cash_out, 1000, "2026-03-04")
    assert read_scores(write_scores([score]).encode()) == [score]
