"""A small summary of each saved game, kept in memory until its file changes.

Lists, groups and comparisons go by these, so that a click does not open every file in the data folder.
"""

import os
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from pathlib import Path

from truehue.errors import InputError
from truehue.game.events import Entered, HandsCounted
from truehue.game.model import Game
from truehue.game.prompt_deck import seen_and_planned
from truehue.game.records import Kind, Round, Settings
from truehue.game.stage import Stage
from truehue.results.league import GameResult, fingerprint, result_of
from truehue.results.outcomes import Scored
from truehue.storage.saved_game import (
    SUFFIX,
    DamagedGame,
    SavedGame,
    damaged,
    game_path,
    local_time,
    not_found,
)

_COARSEST_FILE_TIME = 2  # seconds, on a FAT drive


@dataclass(frozen=True, eq=False)
class Summary:
    """What other screens need to know of a saved game. It holds no entry."""

    path: Path
    id: str
    lasting_id: str  # which its copies have too
    is_a_copy: bool
    was_entered_here: bool  # in part at least, unlike a game that came whole from a sheet or as a copy
    fingerprint: int  # of its entries, which tells a game that has come back without its id
    title: str
    kind: Kind
    settings: Settings
    group_id: str | None
    player_count: int  # 0 in a show of hands
    began: datetime
    played: datetime  # last
    rounds: int
    rounds_revealed: int
    is_over: bool  # every round is revealed, or it has been ended
    seen_prompts: tuple[str, ...]  # all that was on the wall, passed ones too
    planned_prompts: tuple[str, ...]  # still to come
    revealed_prompts: tuple[str, ...]
    subjects: frozenset[str]  # the revealed ones by which it can be compared

    def read_revealed(self) -> Game:
        """Read the game from its file, with only the rounds that were revealed."""
        return _only_revealed(*SavedGame(self.path).read())

    @cached_property
    def result(self) -> GameResult:
        """How its revealed rounds came out. That is worked out only when it is first asked for."""
        result = result_of(Scored(self.read_revealed()))
        return replace(result, day=result.day or self.began.date())


def _summarize(path: Path, played: datetime) -> Summary:
    saved = SavedGame(path)
    history, bookmark = saved.read_all()
    seen, planned = seen_and_planned(history, bookmark.stage)
    game, stage = saved.read()
    revealed = _only_revealed(game, stage)
    # The copy of a game that was only set up becomes a game of its own when it is played.
    was_blank = not any(isinstance(event, Entered | HandsCounted) for event in history.in_force[0].events)
    is_a_copy = bool(history.game.id) and not (was_blank and history.first_entry)
    return Summary(
        path=path,
        id=path.stem,
        lasting_id=game.id if is_a_copy else history.created,
        is_a_copy=is_a_copy,
        was_entered_here=bool(history.first_entry),
        fingerprint=fingerprint(game),
        title=game.title,
        kind=game.kind,
        settings=game.settings,
        group_id=game.group_id,
        player_count=len(game.players),
        began=local_time(game.id if is_a_copy else history.first_entry or game.id),
        played=played,
        rounds=len(game.rounds),
        rounds_revealed=len(revealed.rounds),
        is_over=stage.step.phase == "results" or revealed.rounds.keys() == game.rounds.keys(),
        seen_prompts=tuple(seen),
        planned_prompts=tuple(planned),
        revealed_prompts=tuple(round.prompt for round in revealed.rounds.values() if round.prompt),
        subjects=comparable_subjects(revealed),
    )


def _only_revealed(game: Game, stage: Stage) -> Game:
    rounds = {round.number: round for round in game.played if round.number in stage.revealed}
    return replace(game, all_rounds=rounds)


def comparable_subjects(game: Game) -> frozenset[str]:
    """The played subjects by which a game can be compared with another, in lower case."""
    rounds = game.played if game.rules.can_be_compared else ()
    return frozenset(round.prompt.casefold() for round in rounds if round.prompt and not _was_sat_out(round))


def _was_sat_out(round: Round) -> bool:
    return bool(round.entries) and all(entry.away for entry in round.entries.values())


def prompts_seen(latest_first: Sequence[Summary]) -> list[str]:
    """The prompts of these games, with the latest last.

    Those that are only planned come before all others, so they are the first to be drawn again.
    """
    planned = [prompt for game in reversed(latest_first) for prompt in game.planned_prompts]
    seen = [prompt for game in reversed(latest_first) for prompt in game.seen_prompts]
    return planned + seen


def _version(status: os.stat_result) -> tuple[int, ...]:
    """A value that changes whenever a file does.

    Two writes in quick succession can leave the same times, so it also changes once the last write is past.
    """
    is_just_written = abs(time.time() - status.st_mtime) < _COARSEST_FILE_TIME
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, is_just_written


class GameFile:
    """One version of a saved game's file. Its summary is remembered, and so is damage. A lock may pass."""

    def __init__(self, folder: Path, game_id: str, status: os.stat_result) -> None:
        self.id, self.version = game_id, _version(status)
        self._folder, self._modified = folder, status.st_mtime
        self._played: datetime | None = None
        self._summary: Summary | None = None
        self._is_damaged = False
        self._lock = threading.Lock()  # a second thread waits, and does not repeat the first's work

    def date(self) -> datetime:
        """When the game was last played or, if it does not open, when its file was written."""
        if not self._is_damaged:
            with suppress(InputError):
                return self._last_played()
        return self._played or datetime.fromtimestamp(max(0, self._modified))

    def summary(self) -> Summary:
        with self._lock:
            if self._is_damaged:
                raise damaged()
            if self._summary is None:
                try:
                    self._summary = _summarize(game_path(self._folder, self.id), self._last_played())
                except DamagedGame:
                    self._is_damaged = True
                    raise
            return self._summary

    def _last_played(self) -> datetime:
        """Read only the date, which is enough to sort by and much quicker than a summary."""
        if self._played is None:
            self._played = SavedGame(game_path(self._folder, self.id)).last_played()
        return self._played


class SummaryCache:
    """The game files of a folder. Every call looks at the disk, and so sees what other programs did."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._files: dict[str, GameFile] = {}
        self._lock = threading.Lock()

    def file(self, game_id: str) -> GameFile:
        try:
            status = game_path(self._folder, game_id).stat()
        except OSError:
            raise not_found() from None
        with self._lock:
            file = self._files[game_id] = self._up_to_date(game_id, status)
        return file

    def files(self) -> list[GameFile]:
        """All of them, with the one last played first."""
        with self._lock:
            found = _statuses(self._folder)
            self._files = {game_id: self._up_to_date(game_id, status) for game_id, status in found.items()}
            return sorted(self._files.values(), key=GameFile.date, reverse=True)

    def _up_to_date(self, game_id: str, status: os.stat_result) -> GameFile:
        known = self._files.get(game_id)
        if known and known.version == _version(status):
            return known
        return GameFile(self._folder, game_id, status)


def _statuses(folder: Path) -> dict[str, os.stat_result]:
    """The size and times of each game's file, by its id. A folder that is not there has none."""
    found = {}
    with suppress(FileNotFoundError, NotADirectoryError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.endswith(SUFFIX) and not entry.name.startswith("."):
                with suppress(OSError):  # it has just been removed
                    found[entry.name.removesuffix(SUFFIX)] = entry.stat()
    return found
