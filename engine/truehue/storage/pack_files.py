"""The user's own packs of prompts, each in a JSON file in the data folder."""

import json
import secrets
from hashlib import sha256
from pathlib import Path

from pydantic import TypeAdapter

from truehue.errors import InputError
from truehue.game.model import Game
from truehue.prompts import RENAMED, Pack, built_in, built_in_any_language
from truehue.storage import json_files
from truehue.storage.folder import Folder
from truehue.words import _

FORMAT = 2
_SUBFOLDER = "packs"
_PACK = TypeAdapter(Pack)


def read_pack(data: bytes) -> Pack:
    if_newer = _("This pack was saved by a newer truehue. Update truehue to use it.")
    pack = json_files.parse(data, _PACK, newest_format=FORMAT, if_newer=if_newer)
    if not (pack and pack.name and pack.prompts):
        raise InputError(_("This pack is damaged. Paste or load its prompts again."))
    return pack


def write_pack(pack: Pack) -> bytes:
    """Write a pack as JSON. It is in format 1 where that is enough, so that an older truehue opens it too."""
    fields = _PACK.dump_python(pack, exclude_defaults=True)
    stored = {"format": FORMAT if pack.ready_subjects else 1, **fields}
    return json.dumps(stored, indent=1, ensure_ascii=False).encode()


def load_all(folder: Folder) -> tuple[list[Pack], list[str]]:
    """The built-in packs and then the user's own, and notes on files that are damaged or doubled."""
    own, faults = json_files.read_all(folder, _SUBFOLDER, read_pack)
    return [*built_in(), *sorted(own.values(), key=json_files.natural_order)], faults


def of_game(folder: Folder, game: Game) -> Pack | None:
    """Find the pack that a game draws from, even if it is in another language or has been renamed."""
    if (name := game.settings.pack) is None:
        return None
    own = _own_packs(folder)
    named = (
        pack for pack in (*own.values(), *built_in_any_language()) if pack.name in (name, RENAMED.get(name))
    )
    return next(named, None) or own.get(_new_file(folder, name))  # a renamed pack keeps its file


def add(folder: Folder, pack: Pack) -> None:
    _check_name(folder, pack.name)
    path = _new_file(folder, pack.name)
    if path in _own_packs(folder):  # it holds a pack that was renamed
        path = path.with_stem(secrets.token_hex(8))
    folder.write(path, write_pack(pack))


def update(folder: Folder, name: str, pack: Pack) -> None:
    """Save `pack` in place of the one called `name`."""
    if pack.name.casefold() != name.casefold():
        _check_name(folder, pack.name)
    folder.write(_existing_file(folder, name) or _new_file(folder, pack.name), write_pack(pack))


def delete(folder: Folder, name: str) -> None:
    if path := _existing_file(folder, name):
        folder.remove(path)


def _own_packs(folder: Folder) -> dict[Path, Pack]:
    return json_files.read_all(folder, _SUBFOLDER, read_pack)[0]


def _check_name(folder: Folder, name: str) -> None:
    if not name:
        raise InputError(_("The pack has no name. Give it one."))
    others = (*built_in_any_language(), *_own_packs(folder).values())
    if name.casefold() in (other.name.casefold() for other in others):
        raise InputError(_("There is already a pack called “{name}”. Choose another name.", name=name))


def _existing_file(folder: Folder, name: str) -> Path | None:
    own = _own_packs(folder)
    return next((path for path in own if own[path].name.casefold() == name.casefold()), None)


def _new_file(folder: Folder, name: str) -> Path:
    """The path for a new pack. It is named by a digest, which every file system accepts."""
    return folder.path / _SUBFOLDER / f"{sha256(name.casefold().encode()).hexdigest()[:16]}.json"
