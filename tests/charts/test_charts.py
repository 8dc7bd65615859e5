import json

import pytest
import streamlit  # noqa: F401  (importing it swaps Plotly's default colors)
from hypothesis import given, settings

from tests.games import colorful, true_colors
from tests.strategies import games
from truehue import InputError, charts, score
from truehue.charts.figure import alt_text, draw, pages
from truehue.exports import exported
from truehue.results import running
from truehue.results.outcomes import Scored
from truehue.results.pictures import Bar, Part, Picture

HANDS = {"Ana": "Red Gray", "Bo": "Red Gray", "Cy": "White Black", "007": "Red Black"}
RESULTS = score(colorful(HANDS, prompts=["Lava", "Monday"]))


def test_a_majority_has_a_bar_for_each_color_in_that_color():
    bars, notes = charts.majority(RESULTS, 1).data[:2]
    assert (bars.y, bars.x, bars.marker.color) == (("Red", "White"), (3, 1), ("#D8141B", "#FFFFFF"))
    assert notes.text == ("<b>3 ★</b>", "1")


def test_votes_stand_against_guesses():
    figure = charts.votes(score(true_colors({"Ana": "s2", "007": "m4", "Cy": "s0"})), 1)
    assert (figure.data[0].y, figure.data[0].x, figure.layout.yaxis.type) == (
        ("007", "Ana", "Cy"),
        (4, 2, 0),
        "category",
    )
    columns = (figure.layout.yaxis3, figure.layout.yaxis4)
    assert [column.ticktext[-1] for column in columns] == ["guessed some", ""]


def test_the_ties_chart_has_only_the_ties():
    assert charts.ties(RESULTS).data[0].y == ("Monday", "Monday")
    assert (
        charts.ties(score(colorful({"Ana": "Red", "Bo": "Red"}))).layout.meta["title"]
        == "No round ended in a tie"
    )


def running_scores(game, picture=running.points):
    return picture(game, Scored(game).tables[0])


def stacks(picture):
    return [(bar.label, [(p.name, p.value) for p in bar.parts], bar.note, bar.strong) for bar in picture.bars]


def test_scores_are_stacked_from_the_winning_colors_best_first():
    game = colorful({"Ana": "Red Gray", "Bo": "Red Sky", "Cy": "White Sky", "Di": "- Black"})
    assert stacks(running_scores(game)) == [
        ("Bo", [("Red", 1), ("Sky", 1)], "2", True),
        ("Ana", [("Red", 1)], "1", False),
        ("Cy", [("Sky", 1)], "1", False),
        ("Di", [], "0", False),
    ]
    bars = charts.scores(score(game)).data[0]
    assert (bars.y, bars.base, bars.marker.color[0]) == (("Bo", "Bo", "Ana", "Cy"), (0, 1, 0, 0), "#D8141B")


def test_nobody_leads_before_anybody_has_scored():
    assert not any(bar.strong for bar in running_scores(colorful({"Ana": "Red", "Bo": "Sky"})).bars)


def test_a_teams_bar_is_its_share_in_the_color_that_it_matched():
    hands = {"A": "Red", "B": "Red", "C": "Red", "D": "Gray", "E": "Sky", "F": "Sky"}
    game = colorful(hands, groups={"Owls": "A B C D", "2": "E F"}, grouping="teams")
    assert stacks(running_scores(game)) == [
        ("Team 2", [("Sky", 1)], "2 of 2 (100%)", True),
        ("Owls", [("Red", 0.75)], "3 of 4 (75%)", False),
    ]


def test_true_colors_scores_are_stacked_from_the_points_for_each_guess():
    assert stacks(running_scores(true_colors({"Ana": "s2 m4", "Bo": "m4 n0", "Cy": "s0 s2"}))) == [
        ("Bo", [("+3", 3), ("+3", 3)], "6", True),
        ("Ana", [("+1", 1), ("+3", 3)], "4", False),
        ("Cy", [("+1", 1)], "1", False),
    ]


def test_right_guesses_do_not_tell_who_got_no_votes():
    one = true_colors({"Ana": "n2", "Bo": "m4", "Cy": "n0", "Di": "s2"})
    other = true_colors({"Ana": "n2", "Bo": "m4", "Cy": "s2", "Di": "n0"})
    picture = running_scores(one, running.right_guesses)
    assert picture == running_scores(other, running.right_guesses)
    assert stacks(picture) == [
        ("Ana", [], "0", False),
        *((name, [("✓", 1)], "1", False) for name in ("Bo", "Cy", "Di")),
    ]


@pytest.mark.parametrize(("bars", "sizes"), [(0, [0]), (10, [10]), (11, [6, 5]), (31, [8, 8, 8, 7])])
def test_pages_are_even_and_on_one_scale(bars, sizes):
    picture = Picture(tuple(Bar(str(n), (Part(n + 1),)) for n in range(bars)))
    paged = pages(picture, 10)
    assert [len(page.bars) for page in paged] == sizes
    assert tuple(bar for page in paged for bar in page.bars) == picture.bars
    assert {page.full for page in paged} == {max(1, bars)}


def test_the_meaning_has_every_bar_in_words():
    starred = Bar("Bo", (Part(4),), "4 ★", columns=("guessed most", "", "+3"))
    unnoted = Bar("Cy", (Part(1, name="most"), Part(1, name="Sam L.")))
    assert alt_text(Picture((starred, unnoted))) == "Bo: 4 (the most), guessed most, +3. Cy: most, Sam L."


def test_two_bars_with_one_label_stay_two():
    assert len(set(draw(Picture((Bar("Sun", (Part(1),)),) * 2))["data"][0]["y"])) == 2


def test_figures_keep_their_own_colors_with_streamlit_imported():
    for figure in (charts.majority(RESULTS, 1), charts.scores(RESULTS), charts.rounds(RESULTS)):
        assert "#000001" not in figure.to_json()


def test_names_and_subjects_stay_text():
    hostile = '<a href="x">$a$%{meta}</a></script>'
    game = true_colors({hostile: "m4", "Bo": "s2", "Cy": "n0"}, prompts=[hostile])
    results = score(game)
    for figure in (charts.votes(results, 1), charts.scores(results), charts.rounds(results)):
        drawn = figure.to_plotly_json()
        del drawn["layout"]["meta"]
        assert "&lt;a" in json.dumps(drawn)
        assert not any(markup in json.dumps(drawn) for markup in ("<a ", "$", "%{"))
    page = exported(game, ".html").decode().partition("</main>")[0]
    for html in (page, results._repr_html_()):
        assert "&lt;a href" in html
        assert "<a href" not in html


@pytest.mark.parametrize(
    ("chart", "words"),
    [
        (lambda: charts.majority(RESULTS, 3), "rounds played are: 1 and 2"),
        (lambda: charts.votes(RESULTS, 1), "Colorful has no votes"),
        (lambda: charts.scores(RESULTS, "Owls"), "has no tables"),
        (lambda: charts.scores(score(colorful(HANDS, groups={"A": "Ana Bo", "B": "Cy 007"}))), "“A” and “B”"),
        (lambda: charts.finding(RESULTS, 99), "no finding 99"),
    ],
)
def test_a_chart_that_cannot_be_says_why(chart, words):
    with pytest.raises(InputError, match=words):
        chart()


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
