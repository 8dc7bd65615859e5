"""A pack of prompts, from pasted lines or a sheet."""

import codecs
import re
from dataclasses import replace
from itertools import cycle, islice
from typing import Any

from truehue import limits
from truehue.errors import InputError
from truehue.prompts import Pack, PackKind, read_pack
from truehue.sheets.grid import Grid, Row, Source, check_size, naming, read_grid
from truehue.sheets.headings import plain
from truehue.sheets.typed_lists import without_list_marks
from truehue.text import as_name, as_prompt, counted

_CARD_SIZE: dict[PackKind, int] = {"categories": 4, "questions": 2, "fixed": 1}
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
            return _checked(read_pack(data), name), []
    size = _CARD_SIZE[kind]
    grid = read_grid(source, _header, *(["\t"] if source.is_pasted else []))
    if grid.separator in (",", ";") and _is_prose(grid, size):
        grid = read_grid(source, _header, "\t")
    prompts = _prompts(grid, size)
    if short := -len(prompts) % size:
        grid.note(f"The last card was {counted(short, 'prompt')} short, and was filled from the start.")
    prompts = list(islice(cycle(prompts), len(prompts) + short))
    pack = Pack(name, fixed=tuple(prompts))
    if kind == "categories":
        pack = Pack(name, categories=tuple(zip(*(iter(prompts),) * 4, strict=True)))
    elif kind == "questions":
        pack = Pack(name, questions=tuple(zip(prompts[::2], prompts[1::2], strict=True)))
    with grid.at():
        return _checked(pack, name), grid.notes


def _checked(pack: Pack, name: str) -> Pack:
    pack = replace(
        pack,
        name=name or as_name(pack.name),
        categories=tuple(map(_tidy, pack.categories)),
        questions=tuple(map(_tidy, pack.questions)),
        fixed=_tidy(pack.fixed),
    )
    limits.check_rounds(len(pack.fixed))
    cards = [*pack.categories, *pack.questions, *zip(pack.fixed)]
    if not cards or not all(map(all, cards)):
        raise InputError("There are no prompts in it, or one is empty. Write one a line.")
    return pack


def _tidy(prompts: tuple[str, ...]) -> Any:
    return tuple(map(as_prompt, prompts))


def _header(grid: Grid) -> tuple[int, list[int]] | None:
    """Which row is the header, and the columns of prompts in the order of their headings."""
    for index, row in enumerate(grid.rows[:4]):
        # A lone word under other prompts, or a lone “Back”, is a prompt too.
        under_prompts = row.number == index + 1 > 1 and not grid.rows[index - 1].texts[0].startswith("# ")
        if len(row.cells) == 1 and (under_prompts or plain(row.texts[0]) in ("front", "back")):
            continue
        headings = {column: plain(cell) for column, cell in row.cells.items()}
        slots = _SLOTS.issubset(headings.values())
        if columns := [
            of for of, text in headings.items() if _HEADING.fullmatch(text) or (slots and text in _SLOTS)
        ]:
            return index, sorted(columns, key=lambda of: headings[of].replace("front", "a"))
    return None


def _is_prose(grid: Grid, size: int) -> bool:
    """Whether the commas in a text file are part of its prompts."""
    if header := _header(grid):
        return len(grid.rows[header[0]].cells) == 1 and any(
            len(row.cells) > 1 for row in grid.rows[header[0] :]
        )
    rows = [texts for _, texts in _unheaded(grid.rows)]
    cards = [row for row in rows if len(row) == size and (row[0][0].islower() or not row[-1][0].islower())]
    return any(len(row) > 1 for row in rows) and (size == 1 or len(cards) <= len(rows) / 2)


def _unheaded(rows: list[Row]) -> list[tuple[Row, list[str]]]:
    """Each row's prompts, without a list number in a cell of its own."""
    numbered = [len(row.cells) > 1 and re.fullmatch(r"[0-9]+[.)]?0?|[•*-]", row.texts[0]) for row in rows]
    drop = sum(map(bool, numbered)) > len(rows) / 2
    return [(row, row.texts[bool(drop and number) :]) for row, number in zip(rows, numbered, strict=True)]


def _prompts(grid: Grid, size: int) -> list[str]:
    if header := _header(grid):
        titles, body = grid.rows[: header[0]], grid.rows[header[0] + 1 :]
        rows = [(row, texts) for row in body if (texts := [row[of] for of in header[1] if row[of]])]
    else:
        rows = _unheaded(grid.rows)
        start = next((index for index, (_, texts) in enumerate(rows[:4]) if len(texts) > 1), 0)
        titles, rows = grid.rows[:start], rows[start:]
    grid.note_titles(titles + [row for row, texts in rows if texts[0].startswith("# ")])
    rows = [(row, texts) for row, texts in rows if not texts[0].startswith("# ")]
    due = size if any(len(texts) > 1 for _, texts in rows) else 1
    unmarked = iter(without_list_marks([text for _, texts in rows for text in texts]))
    prompts: list[str] = []
    for row, texts in rows:
        with grid.at(row):
            if len(texts) != due:
                cure = f"one a row, or a whole card of {size}" if size > 1 else "one a row"
                raise InputError(f"This row has {counted(len(texts), 'prompt')}. Write {cure} throughout.")
            prompts += filter(None, map(as_prompt, islice(unmarked, due)))
    return prompts
