"""Titles in a list: those over groups name them, and the others are left out."""

import re
from dataclasses import dataclass

from truehue import vocabulary
from truehue.reading.grid import Grid, Row, quoted
from truehue.text import listing, plain
from truehue.words import _

_NUMBERED_GROUP = re.compile(rf"{vocabulary.pattern('group_title')}( ?(no |nr )?\d+| \w)|第?\w[组組班]")
_MARKED = re.compile(r"#+ (.+)|\*\*(.+?):?\*\*:?|(.+?) ?[:：]")


@dataclass(frozen=True)
class Listed:
    """The rows that are no titles, and the group over each, by its number."""

    rows: list[Row]
    groups: dict[int, str]


def is_group_title(text: str) -> bool:
    words = plain(text[:100])
    return bool(_NUMBERED_GROUP.fullmatch(words) or vocabulary.says("named_group", words))


def under_titles(grid: Grid, rows: list[Row]) -> Listed:
    titles = {row.number: title for row in rows if (title := _marked_title(row))}
    titles |= _unmarked_titles([row for row in rows if row.number not in titles])
    members: dict[int, str] = {}
    over_groups: dict[int, str] = {}
    latest = None
    for row in rows:
        if row.number in titles:
            latest = row.number
        elif latest is not None:
            members[row.number] = over_groups[latest] = titles[latest]
    if len(over_groups) == 1 and not is_group_title(*over_groups.values()):  # “Coming tonight:”
        members, over_groups = {}, {}
    grid.note_titles([row for row in rows if row.number in titles and row.number not in over_groups])
    if over_groups:
        names = listing([quoted(title) for title in over_groups.values()])
        grid.note(_("Read as the group of the names below: {titles}.", titles=names))
    return Listed([row for row in rows if row.number not in titles], members)


def parted(line: str) -> tuple[str, str]:
    """The title and the rest of a line like “Owls: Ida”. Most lines have no title."""
    title, colon, rest = line.partition(": ")
    return (title, rest) if colon and not title.isdecimal() else ("", line)


def _lone_text(row: Row) -> str:
    """A title may be merged across the columns."""
    return row.texts[0] if len(set(row.cells.values())) == 1 else ""


def _marked_title(row: Row) -> str:
    if row.texts[0].startswith("# "):
        return ", ".join(row.texts).removeprefix("# ")
    marked = _MARKED.fullmatch(_lone_text(row)[:300])
    return marked[marked.lastindex or 0] if marked else ""


def _unmarked_titles(rows: list[Row]) -> dict[int, str]:
    """“Team Red” is a title if names follow it. In a list of teams, it is a player."""
    places = [index for index, row in enumerate(rows) if is_group_title(_lone_text(row))]
    no_names = {*places, len(rows)}
    followed = [index for index in places if index + 1 not in no_names]
    if not followed or len(followed) < 0.75 * len(places):
        return {}
    are_numbered = all(_NUMBERED_GROUP.fullmatch(plain(_lone_text(rows[index]))) for index in places)
    is_likely = (places[0] == 0, are_numbered, len(places) > 1)
    if sum(is_likely) < 2:
        return {}
    if places[0] == 1 and _lone_text(rows[0]):
        places.append(0)  # the title of the whole list
    return {rows[index].number: _lone_text(rows[index]) for index in places}
