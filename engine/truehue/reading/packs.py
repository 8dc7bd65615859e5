"""A pack of prompts, from pasted lines or a sheet."""

import codecs
import re
from dataclasses import replace
from itertools import cycle, islice
from typing import Any, NamedTuple

from truehue import limits
from truehue.errors import InputError
from truehue.prompts import Pack, PackKind
from truehue.reading.class_lists.typed_lists import without_list_marks
from truehue.reading.formats.delimited import SEPARATORS
from truehue.reading.grid import Grid, Row, Source, check_size, naming, read_grid
from truehue.storage.pack_files import read_pack
from truehue.text import as_name, as_prompt, plain, quoted, shortened
from truehue.words import _, ngettext

_CARD_SIZE: dict[str, int] = {"subjects": 1, "categories": 4, "questions": 2, "fixed": 1}
_HEADING = re.compile(
    r"(prompts?|questions?|subjects?|category|categories|topics?|front|back)( ?([1-4ab]|4 5))?"
    r"|(slot|side|round) ([1-4ab]|4 5)"
)
_SLOTS = {"1", "2", "3", "4 5"}


def read_prompts(source: Source, name: str, kind: PackKind) -> tuple[Pack, list[str]]:
    """One prompt a line, dealt into cards; or one card a row; or a pack's own file."""
    name = as_name(name)
    if re.match(rb'\s*\{\s*"', data := source.data.removeprefix(codecs.BOM_UTF8)):
        with naming(source.name):
            check_size(data)
            return checked(read_pack(data), name), []
    size = _CARD_SIZE[kind]
    grid = read_grid(source, _header, "\t" if source.is_pasted else SEPARATORS)
    if grid.separator in (",", ";") and _is_prose(grid, size):
        grid = read_grid(source, _header, "\t")
    prompts = _prompts(grid, size)
    if left_over := len(prompts) % size:
        short = size - left_over
        grid.note(
            ngettext(
                "The last card was {count} prompt short, and was filled from the start.",
                "The last card was {count} prompts short, and was filled from the start.",
                short,
            )
        )
        prompts += list(islice(cycle(prompts), short))
    cards: Any = tuple(tuple(prompts[start : start + size]) for start in range(0, len(prompts), size))
    if kind == "categories":
        pack = Pack(name, categories=cards)
    elif kind == "questions":
        pack = Pack(name, questions=cards)
    elif kind == "subjects":
        pack = Pack(name, subjects=tuple(prompts))
    else:
        pack = Pack(name, fixed=tuple(prompts))
    with grid.at():
        return checked(pack, name), grid.notes


def checked(pack: Pack, name: str) -> Pack:
    pack = replace(
        pack,
        name=name or as_name(pack.name),
        categories=tuple(map(_tidy, pack.categories)),
        questions=tuple(map(_tidy, pack.questions)),
        fixed=_tidy(pack.fixed),
        openers=_tidy(pack.openers),
        subjects=_tidy(pack.subjects),
        closers=_tidy(pack.closers),
    )
    limits.check_rounds(len(pack.fixed))
    if not pack.prompts or "" in pack.prompts:
        raise InputError(_("There are no prompts in it, or one is empty. Write one a line."))
    return pack


def as_lines(pack: Pack, part: str) -> str:
    """One of a pack's fields, to edit: a prompt a line, and an empty line between cards."""
    if part in ("categories", "questions"):
        return "\n\n".join("\n".join(card) for card in getattr(pack, part))
    return "\n".join(getattr(pack, part))


def from_lines(name: str, parts: dict[str, str]) -> Pack:
    """The other way, for every field."""
    fields: Any = {
        part: _cards(text, _CARD_SIZE[part]) if part in ("categories", "questions") else _lines(text)
        for part, text in parts.items()
    }
    return checked(Pack("", **fields), as_name(name))


def _lines(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(as_prompt, text.splitlines())))


def _cards(text: str, size: int) -> tuple[tuple[str, ...], ...]:
    cards = tuple(filter(None, map(_lines, re.split(r"\n\s*\n", text))))
    if wrong := next((card for card in cards if len(card) != size), None):
        raise InputError(
            _(
                "The card that begins {prompt} needs {size} lines, and then an empty one.",
                prompt=quoted(shortened(wrong[0], 60)),
                size=size,
            )
        )
    return cards


def _tidy(prompts: tuple[str, ...]) -> Any:
    return tuple(map(as_prompt, prompts))


