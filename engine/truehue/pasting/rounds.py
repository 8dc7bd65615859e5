"""Which round each message is for."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from truehue.game.model import Game
from truehue.pasting.chat import Message
from truehue.pasting.colors import ColorReader, Meaning
from truehue.pasting.memory import rounds_seen
from truehue.pasting.names import Roster
from truehue.sheets.headings import plain

_ROUND = re.compile(r"(?:(?:ok|okay|now|next) )?(?:round|category|ronda|manche|runde) (\d{1,3})\b")
_NEXT = re.compile(r"^(?:(?:ok|now|next|up|one|the|subject|what|which|colou?r|is) )+")
BEFORE_THE_GAME = 0


@dataclass(frozen=True)
class Line:
    message: Message
    meaning: Meaning
    round: int
    is_old: bool = False
    is_certain: bool = False  # a form's column, or a line that opens the round, says which round it is


def place(game: Game, messages: Sequence[Message], current: int, *, all_new: bool) -> list[Line]:
    """The messages in order, but for those that only open a round."""
    colors = ColorReader(game)
    lines = [Line(each, colors.meaning(each.text), each.round or current) for each in messages]
    if any(message.round for message in messages):
        return [replace(line, is_certain=True) for line in lines]
    with_color = [index for index, line in enumerate(lines) if line.meaning.colors]
    seen = [] if all_new else rounds_seen(game, [messages[index] for index in with_color])
    start = with_color[len(seen) - 1] + 1 if seen else 0
    old = _old(lines[:start], dict(zip(with_color, seen, strict=False)), current)
    return [*old, *_new(game, lines[start:], old[-1].round if old else None)]


def _old(lines: list[Line], seen: dict[int, int | None], current: int) -> list[Line]:
    """A line that has turned up among this round's old ones is an edit or a reply, and so is new."""
    placed, number = [], BEFORE_THE_GAME
    for index, line in enumerate(lines):
        pasted_for = seen.get(index)
        number = number if pasted_for is None else pasted_for
        is_new = index in seen and pasted_for is None and number == current
        placed.append(replace(line, round=number, is_old=not is_new))
    return placed


def _new(game: Game, lines: list[Line], last_pasted: int | None) -> list[Line]:
    """All is for the round on the board, unless the chat says where a round begins."""
    openings = _Openings(game)
    opened = [openings.round_of(line) for line in lines]
    if not (first := next(filter(None, opened), None)):
        return lines
    number = max((each for each in game.rounds if each < first), default=BEFORE_THE_GAME)
    if last_pasted is not None and last_pasted >= first:  # it was only mentioned again
        number = first
    placed = []
    for line, opens in zip(lines, opened, strict=True):
        if opens:
            number = opens
        else:
            placed.append(replace(line, round=number, is_certain=True))
    return placed


class _Openings:
    """“Round 3” opens a round, and so does its subject, unless a player is merely musing on it."""

    def __init__(self, game: Game) -> None:
        self._game, self._roster = game, Roster(game)
        self._subjects = {_gist(round.prompt): n for n, round in game.rounds.items() if round.prompt}

    def round_of(self, line: Line) -> int | None:
        if line.meaning.colors:
            return None
        name, text = line.message.name, line.message.text
        is_player = bool(name) and self._roster.match(name).is_sure
        for words in (plain(text), plain(name)):  # “Round 3: Monday” reads like a name and its message
            found = _ROUND.match(words)
            if (
                found
                and int(found[1]) in self._game.rounds
                and not (is_player and self._is_talk(text, found))
            ):
                return int(found[1])
        return None if is_player or not _gist(text) else self._subjects.get(_gist(text))

    def _is_talk(self, text: str, found: re.Match[str]) -> bool:
        """“Round 2 was hard”, from a player. A host who plays too writes the number and the subject."""
        rest = _gist(found.string[found.end() :])
        return "?" in text or (bool(rest) and rest not in self._subjects)


def _gist(text: str) -> str:
    return _NEXT.sub("", plain(text))
