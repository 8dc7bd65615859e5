"""The show: what each screen says, and how it builds up."""

import re
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from tests.dashboard.facilitator import Facilitator
from tests.games import colorful, true_colors
from tests.rooms import names, new_room, played_room
from truehue.audience import for_the_room
from truehue.audience.naming import kindly
from truehue.audience.showing import Podium
from truehue.game.stage import Stage, go
from truehue.game.steps import Step
from truehue.rules.palette import STANDARD
from truehue.rules.tally import rank


def laid(**counts):
    cards = [color for color, count in counts.items() for _ in range(count)]
    return colorful(dict(zip(names(len(cards)), cards, strict=True)), prompts=["Monday"])


def shown(game, phase="reveal", round=1, **stage):
    revealed = frozenset(range(1, round + 1))
    return for_the_room(game, Stage(Step(phase, round), revealed, **stage))


def ending(game):
    stage = go(game, Stage(), Step("results"))
    return [for_the_room(game, stage.on_screen(n)) for n in range(for_the_room(game, stage).screens)]


@pytest.mark.parametrize(
    ("counts", "title", "sentence", "flood"),
    [
        (
            {"Blue": 11, "Gray": 10, "Red": 7},
            "Monday is Blue",
            "11 of 28, one ahead of Gray. The most, but not half. A point each!",
            ["Blue"],
        ),
        ({"Blue": 2, "Gray": 1, "Red": 1}, "Monday is Blue", "2 of 4. Exactly half. A point each!", ["Blue"]),
        ({"Blue": 3, "Gray": 1}, "Monday is Blue", "3 of 4. More than half. A point each!", ["Blue"]),
        ({"Blue": 3}, "Monday is Blue", "Everybody agrees! A point each!", ["Blue"]),
        ({"Blue": 2, "Red": 2}, "Monday splits the room", "", ["Red", "Blue"]),
        ({"Blue": 1, "Red": 1}, "No two alike!", "No color was chosen twice. Nobody scores.", [""]),
    ],
)
def test_each_verdict_has_its_own_words_and_colors(counts, title, sentence, flood):
    verdict = shown(laid(**counts))
    assert (verdict.title, verdict.sentence, [color.name for color in verdict.flood]) == (
        title,
        sentence,
        flood,
    )
    assert bool(verdict.confetti) == (len(counts) == 1)


def test_with_double_colors_half_is_half_of_the_players():
    game = colorful({"Ana": "Red+Sky", "Bo": "Red+Gold", "Cy": "Red+Lime", "Di": "Pink+Gray"}, double=True)
    assert (shown(game).sentence, shown(game).body.picture.line[0]) == (
        "3 of 4. More than half. A point each!",
        2,
    )


def test_a_tie_says_who_stood_where_and_what_it_cost():
    game = colorful({"Ana": "Red Sky", "Bo": "Red Gold", "Cy": "Blue Sky", "Di": "Lime Gold"})
    split = shown(game, round=2).body.split
    assert [(side.color.name, side.count, side.names) for side in split.sides] == [
        ("Sky", "2", "Ana and Cy"),
        ("Gold", "2", "Bo and Di"),
    ]
    assert str(split.banner) == "A tie: nobody scores. One more Sky, and Ana would lead."
    assert str(shown(laid(Red=3, Sky=3, Gold=1)).body.split.banner).endswith(
        "6 players were one card from a point."
    )


@given(st.lists(st.integers(1, 60), min_size=1, max_size=8).filter(lambda counts: sum(counts) > 1))
def test_a_reveal_takes_three_to_six_seconds_and_its_bars_grow_in_the_palettes_order(counts):
    played = {color.name: count for color, count in zip(STANDARD[::-1], counts, strict=False)}
    reveal = shown(laid(**played), secret=True)
    labels, growth = [bar.label for bar in reveal.body.padded.bars], reveal.body.growth
    assert 3 <= reveal.build_up.seconds <= 6
    standing = [label for _, label in sorted(zip(growth.slots, labels, strict=True))]
    assert standing == [color.name for color in STANDARD if color.name in labels]
    assert len(standing) >= 5  # or a single bar would tell that it is unanimous
    assert set(growth.steps[0][1]) == {0}
    assert {label: n for label, n in zip(labels, growth.steps[-1][1], strict=True) if n} == played
    assert growth.steps[-1][0] < reveal.build_up.seconds
    assert [bar.label for bar in reveal.body.picture.bars] == labels[: len(played)]
    assert reveal.body.picture.span == 0


