"""Findings that compare groups: an overview, and then one for each subject that they share."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from truehue.results.comparison import Comparison, GroupAnswer, Subject, compare
from truehue.results.findings.finding import Finding
from truehue.results.outcomes import Scored
from truehue.results.pictures import NEUTRAL, Bar, Part, Picture
from truehue.results.sentences import player_count
from truehue.rules.palette import Color
from truehue.text import isolated, listing, quoted, shortened
from truehue.words import _, ngettext, percent

_MOST_CAMPS_TOLD = 2


def find(scored: Scored) -> list[Finding]:
    if not scored.compared_games:
        return []
    own = replace(scored.game, title=scored.game.title or _("This group"))
    return of(compare([own, *scored.compared_games]))


def of(comparison: Comparison) -> list[Finding]:
    if not comparison.shared:
        return []
    return [_overview(comparison), *map(_one_subject, comparison.shared)]


def how_to_read() -> str:
    return _("“30% apart” means that 30% of one group would have to change color to match another.")


def heading(subject: Subject) -> str:
    return _("{subject}: {share} apart", subject=isolated(subject.text), share=percent(subject.difference))


def _overview(comparison: Comparison) -> Finding:
    shared, groups = comparison.shared, comparison.compared_groups
    sentence = ngettext(
        "{groups} favor different colors for {different} of {count} subject.",
        "{groups} favor different colors for {different} of {count} subjects.",
        len(shared),
        groups=_groups(groups, 50),
        different=sum(subject.is_disputed for subject in shared),
    )
    furthest_first = sorted(shared, key=lambda subject: -subject.difference)
    picture = Picture(tuple(map(_difference_bar, furthest_first)), span=1)
    return Finding("beside", _("Side by side"), sentence, picture, " ".join(_extremes(furthest_first)))


def _extremes(furthest_first: Sequence[Subject]) -> Iterator[str]:
    played_by_all = (subject for subject in reversed(furthest_first) if not subject.without)
    if agreed := [_mention(subject) for subject in played_by_all if subject.agreed]:
        yield _("They share a favorite for {subjects}.", subjects=listing(agreed, 45))
    top = furthest_first[0].difference
    furthest = [_mention(subject) for subject in furthest_first if subject.difference == top]
    if len(furthest) < len(furthest_first):
        yield _("Their shares are furthest apart for {subjects}.", subjects=listing(furthest, 45))


def _difference_bar(subject: Subject) -> Bar:
    """A bar for how far apart the groups are on a subject, in the color that they agree on."""
    hex = subject.agreed[0].hex if len(subject.agreed) == 1 else NEUTRAL
    if subject.agreed and subject.without:
        verdict = ngettext(
            "{count} says {colors}",
            "{count} say {colors}",
            len(subject.answers),
            colors=_colors(subject.agreed, 16),
        )
    elif subject.agreed:
        verdict = _("all say {colors}", colors=_colors(subject.agreed, 16))
    else:
        verdict = _("favorites differ") if subject.is_disputed else _("undecided")
    note = _("{share} apart", share=percent(subject.difference))
    label = isolated(shortened(subject.text, 40))
    return Bar(label, (Part(subject.difference, hex),), note, columns=(verdict,))


def _one_subject(subject: Subject) -> Finding:
    bars = tuple(_shares(subject, answer) for answer in subject.answers)
    detail = _(
        "They are {share} apart: that much of one group would have to change color to match another.",
        share=percent(subject.difference),
    )
    if subject.without:
        absent = ngettext(
            "{groups} did not play it.",
            "{groups} did not play it.",
            len(subject.without),
            groups=_groups(subject.without, 30),
        )
        detail = f"{absent} {detail}"
    title = isolated(shortened(subject.text, 40))
    return Finding("beside", title, _verdict(subject), Picture(bars, span=1), detail)


def _shares(subject: Subject, answer: GroupAnswer) -> Bar:
    """A bar of one group's shares. The colors stand in one order for every group, to be easy to follow."""
    parts = tuple(
        Part(float(answer.share(color)), color.hex, color_share(answer, color), color.name)
        for color in subject.colors
        if color in answer.counts
    )
    if not answer.leaders:
        note = _("No match")
    elif len(answer.leaders) == 1:
        note = color_share(answer, answer.leaders[0])
    else:
        colors, share = _colors(answer.leaders, 14), percent(answer.share(answer.leaders[0]))
        note = _("{colors} {share}", colors=colors, share=share)
    return Bar(answer.group, parts, note, columns=(player_count(answer.size),))


def color_share(answer: GroupAnswer, color: Color) -> str:
    share = float(answer.share(color))
    shown = percent(min(max(share, 0.01), 0.99) if share < 1 else share)  # never “0%”, or a false “100%”
    return _("{color} {share}", color=isolated(color.name), share=shown)


def _verdict(subject: Subject) -> str:
    mention, camps = _mention(subject), list(subject.camps.items())
    if subject.agreed and not subject.without:
        return _("Every group says {subject} is {colors}.", subject=mention, colors=_colors(subject.agreed))
    if not camps:
        return _("No group had a match for {subject}.", subject=mention)
    if len(camps) > _MOST_CAMPS_TOLD:
        return ngettext(
            "The groups give {count} answer for {subject}: {colors}.",
            "The groups give {count} answers for {subject}: {colors}.",
            len(camps),
            subject=mention,
            colors=listing(["/".join(color.name for color in colors) for colors, groups in camps], 45),
        )
    sides = [
        ngettext(
            "{groups} says {colors}",
            "{groups} say {colors}",
            len(groups),
            groups=_groups(groups, 26),
            colors=_colors(colors),
        )
        for colors, groups in camps
    ]
    if subject.agreed:
        return _("{subject}: {side}.", subject=mention, side=sides[0])
    if len(sides) == 1:
        return _("{subject}: {side}; the rest had no match.", subject=mention, side=sides[0])
    return _("{subject}: {side}; {other_side}.", subject=mention, side=sides[0], other_side=sides[1])


def _mention(subject: Subject) -> str:
    return quoted(shortened(subject.text, 40))


def _colors(colors: Sequence[Color], most: int = 30) -> str:
    return listing([color.name for color in colors], most)


def _groups(names: Sequence[str], most: int) -> str:
    """List groups by name, or count them if that would take over `most` characters."""
    if len(", ".join(names)) <= most:
        return listing(names, 2 * most)
    return ngettext("{count} group", "{count} groups", len(names))


def played_by_one_group(comparison: Comparison) -> str:
    alone = [quoted(subject.text) for subject in comparison.subjects if len(subject.answers) == 1]
    return _("Played by one group only: {subjects}.", subjects=listing(alone, 400)) if alone else ""


def every_share(answer: GroupAnswer) -> str:
    return ", ".join(color_share(answer, color) for color in answer.counts)
