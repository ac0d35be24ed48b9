"""The one reader for tables, and the limits on any file."""

import csv
import io
import struct

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from chalkdice.errors import Invalid
from chalkdice.imports.reading import limits, xml
from chalkdice.imports.reading.columns import Ambiguous, Column, Shape
from chalkdice.imports.reading.plan import Picked
from chalkdice.imports.reading.source import Source
from chalkdice.imports.reading.tables import from_text
from tests.support.files import as_csv, as_ods, as_xlsx, as_zip

SHAPE = Shape(
    [Column("dish", "Dish", "dish"), Column("side", "Side", r"side\d", repeats=True)],
    lambda keys: "dish" in keys,
    "Say which is the dish.",
)
HEADER = ["Dish", "Side 1", "Side 2 (optional)"]
BODY = [["Crème brûlée", "£2, or less", 'a "big"\nspoon'], ["Soup; hot", "Bread", ""]]
ROWS = [HEADER, *BODY]


def dishes(data, picked=None):
    source = Source(data.encode() if isinstance(data, str) else data, picked=picked)
    return [[r["dish"], *r.all("side")] for each in SHAPE.lay_out(source) for r in each.records]


SAME = {
    "plain": as_csv(ROWS),
    "semicolons": as_csv(ROWS, ";"),
    "tabs": as_csv(ROWS, "\t"),
    "bars": as_csv(ROWS, "|"),
    "a declared separator": "sep=~\n" + as_csv(ROWS, "~"),
    "all quoted, after a BOM": as_csv(ROWS, quoting=csv.QUOTE_ALL).encode("utf-8-sig"),
    "UTF-16": as_csv(ROWS, "\t").encode("utf-16"),
    "UTF-16 with no BOM": as_csv(ROWS).encode("utf-16-be"),
    "Windows": as_csv(ROWS, ";").encode("cp1252"),
    "old Mac line ends": as_csv(ROWS, quoting=csv.QUOTE_ALL, lineterminator="\r"),
    "padded with NULs": as_csv(ROWS).replace("Dish", "Dish\0\0"),
    "capitals": as_csv([[cell.upper() for cell in HEADER], *BODY]),
    "spaces": as_csv([[f" {cell}\u00a0" for cell in row] for row in ROWS]),
    "spaces round quotes": as_csv(ROWS, "|", quoting=csv.QUOTE_ALL).replace("|", " , "),
    "empty rows": as_csv([[], HEADER, ["", "", ""], BODY[0], [], BODY[1], *[[""] * 9] * 50]),
    "a title": "Menu, week 1\n\n" + as_csv(ROWS, ";"),
    "reordered": as_csv([["", *reversed(row), "x"] for row in ROWS]),
    "the header again": as_csv([HEADER, BODY[0], HEADER, BODY[1]]),
    "XLSX": as_xlsx(Menu=[[], ["Menu"], *([None, *row] for row in ROWS)]),
    "ODS": as_ods(ROWS),
}


@pytest.mark.parametrize("name", SAME)
def test_an_untidy_table_reads_as_a_clean_one(name):
    assert dishes(SAME[name]) == BODY


CELLS = st.text('ab,;\t|"\n é', max_size=8).map(lambda text: f"x{text}".strip())


@given(st.lists(st.lists(CELLS, min_size=3, max_size=3), max_size=5), st.sampled_from(",;\t"))
def test_whatever_a_spreadsheet_saves_is_read_back(body, separator):
    assert dishes(as_csv([HEADER, *body], separator, quoting=csv.QUOTE_ALL)) == body


def test_quotes_that_are_only_words_are_kept_and_swallow_no_line():
    table = from_text('"To be" is from\tHamlet\n"Unclosed\tyes\n6" nail\tlong')
    assert [row.cells for row in table.rows] == [
        ['"To be" is from', "Hamlet"], ['"Unclosed', "yes"], ['6" nail', "long"],
    ]  # fmt: skip


def test_a_row_is_known_by_the_line_where_it_starts():
    [layout] = SHAPE.lay_out(Source(("Menu\n\n" + as_csv(ROWS)).encode()))
    assert [record.where for record in layout.records] == ["Line 4", "Line 6"]


def test_numbers_read_as_the_sheet_shows_them():
    assert dishes(as_xlsx(Menu=[HEADER, [2.0, 0.1 + 0.2, 12345678901]])) == [
        ["2", "0.3", "12345678901"]
    ]


