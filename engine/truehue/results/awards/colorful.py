"""The awards of Colorful, with a function for each."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from truehue.game.model import Game
from truehue.game.records import Player
from truehue.results import sentences
from truehue.results.awards.award import Award, Candidate, Weight, longest_run
from truehue.results.outcomes import Outcome, Table
from truehue.rules import colorful
from truehue.rules.palette import Color
from truehue.rules.tally import Tally
from truehue.text import isolated
from truehue.words import _, ngettext

# "Every time" and "in a row" say little of fewer rounds.
_LONG_RUN = 3


@dataclass(frozen=True)
class _Round:
    """One round at one table. `cards` has the colors of those who played, by player id."""

    subject: str
    tally: Tally
    cards: dict[int, tuple[Color, ...]]

    @classmethod
    def of(cls, game: Game, table: Table, outcome: Outcome) -> "_Round":
        laid = {player.id: outcome.round.entry(player).colors for player in table.players}
        cards = {player: tuple(game.palette[card] for card in own) for player, own in laid.items() if own}
        return cls(sentences.mention(game, outcome.round), outcome.tally, cards)

    @cached_property
    def players_of(self) -> dict[str, set[int]]:
        """The ids of the players who laid each color."""
        players: dict[str, set[int]] = {}
        for player, own in self.cards.items():
            for color in own:
                players.setdefault(color.name, set()).add(player)
        return players

    @cached_property
    def is_won_by_one(self) -> bool:
        return self.tally.verdict == "majority" and self.tally.top - 1 in self.tally.counts.values()

    @cached_property
    def is_varied(self) -> bool:
        """Whether there were three different plays, so that a lone color did not just spoil a match."""
        return len({frozenset(own) for own in self.cards.values()}) >= 3

    def leading_card(self, player: Player) -> Color | None:
        """The player's card that had the highest count, in a tie too."""
        own = self.cards.get(player.id, ())
        return next((color for color in own if color.name in self.tally.leaders), None)

    def top_card(self, player: Player) -> Color | None:
        """The player's card that won the round. A tie has none."""
        return None if self.tally.verdict == "tie" else self.leading_card(player)

    def matching(self, player: Player) -> set[int]:
        """The ids of all who laid one of the player's colors, the player included."""
        return set().union(*(self.players_of[color.name] for color in self.cards.get(player.id, ())))


def candidates(game: Game, table: Table) -> dict[int, list[Candidate]]:
    """Return the awards that each player qualifies for, by id.

    A mind reader gets no other, unless most but not all are mind readers: then the rest would stand out.
    """
    rounds = [_Round.of(game, table, outcome) for outcome in table.outcomes.values()]
    contested = [round for round in rounds if len(round.cards) >= colorful.FEWEST_PLAYERS]

    mind_readers = {player.id: list(_mind_reader(player, contested)) for player in table.players}
    count = sum(map(len, mind_readers.values()))
    leaves_a_few = count < len(table.players) < 2 * count

    def candidates_of(player: Player) -> list[Candidate]:
        if mind_readers[player.id] and not leaves_a_few:
            return [*mind_readers[player.id], *_color_spotter(player, rounds)]
        return [
            *mind_readers[player.id],
            *_original_eye(game, player, contested),
            *_deciding_card(player, contested),
            *_great_minds(game, player, contested),
            *_hot_streak(player, contested),
            *_stood_firm(player, contested),
            *_strong_finish(player, contested),
            *_quick_start(player, contested),
            *_color_spotter(player, rounds),
        ]

    return {player.id: candidates_of(player) for player in table.players}


def _mind_reader(player: Player, rounds: Sequence[_Round]) -> Iterator[Candidate]:
    played = [round.top_card(player) for round in rounds if player.id in round.cards]
    if len(played) >= _LONG_RUN and all(played):
        sentence = ngettext(
            "Picked the top color {count} time out of {count}",
            "Picked the top color {count} times out of {count}",
            len(played),
        )
        award = Award(_("Mind reader"), _("Picked the top color every time"), sentence, played[-1])
        yield Candidate(award, Weight.STRIKING, len(played))


def _original_eye(game: Game, player: Player, rounds: Sequence[_Round]) -> Iterator[Candidate]:
    for round in rounds:
        for color in round.cards.get(player.id, ()):
            if round.is_varied and len(round.players_of[color.name]) == 1:
                values = {"subject": round.subject, "color": isolated(color.name)}
                if len(game.tables) > 1:
                    sentence = _("The only one at the table to see {subject} as {color}", **values)
                else:
                    sentence = _("The only one to see {subject} as {color}", **values)
                meaning = _("Found a color all their own")
                yield Candidate(Award(_("Original eye"), meaning, sentence, color), Weight.GOOD)
                return


