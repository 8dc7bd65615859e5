"""What a paste would enter, to be shown first, and the events that then enter it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from truehue import limits
from truehue.errors import InputError
from truehue.game import corrections
from truehue.game.events import AnswersPasted, Entered, Event, PromptSet, replay
from truehue.game.model import Game
from truehue.game.records import OPEN, Entry
from truehue.reading.pasting.colors import Doubt
from truehue.reading.pasting.forms import Transcript
from truehue.reading.pasting.memory import line_digest
from truehue.reading.pasting.names import Choice, Newcomer, Roster, Speaker, digest, identify, new_name
from truehue.reading.pasting.rounds import Line, place
from truehue.reading.pasting.strays import strays
from truehue.words import _, number

Who = int | str  # a player's id, or a newcomer's name
AnswerDoubt = Literal["earlier round", "above its opening", "taken back", "left out"]


@dataclass(frozen=True)
class Answer:
    """Somebody's last answer in a round. One with a `doubt` is entered only if that is asked for."""

    who: Who
    written: str  # their name, as the paste has it
    round: int
    colors: tuple[int, ...]
    replaces: Entry = OPEN
    doubt: AnswerDoubt | None = None


@dataclass(frozen=True)
class Unread:
    name: str
    text: str
    doubt: Doubt


@dataclass(frozen=True)
class Proposal:
    game: Game
    answers: list[Answer]
    unread: list[Unread]  # those with a color first
    speakers: list[Speaker]  # of the answers that are not old
    old: int  # how many answers are left out for having been pasted before
    already_in: int
    subjects: Mapping[int, str] = field(default_factory=dict)
    lines: tuple[tuple[str, int], ...] = ()
    chosen: Mapping[str, Choice] = field(default_factory=dict)

    def events(self, answers: Sequence[Answer]) -> list[Event]:
        """Enter these of the answers. The others count as seen, so that no later round gets them."""
        joining, ids = self._joining(answers)
        entries: dict[int, dict[int, Entry]] = {}
        for answer in answers:
            player = ids[answer.who] if isinstance(answer.who, str) else answer.who
            entries.setdefault(answer.round, {})[player] = Entry(answer.colors)
        names: dict[str, int | None] = {}
        for name, choice in self.chosen.items():
            if not isinstance(choice, Newcomer):
                names[digest(name)] = choice
            elif (called := new_name(name, self.chosen)) in ids:
                names[digest(name)] = ids[called]
        return [
            *joining,
            *(Entered(round, entries[round]) for round in sorted(entries)),
            *(PromptSet(round, subject) for round, subject in self.subjects.items() if round in entries),
            AnswersPasted(self.lines, names),
        ]

    def _joining(self, answers: Sequence[Answer]) -> tuple[list[Event], dict[str, int]]:
        game, ids = self.game, dict[str, int]()
        events: list[Event] = []
        for answer in sorted(answers, key=lambda answer: answer.round):
            choice = self.chosen.get(answer.written)
            if isinstance(choice, Newcomer) and isinstance(answer.who, str) and answer.who not in ids:
                joined = corrections.join(game, answer.who, choice.group, answer.round)
                before, game = game, replay(joined, game)
                (ids[answer.who],) = game.by_id.keys() - before.by_id.keys()
                events += joined
        return events, ids


