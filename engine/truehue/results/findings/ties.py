"""A finding for every tie: who stood on each side, and whether it changed the winners."""

from collections.abc import Iterator

from truehue.results import pictures, sentences
from truehue.results.findings.finding import Finding
from truehue.results.judges import judge_of
from truehue.results.outcomes import Outcome, Scored, Table, top_ranked
from truehue.rules.tally import rank
from truehue.text import isolated, listing
from truehue.words import _


def find(scored: Scored) -> Iterator[Finding]:
    game = scored.game
    for table, outcome in scored.outcomes():
        if outcome.tally.verdict != "tie":
            continue
        subject = sentences.topic(game, outcome.round, 70)
        yield Finding(
            "ties",
            sentences.at_table(game, table, f"{outcome.round.number} · {subject}"),
            _what_the_tie_changed(scored, table, outcome),
            pictures.counts(game, table, outcome),
            judge_of(game).tie_detail(game, outcome, table.players),
        )


def winners_had(scored: Scored, table: Table, outcome: Outcome, leader: str) -> list[str]:
    """Return who would have won the game if this leader had won the tied round alone."""
    game = scored.game
    if game.has_teams:  # a team's points do not depend on the room's verdict
        return table.winners
    totals = {standing.name: standing.points for standing in table.ranking}
    gains = judge_of(game).gains_had_won(game, outcome, table.players, leader)
    return top_ranked(
        rank({player.name: totals[player.name] + gains.get(player.name, 0) for player in table.players})
    )


def other_winners(scored: Scored, table: Table, outcome: Outcome) -> tuple[str, list[str]] | None:
    """Return the first side of a tie whose win would have changed the winners, and who they would be."""
    had_won = ((leader, winners_had(scored, table, outcome, leader)) for leader in outcome.tally.leaders)
    return next(
        ((leader, winners) for leader, winners in had_won if set(winners) != set(table.winners)), None
    )


def _what_the_tie_changed(scored: Scored, table: Table, outcome: Outcome) -> str:
    """Say how the winners would differ, for the first side whose win would have changed them."""
    round = sentences.mention(scored.game, outcome.round)
    if not table.players or scored.game.rules.has_stars:
        return _("{leaders} tied on {round}.", leaders=listing(outcome.tally.leaders, 40), round=round)
    if other := other_winners(scored, table, outcome):
        leader, winners = other
        values = {"leader": isolated(leader), "round": round, "names": listing(winners, 45)}
        if len(winners) == 1:
            return _("Had {leader} won {round}, {names} would have won alone.", **values)
        return _("Had {leader} won {round}, the win would have been shared by {names}.", **values)
    return _(
        "{leaders} tied on {round}; either way, the winners stay the same.",
        leaders=listing(outcome.tally.leaders, 40),
        round=round,
    )