class _Header(NamedTuple):
    position: int  # among the grid's rows
    columns: list[int]  # those with prompts, in the order of their headings


def _header(grid: Grid) -> _Header | None:
    for position, row in enumerate(grid.rows[:4]):
        # A lone word under other prompts, or a lone “Back”, is a prompt too.
        is_lone_prompt = _follows_prompts(grid.rows, position) or plain(row.texts[0]) in ("front", "back")
        if len(row.cells) == 1 and is_lone_prompt:
            continue
        headings = {column: plain(cell) for column, cell in row.cells.items()}
        slots = _SLOTS if _SLOTS.issubset(headings.values()) else set()
        columns = [column for column, text in headings.items() if _HEADING.fullmatch(text) or text in slots]
        if columns:
            # As “a”, the front sorts before the back.
            return _Header(
                position, sorted(columns, key=lambda column: headings[column].replace("front", "a"))
            )
    return None


def _follows_prompts(rows: list[Row], position: int) -> bool:
    """Whether a row has other rows above it, with neither a gap nor a title to set it apart."""
    has_no_gap_above = rows[position].number == position + 1
    return position > 0 and has_no_gap_above and not _is_title(rows[position - 1].texts)


def _is_title(texts: list[str]) -> bool:
    return texts[0].startswith("# ")


def _is_prose(grid: Grid, size: int) -> bool:
    """Whether the commas in a text file are part of its prompts."""
    if header := _header(grid):
        heading, *body = grid.rows[header.position :]
        return len(heading.cells) == 1 and any(len(row.cells) > 1 for row in body)
    rows = [texts for _row, texts in _without_list_numbers(grid.rows)]
    cards = [row for row in rows if len(row) == size and not _reads_as_a_sentence(row)]
    return any(len(row) > 1 for row in rows) and (size == 1 or len(cards) <= len(rows) / 2)


def _reads_as_a_sentence(cells: list[str]) -> bool:
    """“Rain, at last” starts with a capital, and goes on without one."""
    return not cells[0][0].islower() and cells[-1][0].islower()


def _without_list_numbers(rows: list[Row]) -> list[tuple[Row, list[str]]]:
    """Each row's prompts. If most rows have a list number in a cell of its own, that is left out."""

    def is_numbered(row: Row) -> bool:
        return len(row.cells) > 1 and bool(re.fullmatch(r"[0-9]+[.)]?0?|[•*-]", row.texts[0]))

    is_list = sum(map(is_numbered, rows)) > len(rows) / 2
    return [(row, row.texts[1:] if is_list and is_numbered(row) else row.texts) for row in rows]


def _prompt_rows(grid: Grid) -> list[tuple[Row, list[str]]]:
    """Each row that has prompts, with them. Titles are left out, and noted."""
    if header := _header(grid):
        titles, rows = grid.rows[: header.position], []
        for row in grid.rows[header.position + 1 :]:
            if texts := [row[column] for column in header.columns if row[column]]:
                rows.append((row, texts))
    else:
        rows = _without_list_numbers(grid.rows)
        first_card = next((index for index, (_row, texts) in enumerate(rows[:4]) if len(texts) > 1), 0)
        titles, rows = grid.rows[:first_card], rows[first_card:]
    grid.note_titles(titles + [row for row, texts in rows if _is_title(texts)])
    return [(row, texts) for row, texts in rows if not _is_title(texts)]


def _prompts(grid: Grid, size: int) -> list[str]:
    rows = _prompt_rows(grid)
    per_row = size if any(len(texts) > 1 for _row, texts in rows) else 1
    unmarked = iter(without_list_marks([text for _row, texts in rows for text in texts]))
    prompts: list[str] = []
    for row, texts in rows:
        with grid.at(row):
            if len(texts) != per_row:
                raise InputError(_wrong_count(len(texts), size))
            prompts += filter(None, map(as_prompt, islice(unmarked, per_row)))
    return prompts


def _wrong_count(count: int, size: int) -> str:
    if size == 1:
        return ngettext(
            "This row has {count} prompt. Write one a row throughout.",
            "This row has {count} prompts. Write one a row throughout.",
            count,
        )
    return ngettext(
        "This row has {count} prompt. Write one a row, or a whole card of {size} throughout.",
        "This row has {count} prompts. Write one a row, or a whole card of {size} throughout.",
        count,
        size=size,
    )
