"""Rows of text, from a workbook or from text with any separator."""

import csv
import json
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _

from chalkdice.errors import Invalid
from chalkdice.imports.reading import limits, workbook_process
from chalkdice.imports.reading.archive import Archive
from chalkdice.imports.reading.decoding import tidy

SEPARATORS = "\t;,|"
DECLARED_SEPARATOR = re.compile(r'"?sep=([^\n"\w])"?[\t;,]*\n', re.IGNORECASE)
OUT_OF_ROOM = re.compile(b"memory allocation|limit exceeded")
SHEET = re.compile(r"xl/worksheets/sheet\d+\.xml")
END_OF_FILLED_ROW = re.compile(rb"</c></row>(?:(?<=[^>]</v></c></row>)|(?<=\w</t></is></c></row>))")
LETTERS_SAMPLED = 50_000
MOST_LINES_IN_A_ROW = 500
WORKBOOK_SECONDS = 60


class Row(NamedTuple):
    line: int
    # Trimmed, and without the empty cells at its end.
    cells: list[str]


@dataclass(frozen=True)
class Table:
    """No row is empty."""

    rows: list[Row]
    # Of the sheet, where a workbook has several.
    name: str = ""
    # Empty for a workbook, and for text with a single column.
    separator: str = ""
    is_hidden: bool = False

    def where(self, line: int) -> str:
        if self.name:
            return _("%(sheet)s, line %(line)d") % {"sheet": self.name, "line": line}
        return _("Line %(line)d") % {"line": line}


def from_workbook(data: bytes) -> list[Table]:
    """XLSX, ODS or XLS. Empty sheets are left out."""
    bounds = (str(limits.MOST_WORKBOOK_ROWS), str(limits.MOST_CELLS))
    program = [sys.executable, "-P", workbook_process.__file__, *bounds]
    try:
        done = subprocess.run(program, input=data, capture_output=True, timeout=WORKBOOK_SECONDS)
    except subprocess.TimeoutExpired as error:
        raise limits.too_many_cells(limits.MOST_WORKBOOK_ROWS) from error
    if done.returncode == workbook_process.TOO_LARGE or OUT_OF_ROOM.search(done.stderr):
        raise limits.too_many_cells(limits.MOST_WORKBOOK_ROWS)
    if done.returncode == workbook_process.LOCKED:
        raise Invalid(_("The file has a password. Save a copy without one."))
    if done.returncode:
        raise Invalid(_("The file is not a spreadsheet that can be read, or it is damaged."))
    sheets = [sheet for sheet in map(json.loads, done.stdout.splitlines()) if sheet[2]]
    tables = [
        Table(
            _rows((line, [cell and tidy(cell) for cell in cells]) for line, cells in rows),
            tidy(name) if len(sheets) > 1 else "",
            is_hidden=is_hidden,
        )
        for name, is_hidden, rows in sheets
    ]
    return [table for table in tables if table.rows]


def refuse_long_workbook(workbook: Archive) -> None:
    """In a tenth of the time of opening it. It may count too few rows, but never too many."""
    left = limits.MOST_WORKBOOK_ROWS
    for name in workbook.names:
        if SHEET.fullmatch(name):
            for piece in workbook.pieces(name):
                left -= len(END_OF_FILLED_ROW.findall(piece))
                if left < 0:
                    raise limits.too_many_cells(limits.MOST_WORKBOOK_ROWS)


def from_text(text: str, separator: str | None = None) -> Table:
    if declared := DECLARED_SEPARATOR.match(text):
        separator, text = declared[1], text[declared.end() - 1 :]
    if separator is None:
        sample = text.lstrip()[:LETTERS_SAMPLED]
        separator = max(("", *SEPARATORS), key=lambda each: _fit(sample, each))
    if text.count("\n") + text.count(separator or "\0") > limits.MOST_CELLS:
        raise limits.too_many_cells()
    return Table(_rows(_records(text, separator or "\0")), separator=separator)


def _fit(sample: str, separator: str) -> float:
    """A separator is in most rows, and as often in each."""
    rows = (cells for _line, cells in _records(sample, separator or "\0"))
    filled = [cells for cells in rows if "".join(cells).strip(f'{SEPARATORS} "')]
    # A quote that is left over suggests that the row was cut in the wrong places.
    doubts = sum(cells[0].startswith('"') or cells[-1].endswith('"') for cells in filled)
    if not separator:
        return (len(filled) - doubts) / 2
    split = Counter(len(cells) for cells in filled if len(cells) > 1)
    return split.total() + max(split.values(), default=0) - doubts if split else -len(filled)


def _records(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    lines, at, stray_quotes = text.split("\n"), 0, 0
    while at < len(lines):
        line, length = lines[at], 1
        cells = line.split(separator) if line else []
        # Each stray quote costs a look ahead, so a file that is full of them is taken as it is.
        if '"' in line and stray_quotes < limits.MOST_ITEMS // 10:
            try:
                cells, length = _quoted(lines, at, separator)
            except csv.Error:
                stray_quotes += 1
        if cells:
            yield at + 1, cells
        at += length


def _quoted(lines: Sequence[str], start: int, separator: str) -> tuple[list[str], int]:
    """One row and the number of lines that it fills. Raises if its quotes are just words."""
    padding = re.compile(rf'(?<=[^"]") +(?={re.escape(separator)}|$)')
    ahead = range(start, min(start + MOST_LINES_IN_A_ROW, len(lines)))
    for unpad in (False, True):
        source = ((padding.sub("", lines[n]) if unpad else lines[n]) + "\n" for n in ahead)
        reader = csv.reader(
            source, delimiter=separator, strict=True, skipinitialspace=separator != " "
        )
        try:
            return next(reader), reader.line_num
        except csv.Error:
            continue
    raise csv.Error


def _rows(records: Iterable[tuple[int, list[str]]]) -> list[Row]:
    rows = []
    for line, raw in records:
        cells = list(map(str.strip, raw))
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append(Row(line, cells))
            if len(rows) > limits.MOST_ROWS:
                raise limits.too_many_cells()
    return rows
