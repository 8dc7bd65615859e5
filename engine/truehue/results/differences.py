"""What a change does to a game that is under way, in sentences for the facilitator."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from truehue.game.model import Game
from truehue.game.records import Player
from truehue.game.steps import is_laid_ahead
from truehue.results import sentences
from truehue.results.outcomes import Outcome, Scored, Table, top_ranked
from truehue.results.points import entrant
from truehue.text import listing
from truehue.words import _


def left_out(before: Game, after: Game) -> list[str]:
    """Say whose entries would no longer count after the change."""
    lines, face_down = [], []
    for number, round in before.rounds.items():
        played = [player for player in before.players if round.entry(player).is_played]
        if dropped := [player.name for player in played if not _counts(after, number, player)]:
            lines.append(
                _(
                    "What is entered for {names} in round {number} would be left out.",
                    names=listing(dropped, 50),
                    number=number,
                )
            )
        elif round.hands and number not in after.rounds:
            lines.append(_("The hands that are counted in round {number} would be left out.", number=number))
        elif round.prompt and number not in after.rounds and is_laid_ahead(before, round):
            face_down.append(str(number))
    if face_down:
        lines.append(
            _(
                "No cards are entered yet for these rounds, which would be left out: {rounds}.",
                rounds=listing(face_down),
            )
        )
    return lines


def _counts(game: Game, number: int, player: Player) -> bool:
    return number in game.rounds and player.id in game.by_id and game.rounds[number].entry(player).is_played


def rescored(before: Game, after: Game) -> list[int]:
    """Return the complete rounds in which a verdict, or the points of somebody who played, would change."""
    old, new = _results(before), _results(after)
    changed = (key for key in old.keys() & new.keys() if old[key] != new[key])
    return sorted({number for number, player_id in changed})


def _results(game: Game) -> dict[tuple[int, int], object]:
    """What each round gave each player, by the round's number and the player's id."""
    results: dict[tuple[int, int], object] = {}
    for table, outcome in Scored(game).outcomes():
        for player in table.players:
            if not outcome.round.entry(player).away:
                points = outcome.points[entrant(game, player)]
                results[outcome.round.number, player.id] = (points, outcome.tally.verdict)
    return results


def news(before: Game, after: Game, revealed: Collection[int]) -> list[str]:
    """Say which of the verdicts and leads that the room has seen are different now."""
    before = _with_names_of(after, before)  # a corrected name is no news
    old_tables = {table.name: table for table in _revealed_only(before, revealed).tables}
    # A show of hands has no leader, and with Kind a leader's points would tell who got no votes.
    hides_leaders = not after.rules.has_players or after.hides_points
    lines = []
    for table in _revealed_only(after, revealed).tables:
        if table.name not in old_tables:
            continue
        old_table = old_tables[table.name]
        changes = list(_new_verdicts(after, old_table, table))
        if not hides_leaders and _lead_changed(old_table, table):
            changes.append(
                _("The lead changes: {lead}.", lead=sentences.lead(after, table, is_kind=after.kindness))
            )
        lines += [sentences.at_table(after, table, change) for change in changes]
    return lines


def _with_names_of(named: Game, game: Game) -> Game:
    names = {player.id: player.name for player in named.players}
    return replace(
        game, players=tuple(replace(player, name=names.get(player.id, "")) for player in game.players)
    )


def _new_verdicts(game: Game, old: Table, new: Table) -> Iterator[str]:
    for number, outcome in new.outcomes.items():
        if number in old.outcomes and _verdict(outcome) != _verdict(old.outcomes[number]):
            verdict = sentences.brief_verdict(game, outcome)
            yield _("Round {number}’s new verdict: {verdict}.", number=number, verdict=verdict)


def _lead_changed(old: Table, new: Table) -> bool:
    if not new.outcomes:
        return False
    return set(top_ranked(old.ranking)) != set(top_ranked(new.ranking)) or old.cooperative != new.cooperative


def _revealed_only(game: Game, revealed: Collection[int]) -> Scored:
    rounds = {number: round for number, round in game.rounds.items() if number in revealed}
    return Scored(replace(game, all_rounds=rounds))


def _verdict(outcome: Outcome) -> object:
    return outcome.tally.verdict, set(outcome.tally.leaders)
