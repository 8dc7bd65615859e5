"""Answers that look new, but may have been meant for an earlier round. These are asked about."""

from collections.abc import Mapping, Sequence

from truehue.game.model import Game
from truehue.game.records import Round
from truehue.reading.pasting.lines import Line

Answers = Sequence[tuple[int, Line]]  # answers in order, each with its player's id


def strays(game: Game, lines: Sequence[Line], said: Answers, current: int) -> set[int]:
    """The players whose last answer is such a one. `said` has those of the `lines` that are answers."""
    earlier = [round for number, round in game.rounds.items() if number < current]
    new = [(player, line) for player, line in said if not (line.is_old or line.is_certain)]
    if not (earlier and new):
        return set()
    answers: dict[int, list[Line]] = {}
    for player, line in new:
        answers.setdefault(player, []).append(line)
    in_time = _in_time(game, lines, said, earlier[-1])
    return _late(new, answers, in_time) | _left_over(answers, earlier)


def _in_time(game: Game, lines: Sequence[Line], said: Answers, previous: Round) -> set[int]:
    """Who cannot be late for the round before. That is everybody, unless the paste reaches back into it."""
    here = sum(line.is_old and line.round == previous.number for line in lines if line.meaning.colors)
    if not here:
        return set(game.by_id)
    in_time = {player for player, line in said if line.is_old and line.round == previous.number}
    if here < sum(number == previous.number for _digest, number in game.pasted_lines):
        in_time |= {player for player, entry in previous.entries.items() if entry.colors}
    return in_time | {player.id for player in game.players if not player.is_in_game(previous.number)}


def _late(new: Answers, answers: Mapping[int, list[Line]], in_time: set[int]) -> set[int]:
    """They were missing from the last round's paste, and wrote right after it, ahead of everybody else."""
    ahead: list[tuple[int, Line]] = []
    opening = ""
    for player, line in new:
        if player in in_time:
            opening = line.said.minute
            break
        ahead.append((player, line))
    return {
        player
        for player, line in ahead
        if line is answers[player][-1] and not (opening and line.said.minute == opening)
    }


def _left_over(answers: Mapping[int, list[Line]], earlier: list[Round]) -> set[int]:
    """The chat still holds rounds that were entered another way, and they have said nothing since."""
    colors = {player: [line.meaning.colors for line in lines] for player, lines in answers.items()}
    held: list[Round] = []
    for round in reversed(earlier):
        played = {player: entry.colors for player, entry in round.entries.items() if entry.colors}
        found = [player for player, cards in played.items() if cards in colors.get(player, ())]
        if 2 * len(found) <= len(played) or all(len(colors[player]) == 1 for player in found):
            break
        held.insert(0, round)
    left_over = set()
    for player, given in colors.items():
        entered = [round.entries[player].colors for round in held if player in round.entries]
        entered = [cards for cards in entered if cards]
        if entered and given[-1] == entered[-1] and not _come_in_order(entered, given[:-1]):
            left_over.add(player)
    return left_over


def _come_in_order(wanted: Sequence[object], among: Sequence[object]) -> bool:
    """Whether all that are wanted come among the others, in the same order."""
    position = 0
    for each in wanted:
        if each not in among[position:]:
            return False
        position = among.index(each, position) + 1
    return True
