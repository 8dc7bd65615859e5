"""What `truehue score` prints."""

from dataclasses import asdict
from typing import Any

from truehue.game.seating import group_label
from truehue.results import sentences
from truehue.results.outcomes import Outcome, Table
from truehue.results.scoring import Results
from truehue.rules.tally import Standing
from truehue.words import _


def as_json(results: Results) -> dict[str, Any]:
    return {
        "game": results._scored.game.kind,
        "tables": [_table(table) for table in results._scored.tables],
        "warnings": results.warnings,
    }


def _table(table: Table) -> dict[str, Any]:
    return {
        "name": table.name,
        "rounds": [_round(outcome) for outcome in table.outcomes.values()],
        "standings": [_standing(standing) for standing in table.standings],
        "winners": table.winners if table.outcomes else [],
        "cooperative": table.cooperative,
    }


def _standing(standing: Standing) -> dict[str, Any]:
    """Only teams have `possible`."""
    return {key: value for key, value in asdict(standing).items() if value is not None}


def _round(outcome: Outcome) -> dict[str, Any]:
    return {
        "round": outcome.round.number,
        "prompt": outcome.round.prompt,
        "verdict": outcome.tally.verdict,
        "leaders": list(outcome.tally.leaders),
        "counts": dict(outcome.tally.counts),
        "points": dict(outcome.points),
    }


def as_text(results: Results) -> str:
    game, blocks = results._scored.game, []
    for table in results._scored.tables:
        if table.name:
            blocks.append(f"== {group_label(game, table.name)} ==")
        lines = []
        for number, outcome in table.outcomes.items():
            lines.append(f"{number:>3}. {sentences.heading(game, outcome.round)}")
            lines.append(f"     {sentences.verdict(game, outcome)}")
        blocks.append("\n".join(lines))
        blocks.append(
            "\n".join(f"{row.rank:>3}  {row.name}: {sentences.total(row)}" for row in table.standings)
        )
        blocks.append(_("{winners}.", winners=sentences.winners(game, table, most=10_000)))
    return "\n\n".join(filter(None, blocks))
