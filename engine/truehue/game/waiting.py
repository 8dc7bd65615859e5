"""Whom a board still waits for, and what is recorded when the room goes on without them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from truehue.game.events import Entered
from truehue.game.model import Game
from truehue.game.records import AWAY, Entry, Phase, Player, Round
from truehue.game.steps import Step


def is_open(game: Game, phase: Phase, entry: Entry) -> bool:
    """Whether this board has a key to take for a player."""
    return not entry.away and game.rules.is_open(phase, entry, game.settings)


def still_open(game: Game, step: Step, players: Sequence[Player]) -> list[Player]:
    round = game.rounds[step.round]
    return [player for player in players if is_open(game, step.phase, round.entry(player))]


def missing(game: Game, step: Step, table: Sequence[Player]) -> list[Player]:
    """Who is not in yet. A table can be complete, and its board still have guesses to take."""
    return game.rules.still_needed(step.phase, game.rounds[step.round], table, still_open(game, step, table))


def is_begun(game: Game, round: Round) -> bool:
    """Whether anything that was played has been entered."""
    return bool(round.hands) or any(round.entry(player).is_played for player in game.players)


def has_finished(game: Game, round: Round, table: Sequence[Player]) -> bool:
    """Whether a table can keep this round if the game ends now."""
    return all(round.entry(player).done for player in missing(game, Step("entry", round.number), table))


def going_on(game: Game, round: Round) -> list[Entered]:
    """What makes a round whole. Whoever has nothing entered sits out."""
    entries = {
        player.id: game.rules.closing(round, table, player)
        for table in game.tables.values()
        for player in table
        if not round.entry(player).done
    }
    return [Entered(round.number, entries)] if entries else []


def with_stars_known(table: Mapping[int, Entry]) -> dict[int, Entry]:
    """A table's entries, in which everybody else is known to be no star exactly while somebody is one."""
    others = False if any(entry.star for entry in table.values()) else None
    return {
        id: entry if entry.away or entry.star else replace(entry, star=others) for id, entry in table.items()
    }


def beside_a_star(game: Game) -> list[Entered]:
    """What tells that whoever has come to a table with a star is none."""
    events = []
    for round in game.rounds.values() if game.rules.has_stars else ():
        for table in game.tables.values():
            old = {player.id: round.entry(player) for player in table}
            new = {
                id: entry for id, entry in with_stars_known(old).items() if entry.done and not old[id].done
            }
            events += [Entered(round.number, new)] if new else []
    return events


def absences(game: Game, rounds: Sequence[Round]) -> list[Entered]:
    """Have those without any answer sit out all the rounds that came in together, as slips do."""
    mostly_in = [round for round in rounds if _is_mostly_in(game, round)]
    if len(mostly_in) < 2:
        return []
    absent = [p for p in game.players if not any(round.entry(p).is_played for round in game.rounds.values())]
    events = (
        Entered(round.number, {player.id: AWAY for player in absent if not round.entry(player).away})
        for round in mostly_in
    )
    return [event for event in events if event.entries]


def _is_mostly_in(game: Game, round: Round) -> bool:
    return 2 * sum(bool(round.entry(player).colors) for player in game.players) > len(game.players)