def propose(
    game: Game,
    transcript: Transcript,
    current: int,
    chosen: Mapping[str, Choice] | None = None,
    *,
    all_new: bool = False,
) -> Proposal:
    """`chosen` settles names, as they are written. With `all_new`, no line counts as pasted before."""
    lines = place(game, transcript.messages, current, all_new=all_new)
    with_color = [line for line in lines if line.meaning.colors and line.message.name]
    names = dict.fromkeys(line.message.name for line in with_color)
    _check_names(len(names))
    speakers = identify(game, Roster(game), names, chosen or {})
    live = [line for line in with_color if _may_count(game, line, current)]
    answers = _last_answers(game, live, speakers, chosen or {})
    understood = [line for line in with_color if not line.meaning.doubt]
    said = [(who, line) for line in understood if isinstance(who := speakers[line.message.name].choice, int)]
    astray = strays(game, lines, said, current)
    answers = [
        replace(each, doubt="earlier round") if each.who in astray and each.round == current else each
        for each in answers
    ]
    differing = [answer for answer in answers if set(answer.colors) != set(answer.replaces.colors)]
    answering = {line.message.name for line in live if not line.meaning.doubt}
    remembered = (line for line in lines if line.meaning.colors and not line.is_old)
    return Proposal(
        game,
        sorted(differing, key=lambda answer: answer.round),
        _unread(game, lines, speakers),
        [speaker for name, speaker in speakers.items() if name in answering],
        old=sum(line.is_old for line in understood),
        already_in=len(answers) - len(differing),
        subjects=transcript.subjects,
        lines=tuple((line_digest(line.message), line.round) for line in remembered),
        chosen={name: choice for name, choice in (chosen or {}).items() if name in names},
    )


def _may_count(game: Game, line: Line, current: int) -> bool:
    """An old line whose round is sure is offered again for somebody who is open: their name was unsettled."""
    if line.is_old and line.round != current and not line.message.round:
        return False
    return line.round in game.rounds or line.above is not None


def _check_names(count: int) -> None:
    """There is room for as many strangers as players."""
    if count > 2 * limits.PLAYERS:
        raise InputError(
            _(
                "A game can have at most {most} players, and {count} names answer here. Paste fewer.",
                most=number(limits.PLAYERS),
                count=number(count),
            )
        )


def _last_answers(
    game: Game, lines: Sequence[Line], speakers: Mapping[str, Speaker], chosen: Mapping[str, Choice]
) -> list[Answer]:
    answers: dict[tuple[Who, int], Answer] = {}
    for line in lines:
        name, meaning = line.message.name, line.meaning
        choice = speakers[name].choice
        if choice is None:
            continue
        who = new_name(name, chosen) if isinstance(choice, Newcomer) else choice
        number = line.round
        doubt: AnswerDoubt | None = None
        if line.above and not _fits(game, who, line):  # the line that opens the round may be a reminder
            number, doubt = line.above, "above its opening"
        elif line.above:
            answers.pop((who, line.above), None)
        entry = _entry(game, who, number)
        if line.is_old and entry.done:
            continue
        if line.is_old and name not in chosen:
            doubt = "left out"
        if not meaning.doubt:
            answers[who, number] = Answer(who, name, number, meaning.colors, entry, doubt)
        elif meaning.doubt != "in passing" and (earlier := answers.get((who, number))):
            answers[who, number] = replace(earlier, doubt="taken back")
    return list(answers.values())


def _entry(game: Game, who: Who, round: int) -> Entry:
    return game.rounds[round].entry(game.by_id[who]) if isinstance(who, int) else OPEN


def _fits(game: Game, who: Who, line: Line) -> bool:
    """Whether the line can go to its round without changing a card."""
    if line.round not in game.rounds:
        return False
    entry = _entry(game, who, line.round)
    return not entry.done or set(entry.colors) == set(line.meaning.colors)


def _unread(game: Game, lines: Sequence[Line], speakers: Mapping[str, Speaker]) -> list[Unread]:
    left_out = {digest(name) for name, each in speakers.items() if each.is_settled and each.choice is None}
    left_out |= {name for name, player in game.pasted_names.items() if player is None}
    unread = [
        Unread(line.message.name, line.message.text, line.meaning.doubt or "no name")
        for line in lines
        if not line.is_old and (line.meaning.doubt or not line.message.name)
        if digest(line.message.name) not in left_out
    ]
    return sorted(unread, key=lambda line: line.doubt == "no color")
