"""A program of its own: an .xls or .ods workbook goes in, and its visible sheets' rows come out as JSON.

A damaged file can make calamine panic, or ask for so much memory that its process is ended.
"""

import json
import sys
from contextlib import suppress
from datetime import datetime, timedelta
from io import BytesIO

_MOST_MEMORY = 768 * 2**20


def _text(value: object) -> str:
    """A cell as the reader of .xlsx gives it."""
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return "TRUE" if value else "FALSE"
    if isinstance(value, int | float):
        return f"{value:.15g}"
    if isinstance(value, timedelta) and value.days == 0:
        return str((datetime.min + value).time())
    return str(value).removesuffix(" 00:00:00")


def _limit_memory() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # macOS may not allow it
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))


def _main() -> None:
    """Prints a line for each sheet's title, followed by a line for each of its filled rows."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    _limit_memory()
    book = CalamineWorkbook.from_filelike(BytesIO(sys.stdin.buffer.read()))
    for index, sheet in enumerate(book.sheets_metadata):
        if sheet.visible != SheetVisibleEnum.Visible or sheet.typ != SheetTypeEnum.WorkSheet:
            continue
        print(json.dumps({"index": index, "title": sheet.name}))
        rows = book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
        for number, row in enumerate(rows, 1):
            if cells := [(column, _text(value)) for column, value in enumerate(row) if value != ""]:
                print(json.dumps([number, cells]))


if __name__ == "__main__":
    _main()
