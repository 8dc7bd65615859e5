"""Every tie: who stood on each side, and what it cost."""

from collections.abc import Iterator

from truehue.results import pictures, sentences
from truehue.results.findings.finding import Finding
from truehue.results.outcomes import Outcome, Scored, Table, first, laid
from truehue.rules import true_colors
from truehue.rules.tally import rank
from truehue.text import ended, isolated, listing


def sides(scored: Scored, table: Table, outcome: Outcome) -> dict[str, list[str]]:
    """The players behind each of the tied leaders."""
    if scored.game.kind == "true-colors":
        return {leader: [leader] for leader in outcome.tally.leaders}
    cards = laid(scored.game, outcome.round, table.players)
    return {leader: [name for name in cards if leader in cards[name]] for leader in outcome.tally.leaders}


def winners_had(scored: Scored, table: Table, outcome: Outcome, leader: str) -> list[str]:
    """Who would have won the game, had this leader had the round to itself."""
    if scored.game.settings.grouping == "teams":  # a team's points do not depend on the room's verdict
        return table.winners
    totals = {standing.name: standing.points for standing in table.ranking}
    if scored.game.kind == "colorful":
        for name in sides(scored, table, outcome)[leader]:
            totals[name] += 1
    else:
        for player in table.players:
            if player.name in outcome.tally.leaders:
                guess = outcome.round.entry(player).guess
                points = true_colors.points(guess, "most" if player.name == leader else "some")
                totals[player.name] += points - outcome.points[player.name]
    return first(rank({player.name: totals[player.name] for player in table.players}))


def _cost(scored: Scored, table: Table, outcome: Outcome, leader: str) -> str | None:
    """What the tie changed about the winners, from this side. None where it changed nothing."""
    winners = winners_had(scored, table, outcome, leader)
    if set(winners) == set(table.winners):
        return None
    had = f"Had {isolated(leader)} won {sentences.mention(scored.game, outcome.round)}"
    return sentences.would_have_won(had, winners)


def find(scored: Scored, kindness: bool) -> Iterator[Finding]:
    game = scored.game
    for table, outcome in scored.outcomes():
        if outcome.tally.verdict != "tie":
            continue
        leaders, subject = outcome.tally.leaders, sentences.topic(game, outcome.round, 70)
        costs = (_cost(scored, table, outcome, leader) for leader in leaders)
        where = sentences.mention(game, outcome.round)
        unchanged = f"{listing(leaders, 40)} tied on {where}; either way, the winners stay the same."
        detail = sentences.verdict(game, outcome).text
        if game.kind == "colorful":
            stood = sides(scored, table, outcome).items()
            most = max(15, 150 // len(leaders))
            detail = " ".join(ended(f"{isolated(color)}: {listing(names, most)}") for color, names in stood)
        yield Finding(
            "ties",
            sentences.at_table(game, table, f"{outcome.round.number} · {subject}"),
            next(filter(None, costs), unchanged),
            pictures.counts(game, table, outcome, kindness=kindness),
            detail,
        )
