import json

import pytest
import streamlit  # noqa: F401  (importing it swaps Plotly's default colors)
from hypothesis import given, settings

from tests.games import colorful, true_colors
from tests.strategies import games
from truehue import InputError, charts, score
from truehue.exports import exported

HANDS = {"Ana": "Red Gray", "Bo": "Red Gray", "Cy": "White Black", "007": "Red Black"}
RESULTS = score(colorful(HANDS, prompts=["Lava", "Monday"]))


def test_a_majority_has_a_bar_for_each_color_in_that_color():
    bars, notes = charts.majority(RESULTS, 1).data
    assert (bars.y, bars.x, bars.marker.color) == (("Red", "White"), (3, 1), ("#D8141B", "#FFFFFF"))
    assert notes.text == ("<b>3 ★</b>", "1")


def test_votes_stand_against_guesses():
    figure = charts.votes(score(true_colors({"Ana": "s2", "007": "m4", "Cy": "s0"})), 1)
    assert (figure.data[0].y, figure.data[0].x, figure.layout.yaxis.type) == (
        ("007", "Ana", "Cy"),
        (4, 2, 0),
        "category",
    )
    assert figure.data[1].text[-3:] == ("guessed some", "got none ✗", "0")


def test_the_ties_chart_has_only_the_ties():
    assert charts.ties(RESULTS).data[0].y == ("Monday", "Monday")
    assert (
        charts.ties(score(colorful({"Ana": "Red", "Bo": "Red"}))).layout.meta["title"]
        == "No round ended in a tie"
    )


def test_no_line_hides_another_and_each_stays_near_its_score():
    lines = {line.name: line.y for line in charts.scores(RESULTS).data[:-1]}
    assert {name: [round(y) for y in ys] for name, ys in lines.items()} == {
        "Ana": [0, 1, 1], "Bo": [0, 1, 1], "007": [0, 1, 1], "Cy": [0, 0, 0],
    }  # fmt: skip
    assert all(len(set(column)) == 4 for column in zip(*lines.values(), strict=True))


def test_a_class_is_no_tangle_of_lines():
    figure = charts.scores(score(colorful({f"P{n}": "Red" if n < 20 else "Sky" for n in range(30)})))
    top, average, dots, _ = figure.data
    assert (top.y, average.y[-1], dots.text) == ((0, 1), pytest.approx(2 / 3), ("30", "20", "10"))


def test_figures_keep_their_own_colors_with_streamlit_imported():
    for figure in (charts.majority(RESULTS, 1), charts.scores(RESULTS), charts.rounds(RESULTS)):
        assert "#000001" not in figure.to_json()


def test_names_and_subjects_stay_text():
    hostile = '<a href="x">$a$</a></script>'
    game = true_colors({hostile: "m4", "Bo": "s2", "Cy": "n0"}, prompts=[hostile])
    results = score(game)
    for figure in (charts.votes(results, 1), charts.scores(results), charts.rounds(results)):
        drawn = figure.to_plotly_json()
        del drawn["layout"]["meta"]
        assert "&lt;a" in json.dumps(drawn)
        assert not any(markup in json.dumps(drawn) for markup in ("<a ", "$"))
    page = exported(game, ".html").decode().partition("</main>")[0]
    for html in (page, results._repr_html_()):
        assert "&lt;a href" in html
        assert "<a href" not in html


@pytest.mark.parametrize(
    ("draw", "words"),
    [
        (lambda: charts.majority(RESULTS, 3), "rounds played are: 1 and 2"),
        (lambda: charts.votes(RESULTS, 1), "Colorful has no votes"),
        (lambda: charts.scores(RESULTS, "Owls"), "has no tables"),
        (lambda: charts.scores(score(colorful(HANDS, groups={"A": "Ana Bo", "B": "Cy 007"}))), "“A” and “B”"),
        (lambda: charts.finding(RESULTS, 99), "no finding 99"),
    ],
)
def test_a_chart_that_cannot_be_says_why(draw, words):
    with pytest.raises(InputError, match=words):
        draw()


@pytest.mark.slow
@given(games())
@settings(max_examples=25)
def test_every_chart_of_any_game_is_a_valid_figure_with_its_meaning_in_words(game):
    results = score(game)
    table, round = list(game.tables)[-1], max(game.rounds)
    figures = [
        charts.majority(results, round, table),
        charts.rounds(results, table),
        charts.scores(results, table),
    ]
    figures += [charts.ties(results), *(charts.finding(results, index) for index in results.findings.index)]
    assert all(figure.layout.meta["meaning"] for figure in figures)
