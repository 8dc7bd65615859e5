"""The groups, each in a JSON file in the data folder."""

from dataclasses import replace
from pathlib import Path

from pydantic import TypeAdapter

from truehue.errors import InputError
from truehue.storage import json_files
from truehue.storage.folder import Folder
from truehue.storage.groups import FORMAT, Group
from truehue.words import _

_SUBFOLDER = "classes"  # as the release before groups named it
_GROUP = TypeAdapter(Group)


def read_group(data: bytes) -> Group:
    """Read a group. A class of format 1 becomes one, and its pupils get ids from their seats."""
    if_newer = _("This group was saved by a newer truehue. Update truehue to use it.")
    group = json_files.parse(data, _GROUP, newest_format=FORMAT, if_newer=if_newer)
    if not (group and _is_valid(group)):
        raise InputError(_("This group is damaged. Start a game with its names again."))
    members = tuple(replace(each, id=each.id or f"{group.id}-{each.seat}") for each in group.members)
    return replace(group, members=members, format=FORMAT)


def _is_valid(group: Group) -> bool:
    """Whether it has a name and a local time, and every member a name, a place, a seat and an own id."""
    seats = {each.seat for each in group.members if each.name and each.seat >= 1 and each.place >= 1}
    ids = {each.id or each.seat for each in group.members}
    is_local = not (group.season_from and group.season_from.tzinfo)
    return bool(group.name) and is_local and len(seats) == len(ids) == len(group.members)


def write_group(group: Group) -> bytes:
    return _GROUP.dump_json(group, indent=1)


def load_all(folder: Folder) -> tuple[list[Group], list[str]]:
    """The groups in the order of their names, and notes on files that are damaged or doubled."""
    found, faults = json_files.read_all(folder, _SUBFOLDER, read_group)
    groups = (replace(each, id=path.stem) for path, each in found.items())
    return sorted(groups, key=json_files.natural_order), faults


def find(folder: Folder, group_id: str | None) -> Group | None:
    return next((each for each in load_all(folder)[0] if each.id == group_id), None) if group_id else None


def save(folder: Folder, group: Group) -> None:
    others = (each.name.casefold() for each in load_all(folder)[0] if each.id != group.id)
    if group.name.casefold() in others:
        raise InputError(_("There is already a group called “{name}”. Choose another name.", name=group.name))
    folder.write(_file(folder, group), write_group(group))


def delete(folder: Folder, group: Group, *, with_games: bool) -> None:
    """Delete a group, and if asked its games with all their copies."""
    for game in list(folder.summaries()) if with_games else ():
        if game.group_id == group.id:
            folder.delete(game.id)
    folder.remove(_file(folder, group))


def _file(folder: Folder, group: Group) -> Path:
    return folder.path / _SUBFOLDER / f"{group.id}.json"
