"""What a paste would enter, to be shown first, and the events that then enter it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from truehue import limits, vocabulary
from truehue.errors import InputError
from truehue.game import corrections
from truehue.game.events import AnswersPasted, Entered, Event, PromptSet, replay
from truehue.game.model import Game
from truehue.game.records import OPEN, Entry
from truehue.reading.pasting.lines import Line, Transcript, digest
from truehue.reading.pasting.meaning import is_small_talk
from truehue.reading.pasting.speakers import Choice, Newcomer, Speaker, Speakers, new_name
from truehue.reading.pasting.strays import strays
from truehue.words import _, number

Who = int | str  # a player's id, or a newcomer's name
Doubt = Literal["unclear", "earlier round", "above its opening", "left out"]


@dataclass(frozen=True)
class Offer:
    """Somebody's answer in a round. With a `doubt`, its colors are only those that they named, if any."""

    who: Who
    written: str  # their name, as the paste has it
    round: int
    colors: tuple[int, ...]
    lines: tuple[str, ...]  # all that they wrote for this round
    replaces: Entry = OPEN
    doubt: Doubt | None = None


@dataclass(frozen=True)
class Proposal:
    game: Game
    offers: list[Offer]
    unread: list[Line]  # a color without a name, or the words of somebody who has named none in that round
    speakers: list[Speaker]  # of the answers that are not old
    old: int  # how many answers are left out for having been pasted before
    already_in: int
    subjects: Mapping[int, str] = field(default_factory=dict)
    lines: tuple[tuple[str, int], ...] = ()
    chosen: Mapping[str, Choice] = field(default_factory=dict)
    by_order: frozenset[int] = frozenset()  # as in the transcript

    def events(self, answers: Sequence[Offer]) -> list[Event]:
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

    def _joining(self, answers: Sequence[Offer]) -> tuple[list[Event], dict[str, int]]:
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


def propose(game: Game, transcript: Transcript, current: int, chosen: Mapping[str, Choice]) -> Proposal:
    """Work out what a paste would enter. `chosen` settles names, as they are written."""
    # Once Rose is somebody, her name is no color of the person above her.
    lines = [line for line in transcript.lines if line.said.is_sure or chosen.get(line.said.text) is None]
    with_color = [line for line in lines if line.meaning.colors and line.speaker]
    names = dict.fromkeys(line.speaker for line in with_color)
    live = [line for line in lines if _may_count(game, line, current)]
    answering = dict.fromkeys(
        line.speaker for line in live if line.meaning.colors or line.may_be_an_unknown_color
    )
    _check_names(len(names | answering))
    speakers = Speakers(game).identify(names, chosen)
    # Somebody may answer as Di, and take it back as Di Park.
    others = dict.fromkeys(line.speaker for line in live if line.speaker and line.speaker not in names)
    speakers |= Speakers(game).identify(others, chosen)
    offers = _offers(game, live, speakers, chosen)
    answers = [line for line in with_color if line.is_answer]
    said = [(who, line) for line in answers if isinstance(who := speakers[line.speaker].choice, int)]
    astray = strays(game, lines, said, current)
    offers = [
        replace(each, doubt=each.doubt or "earlier round")
        if each.who in astray and each.round == current
        else each
        for each in offers
    ]
    differing = [
        offer for offer in offers if not offer.colors or set(offer.colors) != set(offer.replaces.colors)
    ]
    places = {name: place for place, name in enumerate(transcript.names)}
    asked = [speaker for name, speaker in speakers.items() if name in answering]
    return Proposal(
        game,
        sorted(differing, key=lambda offer: (offer.round, places.get(offer.written, 0))),
        _unread(game, live),
        sorted(asked, key=lambda speaker: places.get(speaker.name, 0)),
        old=sum(line.is_old for line in answers),
        already_in=len(offers) - len(differing),
        subjects=transcript.subjects,
        lines=tuple(
            (line.said.digest, line.round) for line in lines if line.meaning.colors and not line.is_old
        ),
        chosen={name: choice for name, choice in chosen.items() if name in names or name in answering},
        by_order=transcript.by_order,
    )


