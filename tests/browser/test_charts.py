"""Awkward pictures, drawn by the browser on a plain page."""

import json
from importlib.resources import files

import pytest
from playwright.sync_api import expect

from tests.games import colorful, true_colors
from truehue import charts, score
from truehue.charts.figure import draw, fitting_script
from truehue.exports import exported
from truehue.results.pictures import Bar, Part, Picture, colored
from truehue.rules.palette import STANDARD

PLOTLY = str(files("plotly") / "package_data" / "plotly.min.js")
SCRIPT = fitting_script() + (files("truehue_dashboard.stage") / "browser/charts.js").read_text(
    encoding="utf-8"
)
LONG = "Maximiliana Wolfeschlegelsteinhausen-Bergerdorff van Mumford"
CHINESE = "王小明和他的朋友们一起玩" * 5
ARABIC = "عبد الرحمن بن محمد بن خلدون الحضرمي الإشبيلي التونسي (2)"
GUESS = ("guessed some", "got none ✗", "+3")

# What is drawn in a chart: each text with its box, and each bar's box.
DRAWN = """chart => {
  const box = (element) => element.getBoundingClientRect().toJSON();
  const seen = (text) => text.textContent.trim() && box(text).width && text.style.fillOpacity !== "0";
  const texts = [...chart.querySelectorAll("text")].filter(seen);
  const look = ({ style }) => ({ size: parseFloat(style.fontSize), ink: style.fill });
  return {
    box: box(chart),
    bars: [...chart.querySelectorAll(".bars path")].map(box),
    texts: texts.map((t) => ({ ...box(t), text: t.textContent, ...look(t) })),
  };
}"""


def plain(labels, columns=()):
    bars = (Bar(label, (Part(n),), f"{n}, tied", n == 1, columns) for n, label in enumerate(labels))
    return Picture(tuple(bars))


def stacked(labels, note):
    parts = tuple(colored(color, value) for color, value in zip(STANDARD, (9, 5, 2, 1, 0.1), strict=False))
    return Picture(tuple(Bar(label, parts[n % 3 :], note, n == 0) for n, label in enumerate(labels)))


PICTURES = {
    "one bar": stacked(["Ana"], "5"),
    "ten bars": stacked([f"Player {n}" for n in range(10)], "12"),
    "long names": plain([LONG] * 6),
    "a few long names": plain([LONG] * 4),
    "one long word": plain(["W" * 60, "Bo", "Cy"]),
    "scripts": plain([CHINESE, ARABIC, "שרה כהן!", "Zoë 👩‍👩‍👧", "สมชาย ใจดี", "<b>$x$ &amp;</b>"]),
    "guesses": plain(["Ana", "Christopher", "Bo", "Mary-Jane Watson", "Cy", "Di"], GUESS),
    "guesses of a long name": plain([LONG, "Bo", "Cy", "Di", "Ed", "Flo"], GUESS),
    "rounds": stacked(["1 · Who would stay calm on a sinking raft?"] * 6, "Yellow and Purple tie"),
}
NEED_THE_WHOLE_WIDTH = {"long names", "guesses", "guesses of a long name"}


def open_page(page, width, height, size=20):
    style = f"width: {width}px; height: {height}px; font: {size}px sans-serif; color: rgb(1, 2, 3)"
    page.set_content(f'<body style="margin: 0"><div class="th-chart" style="{style}"></div>')
    page.add_script_tag(path=PLOTLY)
    page.add_script_tag(content=SCRIPT)


def show(page, picture):
    chart = page.locator(".th-chart")
    chart.evaluate(
        "(chart, figure) => { chart.dataset.figure = figure; return drawCharts(document); }",
        json.dumps(draw(picture)),
    )
    return chart.evaluate(DRAWN)


def inside(inner, outer):
    """A text's box is taller than its letters, by as much as its font likes."""
    across = outer["left"] - 1 <= inner["left"] and inner["right"] <= outer["right"] + 1
    slack = inner["size"] * 0.35
    return across and outer["top"] - slack <= inner["top"] and inner["bottom"] <= outer["bottom"] + slack


def overlap(text, other):
    across = min(text["right"], other["right"]) - max(text["left"], other["left"])
    down = min(text["bottom"], other["bottom"]) - max(text["top"], other["top"])
    return across > 1 and down > text["size"] * 0.35


def faults(drawn):
    found = []
    for index, text in enumerate(drawn["texts"]):
        if not inside(text, drawn["box"]):
            found.append(f"{text['text']} is clipped")
        if any(overlap(text, other) for other in drawn["texts"][:index]):
            found.append(f"{text['text']} is on another text")
        if any(overlap(text, bar) and not inside(text, bar) for bar in drawn["bars"]):
            found.append(f"{text['text']} crosses the edge of a bar")
    return found


def letters(text):
    return "".join(text.split()).replace("\u2068", "").replace("\u2069", "")


