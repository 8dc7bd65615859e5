import pytest

from tests.games import colorful
from truehue import score
from truehue.results.terminal import as_json
from truehue.rules.colorful import colors_to_remove, slot, usual_rounds

TEAMS = {"Owls": "Ana Bo Cy Di", "Foxes": "Ed Flo"}


def table(hands, **options):
    return as_json(score(colorful(hands, **options)))["tables"][0]


def one_round(cards, **options):
    return table(dict(zip(["Ana", "Bo", "Cy", "Di", "Ed", "Flo"], cards.split(), strict=False)), **options)[
        "rounds"
    ][0]


@pytest.mark.parametrize(
    ("cards", "verdict", "leaders", "points"),
    [
        ("Red Red Red", "unanimous", ["Red"], [1, 1, 1]),
        ("Red Red Blue", "majority", ["Red"], [1, 1, 0]),
        ("Red Blue Gold Red Sky", "majority", ["Red"], [1, 0, 0, 1, 0]),
        ("Red Red Blue Blue Sky", "tie", ["Red", "Blue"], [0, 0, 0, 0, 0]),
        ("Red Blue Gold", "no_match", [], [0, 0, 0]),
        ("Red Red -", "unanimous", ["Red"], [1, 1, 0]),
        ("Red - -", "no_match", [], [0, 0, 0]),
        ("- - -", "no_match", [], [0, 0, 0]),
    ],
)
def test_each_category_has_one_verdict(cards, verdict, leaders, points):
    round = one_round(cards)
    assert (round["verdict"], round["leaders"], list(round["points"].values())) == (verdict, leaders, points)


def test_equal_totals_share_a_rank_and_the_win_and_the_next_rank_is_skipped():
    result = table({"Ana": "Red Sky", "Bo": "Red Sky", "Cy": "Red Gold", "Di": "Blue Pink"})
    assert [(row["name"], row["points"], row["rank"]) for row in result["standings"]] == [
        ("Ana", 2, 1), ("Bo", 2, 1), ("Cy", 1, 3), ("Di", 0, 4),
    ]  # fmt: skip
    assert result["winners"] == ["Ana", "Bo"]


def test_if_nobody_scored_all_share_the_win():
    result = table({"Ana": "Red", "Bo": "Blue"})
    assert (result["winners"], result["cooperative"]) == (["Ana", "Bo"], False)


def test_all_unanimous_wins_together_and_each_round_keeps_its_points():
    result = table({"Ana": "Red Sky", "Bo": "Red Sky", "Cy": "Red Sky"})
    assert (result["cooperative"], result["standings"], result["winners"]) == (True, [], ["Ana", "Bo", "Cy"])
    assert result["rounds"][1]["points"] == {"Ana": 1, "Bo": 1, "Cy": 1}


@pytest.mark.parametrize(
    ("ana", "bo", "cy", "together"),
    [
        ("Red Sky", "Red Sky", "Red Gold", False),
        ("Red Sky", "Red Sky", "- -", True),
        ("Red -", "Red -", "Red -", True),
        ("Red Sky", "Red -", "Red -", False),
        ("- -", "- -", "- -", False),
    ],
)
def test_a_stray_card_cancels_winning_together_and_sitting_out_does_not(ana, bo, cy, together):
    result = table({"Ana": ana, "Bo": bo, "Cy": cy})
    assert result["cooperative"] is together
    assert not together or result["winners"] == ["Ana", "Bo", "Cy"]


@pytest.mark.parametrize(
    ("cards", "verdict", "points"),
    [
        ("Red+Blue Blue+Red", "unanimous", [1, 1]),
        ("Red+Blue Red+Gold Red+Sky", "majority", [1, 1, 1]),
        ("Red+Blue Gold+Red Sky+Pink", "majority", [1, 1, 0]),
        ("Red+Blue Red+Blue Sky+Pink", "tie", [0, 0, 0]),
        ("Red+Red Blue+Gold", "majority", [1, 0]),
        ("Red Red+Gold", "majority", [1, 1]),
        ("Red+Blue Sky+Gold", "no_match", [0, 0]),
    ],
)
def test_double_colors_are_counted_together(cards, verdict, points):
    round = one_round(cards, double=True)
    assert (round["verdict"], list(round["points"].values())) == (verdict, points)


@pytest.mark.parametrize(
    ("owls", "points"),
    [("Red Red Red Sky", 3), ("Red Red Sky Sky", 2), ("Red Sky Gold -", 0), ("Red Red Red Red", 4)],
)
def test_a_team_scores_its_largest_set_whatever_the_other_team_played(owls, points):
    assert one_round(f"{owls} Red Gold", groups=TEAMS, grouping="teams")["points"] == {
        "Owls": points,
        "Foxes": 0,
    }


