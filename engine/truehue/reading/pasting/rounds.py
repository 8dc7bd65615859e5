"""Which round each line of a chat is for."""

import re
from collections.abc import Sequence
from dataclasses import replace

from truehue import vocabulary
from truehue.game.model import Game
from truehue.reading.pasting.lines import BEFORE_THE_GAME, Line, Said
from truehue.reading.pasting.meaning import ColorReader
from truehue.reading.pasting.memory import rounds_seen
from truehue.reading.pasting.speakers import Speakers
from truehue.text import plain

_LEAD_IN = vocabulary.pattern("before_a_subject")
_ROUND = re.compile(
    rf"(?i)\W{{0,5}}(?:{_LEAD_IN}\W{{1,3}})?{vocabulary.pattern('round_opening')} (\d{{1,3}})\b"
)


class Openings:
    """“Round 3” opens a round, and so does its subject, unless a player is merely musing on it."""

    def __init__(self, game: Game, speakers: Speakers) -> None:
        self._game, self._speakers = game, speakers
        self._subjects = {_gist(round.prompt): n for n, round in game.rounds.items() if round.prompt}
        self._subjects.pop("", None)

    def round_in(self, text: str, name: str = "") -> int | None:
        if (found := _ROUND.match(text)) and int(found[1]) in self._game.rounds:
            rest = text[found.end() :].strip()
            is_talk = rest[:1].isalnum() or rest.startswith(("?", ","))  # “Round 2 was close”
            return int(found[1]) if not is_talk or _gist(rest) in self._subjects else None
        number = self._subjects.get(_gist(text))
        return None if number and self._speakers.knows(name or text) else number


def _gist(text: str) -> str:
    return re.sub(f"^(?:{_LEAD_IN} )+", "", plain(text))


def place(
    game: Game, said: Sequence[Said], current: int, colors: ColorReader, openings: Openings
) -> list[Line]:
    """Give each line its round, and leave out those that only open one."""
    lines = [Line(each, each.name, colors.meaning(each.text), current) for each in said]
    with_color = [index for index, line in enumerate(lines) if line.meaning.colors]
    seen = rounds_seen(game, [said[index] for index in with_color])
    start = with_color[len(seen) - 1] + 1 if seen else 0
    old = _old(lines[:start], dict(zip(with_color, seen, strict=False)), current)
    return [*old, *_new(game, lines[start:], current, openings)]


def _old(lines: list[Line], seen: dict[int, int | None], current: int) -> list[Line]:
    """Place the lines that were pasted before. One that has turned up among this round's is new."""
    placed, number = [], BEFORE_THE_GAME
    for index, line in enumerate(lines):
        pasted_for = seen.get(index)
        number = number if pasted_for is None else pasted_for
        is_new = index in seen and pasted_for is None and number == current
        placed.append(replace(line, round=number, is_old=not is_new))
    return placed


def _new(game: Game, lines: list[Line], current: int, openings: Openings) -> list[Line]:
    """Place the new lines: in the round on the board, unless the chat says where a round begins."""
    opened = [
        None if line.meaning.colors else openings.round_in(line.said.text, line.speaker) for line in lines
    ]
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
