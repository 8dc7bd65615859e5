"""One name from the columns that hold its parts."""

from collections.abc import Iterable

from truehue.reading.columns.header import Sheet
from truehue.reading.grid import Row
from truehue.reading.headings import NamePart, Role, role_of
from truehue.reading.uses import Use

_MOST_NAME_COLUMNS = 10
_NOTHING = {"-", "–", "—", "n/a", "none", "no"}  # as people write for a nickname that they do not have


class NameColumns:
    """Columns with one use are joined, but the name that somebody goes by takes the others' place."""

    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        halves = sheet.columns("given", "family")
        self._parts = {column: _part(sheet.header[column]) for column in halves}
        self._given, self._family = self._half("given"), self._half("family")
        self._whole = self._whole_names()
        self._are_stand_ins = self._stand_in_for_each_other()
        self.uses: dict[int, Use] = {}
        self.uses.update(dict.fromkeys(self._whole, "name"))
        self.uses.update(dict.fromkeys(self._given, "given"))
        self.uses.update(dict.fromkeys(self._family, "family"))

    def name(self, row: Row) -> str:
        wholes = [row[column] for column in self._whole if column in row.cells]
        whole = _joined(dict.fromkeys(wholes[:1] if self._are_stand_ins else wholes))
        goes_by = self._text(row, self._given, "usual") or self._text(row, self._given, "nickname")
        official, family = self._text(row, self._given, None), self._surname(row)
        if goes_by and family:
            return goes_by if goes_by.endswith(f" {family}") else f"{goes_by} {family}"
        if official and family:
            return f"{official} {family}"
        if goes_by and official:
            is_whole = _has_words(whole, official)
            return _called(goes_by, whole) if is_whole else _joined([goes_by, whole])
        if goes_by:
            is_surname = " " not in whole and bool(self._text(row, self._given, "usual"))
            return _joined([goes_by, whole]) if is_surname else _called(goes_by, whole)
        # Beside one half of a name, “Name”, “Nom” or “Nombre” is often just the other half.
        return whole if _has_words(whole, official or family) else _joined([official, whole, family])

    def _surname(self, row: Row) -> str:
        particle, usual, official, second = (
            self._text(row, self._family, part) for part in ("particle", "usual", None, "second surname")
        )
        surname = usual or _joined([official, second])
        return surname if surname.startswith(f"{particle} ") else _joined([particle, surname])

    def _text(self, row: Row, columns: list[int], part: NamePart | None) -> str:
        cells = (row[column] for column in columns if self._parts[column] == part)
        return _joined(cell for cell in cells if part is None or cell.casefold() not in _NOTHING)

    def _half(self, role: Role) -> list[int]:
        """All that were chosen, or else the likeliest column for each part."""
        columns = self._sheet.columns(role)
        if role in self._sheet.uses.values():
            return sorted(columns)
        likeliest = {self._parts[column]: column for column in reversed(columns)}
        return sorted(likeliest.values())

    def _whole_names(self) -> list[int]:
        """All that were chosen, or else those that some row needs."""
        sheet = self._sheet
        if "name" in sheet.uses.values():
            return sheet.columns("name")
        official = [column for column in self._given if not self._parts[column]]
        likely = sheet.columns("name") or ([] if official else sheet.columns("player")[:1])
        needed: list[int] = []
        lacking = sheet.rows
        if self._given and self._family:
            lacking = [row for row in lacking if not (_has(row, self._given) and _has(row, self._family))]
        for column in likely[:_MOST_NAME_COLUMNS]:
            under_one_heading = column - 1 in needed and sheet.header[column - 1] == sheet.header[column]
            if under_one_heading or any(column in row.cells for row in lacking):
                needed.append(column)
                lacking = [row for row in lacking if column not in row.cells]
        return needed

    def _stand_in_for_each_other(self) -> bool:
        """A form has a Name of its own beside the one that it asks for, and either may be empty."""
        sheet = self._sheet
        found = {column: role_of(sheet.header[column]) for column in self._whole}
        ranks = {column: role[1] for column, role in found.items() if role and role[0] == "name"}
        if len(ranks) < len(self._whole) or len(set(ranks.values())) < 2:
            return False
        self._whole.sort(key=ranks.__getitem__)
        return True


def _part(heading: str) -> NamePart | None:
    found = role_of(heading)
    return found.part if found else None


def _has(row: Row, columns: list[int]) -> bool:
    return not row.cells.keys().isdisjoint(columns)


def _joined(parts: Iterable[str]) -> str:
    return " ".join(filter(None, parts))


def _has_words(whole: str, half: str) -> bool:
    return whole != half and f" {half} " in f" {whole.replace(',', ' ')} "


def _called(goes_by: str, whole: str) -> str:
    """With the surname in a whole name, where it is plain which words that is."""
    surname, comma, _given = whole.partition(",")
    if not comma:
        first, *rest = whole.split() or [""]
        if first == goes_by:
            return whole
        is_plain = len(rest) == 1 or (bool(rest) and rest[0].islower())  # “Lee”, or “van der Berg”
        surname = " ".join(rest) if is_plain else ""
    return goes_by if goes_by.endswith(surname) else f"{goes_by} {surname}"
