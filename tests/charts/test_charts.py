import json
import re

import pytest
import streamlit  # noqa: F401  (importing it swaps Plotly's default colors)
from hypothesis import given, settings

from tests.games import colorful, true_colors
from tests.rooms import played_room
from tests.strategies import games
from truehue import InputError, charts, score
from truehue.charts import page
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
    assert charts.ties(RESULTS).data[-1].text == (
        "<b>Monday</b>",
        "<b>Gray 2</b>",
        "<b>Black 2</b>",
        "One more for Gray, and <b>Ana and Bo</b> would have shared the win.",
    )
    assert (
        charts.ties(score(colorful({"Ana": "Red", "Bo": "Red"}))).layout.meta["title"]
        == "No round ended in a tie"
    )


def test_the_race_has_each_players_true_totals_and_level_lines_stay_apart():
    figure = charts.race(score(true_colors({"Ana": "s2 m4", "Bo": "m4 n0", "Cy": "s0 s2", "Di": "n2 s2"})))
    assert [(line.name, line.y) for line in figure.data] == [
        ("Bo", (0, 3, 6)),
        ("Ana", (0, 1, 4)),
        ("Cy", (0, 0, 1)),
        ("Di", (0, 0, 1)),
    ]
    floors = {figure.layout[f"yaxis{(line.yaxis or 'y')[1:]}"].range[0] for line in figure.data}
    assert len(floors) == 4
    assert [label.text for label in figure.layout.annotations] == ["<b>Bo 6</b>", "Ana 4", "Cy 1", "Di 1"]
    assert all("%{y}" in line.hovertemplate for line in figure.data)


def test_the_race_has_a_line_for_each_team_and_for_each_of_a_hall():
    teams = colorful(HANDS, groups={"Owls": "Ana Bo", "2": "Cy 007"}, grouping="teams")
    assert [(line.name, line.y) for line in charts.race(score(teams)).data] == [
        ("Owls", (0, 2, 4)),
        ("Team 2", (0, 0, 2)),
    ]
    assert len(charts.race(score(played_room("colorful", 150, 5))).data) == 150


@pytest.mark.parametrize(("players", "rounds"), [(13, 2), (28, 5), (86, 23), (150, 5), (1000, 5), (1000, 60)])
def test_columns_stay_on_their_canvas_and_count_everybody(players, rounds):
    game = played_room("colorful", players, rounds, cards_return=True)
    chart = page.columns(game, Scored(game).tables[0])
    boxes, dots, _texts = chart["data"]
    assert min([*boxes["base"], *boxes["y"], *dots["x"], *dots["y"]]) >= 0
    assert max(left + width for left, width in zip(boxes["base"], boxes["x"], strict=True)) <= 44.01
    hovers = [text.partition(": ")[2] for text in (*boxes["hovertext"], *dots["hovertext"]) if text]
    counted = [re.search(r"(\d+) more", text) for text in hovers]
    named = [len(re.split(", | and ", text)) for text in hovers]
    assert sum(named) + sum(int(more[1]) - 1 for more in counted if more) == players


def test_half_is_named_where_the_edge_of_a_saved_chart_cannot_cut_it():
    assert [label.text for label in charts.majority(RESULTS, 2).layout.annotations] == ["half"]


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
    assert stacks(picture) == [(name, [("✓", 1)], "1", False) for name in ("Bo", "Cy", "Di")]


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
    for figure in (
        charts.votes(results, 1),
        charts.scores(results),
        charts.rounds(results),
        charts.race(results),
    ):
        drawn = figure.to_plotly_json()
        del drawn["layout"]["meta"]
        assert "&lt;a" in json.dumps(drawn)
        assert not any(markup in json.dumps(drawn) for markup in ("<a ", "$", "%{meta"))
    report = exported(game, ".html").decode().partition("</main>")[0]
    for html in (report, results._repr_html_()):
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
        charts.race(results, table),
    ]
    figures += [charts.ties(results), *(charts.finding(results, index) for index in results.findings.index)]
    assert all(figure.layout.meta["meaning"] for figure in figures)