def _deciding_card(player: Player, rounds: Sequence[_Round]) -> Iterator[Candidate]:
    for round in rounds:
        if round.is_won_by_one and (color := round.top_card(player)):
            sentence = _(
                "Put {color} one card ahead for {subject}",
                color=isolated(color.name),
                subject=round.subject,
            )
            meaning = _("Played the card that tipped a close round")
            yield Candidate(Award(_("Deciding card"), meaning, sentence, color), Weight.STRIKING)
            return


def _great_minds(game: Game, player: Player, rounds: Sequence[_Round]) -> Iterator[Candidate]:
    matches: Counter[int] = Counter()
    for round in rounds:
        matches.update(round.matching(player))
    del matches[player.id]
    if not matches:
        return
    most = max(matches.values())
    closest = [other for other, count in matches.items() if count == most]
    # The next in line, so that a room's cards do not all name its first player.
    other = game.by_id[min(closest, key=lambda other: (other < player.id, other))]
    both_played = [each for each in rounds if player.id in each.cards and other.id in each.cards]
    subject, color = next(
        (round.subject, color)
        for round in both_played
        for color in round.cards[player.id]
        if color in round.cards[other.id]
    )
    if most >= 2 and 2 * most >= len(both_played):
        weight = Weight.STRIKING if most >= _LONG_RUN else Weight.GOOD
        sentence = ngettext(
            "Chose like {name} in {matched} of {count} round",
            "Chose like {name} in {matched} of {count} rounds",
            len(both_played),
            name=isolated(other.name),
            matched=most,
        )
    else:
        weight = Weight.SMALL
        sentence = _(
            "Saw {subject} as {color}, just like {name}",
            subject=subject,
            color=isolated(color.name),
            name=isolated(other.name),
        )
    yield Candidate(
        Award(_("Great minds"), _("Thought just like another player"), sentence, color), weight, most
    )


def _hot_streak(player: Player, rounds: Sequence[_Round]) -> Iterator[Candidate]:
    cards = [round.top_card(player) for round in rounds]
    run = longest_run(card is not None for card in cards)
    if run >= 2:
        sentence = ngettext(
            "Picked the top color {count} time in a row", "Picked the top color {count} times in a row", run
        )
        color = next(cards[start] for start in range(len(cards)) if all(cards[start : start + run]))
        award = Award(_("Hot streak"), _("Picked the top color round after round"), sentence, color)
        yield Candidate(award, Weight.STRIKING if run >= _LONG_RUN else Weight.GOOD, run)


def _stood_firm(player: Player, rounds: Sequence[_Round]) -> Iterator[Candidate]:
    for round in rounds:
        if round.tally.verdict == "tie" and (color := round.leading_card(player)):
            sentence = _(
                "Stood by {color} in the tie over {subject}",
                color=isolated(color.name),
                subject=round.subject,
            )
            meaning = _("Stood by their color in a tie")
            yield Candidate(Award(_("Standing firm"), meaning, sentence, color), Weight.GOOD)
            return


def _strong_finish(player: Player, rounds: Sequence[_Round]) -> Iterator[Candidate]:
    if len(rounds) >= 2 and (color := rounds[-1].top_card(player)):
        sentence = _(
            "Ended on the top color: {color} for {subject}",
            color=isolated(color.name),
            subject=rounds[-1].subject,
        )
        meaning = _("Ended their game on the top color")
        yield Candidate(Award(_("Strong finish"), meaning, sentence, color), Weight.GOOD)


def _quick_start(player: Player, rounds: Sequence[_Round]) -> Iterator[Candidate]:
    if rounds and (color := rounds[0].top_card(player)):
        sentence = _(
            "Began with the top color: {color} for {subject}",
            color=isolated(color.name),
            subject=rounds[0].subject,
        )
        meaning = _("Picked the top color right away")
        yield Candidate(Award(_("Quick start"), meaning, sentence, color), Weight.GOOD)


def _color_spotter(player: Player, rounds: Sequence[_Round]) -> Iterator[Candidate]:
    for round in rounds:
        for color in round.cards.get(player.id, ()):
            sentence = _("Saw {subject} as {color}", subject=round.subject, color=isolated(color.name))
            meaning = _("Saw a color where there were only words")
            yield Candidate(Award(_("Color spotter"), meaning, sentence, color), Weight.SMALL)
            return
