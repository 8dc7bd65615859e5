"""What `truehue compare` prints."""

from typing import Any

from truehue.results.comparison import Comparison, GroupAnswer, Subject
from truehue.results.findings import side_by_side
from truehue.results.sentences import player_count
from truehue.text import isolated, listing, quoted
from truehue.words import _


def as_json(comparison: Comparison) -> dict[str, Any]:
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


def as_text(comparison: Comparison) -> str:
    overview, *found = side_by_side.of(comparison)
    lines = [overview.sentence, *filter(None, [overview.detail]), side_by_side.how_to_read()]
    for subject, finding in zip(comparison.shared, found, strict=True):
        lines += ["", side_by_side.heading(subject), f"  {finding.sentence}"]
        lines += [f"  {_answer_line(answer)}" for answer in subject.answers]
    if alone := played_by_one_group(comparison):
        lines += ["", alone]
    return "\n".join(lines)


def played_by_one_group(comparison: Comparison) -> str:
    alone = [quoted(subject.text) for subject in comparison.subjects if len(subject.answers) == 1]
    return _("Played by one group only: {subjects}.", subjects=listing(alone, 400)) if alone else ""


def every_share(answer: GroupAnswer) -> str:
    return ", ".join(side_by_side.color_share(answer, color) for color in answer.counts)


def _answer_line(answer: GroupAnswer) -> str:
    group, size = isolated(answer.group), player_count(answer.size)
    return _("{group}, {size}: {shares}", group=group, size=size, shares=every_share(answer))
