"""Which round each message is for."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from truehue.game.model import Game
from truehue.reading.headings import plain
from truehue.reading.pasting.chat import Message
from truehue.reading.pasting.colors import ColorReader, Meaning
from truehue.reading.pasting.memory import line_digest, rounds_seen
from truehue.reading.pasting.names import Roster

_ROUND = re.compile(
    r"(?i)\W{0,5}(?:(?:ok|okay|now|next)\W{1,3})?(?:round|category|ronda|manche|runde) (\d{1,3})\b"
)
_NEXT = re.compile(r"^(?:(?:ok|now|next|up|one|the|subject|what|which|colou?r|is) )+")
BEFORE_THE_GAME = 0


@dataclass(frozen=True)
class Line:
    message: Message
    meaning: Meaning
    round: int
    is_old: bool = False
    is_certain: bool = False  # a form's column, or a line that opens the round, says which round it is
    above: int | None = None  # the round that the paste first opens, if this line stands above that


def place(game: Game, messages: Sequence[Message], current: int, *, all_new: bool) -> list[Line]:
    """The messages in order, but for those that only open a round."""
    colors = ColorReader(game)
    lines = [Line(each, colors.meaning(each.text), each.round or current) for each in messages]
    if any(message.round for message in messages):
        return _of_a_form(lines, () if all_new else game.pasted_lines)
    with_color = [index for index, line in enumerate(lines) if line.meaning.colors]
    seen = [] if all_new else rounds_seen(game, [messages[index] for index in with_color])
    start = with_color[len(seen) - 1] + 1 if seen else 0
    old = _old(lines[:start], dict(zip(with_color, seen, strict=False)), current)
    return [*old, *_new(game, lines[start:], current)]


def _of_a_form(lines: list[Line], pasted_before: Sequence[tuple[str, int]]) -> list[Line]:
    """A cell has its round, so it is old if that round has had the very same one."""
    left, placed = Counter(pasted_before), []
    for line in lines:
        cell = line_digest(line.message), line.round
        placed.append(replace(line, is_certain=True, is_old=left[cell] > 0))
        left[cell] -= 1
    return placed


def _old(lines: list[Line], seen: dict[int, int | None], current: int) -> list[Line]:
    """A line that has turned up among this round's old ones is an edit or a reply, and so is new."""
    placed, number = [], BEFORE_THE_GAME
    for index, line in enumerate(lines):
        pasted_for = seen.get(index)
        number = number if pasted_for is None else pasted_for
        is_new = index in seen and pasted_for is None and number == current
        placed.append(replace(line, round=number, is_old=not is_new))
    return placed


def _new(game: Game, lines: list[Line], current: int) -> list[Line]:
    """All is for the round on the board, unless the chat says where a round begins."""
    openings = _Openings(game)
    opened = [openings.round_of(line) for line in lines]
    numbers = list(filter(None, opened))
    # If the last round that the chat opens is over, this one began without a word.
    if not numbers or (numbers[-1] < current and game.entered(game.rounds[numbers[-1]])):
        return [line for line, opens in zip(lines, opened, strict=True) if not opens]
    number = max((each for each in game.rounds if each < numbers[0]), default=BEFORE_THE_GAME)
    above: int | None = numbers[0]
    placed: list[Line] = []
    game_begins = 0
    for line, opens in zip(lines, opened, strict=True):
        starts_another_game = opens == min(game.rounds) and number > opens
        if starts_another_game:
            game_begins = len(placed)
        if opens:
            number, above = opens, None
        else:
            placed.append(replace(line, round=number, is_certain=True, above=above))
    earlier_game = (replace(line, round=BEFORE_THE_GAME, above=None) for line in placed[:game_begins])
    return [*earlier_game, *placed[game_begins:]]


class _Openings:
    """“Round 3” opens a round, and so does its subject, unless a player is merely musing on it."""

    def __init__(self, game: Game) -> None:
        self._game, self._roster = game, Roster(game)
        self._subjects = {_gist(round.prompt): n for n, round in game.rounds.items() if round.prompt}
        self._subjects.pop("", None)

    def round_of(self, line: Line) -> int | None:
        name, text = line.message.name, line.message.text
        if line.meaning.colors:
            return None
        for words in (text, name):  # “Round 3: Monday” reads like a name and its message
            if (found := _ROUND.match(words)) and int(found[1]) in self._game.rounds:
                rest = words[found.end() :].strip()
                is_talk = rest[:1].isalnum() or rest.startswith(("?", ","))  # “Round 2 was close”
                return int(found[1]) if not is_talk or _gist(rest) in self._subjects else None
        number = self._subjects.get(_gist(text))
        return None if number and name and self._roster.match(name).is_sure else number


def _gist(text: str) -> str:
    return _NEXT.sub("", plain(text))
