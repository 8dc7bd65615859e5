"""Other groups' saved games, as far as they were revealed. A file is read again only once it changes."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from truehue.errors import InputError
from truehue.game.model import Game
from truehue.game.records import Round
from truehue.storage.folder import SUFFIX, Folder
from truehue.words import _, day_and_time


@dataclass(frozen=True)
class Revealed:
    """`game` has only the rounds that were revealed."""

    id: str
    game: Game
    played: datetime
    is_over: bool  # its results would give nothing away


class _Version(NamedTuple):
    """A saved game's file, as it is at one moment."""

    changed: int
    size: int
    folder: Path
    id: str


def subjects(game: Game) -> frozenset[str]:
    """Those by which a game can be compared, without regard to case."""
    rounds = game.rounds.values() if game.rules.can_be_compared else ()
    return frozenset(round.prompt.casefold() for round in rounds if round.prompt and not _was_sat_out(round))


def _was_sat_out(round: Round) -> bool:
    return bool(round.entries) and all(entry.away for entry in round.entries.values())


def with_ids(folder: Folder, ids: Iterable[str]) -> list[Revealed]:
    """Without any that has since been deleted or damaged."""
    return list(filter(None, map(_revealed_if_it_opens, _versions(folder, ids))))


def sharing_a_subject(folder: Folder, game_id: str, game: Game) -> Iterator[Revealed]:
    """The latest first. An outline is quick to read, and rules most games out."""
    ours = subjects(replace(game, all_rounds={round.number: round for round in game.played}))
    for version in _every_version(folder) if ours else ():
        if version.id != game_id and ours & _planned_subjects(version):
            other = _revealed_if_it_opens(version)
            if other and ours & subjects(other.game):
                yield other


def comparable(folder: Folder) -> list[Revealed]:
    """Every game that shares a subject with another, the latest first."""
    planned = {version: _planned_subjects(version) for version in _every_version(folder)}
    repeated = _repeated(planned.values())
    games = with_ids(folder, [version.id for version, own in planned.items() if own & repeated])
    repeated = _repeated(subjects(each.game) for each in games)
    return [each for each in games if subjects(each.game) & repeated]


def told_apart(others: Sequence[Revealed], own_title: str = "") -> tuple[Game, ...]:
    """A game whose title is missing, or is also another's, goes by when it was played."""
    uses = Counter(title.casefold() for title in [own_title, *(each.game.title for each in others)])

    def title(other: Revealed) -> str:
        given, when = other.game.title, day_and_time(other.played)
        if given and uses[given.casefold()] > 1:
            return _("{title} ({when})", title=given, when=when)
        return given or when

    return tuple(replace(each.game, title=title(each)) for each in others)


def _repeated(subject_sets: Iterable[frozenset[str]]) -> set[str]:
    uses = Counter(subject for own in subject_sets for subject in own)
    return {subject for subject, count in uses.items() if count > 1}


def _every_version(folder: Folder) -> list[_Version]:
    ids = (path.stem for path in folder.path.glob(f"[!.]*{SUFFIX}"))
    return sorted(_versions(folder, ids), reverse=True)


def _versions(folder: Folder, ids: Iterable[str]) -> Iterator[_Version]:
    for game_id in dict.fromkeys(ids):
        with suppress(OSError, ValueError):
            status = (folder.path / f"{game_id}{SUFFIX}").stat()
            yield _Version(status.st_mtime_ns, status.st_size, folder.path, game_id)


@lru_cache(maxsize=4096)
def _planned_subjects(version: _Version) -> frozenset[str]:
    """A file that does not open has none, and is not tried again at every key."""
    try:
        return subjects(Folder(version.folder).outline(version.id))
    except InputError:
        return frozenset()


def _revealed_if_it_opens(version: _Version) -> Revealed | None:
    try:
        return _revealed(version)
    except InputError:
        return None


@lru_cache(maxsize=512)
def _revealed(version: _Version) -> Revealed:
    saved = Folder(version.folder).open(version.id)
    game, stage = saved.read()
    seen = {round.number: round for round in game.played if round.number in stage.revealed}
    is_over = stage.step.phase == "results" or seen.keys() == game.rounds.keys()
    return Revealed(version.id, replace(game, all_rounds=seen), saved.last_played(), is_over)
