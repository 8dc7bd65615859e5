"""What a change does to a game that is under way, in sentences for the facilitator."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from truehue.game.checks import count_fault
from truehue.game.model import Game, Player, Round
from truehue.game.seating import group_label
from truehue.game.steps import is_laid_ahead
from truehue.results import sentences
from truehue.results.outcomes import Outcome, Scored, first
from truehue.text import ended, listing


def left_out(before: Game, after: Game) -> list[str]:
    """Whose entries would no longer count, and which tables would sit out a round that is under way."""
    lines, laid = [], []
    for number, round in before.rounds.items():
        if tables := list(_tables_sent_out(before, after, round)):
            lines.append(f"{listing(tables)} would sit round {number} out.")
        played = [player for player in before.players if round.entry(player).is_played]
        if dropped := [player.name for player in played if not _counts(after, number, player)]:
            lines.append(f"What is entered for {listing(dropped, 50)} in round {number} would be left out.")
        elif before.entered(round) and number in after.rounds and not after.entered(after.rounds[number]):
            lines.append(f"Round {number} would not count until it is complete again.")
        elif round.prompt and number not in after.rounds and is_laid_ahead(before, round):
            laid.append(str(number))
    if laid:
        lines.append(f"No cards are entered yet for these rounds, which would be left out: {listing(laid)}.")
    return lines


def _counts(game: Game, number: int, player: Player) -> bool:
    return number in game.rounds and player.id in game.by_id and game.rounds[number].entry(player).is_played


def _tables_sent_out(before: Game, after: Game, round: Round) -> Iterator[str]:
    later = after.rounds.get(round.number)
    for name, table in before.tables.items():
        if name and later and before.waits_for(round, table) and all(later.entry(p).away for p in table):
            yield group_label(before, name)


def unchecked_counts(game: Game, revealed: Collection[int]) -> list[str]:
    """The impossible counts that would be scored without a reveal, which is where they are pointed out."""
    rounds = [round for round in game.rounds.values() if round.number not in revealed]
    return [
        f"Round {round.number}: {fault} It would be scored as it is."
        for round in (rounds if game.kind == "true-colors" else ())
        for table in game.tables.values()
        if not game.waits_for(round, table) and (fault := count_fault(game, round, table))
    ]


def rescored(before: Game, after: Game) -> list[int]:
    """The complete rounds in which a verdict, or the points of somebody who played, would be different."""
    old, new = _results(before), _results(after)
    changed = (key for key in old.keys() & new.keys() if old[key] != new[key])
    return sorted({number for number, _ in changed})


def _results(game: Game) -> dict[tuple[int, int], object]:
    """What each round gave each player, by the round's number and the player's id."""
    results: dict[tuple[int, int], object] = {}
    for table, outcome in Scored(game).outcomes():
        for player in table.players:
            entrant = player.name if outcome.possible is None else player.group or ""
            if not outcome.round.entry(player).away:
                results[outcome.round.number, player.id] = (outcome.points[entrant], outcome.tally.verdict)
    return results


def news(before: Game, after: Game, revealed: Collection[int]) -> list[str]:
    """The verdicts and the leads that the room has seen, and that are different now."""
    renamed = tuple(
        replace(p, name=after.by_id[p.id].name if p.id in after.by_id else "") for p in before.players
    )
    before = replace(before, players=renamed)  # a corrected name is no news
    old, new = _seen(before, revealed), _seen(after, revealed)
    old_tables, lines = {table.name: table for table in old.tables}, []
    # With Kind, True Colors names no leader: their points would tell who got no votes.
    names_leaders = not (after.kind == "true-colors" and after.kindness)
    for table in new.tables:
        if (was := old_tables.get(table.name)) is None:
            continue
        for number, outcome in table.outcomes.items():
            if number in was.outcomes and _verdict(outcome) != _verdict(was.outcomes[number]):
                verdict = sentences.brief_verdict(after, outcome)
                lines.append(sentences.at_table(after, table, f"Round {number}’s new verdict: {verdict}."))
        comparable = all(number in table.outcomes or number not in after.rounds for number in was.outcomes)
        moved = (set(first(was.ranking)), was.cooperative) != (set(first(table.ranking)), table.cooperative)
        if names_leaders and table.outcomes and comparable and moved:
            lead = ended(f"The lead changes: {sentences.lead(after, table)}")
            lines.append(sentences.at_table(after, table, lead))
    return lines


def _seen(game: Game, revealed: Collection[int]) -> Scored:
    rounds = {number: round for number, round in game.rounds.items() if number in revealed}
    return Scored(replace(game, all_rounds=rounds))


def _verdict(outcome: Outcome) -> object:
    return outcome.tally.verdict, set(outcome.tally.leaders)
