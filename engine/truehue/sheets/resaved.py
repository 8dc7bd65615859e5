"""A CSV that Excel opened with the wrong separator, and saved again.

Where lists are parted by semicolons, Excel puts each line of a comma CSV into one cell, or into several if
it has semicolons. It saves them as semicolon CSV, with quotation marks around the cells that need them.
The same happens the other way round.
"""

import re

from truehue.sheets.headings import role_of, roles_in

_QUOTED = re.compile(r'"((?:[^"]|"")*+)"')


def restored(text: str) -> str:
    """The text as it was before Excel saved it. That of any other file stays as it is."""
    first_line = re.split("[\r\n]", text[:100_000], maxsplit=1)[0]
    for own, excels in ((",", ";"), (";", ",")):
        header = _unwrapped(first_line, excels)
        if excels in header or not _has_several_headings(header, own):
            continue
        # A line like "Lee, Ann" may be one name. The proof is a changed header, or a cell quoted twice.
        is_changed = header != first_line or re.search(f'{own}""|""{own}', text)
        if is_changed and _could_be_excels(text, excels):
            return _unwrapped(text, excels)
    return text


def _has_several_headings(line: str, separator: str) -> bool:
    """“Name (last, first)” is one heading."""
    return separator in line and not role_of(line) and bool(roles_in(line.split(separator)[:100]))


def _could_be_excels(text: str, separator: str) -> bool:
    """Whether every quotation mark belongs to a whole cell, if that is the separator."""
    cell = f'(?:{_QUOTED.pattern}|[^"{separator}\\r\\n]*+)'
    return bool(re.fullmatch(f"(?:{cell}[{separator}\\r\\n])*+{cell}", text))


def _unwrapped(text: str, separator: str) -> str:
    """Without the empty cells at the end of each line, and the quotation marks around the others."""
    unpadded = re.sub(f"(?<!{separator}){separator}++(?![^\\r\\n])", "", text)
    return _QUOTED.sub(lambda cell: cell[1].replace('""', '"'), unpadded)
