"""The saved classes, each in a JSON file in the data folder."""

from dataclasses import replace
from pathlib import Path

from pydantic import TypeAdapter

from truehue.errors import InputError
from truehue.storage import json_files
from truehue.storage.classes import FORMAT, SchoolClass
from truehue.storage.folder import Folder
from truehue.words import _

_SUBFOLDER = "classes"
_CLASS = TypeAdapter(SchoolClass)


def read_class(data: bytes) -> SchoolClass:
    if_newer = _("This class was saved by a newer truehue. Update truehue to use it.")
    school_class = json_files.parse(data, _CLASS, newest_format=FORMAT, if_newer=if_newer)
    if not (school_class and _is_valid(school_class)):
        raise InputError(_("This class is damaged. Add it again from your list."))
    return school_class


def _is_valid(school_class: SchoolClass) -> bool:
    """Whether it has a name, and every pupil has a name, a place and a seat of their own."""
    pupils = school_class.pupils
    seats = {pupil.seat for pupil in pupils if pupil.name and pupil.seat >= 1 and pupil.place >= 1}
    return bool(school_class.name) and len(seats) == len(pupils)


def write_class(school_class: SchoolClass) -> bytes:
    return _CLASS.dump_json(school_class, indent=1)


def load_all(folder: Folder) -> tuple[list[SchoolClass], list[str]]:
    """The classes in the order of their names, and notes on files that are damaged or doubled."""
    found, faults = json_files.read_all(folder, _SUBFOLDER, read_class)
    classes = (replace(each, id=path.stem) for path, each in found.items())
    return sorted(classes, key=json_files.natural_order), faults


def find(folder: Folder, class_id: str | None) -> SchoolClass | None:
    return next((each for each in load_all(folder)[0] if each.id == class_id), None)


def save(folder: Folder, school_class: SchoolClass) -> None:
    others = (each.name.casefold() for each in load_all(folder)[0] if each.id != school_class.id)
    if school_class.name.casefold() in others:
        raise InputError(
            _("There is already a class called “{name}”. Choose another name.", name=school_class.name)
        )
    folder.write(_file(folder, school_class), write_class(school_class))


def delete(folder: Folder, school_class: SchoolClass, *, with_games: bool) -> None:
    if with_games:
        for game in folder.summaries_of_class(school_class.id):
            folder.delete(game.id)
    folder.remove(_file(folder, school_class))


def _file(folder: Folder, school_class: SchoolClass) -> Path:
    return folder.path / _SUBFOLDER / f"{school_class.id}.json"
