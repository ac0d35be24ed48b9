"""Prints a workbook's cells as JSON. It is a program of its own, with capped memory.

Calamine lays each sheet out in full, so one cell in a far corner of a tiny file can ask for
gigabytes, and it ends the process if it cannot have them.
"""

import datetime
import io
import json
import sys
from contextlib import suppress

MOST_MEMORY = 200 * 1024 * 1024
TOO_LARGE, LOCKED = 3, 4


def text_of(cell: object) -> str:
    if isinstance(cell, float):
        # As a spreadsheet shows it: 2 and 0.3, not 2.0 and 0.30000000000000004.
        return f"{cell:.15g}"
    if isinstance(cell, datetime.datetime) and cell.time() == datetime.time():
        return str(cell.date())
    return str(cell)


def main(most_rows: int, most_cells: int) -> None:
    # The server imports this module too, for its exit codes.
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    if sys.platform != "win32":
        import resource

        with suppress(ValueError):  # macOS may refuse
            resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    book = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
    for about in book.sheets_metadata:
        sheet = book.get_sheet_by_name(about.name)
        last_row, last_column = sheet.end or (-1, -1)
        most_rows -= sheet.height
        most_cells -= (last_row + 1) * (last_column + 1)
        if min(most_rows, most_cells) < 0:
            sys.exit(TOO_LARGE)
        rows = [
            (line, [text_of(cell) for cell in row])
            for line, row in enumerate(sheet.to_python(skip_empty_area=False), 1)
            if row.count("") < len(row)
        ]
        print(json.dumps([about.name, about.visible != SheetVisibleEnum.Visible, rows]))


if __name__ == "__main__":
    from python_calamine import PasswordError

    try:
        main(*map(int, sys.argv[1:]))
    except MemoryError:
        sys.exit(TOO_LARGE)
    except PasswordError:
        sys.exit(LOCKED)