def test_cards_that_lie_face_up_take_two_seconds_and_do_not_turn():
    reveal = shown(laid(Red=3, Sky=2))
    assert reveal.build_up.seconds == 2
    assert {tile.at for row in reveal.body.beside.rows for tile, _ in row.tiles} == {None}


@pytest.mark.parametrize(("second", "before_the_beat"), [(11, (10, 10)), (10, (10, 9)), (9, (9, 9))])
def test_in_a_close_round_two_deciding_cards_come_last_after_a_beat(second, before_the_beat):
    reveal = shown(laid(Blue=11, Gray=second, Red=4))
    level, next_to_last, last = reveal.body.growth.steps[-3:]
    assert (level[1][:2], next_to_last[0] - level[0] >= 1) == (before_the_beat, True)
    assert sum(last[1]) - sum(level[1]) == 2


def test_a_clear_round_has_no_beat():
    assert [text for _, text in shown(laid(Blue=20, Gray=5)).build_up.captions] == ["Here come the cards…"]


def test_next_during_a_build_up_jumps_to_its_verdict_and_back_does_not_wait(at):
    host = at(played_room("colorful", 4, 2)).type("→")
    assert host.screen.select("[data-plays]")
    host.send({"do": "Next"}, duringBuildUp=True)
    assert (host.step, host.screen.select("[data-plays]")) == ("reveal 1", [])
    assert (host.type("→←").step, host.screen.select("[data-plays]")) == ("reveal 1", [])


@pytest.mark.parametrize("way", ["stars", "cup", "cards"])
def test_a_question_at_eight_tables_is_three_screens_after_its_prompt(at, way):
    host = at(played_room("true-colors", 48, 2, grouping="tables", way=way), "prompt")
    assert len(host.screen.select(".moves li")) == 4
    assert [host.type("→").step for _ in range(4)] == ["entry 1", "reveal 1", "scores 1", "prompt 2"]


@pytest.mark.parametrize("players", [9, 48, 72])
@pytest.mark.parametrize("way", ["stars", "cup"])
def test_all_tables_turn_on_one_screen_in_three_to_six_seconds(players, way):
    game = played_room("true-colors", players, 2, grouping="tables", way=way)
    reveal = shown(game)
    times = [card.at for card in reveal.body.cards]
    assert (len(times), reveal.pages, sorted(set(times))) == (len(game.tables), 1, times)
    assert 3 <= reveal.build_up.seconds <= 6
    assert len({card.colors for card in reveal.body.cards}) == len(game.tables)


def test_the_tables_race_by_their_share_in_colors_that_are_no_cards():
    hands = {"Ana": "Red Sky ?", "Bo": "Red Gold ?", "Cy": "Red Red ?", "Di": "Sky Red ?", "Ed": "Red Red ?"}
    scores = shown(colorful(hands, groups={"Owls": "Ana Bo", "Foxes": "Cy Di Ed"}), "scores", 2)
    bars = scores.body.picture.bars
    assert (scores.title, scores.body.growth.slots) == ("Now in the lead: Foxes", (1, 0))
    assert [(bar.label, bar.note) for bar in bars] == [("Foxes", "5 of 6 (83%)"), ("Owls", "2 of 4 (50%)")]
    assert not {bar.parts[0].hex for bar in bars} & {color.hex for color in STANDARD}


def test_a_table_of_true_colors_is_told_whether_they_knew_it():
    game = true_colors({"Ana": "m4 s4", "Bo": "s2 s2", "Cy": "n0 n0"})
    assert [shown(game, round=n).title for n in (1, 2)] == ["Ana knew it!", "Ana, surprise!"]


HANDS = {
    "Ana": "Red Sky Gold ?",
    "Bo": "Red Blue Gray ?",
    "Cy": "Lime Blue Gray ?",
    "Di": "Pink Lime Gray ?",
    "Ed": "Sky Red Red ?",
}