def _may_count(game: Game, line: Line, current: int) -> bool:
    """Whether a line may be entered. An old one may if its round is sure, as its name was unsettled."""
    if line.is_old and line.round != current and not line.is_certain:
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


def _offers(
    game: Game, lines: Sequence[Line], speakers: Mapping[str, Speaker], chosen: Mapping[str, Choice]
) -> list[Offer]:
    own_lines: dict[tuple[Who, int], list[Line]] = {}
    for line in lines:
        if line.speaker in speakers and (choice := speakers[line.speaker].choice) is not None:
            who = new_name(line.speaker, chosen) if isinstance(choice, Newcomer) else choice
            own_lines.setdefault((who, line.round), []).append(line)
    offers: dict[tuple[Who, int], Offer] = {}
    for (who, round), own in own_lines.items():
        entry = _entry(game, who, round)
        own = [line for line in own if not (line.is_old and entry.done)]
        if not any(line.meaning.colors for line in own):
            if not entry.done and any(line.may_be_an_unknown_color for line in own):
                texts = tuple(line.said.text for line in own)
                written = next(line.speaker for line in own if line.may_be_an_unknown_color)
                offers[who, round] = Offer(who, written, round, (), texts, entry, "unclear")
            continue
        answer = _clear_answer(own, entry)
        colors = answer or tuple(dict.fromkeys(color for line in own for color in line.meaning.colors))
        doubt: Doubt | None = None if answer else "unclear"
        if all(line.is_old and line.speaker not in chosen for line in own if line.meaning.colors):
            doubt = doubt or "left out"
        fits = round in game.rounds and (not entry.done or set(entry.colors) == set(colors))
        if (above := own[-1].above) and not fits:  # the line that opens the round may be a reminder
            round, entry, doubt = above, _entry(game, who, above), doubt or "above its opening"
        texts = tuple(line.said.text for line in own)
        written = next(line.speaker for line in reversed(own) if line.meaning.colors)
        offers[who, round] = Offer(who, written, round, colors, texts, entry, doubt)
    return list(offers.values())


def _clear_answer(lines: list[Line], entry: Entry) -> tuple[int, ...]:
    """The colors of somebody's last message that has any, if nothing in or after it could mean others."""
    *earlier, last = (line for line in lines if line.meaning.colors)
    after = lines[len(lines) - lines[::-1].index(last) :]
    others = {*entry.colors, *(color for line in earlier for color in line.meaning.colors)}
    is_outright = last.meaning.is_bare or vocabulary.mentions("second_thoughts", last.said.text)
    # After another color, “k” may be a nod and “go red!” a cheer.
    may_be_talk = (last.meaning.is_a_sign or not is_outright) and not others <= set(last.meaning.colors)
    may_be_taken_back = not all(is_small_talk(line.said.text) for line in after)
    return last.meaning.colors if last.is_answer and not (may_be_talk or may_be_taken_back) else ()


def _entry(game: Game, who: Who, round: int) -> Entry:
    return (
        game.rounds[round].entry(game.by_id[who]) if isinstance(who, int) and round in game.rounds else OPEN
    )


def _unread(game: Game, lines: Sequence[Line]) -> list[Line]:
    """The new lines that have a color and no name, or are from somebody with no color in that round."""
    answered = {(line.speaker, line.round) for line in lines if line.meaning.colors}

    def is_unread(line: Line) -> bool:
        if line.is_old or game.pasted_names.get(digest(line.speaker), 0) is None:
            return False
        if not line.speaker:
            return bool(line.meaning.colors)
        return answered.isdisjoint({(line.speaker, line.round), (line.speaker, line.above)})

    return list(filter(is_unread, lines))