def test_every_sheet_of_the_shape_is_read_and_the_rest_are_named():
    book = as_xlsx(Notes=[["Read me"]], Monday=ROWS, Friday=ROWS[:2], Old=ROWS, hidden=["Old"])
    layouts = SHAPE.lay_out(source := Source(book))
    assert [r.where for each in layouts for r in each.records] == [
        "Monday, line 2", "Monday, line 3", "Friday, line 2",
    ]  # fmt: skip
    assert [note.where for note in source.notes] == ["Notes", "Old"]


def test_a_guessed_encoding_is_owned_up_to():
    source = Source("Jméno;Příjmení\nJiří;Dvořák\nŠárka;Černá\nZdeněk;Růžička".encode("cp1250"))
    assert "Dvořák" in source.text
    assert "Windows-1250" in source.notes[0].reason


@pytest.mark.parametrize(
    ("text", "why"), [("a,b\nc,d", "Say which"), ("Dish,Dish\nc,d", "More than one")]
)
def test_the_teacher_settles_what_is_ambiguous(text, why):
    with pytest.raises(Ambiguous, match=why):
        dishes(text)
    assert dishes(text, Picked(["side", "dish"], 2)) == [["d", "c"]]


def far_corner():
    book = Workbook()
    book.active["A1"] = book.active["XFD1000000"] = "x"
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def claiming(size):
    packed = bytearray(as_zip({"users.csv": "a" * 5000}))
    struct.pack_into("<I", packed, packed.index(b"PK\x01\x02") + 24, size)
    return bytes(packed)


@pytest.mark.parametrize(
    ("make", "why"),
    [
        (lambda: b"a" * (20 * limits.MEGABYTE + 1), "at most 20 MB"),
        (lambda: claiming(101 * limits.MEGABYTE), "100 MB once it is unpacked"),
        (lambda: b"a,b\n" * 200_001, "200,000 rows"),
        (lambda: b"a," * 3_000_001, "3,000,000 cells"),
        (far_corner, "3,000,000 cells"),
        (lambda: as_xlsx(Menu=ROWS)[:900], "damaged or cut short"),
        (lambda: as_zip({"xl/workbook.xml": "<nonsense"}), "not a spreadsheet"),
        (lambda: as_zip({"word/document.xml": "<w/>"}), "Copy its text"),
        (lambda: bytes(range(256)) * 9, "not text"),
        (lambda: b"\xef\xbb\xbf \n\n", "empty"),
    ],
)
def test_a_refusal_names_its_cause(make, why):
    with pytest.raises(Invalid, match=why):
        dishes(make())


def test_a_zip_gives_no_more_than_it_declared():
    with pytest.raises(Invalid, match="damaged"):
        Source(claiming(10)).archive.read("users.csv")


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ('<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>', "entities"),
        ("<a>" * 101 + "</a>" * 101, "100 deep"),
        ("<a>" * 5000, "100 deep"),
        ("\n<a>\n<b></a>", "line 3"),
    ],
)
def test_xml_that_is_refused(text, why):
    with pytest.raises(Invalid, match=why):
        xml.parse(text)


def test_xml_never_opens_a_file_that_it_names(tmp_path):
    (tmp_path / "names.dtd").write_text('<!ENTITY b "secret">')
    root = xml.parse(f'<!DOCTYPE a SYSTEM "{tmp_path}/names.dtd"><a>&b;</a>')
    assert "secret" not in "".join(root.itertext())


@pytest.mark.parametrize("last_cell", ["Bread", 2])
def test_a_long_workbook_is_refused_unopened_and_blank_rows_do_not_count(monkeypatch, last_cell):
    monkeypatch.setattr(limits, "MOST_WORKBOOK_ROWS", 3)
    rows = [["Soup", last_cell]] * 3
    book = Workbook()
    for row in rows:
        book.active.append(row)
    for line in range(4, 20):
        book.active.cell(line, 1).number_format = "0.00"
    book.save(saved := io.BytesIO())
    assert len(Source(saved.getvalue()).tables[0].rows) == 3

    monkeypatch.delattr("subprocess.run")
    with pytest.raises(limits.TooLarge, match="at most 3 rows"):
        Source(as_xlsx(first=rows, second=rows[:1])).tables  # noqa: B018
