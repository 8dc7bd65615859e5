"""Reading the data folder's JSON files: what packs and groups have in common."""

import re
from codecs import BOM_UTF8
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from truehue.errors import InputError
from truehue.prompts import Pack
from truehue.storage.folder import Folder
from truehue.storage.groups import Group
from truehue.text import distinct, quoted
from truehue.words import _

Stored = TypeVar("Stored", Pack, Group)

_OBJECT = TypeAdapter(dict[str, Any])


def parse(data: bytes, adapter: TypeAdapter[Stored], *, newest_format: int, if_newer: str) -> Stored | None:
    """Parse a file, or return None if it is damaged. A newer format raises InputError with `if_newer`."""
    data = data.removeprefix(BOM_UTF8)
    try:
        if _OBJECT.validate_json(data).get("format", newest_format) > newest_format:
            raise InputError(if_newer)
        return adapter.validate_json(data)
    except (ValidationError, TypeError):
        return None


def read_all(
    folder: Folder, subfolder: str, read: Callable[[bytes], Stored]
) -> tuple[dict[Path, Stored], list[str]]:
    """Read every file of a subfolder. Also return notes on those that are damaged or share a name."""
    found, faults = {}, []
    for path in sorted(folder.path.glob(f"{subfolder}/[!.]*.json")):
        try:
            with folder.errors_explained():
                found[path] = read(path.read_bytes())
        except InputError as error:
            faults.append(f"{path.name}: {error}")
    named, notes = _with_distinct_names(found)
    return named, faults + notes


def natural_order(stored: Pack | Group) -> str:
    """A key that sorts by name, with 7B before 10A."""
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(6), stored.name.casefold())


def _with_distinct_names(found: dict[Path, Stored]) -> tuple[dict[Path, Stored], list[str]]:
    """Give each pack or group a name of its own, with a note for each one that had another's.

    A sync program's conflict copy has a longer file name than the original, so it gets the number.
    """
    paths = sorted(found, key=lambda path: len(path.name))
    named, notes = {}, []
    for path, name in zip(paths, distinct(found[path].name for path in paths), strict=True):
        named[path] = replace(found[path], name=name)
        if name != found[path].name:
            notes.append(
                _(
                    "{copy} is a second file of {name}, perhaps from a sync program. "
                    "Compare the two, and rename or delete one.",
                    copy=quoted(name),
                    name=quoted(found[path].name),
                )
            )
    return named, notes
