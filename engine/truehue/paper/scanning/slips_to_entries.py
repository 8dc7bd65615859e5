"""Turning scanned slips into a game's entries. No mark is guessed, and whatever is left out is reported."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from truehue.game.checks import card_faults
from truehue.game.events import Entered, replay
from truehue.game.model import Game
from truehue.game.records import OPEN, Entry, Player
from truehue.paper.markers import has_markers
from truehue.paper.scanning.scan_result import Identity, Marks, Slip
from truehue.paper.scanning.slip_owners import empty_seat_notice, foreign_notice, in_seat, is_foreign
from truehue.text import isolated, listing
from truehue.words import _, ngettext


@dataclass(frozen=True)
class Doubt:
    """A column for the facilitator to settle. `piece` is a PNG of it, if the reader cut one out."""

    player: Player
    round: int
    piece: bytes | None = field(default=None, repr=False)


@dataclass(frozen=True)
class SlipEntries:
    """What one slip enters. `player` is None if it was left out, and `problems` then says why."""

    seat: int
    first_round: int
    player: Player | None = None
    entries: Mapping[int, Entry] = field(default_factory=dict)  # by round, and only what is new
    doubts: tuple[Doubt, ...] = ()
    empty: tuple[int, ...] = ()  # the rounds that stay open for want of a mark
    problems: tuple[str, ...] = ()
    instead: "SlipEntries | None" = None  # if it differs or is foreign: what it enters at a click
    foreign: int = 0  # its check, if it was printed for somebody else than the player in its seat

    @property
    def place(self) -> tuple[int, int, int]:
        """What the results of showing one slip twice have in common."""
        return self.seat, self.first_round, self.foreign


def entries_from_slips(
    game: Game, slips: Iterable[Slip], *, secret: bool, allowed: Container[tuple[int, int]] = ()
) -> list[SlipEntries]:
    """Work out what each slip enters, however often it was seen. With `secret`, no color is named.

    A slip that was printed for somebody else is only offered, unless its seat and check are `allowed`.
    """
    sightings: defaultdict[Identity, list[Slip]] = defaultdict(list)
    for slip in slips:
        must_ask = is_foreign(game, slip) and (slip.seat, slip.owner) not in allowed
        # All that count as one player's are compared, with a check or without.
        sightings[slip.seat, slip.first_round, slip.rows, slip.owner if must_ask else 0].append(slip)
    results = []
    for (seat, first_round, _rows, foreign), seen in sightings.items():
        try:
            results.append((_offer if foreign else _entries_of)(game, seen, secret))
        except _Differs as reason:
            instead = _replacement(game, seen, secret)
            results.append(SlipEntries(seat, first_round, problems=(str(reason),), instead=instead))
        except _LeftOut as reason:
            results.append(SlipEntries(seat, first_round, problems=(str(reason),), foreign=foreign))
    return results


def as_events(results: Iterable[SlipEntries]) -> tuple[Entered, ...]:
    by_round: defaultdict[int, dict[int, Entry]] = defaultdict(dict)
    for slip in results:
        for round, entry in slip.entries.items():
            assert slip.player
            by_round[round][slip.player.id] = entry
    return tuple(Entered(round, entries) for round, entries in sorted(by_round.items()))


def faults(game: Game, player: Player, rounds: Container[int], secret: bool) -> list[str]:
    """Describe the player's cards in these rounds that break a rule. As on the board, they still go in."""
    return [
        _("Round {round}: {sentence}", round=fault.round, sentence=fault.sentence(secret=secret))
        for fault in card_faults(game, [player])
        if fault.round in rounds
    ]


def lacks_a_card(game: Game, player: Player, round: int) -> bool:
    entry = game.rounds[round].entry(player)
    return not entry.away and len(entry.colors) < game.cards_due


class _LeftOut(Exception):
    """Raised, with the reason, when nothing can be taken from a slip."""


class _Differs(_LeftOut):
    """Raised when a slip contradicts what is entered."""


def _offer(game: Game, seen: Sequence[Slip], secret: bool) -> SlipEntries:
    """Leave out a slip that was printed for somebody else, and offer it for the player in its seat."""
    slip = seen[0]
    notice = foreign_notice(game, slip, _player_of(game, slip))
    left_out = SlipEntries(slip.seat, slip.first_round, problems=(notice,), foreign=slip.owner)
    try:
        return replace(left_out, instead=replace(_replacement(game, seen, secret), foreign=slip.owner))
    except _LeftOut as reason:
        return replace(left_out, problems=(notice, str(reason)))


def _replacement(game: Game, seen: Sequence[Slip], secret: bool) -> SlipEntries:
    """Work out what the slip would enter if its rounds were cleared first."""
    slip = seen[0]
    player = _player_of(game, slip)
    rounds = _rounds_played(game, player, range(slip.first_round, slip.first_round + len(slip.colors)))
    results = _entries_of(replay((Entered(round, {player.id: OPEN}) for round in rounds), game), seen, secret)
    return replace(results, entries={**dict.fromkeys(rounds, OPEN), **results.entries})