@pytest.mark.parametrize(
    ("round", "title", "sentence"),
    [
        (1, "Ana and Bo share the lead", "Everybody can still win. 3 rounds to go."),
        (2, "Bo pulls ahead", "Everybody can still win. 2 rounds to go."),
        (3, "Bo keeps the lead", "Cy can still catch up. 1 round to go."),
    ],
)
def test_the_scores_say_what_changed_and_who_can_still_win(round, title, sentence):
    scores = shown(colorful(HANDS), "scores", round)
    assert (scores.title, scores.sentence) == (title, sentence)


def test_bars_overtake_one_another():
    chart = shown(colorful(HANDS), "scores", 3).body
    assert [bar.label for bar in chart.picture.bars] == ["Bo", "Cy", "Ana", "Di", "Ed"]
    assert chart.growth.slots == (0, 2, 1, 3, 4)
    assert [lengths for _, lengths, _ in chart.growth.steps] == [(2, 1, 1, 0, 0), (3, 2, 1, 1, 0)]


def test_a_class_stands_in_columns_where_those_behind_have_no_names():
    hands = ["Red Sky ?"] * 14 + ["Red Gold ?"] * 10 + ["Lime Pink ?"] * 6
    columns = shown(colorful(dict(zip(names(30), hands, strict=True))), "scores", 2).body.picture
    assert {
        total: Counter((bool(m.name), m.gain) for m in marks) for total, marks in columns.marks.items()
    } == {
        0: {(False, 0): 6},
        1: {(False, 0): 10},
        2: {(True, 1): 14},
    }
    assert columns.hex == STANDARD[5].hex


@pytest.mark.parametrize(
    ("points", "named"),
    [
        ([5, 4, 3, 2, 1, 0], [5, 4, 3]),
        ([5, 4, 4, 4, 1, 0], [5]),
        ([1, 1, 1], [1, 1, 1]),
        ([0, 0, 0], []),
        ([2] * 26 + [1, 0], []),
        (range(30), list(range(29, 14, -1))),
    ],
)
def test_kind_names_whole_ranks_within_the_top_half_and_never_all_but_a_few(points, named):
    assert [each.points for each in kindly(rank(dict(zip(names(30), points, strict=False))))] == named


def test_true_colors_at_one_table_races_from_its_third_round():
    game = played_room("true-colors", 5, 10)
    assert [type(shown(game, "scores", n).body.picture).__name__ for n in (2, 3)] == ["Picture", "Race"]


@pytest.mark.parametrize(
    ("game", "steps"),
    [
        (colorful({"Ana": "Red Sky Gold", "Bo": "Red Sky Lime"}), ["prompt 2", "scores 2"]),
        (colorful({"Ana": "Red Sky Gold", "Bo": "Blue Lime Gold"}), ["prompt 2", "prompt 3"]),
        (true_colors({"Ana": "s4 m4 m4", "Bo": "m2 s2 s2", "Cy": "m0 n0 n0"}), ["prompt 2", "scores 2"]),
    ],
)
def test_scores_with_nothing_to_say_are_passed_over_both_ways(tmp_path, game, steps):
    game = replace(game, settings=replace(game.settings, reveal_each_round=True, already_played=False))
    for number, step in enumerate(steps, 1):
        stage = Stage(Step("reveal", number), frozenset(range(1, number + 1)))
        host = Facilitator(tmp_path / str(number), game, stage)
        assert (host.type("→").step, host.type("←").step) == (step, f"reveal {number}")


def test_the_ties_have_their_counts_and_cost_and_with_kind_only_names():
    rows = {"Ana": "m3 m6", "Bo": "s3 s1", "Cy": "s2 s1", "Di": "n0 n0"}
    (tie,), (kind,) = (ending(true_colors(rows, kindness=k))[1].body.picture.ties for k in (False, True))
    assert [(share.label, share.is_level) for share in tie.shares] == [
        ("Ana 3", True),
        ("Bo 3", True),
        ("Cy 2", False),
    ]
    assert tie.cost.text == "One more for Bo, and Di would have won alone."
    assert ([(share.label, share.count) for share in kind.shares], kind.cost.text) == (
        [("Ana", 1), ("Bo", 1)],
        "",
    )