def test_a_team_counts_all_its_double_cards():
    cards = "Red+Sky Gold+Red Red+Pink Sky+Blue Red+Sky Sky+Red"
    assert one_round(cards, groups=TEAMS, grouping="teams", double=True)["points"] == {"Owls": 3, "Foxes": 2}


def test_teams_rank_by_their_share_of_the_possible_points():
    hands = {
        "Ana": "Red Sky",
        "Bo": "Red Sky",
        "Cy": "Red Sky",
        "Di": "Gold -",
        "Ed": "Pink Red",
        "Flo": "Pink -",
    }
    assert table(hands, groups=TEAMS, grouping="teams")["standings"] == [
        {"name": "Foxes", "points": 2, "rank": 1, "possible": 2},
        {"name": "Owls", "points": 6, "rank": 2, "possible": 7},
    ]


def test_a_team_with_nothing_possible_has_a_share_of_nothing():
    hands = {"Ana": "Red", "Bo": "Sky", "Cy": "Gold", "Di": "Pink", "Ed": "Red", "Flo": "-"}
    assert table(hands, groups=TEAMS, grouping="teams")["winners"] == ["Owls", "Foxes"]


def test_a_unanimous_room_of_teams_wins_together():
    hands = dict.fromkeys(["Ana", "Bo", "Cy", "Di", "Ed", "Flo"], "Red")
    assert table(hands, groups=TEAMS, grouping="teams")["winners"] == list(hands)


def test_each_table_is_a_game_of_its_own():
    hands = {"Ana": "Red", "Bo": "Red", "Cy": "Sky", "Di": "Gold", "Ed": "Sky", "Flo": "Sky"}
    results = score(colorful(hands, groups=TEAMS))
    tables = [(each["name"], each["winners"], each["cooperative"]) for each in as_json(results)["tables"]]
    assert tables == [("Owls", ["Ana", "Bo"], False), ("Foxes", ["Ed", "Flo"], True)]
    assert results._scored.room[1].leaders == ("Sky",)


@pytest.mark.parametrize(
    ("ana", "options", "warnings"),
    [
        ("Red Red", {}, ["Round 2: Ana has already played Red."]),
        ("Red Red", {"cards_return": True}, []),
        ("Gold Red", {"removed": ["Gold"]}, ["Round 1: Ana played Gold, which was removed."]),
    ],
)
def test_a_spent_or_removed_color_is_pointed_out_and_still_scores(ana, options, warnings):
    results = score(colorful({"Ana": ana, "Bo": "Sky Red"}, **options))
    assert results.warnings == warnings
    assert list(results.standings["points"]) == [1, 1]


def test_one_card_or_one_color_twice_is_pointed_out_in_double_colors():
    results = score(colorful({"Ana": "Red+Red", "Bo": "Sky"}, double=True))
    assert results.warnings == ["Round 1: Ana laid Red twice.", "Round 1: Bo laid only one card, Sky."]


def test_many_warnings_come_as_a_summary():
    warnings = score(colorful({"Ana": "Red " * 10, "Bo": "Sky " * 10})).warnings
    assert warnings[2:] == ["A rule was broken 16 more times. All is scored as played."]


def test_a_round_that_is_not_wholly_entered_is_not_judged():
    results = score(colorful({"Ana": "Red Sky", "Bo": "Red ?"}))
    assert list(results.rounds["round"]) == [1]
    assert results.warnings == ["Round 2 is not wholly entered, and is left out."]


@pytest.mark.parametrize(
    ("players", "double", "cards_return", "rounds", "removed"),
    [
        (2, False, False, 5, 5),
        (5, False, False, 5, 5),
        (6, False, False, 6, 5),
        (10, False, False, 10, 5),
        (11, False, False, 11, 0),
        (12, False, False, 12, 0),
        (13, False, False, 5, 5),
        (6, True, False, 6, 0),
        (8, True, False, 7, 0),
        (12, True, True, 12, 0),
        (12, False, True, 12, 5),
    ],
)
def test_the_rounds_and_the_removed_colors_follow_the_room(players, double, cards_return, rounds, removed):
    assert usual_rounds(players, 15, double=double, cards_return=cards_return) == rounds
    assert colors_to_remove(rounds, 15, double=double, cards_return=cards_return) == removed


def test_a_small_palette_keeps_a_hand_of_ten():
    assert [colors_to_remove(5, colors, double=False, cards_return=False) for colors in (8, 12, 20)] == [
        0,
        2,
        5,
    ]


def test_the_last_slot_serves_every_later_round():
    assert [slot(number) for number in (1, 2, 3, 4, 5, 12)] == [0, 1, 2, 3, 3, 3]