def _entries_of(game: Game, seen: Sequence[Slip], secret: bool) -> SlipEntries:
    slip = seen[0]
    player = _player_of(game, slip)
    columns = {
        slip.first_round + index: _agreed_marks(player, [each.colors[index] for each in seen])
        for index in range(len(slip.colors))
    }
    entries, doubts, empty = {}, [], []
    for round in _rounds_played(game, player, list(columns)):
        marks, had = columns[round], game.rounds[round].entry(player).colors
        if marks is None or len(marks) > game.cards_due:
            if lacks_a_card(game, player, round):
                pieces = (each.pieces.get(round - slip.first_round) for each in seen)
                doubts.append(Doubt(player, round, next(filter(None, pieces), None)))
        elif not marks and not had:
            empty.append(round)
        elif len({*had, *marks}) > game.cards_due:
            raise _Differs(_conflict_notice(game, player, round, marks, secret))
        elif new := tuple(color for color in marks if color not in had):
            entries[round] = Entry(had + new)

    after = replay((Entered(round, {player.id: entry}) for round, entry in entries.items()), game)
    problems = list(_marks_left_out(game, player, [round for round, marks in columns.items() if marks]))
    if empty:
        problems.append(_no_mark_notice(player, empty))
    problems += faults(after, player, columns, secret)
    return SlipEntries(
        slip.seat, slip.first_round, player, entries, tuple(doubts), tuple(empty), tuple(problems)
    )


def _player_of(game: Game, slip: Slip) -> Player:
    """Return the player in the slip's seat, or raise `_LeftOut` if the slip is not for this game."""
    if not game.rules.plays_colors:
        raise _LeftOut(_("Slips are for Colorful, so they were left out."))
    player = in_seat(game, slip.seat)
    if player is None:
        raise _LeftOut(empty_seat_notice(game, slip))
    if slip.rows != len(game.palette):
        raise _LeftOut(
            _(
                "The slip for {name} was printed for {rows} colors, and this game has {colors}. "
                "It was left out: type it in.",
                name=isolated(player.name),
                rows=slip.rows,
                colors=len(game.palette),
            )
        )
    if not slip.is_for_a_game and not has_markers(game.kind, game.palette):
        raise _LeftOut(
            _(
                "The slip for {name} has truehue’s colors, and this game has its own. "
                "It was left out: type it in.",
                name=isolated(player.name),
            )
        )
    return player


def _agreed_marks(player: Player, readings: Sequence[Marks | None]) -> Marks | None:
    """Merge what several photos show of one column. If their marks differ, raise `_LeftOut`."""
    marked = {tuple(sorted(marks)) for marks in readings if marks}
    if len(marked) > 1:
        raise _LeftOut(
            _(
                "There are two different slips for {name}, so both were left out. Show only the right one.",
                name=isolated(player.name),
            )
        )
    if marked:
        return marked.pop()
    return None if None in readings else ()


def _rounds_played(game: Game, player: Player, on_the_slip: Sequence[int]) -> list[int]:
    name = isolated(player.name)
    rounds = [round for round in on_the_slip if round in game.rounds]
    if not rounds:
        raise _LeftOut(
            _(
                "The slip for {name} is for rounds {first} to {last}, which this game does not have. "
                "It was left out.",
                name=name,
                first=on_the_slip[0],
                last=on_the_slip[-1],
            )
        )
    played = [round for round in rounds if not game.rounds[round].entry(player).away]
    if not played:
        raise _LeftOut(_("{name} is marked as away, so their slip was left out.", name=name))
    return played


def _conflict_notice(game: Game, player: Player, round: int, marks: Marks, secret: bool) -> str:
    name = isolated(player.name)
    if secret:
        return _(
            "The slip for {name} differs from what is entered in round {round}, so it was left out.",
            name=name,
            round=round,
        )
    return _(
        "{name} already has {had} in round {round}, but the slip shows {seen}. It was left out.",
        name=name,
        round=round,
        had=listing([game.palette[color].name for color in game.rounds[round].entry(player).colors]),
        seen=listing([game.palette[color].name for color in marks]),
    )


def _marks_left_out(game: Game, player: Player, marked: Sequence[int]) -> Iterator[str]:
    name = isolated(player.name)
    for round in marked:
        if round not in game.all_rounds:
            yield _(
                "{name} marked round {round}, which this game does not have. That mark was left out.",
                name=name,
                round=round,
            )
        elif round not in game.rounds:  # without a name, so that it is said once for the whole class
            yield _("Round {round} was skipped, so its marks were left out.", round=round)
        elif game.rounds[round].entry(player).away:
            yield _(
                "{name} is marked as away in round {round}, so that mark was left out.",
                name=name,
                round=round,
            )


def _no_mark_notice(player: Player, rounds: Sequence[int]) -> str:
    return ngettext(
        "{name} has no mark in round {rounds}, so that card stays open.",
        "{name} has no mark in rounds {rounds}, so those cards stay open.",
        len(rounds),
        name=isolated(player.name),
        rounds=listing([str(round) for round in rounds]),
    )
