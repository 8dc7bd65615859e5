"""One HTML file that opens offline and prints: the recap, and folded below it the whole game."""

from importlib.resources import files
from itertools import groupby

from truehue.charts import figure, page
from truehue.results import points, sentences
from truehue.results.findings import find
from truehue.results.findings.finding import topic_heading
from truehue.results.outcomes import Scored
from truehue.results.recap import recap
from truehue.results.warnings import warnings
from truehue.rules.palette import ink_on
from truehue.words import LOCALE, _


def write_report(results: Scored) -> bytes:
    import jinja2

    source = (files(__name__) / "report.html").read_text(encoding="utf-8")
    template = jinja2.Template(source, autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True)
    html: str = template.render(
        results=results,
        game=results.game,
        recap=recap(results),
        topics=[
            (topic_heading(topic), list(found)) for topic, found in groupby(find(results), lambda f: f.topic)
        ],
        warnings=warnings(results),
        page=page,
        sentences=sentences,
        points=points,
        _=_,
        language=LOCALE.language,
        ink_on=ink_on,
        fitting=figure.fitting_script(),
        plotly=(files("plotly") / "package_data" / "plotly.min.js").read_text(encoding="utf-8"),
    )
    return html.encode()