@pytest.mark.parametrize("area", [(560, 380), (1180, 460)])
@pytest.mark.parametrize("screen", [(1024, 768), (1280, 720), (1920, 1080)])
def test_nothing_is_clipped_cut_or_overlapping(page, screen, area):
    smallest = 20 * screen[1] / 720
    open_page(page, area[0] * screen[0] / 1280, area[1] * screen[1] / 720, smallest)
    for name, picture in PICTURES.items():
        drawn = show(page, picture)
        assert faults(drawn) == [], name
        assert all(smallest - 0.01 <= text["size"] <= smallest * 1.6 + 0.01 for text in drawn["texts"]), name
        if name in NEED_THE_WHOLE_WIDTH and area[0] < 1180:
            continue
        wanted = {letters(text) for bar in picture.bars for text in (bar.label, bar.note, *bar.columns)}
        assert wanted <= {letters(text["text"]) for text in drawn["texts"]}, name


def test_a_part_has_its_name_or_its_short_name_or_none(page):
    open_page(page, 1000, 400)
    parts = tuple(Part(value, name=f"The name of {value}", short=f"N{value}") for value in (40, 5, 1))
    drawn = show(page, Picture((Bar("Ana", parts),)))
    assert [text["text"] for text in drawn["texts"]] == ["Ana", "The name of 40", "N5"]
    assert (drawn["texts"][0]["size"], drawn["texts"][0]["ink"]) == (32, "rgb(1, 2, 3)")
    assert drawn["bars"][0]["height"] <= 3 * 32  # one bar does not fill the chart
    expect(page.get_by_role("img", name="Ana: The name of 40, The name of 5, The name of 1.")).to_be_visible()


def test_texts_that_cannot_fit_are_shortened_and_the_chart_says_so(page):
    open_page(page, 560, 380)
    drawn = show(page, plain([CHINESE] * 10))
    assert faults(drawn) == []
    assert drawn["texts"][0]["text"].endswith("…")
    expect(page.locator("[data-overfull]")).to_have_count(1)
    assert show(page, Picture(()))["texts"] == []
    expect(page.locator("[data-overfull]")).to_have_count(0)


def test_a_chart_is_drawn_again_only_for_a_new_size(page):
    open_page(page, 1000, 400)
    show(page, PICTURES["rounds"])
    page.evaluate("document.querySelector('.bars').remove()")
    assert show(page, PICTURES["rounds"])["bars"] == []
    chart = page.locator(".th-chart")
    chart.evaluate("chart => { chart.style.width = '600px'; }")
    expect(page.locator("svg").first).to_have_attribute("width", "600")
    assert chart.evaluate(DRAWN)["bars"]
    assert faults(chart.evaluate(DRAWN)) == []


def test_a_small_copy_of_the_wall_has_the_same_layout(page):
    open_page(page, 1000, 400)
    page.evaluate("document.body.style.scale = 0.25")
    small = show(page, PICTURES["rounds"])
    page.evaluate("document.body.style.scale = 1")
    show(page, PICTURES["one bar"])
    whole = show(page, PICTURES["rounds"])
    assert [t["width"] * 4 for t in small["texts"]] == pytest.approx(
        [t["width"] for t in whole["texts"]], rel=0.03
    )


GAMES = [
    colorful(
        {LONG: "Red Sky", CHINESE: "Red Gray", ARABIC: "Gold Gray", "Di": "Red Sky"},
        prompts=[LONG * 3, "Sun"],
    ),
    true_colors({LONG: "m4 s2", ARABIC: "s2 m2", "Cy": "s0 n2"}, prompts=["Who would win?", CHINESE]),
]


@pytest.mark.parametrize("game", GAMES)
def test_the_reports_charts_are_whole(page, game, tmp_path):
    (tmp_path / "report.html").write_bytes(exported(game, ".html"))
    page.goto((tmp_path / "report.html").as_uri())
    for summary in page.locator("summary").all():
        summary.click()
    drawn = []
    for chart in page.locator(".chart").all():
        chart.scroll_into_view_if_needed()
        chart.locator("svg").first.wait_for()
        drawn.append(chart.evaluate(DRAWN))
    assert len(drawn) >= 4
    for chart in drawn:
        assert chart["texts"]
        assert faults(chart) == []


@pytest.mark.parametrize("game", GAMES)
def test_a_notebooks_figures_need_no_script_of_ours(page, game):
    results = score(game)
    page.add_script_tag(path=PLOTLY)
    for figure in (charts.majority(results, 1), charts.scores(results), charts.rounds(results)):
        page.evaluate("document.body.innerHTML = '<div id=plot style=width:fit-content></div>'")
        page.evaluate("figure => Plotly.newPlot('plot', figure).then(() => {})", json.loads(figure.to_json()))
        drawn = page.locator("#plot").evaluate(DRAWN)
        assert drawn["bars"]
        assert faults(drawn) == []
