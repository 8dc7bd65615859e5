"""HTML files that open offline and print: a game's report, and several groups side by side."""

import sys
from dataclasses import replace
from itertools import groupby

from truehue.charts import figure, page
from truehue.results import points, sentences
from truehue.results.comparison import Comparison, notes
from truehue.results.findings import find, side_by_side
from truehue.results.findings.finding import topic_heading
from truehue.results.outcomes import Scored
from truehue.results.recap import recap
from truehue.results.warnings import warnings
from truehue.rules.palette import ink_on
from truehue.text import listing
from truehue.words import _, language


def write_report(results: Scored) -> bytes:
    """Write a game's report: the recap, and below it the whole game in sections that unfold."""
    return _rendered(
        "report.html",
        results=results,
        game=results.game,
        recap=recap(results),
        topics=[
            (topic_heading(topic), list(found)) for topic, found in groupby(find(results), lambda f: f.topic)
        ],
        warnings=warnings(results),
        sentences=sentences,
        points_by_round=points.points_by_round,
        ink_on=ink_on,
    )


def write_comparison(comparison: Comparison) -> bytes:
    """Write the page that compares groups. It has no player's name."""
    title = topic_heading("beside")
    game = replace(comparison.games[0], title=title)  # a saved picture is named after it
    headings = [_("How far apart?"), *map(side_by_side.heading, comparison.shared)]
    findings = zip(headings, side_by_side.of(comparison), strict=True)
    return _rendered(
        "comparison.html",
        comparison=comparison,
        title=title,
        groups=listing(comparison.groups, sys.maxsize),
        how_to_read=side_by_side.how_to_read(),
        charts=[(page.bars(game, finding.picture, heading), finding) for heading, finding in findings],
        notes=list(filter(None, [side_by_side.played_by_one_group(comparison), *notes(comparison)])),
        player_count=sentences.player_count,
        every_share=side_by_side.every_share,
    )


def _rendered(template: str, **values: object) -> bytes:
    import jinja2

    templates = jinja2.Environment(
        loader=jinja2.PackageLoader(__name__, "."),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
    )
    html = templates.get_template(template).render(
        **values,
        page=page,
        _=_,
        language=language(),
        fitting=figure.fitting_script(),
        plotly=figure.plotly_script().read_text(encoding="utf-8"),
    )
    return html.encode()