def test_each_team_has_its_shape_its_points_and_its_names_on_the_podium():
    hands = {"Ana": "Red", "Bo": "Red", "Cy": "Red", "Di": "Sky"}
    game = colorful(hands, groups={"Owls": "Ana Bo", "Foxes": "Cy Di"}, grouping="teams")
    headings = [(row.heading.label, row.heading.status) for row in shown(game).body.beside.rows]
    assert headings == [("●\u00a0Owls", "+2"), ("■\u00a0Foxes", "+0")]
    assert ending(game)[-1].body.places[0].members.text == "Ana and Bo"


@pytest.mark.parametrize("kind", ["colorful", "true-colors"])
@pytest.mark.parametrize(
    ("players", "grouping"), [(4, "room"), (28, "room"), (28, "tables"), (150, "room"), (150, "tables")]
)
def test_the_ending_is_at_most_five_screens_with_the_podium_last(kind, players, grouping):
    game = played_room(kind, players, 5, grouping=grouping)
    screens = ending(game)
    assert len(screens) <= 5
    assert [bool(screen.confetti) for screen in screens] == [False] * (len(screens) - 1) + [True]
    assert ("Who thinks alike" in [screen.title for screen in screens]) == (kind == "colorful")
    if grouping == "tables":  # a click on a table opens its awards
        stage = go(game, Stage(), Step("results"))
        screens = [for_the_room(game, stage.on_screen(len(screens) - 2, table)) for table in game.tables]
    awards = [screen for screen in screens if "awards" in str(screen.title)]
    named = {
        name for screen in awards for card in screen.body.cards for name in re.split(", | and ", card.title)
    }
    assert named == ({p.name for p in game.players} if players <= 60 or grouping == "tables" else set())


def test_tables_stand_on_the_podium_by_their_share():
    hands = {
        "Ana": "Red Sky",
        "Bo": "Red Sky",
        "Cy": "Red Gold",
        "Di": "Red Red",
        "Ed": "Red Sky",
        "Flo": "- Lime",
    }
    last = ending(colorful(hands, groups={"Foxes": "Di Ed Flo", "Owls": "Ana Bo Cy"}))[-1]
    assert last.title == "Owls win"
    assert [
        (place.ordinal, place.names.text, place.total, place.members.text) for place in last.body.places
    ] == [
        ("1st", "Owls", "5 of 6 (83%)", "Ana, Bo and Cy"),
        ("2nd", "Foxes", "2 of 5 (40%)", "Di, Ed and Flo"),
    ]


@given(
    st.lists(
        st.lists(st.sampled_from(["Red", "Red", "Sky", "Gold"]), min_size=3, max_size=3),
        min_size=3,
        max_size=16,
    ),
    st.booleans(),
)
def test_the_podium_never_leaves_exactly_one_player_unnamed(cards, kindness):
    game = colorful(dict(zip(names(16), map(" ".join, cards), strict=False)), kindness=kindness)
    body = ending(game)[-1].body
    assume(isinstance(body, Podium))
    named = {name for place in body.places for name in re.split(", | and ", place.names.text)}
    assert len({player.name for player in game.players} - named) != 1
    assert [place.ordinal for place in body.places] == ["1st", "2nd", "3rd", "4th"][: len(body.places)]
    assert not any("players" in place.names.text for place in body.places[1:])


def test_third_place_comes_first():
    places = ending(colorful(HANDS))[-1].body.places
    assert [place.names.text for place in sorted(places, key=lambda place: place.at)] == [
        "Ed",
        "Ana and Di",
        "Cy",
        "Bo",
    ]


@pytest.mark.parametrize("cards", ["Red Red Red", "Red Red Sky"])
def test_after_a_shared_win_one_more_round_is_one_click(at, cards):
    host = at(colorful(dict(zip(names(3), cards.split(), strict=True))), "results", 0).to_the_end()
    assert (host.click("One more round").step, len(host.game.rounds)) == ("prompt 2", 2)


def test_after_a_clear_win_it_is_not_offered(at):
    assert "One more round" not in at(colorful(HANDS), "results", 0).to_the_end().seen


