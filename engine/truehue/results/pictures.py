"""What a chart of bars shows, apart from how it is drawn."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from truehue.game.model import Game
from truehue.game.records import Player
from truehue.results import sentences
from truehue.results.outcomes import Outcome, Scored, Table
from truehue.rules.palette import Color
from truehue.rules.tally import Tally
from truehue.rules.true_colors import Guess
from truehue.words import _

NEUTRAL = "#2B6A73"  # for a bar whose color would mean nothing: like none of the cards
PALE = "#CFE0E1"
INK = "#1B1A1F"


@dataclass(frozen=True)
class Part:
    """A stretch of a bar. Its name is written on it where there is room, or else its short form."""

    value: float
    hex: str = NEUTRAL
    name: str = ""
    short: str = ""


@dataclass(frozen=True)
class Bar:
    label: str
    parts: tuple[Part, ...]
    note: str = ""
    strong: bool = False
    columns: tuple[str, ...] = ()  # further text, to the right


@dataclass(frozen=True)
class Picture:
    """A bar chart's contents. `charts.figure` draws it."""

    bars: tuple[Bar, ...]
    span: float = 0  # the value of a bar of full length, if not the longest one
    line: tuple[float, str] | None = None  # a value that is marked across the bars, and its name
    caption: str = ""

    @property
    def full(self) -> float:
        """The value at which a bar fills the chart's width."""
        longest = max((sum(part.value for part in bar.parts) for bar in self.bars), default=0)
        return max(self.span, longest, self.line[0] if self.line else 0) or 1


def colored(color: Color, value: float) -> Part:
    return Part(value, color.hex, color.name)


def _count_note(tally: Tally, name: str, count: int) -> str:
    if name not in tally.leaders:
        return str(count)
    return _("{count}, tied", count=count) if tally.verdict == "tie" else f"{count} ★"


def majority(game: Game, tally: Tally) -> Picture:
    """A bar for each color that was played, with the leaders marked."""
    hexes = {color.name: color.hex for color in game.palette}
    return Picture(
        tuple(
            Bar(name, (Part(count, hexes[name]),), _count_note(tally, name, count), name in tally.leaders)
            for name, count in tally.counts.items()
        )
    )


def category(game: Game, tally: Tally, players: int) -> Picture:
    """The bars of `majority`, with a line at half of the `players` who laid cards."""
    line = (players / 2, _("half")) if players > 2 else None
    return replace(majority(game, tally), line=line, caption=strength(tally, players))


def strength(tally: Tally, players: int) -> str:
    """Say whether the winning color had more than half of the players."""
    if tally.verdict != "majority":
        return ""
    if 2 * tally.top == players:
        return _("Exactly half.")
    return _("More than half.") if 2 * tally.top > players else _("The most, but not half.")


def leading_colors(game: Game, tally: Tally) -> tuple[Color, ...]:
    return tuple(color for color in game.palette if color.name in tally.leaders)


def hex_of(game: Game, player: Player) -> str:
    color = game.color_of(player)
    return color.hex if color else NEUTRAL


def votes(game: Game, table: Table, outcome: Outcome, *, guesses: bool = True) -> Picture:
    """A bar for each player's votes, the highest first, and with `guesses` what they guessed."""
    if game.rules.has_stars:
        return _stars(outcome, guesses=guesses)
    tally, bars = outcome.tally, []
    present = [player for player in table.players if not outcome.round.entry(player).away]
    for player in sorted(present, key=lambda player: -tally.counts.get(player.name, 0)):
        is_leader = player.name in tally.leaders
        count = tally.counts.get(player.name, 0)
        part = Part(count, hex_of(game, player))
        columns = _guess_columns(outcome, player) if guesses else ()
        bars.append(Bar(player.name, (part,), _count_note(tally, player.name, count), is_leader, columns))
    return Picture(tuple(bars))


def _stars(outcome: Outcome, *, guesses: bool) -> Picture:
    """A row for each player, with a bar for the stars."""
    stars, bars = outcome.tally.leaders, []
    for name in sorted(outcome.present, key=lambda name: name not in stars):
        is_star, columns = name in stars, (_("guessed right"), "+1") if outcome.points[name] else ("", "")
        bars.append(Bar(name, (Part(int(is_star)),), "★" * is_star, is_star, columns if guesses else ()))
    return Picture(tuple(bars))


def _guess_columns(outcome: Outcome, player: Player) -> tuple[str, ...]:
    """What a player guessed, and their points if that was right."""
    guess_words: dict[Guess, str] = {
        "most": _("guessed most"),
        "some": _("guessed some"),
        "none": _("guessed none"),
    }
    guess, points = outcome.round.entry(player).guess, outcome.points[player.name]
    said = guess_words[guess] if guess else _("no guess")
    return (f"{said} ✓", f"+{points}") if points else (said, "")


def counts(game: Game, table: Table, outcome: Outcome) -> Picture:
    """The bars of one round: its votes, or its cards."""
    if game.rules.has_votes:
        return votes(game, table, outcome, guesses=False)
    return majority(game, outcome.tally)


def strip(game: Game, tally: Tally, players: Iterable[Player] = ()) -> tuple[Part, ...]:
    """A round as one bar of length 1, divided among its colors, or among those who got votes."""
    if game.rules.has_votes:
        return _strip_of_votes(game, tally, players)
    colors = {color.name: color for color in game.palette}
    return tuple(colored(colors[name], count / tally.total) for name, count in tally.counts.items())


def _strip_of_votes(game: Game, tally: Tally, players: Iterable[Player]) -> tuple[Part, ...]:
    hexes = {player.name: hex_of(game, player) for player in players}
    if not tally.counts:  # stars have none
        return tuple(Part(1 / len(tally.leaders), hexes[name], name) for name in tally.leaders)
    return tuple(
        Part(count / tally.total, hexes[name], name, str(count)) for name, count in tally.counts.items()
    )


def every_round(scored: Scored, table: Table | None) -> Picture:
    """One table's rounds side by side, or with no table the whole room's colors."""
    game, bars = scored.game, []
    for round in scored.played:
        outcome = table.outcomes[round.number] if table else Outcome(round, scored.room[round.number], {})
        parts = strip(game, outcome.tally, table.players if table else ())
        label = f"{round.number} · {sentences.topic(game, round, 70)}"
        bars.append(Bar(label, parts, sentences.brief_verdict(game, outcome, 24).text))
    return Picture(tuple(bars), span=1)
