"""Comparing the colors that several groups chose for the same subjects. docs/findings.md has the formulas."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import combinations

from truehue.errors import InputError
from truehue.game.model import Game
from truehue.results.outcomes import Scored, headcount
from truehue.results.warnings import rounds_left_out
from truehue.rules.palette import STANDARD, Color, Palette
from truehue.text import distinct, isolated, listing, quoted
from truehue.words import _, ngettext

COLUMNS = ("subject", "group", "size", "color", "count", "share", "leads", "difference")
_STANDARD_HEXES = frozenset(color.hex for color in STANDARD)


@dataclass(frozen=True)
class GroupAnswer:
    """The colors that one group chose for one subject."""

    group: str
    size: int  # how many chose a color
    counts: Mapping[Color, int]  # the highest first
    leaders: tuple[Color, ...]

    def share(self, color: Color) -> Fraction:
        """The color's share of the cards, so that a group's shares add up to 1 with Double Colors too."""
        return Fraction(self.counts.get(color, 0), sum(self.counts.values()))


@dataclass(frozen=True)
class Subject:
    text: str
    answers: tuple[GroupAnswer, ...]  # of the groups that played it
    without: tuple[str, ...] = ()  # the groups that did not

    @cached_property
    def colors(self) -> list[Color]:
        """The colors that any group chose, the favorite first. Each group weighs the same."""
        chosen = dict.fromkeys(color for answer in self.answers for color in answer.counts)
        return sorted(chosen, key=lambda color: -sum(answer.share(color) for answer in self.answers))

    @cached_property
    def camps(self) -> Mapping[tuple[Color, ...], list[str]]:
        """The groups by their leading colors, the largest camp first. A group with no match is in none."""
        camps: dict[tuple[Color, ...], list[str]] = {}
        for answer in self.answers:
            if leaders := tuple(color for color in self.colors if color in answer.leaders):
                camps.setdefault(leaders, []).append(answer.group)
        return dict(sorted(camps.items(), key=lambda camp: -len(camp[1])))

    @property
    def is_disputed(self) -> bool:
        return len(self.camps) > 1

    @property
    def agreed(self) -> tuple[Color, ...]:
        """The colors that lead in every group, if nothing else leads in any."""
        if self.is_disputed or not all(answer.leaders for answer in self.answers):
            return ()
        return next(iter(self.camps))

    @cached_property
    def difference(self) -> float:
        """How far apart two groups are on average, from 0 to 1: their total variation distance."""
        shares = [[float(answer.share(color)) for color in self.colors] for answer in self.answers]
        gaps = [
            sum(abs(ours - theirs) for ours, theirs in zip(one, other, strict=True)) / 2
            for one, other in combinations(shares, 2)
        ]
        return round(sum(gaps) / len(gaps), 10) if gaps else 0.0


@dataclass(frozen=True)
class Comparison:
    groups: tuple[str, ...]
    subjects: tuple[Subject, ...]  # in order of first appearance
    games: tuple[Game, ...]

    @property
    def shared(self) -> list[Subject]:
        """The subjects that two groups or more played."""
        return [subject for subject in self.subjects if len(subject.answers) > 1]

    @property
    def compared_groups(self) -> list[str]:
        """The groups that share a subject with another."""
        names = {answer.group for subject in self.shared for answer in subject.answers}
        return [group for group in self.groups if group in names]

    def rows(self) -> Iterator[tuple[str, str, int, str, int, float, bool, float | None]]:
        """Yield a row of `COLUMNS` for each subject, group and color.

        A color that only other groups chose has a row too, so that means are right.
        """
        for subject in self.subjects:
            difference = subject.difference if len(subject.answers) > 1 else None
            for answer in subject.answers:
                for color in subject.colors:
                    count, share = answer.counts.get(color, 0), float(answer.share(color))
                    leads = color in answer.leaders
                    yield subject.text, answer.group, answer.size, color.name, count, share, leads, difference


def names_of(games: Sequence[Game]) -> list[str]:
    """A name of its own for each game: its title, or else its number."""
    return distinct(game.title or _("Group {number}", number=number) for number, game in enumerate(games, 1))


def compare(games: Sequence[Game]) -> Comparison:
    groups = names_of(games)
    texts: dict[str, str] = {}
    answers: dict[str, dict[str, GroupAnswer]] = {}
    known = _KnownColors()
    for group, game in zip(groups, games, strict=True):
        for text, answer in _answers(game, group, known) if game.rules.can_be_compared else ():
            texts.setdefault(text.casefold(), text)
            answers.setdefault(text.casefold(), {})[group] = answer  # of two rounds, the later counts
    subjects = (
        Subject(
            text, tuple(answers[key].values()), tuple(each for each in groups if each not in answers[key])
        )
        for key, text in texts.items()
    )
    return Comparison(tuple(groups), tuple(subjects), tuple(games))


def checked(games: Sequence[Game], *, needs_a_shared_subject: bool = True) -> Comparison:
    """Compare the games, or raise `InputError` if they cannot be compared."""
    if len(games) < 2:
        raise InputError(_("A comparison takes two games or more. Add another group’s."))
    comparison = compare(games)
    for group, game in zip(comparison.groups, games, strict=True):
        if not game.rules.can_be_compared:
            raise InputError(
                _(
                    "{group} is a game of True Colors, whose votes are about its own players. "
                    "Compare games of Colorful.",
                    group=quoted(group),
                )
            )
    if needs_a_shared_subject and not comparison.shared:
        raise InputError(
            _("These groups have played no subject in common. Check that the subjects are spelled alike.")
        )
    return comparison


def notes(comparison: Comparison) -> list[str]:
    """Say what the comparison leaves out, and where the groups played differently."""
    lines = []
    compared = comparison.compared_groups
    for group, game in zip(comparison.groups, comparison.games, strict=True):
        own = [*rounds_left_out(game), *_rounds_not_compared(game)]
        if game.removed and any(other.removed != game.removed for other in comparison.games):
            removed = listing([game.palette[color].name for color in game.removed], 100)
            own.append(_("It played without {colors}, unlike another group.", colors=removed))
        if group not in compared:
            own.append(_("It has no subject in common with another group."))
        lines += [_("{group}: {note}", group=isolated(group), note=note) for note in own]
    return lines


def _rounds_not_compared(game: Game) -> Iterator[str]:
    if unnamed := [str(round.number) for round in game.played if not round.prompt]:
        yield ngettext(
            "Round {rounds} has no subject, and is left out.",
            "Rounds {rounds} have no subject, and are left out.",
            len(unnamed),
            rounds=listing(unnamed),
        )
    prompts = [round.prompt for round in game.played if round.prompt]
    plays = Counter(prompt.casefold() for prompt in prompts)
    for key, prompt in {prompt.casefold(): prompt for prompt in prompts}.items():
        if plays[key] > 1:
            yield _("{subject} was played more than once, and the last time counts.", subject=quoted(prompt))


class _KnownColors:
    """Matches up the colors of several palettes. Each is called as in the first palette that has it."""

    def __init__(self) -> None:
        self._by_name: dict[str, Color] = {}
        self._by_standard_hex: dict[str, Color] = {}

    def add(self, palette: Palette) -> dict[str, Color]:
        """Take in a palette, and return the known color for each of its names.

        A match by name beats one by hex, and two cards of one palette never merge.
        """
        found: dict[str, Color] = {}
        by_name = [(color, known) for color in palette if (known := self._by_name.get(color.name.casefold()))]
        by_hex = [(color, known) for color in palette if (known := self._by_standard_hex.get(color.hex))]
        # A name may also lead to a color that is known by another. The color of that very name goes first.
        by_name.sort(key=lambda pair: pair[0].name.casefold() != pair[1].name.casefold())
        for color, known in [*by_name, *by_hex]:
            if color.name not in found and known not in found.values():
                found[color.name] = known
        for color in palette:
            known = found.setdefault(color.name, color)
            self._by_name.setdefault(color.name.casefold(), known)
            if color.hex in _STANDARD_HEXES:
                self._by_standard_hex.setdefault(color.hex, known)
        return found


def _answers(game: Game, group: str, known: _KnownColors) -> Iterator[tuple[str, GroupAnswer]]:
    """Yield each subject for which somebody laid a card, with the whole room's answer."""
    colors, room = known.add(game.palette), Scored(game).room
    for round in game.played:
        tally = room[round.number]
        if round.prompt and tally.counts:
            counts = {colors[name]: count for name, count in tally.counts.items()}
            leaders = tuple(colors[name] for name in tally.leaders)
            yield round.prompt, GroupAnswer(group, headcount(game, round, game.players), counts, leaders)
