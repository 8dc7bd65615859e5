"""What `truehue score` and `truehue compare` print, as text and as JSON."""

from dataclasses import asdict
from typing import Any

from truehue.game.seating import group_label
from truehue.results import sentences
from truehue.results.comparison import Comparison, GroupAnswer, Subject
from truehue.results.findings import side_by_side
from truehue.results.outcomes import Outcome, Table
from truehue.results.scoring import Results
from truehue.rules.tally import Standing
from truehue.text import isolated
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
    """Return a standing's fields, with `possible` only for a team."""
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


def comparison_as_json(comparison: Comparison) -> dict[str, Any]:
    subjects = [_subject_as_json(subject, comparison.groups) for subject in comparison.subjects]
    return {"groups": list(comparison.groups), "subjects": subjects}


def _subject_as_json(subject: Subject, groups: tuple[str, ...]) -> dict[str, Any]:
    by_group = {answer.group: answer for answer in subject.answers}
    answers = [by_group.get(group) for group in groups]
    return {
        "subject": subject.text,
        "counts": [each and {color.name: n for color, n in each.counts.items()} for each in answers],
        "leaders": [each and [color.name for color in each.leaders] for each in answers],
    }


def comparison_as_text(comparison: Comparison) -> str:
    overview, *found = side_by_side.of(comparison)
    lines = [overview.sentence, *filter(None, [overview.detail]), side_by_side.how_to_read()]
    for subject, finding in zip(comparison.shared, found, strict=True):
        lines += ["", side_by_side.heading(subject), f"  {finding.sentence}"]
        lines += [f"  {_answer_line(answer)}" for answer in subject.answers]
    if alone := side_by_side.played_by_one_group(comparison):
        lines += ["", alone]
    return "\n".join(lines)


def _answer_line(answer: GroupAnswer) -> str:
    group, size = isolated(answer.group), sentences.player_count(answer.size)
    return _("{group}, {size}: {shares}", group=group, size=size, shares=side_by_side.every_share(answer))