@pytest.mark.parametrize(("players", "second_step"), [(5, "removal 0"), (30, "seating 0")])
def test_a_family_is_not_told_where_to_sit(at, players, second_step):
    assert at(new_room("colorful", players, 5), "welcome", 0).type("→").step == second_step


@pytest.mark.parametrize("command", ["Back", "Undo"])
def test_back_or_undo_during_a_reveal_leaves_its_cards_face_down(at, command):
    host = at(new_room("colorful", 28, 2)).type("rB→").send({"do": command}, duringBuildUp=True)
    assert (host.step, host.face_up, host.stage.revealed) == ("entry 1", [], set())


def test_next_turns_the_pages_of_the_tables_winners(at):
    host, seen = at(played_room("colorful", 150, 2, grouping="tables"), "results", 0), ""
    while "The end" not in host.seen:
        seen += host.type("→").on_the_wall
    assert all(f"Table {number} " in seen for number in range(1, 26))


@pytest.mark.parametrize(
    ("hands", "steps"),
    [
        (["Red Sky"] * 3 + ["Lime Sky"], ["Ana, Bo and Chloé", "Dev"]),
        (["Red", "Red", "Sky", "Gold"], ["Ana and Bo"]),
        (["Red Sky"] * 27 + ["Red Gold"], ["27 players"]),
        (
            ["Red Sky Gold"] * 2 + ["Red Sky Lime", "Red Sky Pink", "Red Sky Blue"],
            ["Ana and Bo", "Chloé, Dev and Eli"],
        ),
    ],
)
def test_who_stands_on_the_podium(hands, steps):
    game = colorful(dict(zip(names(len(hands)), hands, strict=True)))
    assert [place.names.text for place in ending(game)[-1].body.places] == steps


def test_a_table_that_sat_out_is_not_celebrated():
    game = colorful({"Ana": "Red", "Bo": "Red", "Cy": "-", "Di": "-"}, groups={"1": "Ana Bo", "2": "Cy Di"})
    opened = for_the_room(game, Stage(Step("results"), frozenset({1}), screen=1, table="2"))
    assert (opened.body.text, opened.confetti) == ("No round was finished here", ())
    assert ending(game)[-2].title == "The winners, table by table"


def test_a_round_that_was_jumped_over_is_still_to_go():
    scores = for_the_room(colorful(HANDS), Stage(Step("scores", 3), frozenset({1, 3})))
    assert scores.sentence.endswith("2 rounds to go.")


def test_a_card_typed_on_the_scores_is_not_ignored_in_silence(at):
    assert "not entered here" in at(played_room("colorful", 3, 2), "scores").type("r").notice


def test_with_kind_pupils_who_were_away_are_no_cover_for_the_last_one():
    hands = (
        ["Red Sky Gold"] * 4
        + ["Red Sky Lime"] * 4
        + ["Red Pink Gray"] * 4
        + ["Blue Red White"]
        + ["- - -"] * 3
    )
    podium = ending(colorful(dict(zip(names(16), hands, strict=True))))[-1].body
    assert sum(len(place.names.unbroken) for place in podium.places) == 8


def test_with_kind_no_heading_names_all_but_one():
    game = colorful(
        dict(zip(names(4), ["Red Sky Lime"] * 3 + ["Blue Gold Gray"], strict=True)), kindness=True
    )
    assert shown(game, "scores", 2).body.text == "3 players keep the lead"
    assert [screen.title for screen in ending(game)[1:]] == ["Today’s awards", "3 players share the win"]


def test_many_level_pairs_are_shown_with_no_player_twice():
    hands = ["Red Sky"] * 12 + ["Blue Gold"] * 8 + ["Lime Pink"] * 8
    (alike,) = (
        s for s in ending(colorful(dict(zip(names(28), hands, strict=True)))) if "alike" in str(s.title)
    )
    assert len({name for bar in alike.body.picture.bars for name in bar.label.split(" and ")}) == 12


def test_next_turns_the_pages_of_who_sits_where(at):
    host, seen = at(new_room("colorful", 100, 2, grouping="teams"), "seating", 0), ""
    while host.step == "seating 0":
        seen += host.on_the_wall
        host.type("→")
    assert all(f"Seat {seat}" in seen for seat in range(1, 101))
