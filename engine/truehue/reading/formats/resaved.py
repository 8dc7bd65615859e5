"""A CSV that Excel opened with the wrong separator, and saved again.

Where lists are parted by semicolons, Excel puts each line of a comma CSV into one cell, or into several if
it has semicolons. It saves them as semicolon CSV, with quotation marks around the cells that need them.
The same happens the other way round.
"""

import re

from truehue.reading.headings import role_of, roles_in

_QUOTED = re.compile(r'"((?:[^"]|"")*+)"')


def restored(text: str) -> str:
    """The text as it was before Excel saved it. That of any other file stays as it is."""
    top = re.split("[\r\n]+", text[:100_000])[:50]
    for own, excels in ((",", ";"), (";", ",")):
        if (header := _header(top, own, excels)) is None:
            continue
        # A line like "Lee, Ann" may be one name. The proof is a changed header, or a cell quoted twice.
        is_changed = header != _unwrapped(header, excels) or re.search(f'{own}""|""{own}', text)
        if is_changed and _could_be_excels(text, excels):
            return _unwrapped(text, excels)
    return text


def _header(lines: list[str], own: str, excels: str) -> str | None:
    """The line that is one cell to Excel, but has several headings. “Name (last, first)” is only one."""
    for index, line in enumerate(lines):
        cell = _unwrapped(line, excels)
        if own in cell and excels not in cell and not role_of(cell):
            needed = 2 if index else 1  # further down, one known word may be a name or a subject
            if len(roles_in(cell.split(own)[:100])) >= needed:
                return line
    return None


def _could_be_excels(text: str, separator: str) -> bool:
    """Whether every quotation mark belongs to a whole cell, if that is the separator."""
    cell = f'(?:{_QUOTED.pattern}|[^"{separator}\\r\\n]*+)'
    return bool(re.fullmatch(f"(?:{cell}[{separator}\\r\\n])*+{cell}", text))


def _unwrapped(text: str, separator: str) -> str:
    """Without the empty cells at the end of each line, and the quotation marks around the others."""
    unpadded = re.sub(f"(?<!{separator}){separator}++(?![^\\r\\n])", "", text)
    return _QUOTED.sub(lambda cell: cell[1].replace('""', '"'), unpadded)
