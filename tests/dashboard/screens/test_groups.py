"""A group plays again and again, and keeps its seats, its colors and its place in a pack."""

from dataclasses import replace

import pytest

from tests.dashboard.screens.test_screens import (
    fill,
    named,
    pictured,
    press,
    prompts,
    run,
    said,
    set_up,
    started,
    visit,
)
from tests.rooms import names, new_room, played_room
from truehue.game.stage import Stage
from truehue.game.steps import Step
from truehue.prompts import Pack
from truehue.storage import group_files, pack_files
from truehue_dashboard.screens import setup

FOUR = "Ana, Bo, Cy, Di"
RESULTS = Stage(Step("results"))


def next_day(folder, game, kind="colorful", **address):
    return visit(folder, screen="setup", kind=kind, group=game.group_id, form="next day", **address)


def seats(game):
    return {player.name: (player.seat, player.member) for player in game.players}


def labels(app):
    return [button.label for button in app.button]


@pytest.mark.parametrize(
    ("kind", "players", "tile", "way"),
    [
        ("colorful", 0, "Nothing", "hands"),
        ("colorful", 5, "Nothing", "scraps"),
        ("colorful", 150, "Nothing", "hands"),
        ("colorful", 28, "A printer", "slips"),
        ("colorful", 5, "Cards", "cards"),
        ("colorful", 9, "A video call", "paste"),
        ("true-colors", 5, "Nothing", "cup"),
        ("true-colors", 28, "Nothing", "stars"),
    ],
)
def test_the_way_follows_from_who_plays_and_with_what(folder, kind, players, tile, way):
    app = set_up(folder, "\n".join(names(players)), kind)
    assert started(folder, press(app, tile)).settings.way == way


def test_the_same_list_with_one_name_less_moves_no_seat(folder):
    first = started(folder, press(set_up(folder, "\n".join(names(28))), "A printer"))
    fifth = names(28)[4]
    second = started(folder, set_up(folder, "\n".join(name for name in reversed(names(28)) if name != fifth)))
    assert seats(second) == {name: seat for name, seat in seats(first).items() if name != fifth}
    assert (second.group_id, second.settings.way) == (first.group_id, "slips")


def test_the_same_names_may_be_another_group(folder):
    first = started(folder, set_up(folder, FOUR))
    second = started(folder, fill(set_up(folder, FOUR).toggle, "These are", False))
    assert first.group_id != second.group_id
    assert first.title != second.title
    assert not set(seats(first).values()) & set(seats(second).values())


def test_the_blank_sheet_has_the_subjects_that_the_game_will_have(folder, monkeypatch):
    sheets = []
    monkeypatch.setattr(setup, "blank_sheet", lambda game: sheets.append(prompts(game)))
    monkeypatch.setattr(setup, "download_button", lambda label, name, make: make())
    game = started(folder, run(set_up(folder, "\n".join(names(28)), form="one")))
    assert all(prompts(game))
    assert sheets[-3:] == [prompts(game)] * 3


def test_borrowed_prompts_do_not_become_a_groups_usual_ones(folder):
    other = folder.add(played_room("colorful", 4, 2), RESULTS)
    borrowed = started(folder, set_up(folder, "Ed, Flo", beside=other))
    assert started(folder, next_day(folder, borrowed)).settings.pack == "Mixed bag"


def test_a_group_gets_the_colors_that_were_renamed_since(folder):
    first = started(folder, set_up(folder, FOUR))
    app = set_up(folder, "Ed, Flo")
    app.session_state["colors"] = True  # AppTest cannot click an expander
    named(run(app).text_input, "Color 1").set_value("Cherry")
    app.session_state["colors"] = True
    started(folder, app)
    assert started(folder, next_day(folder, first)).palette[0].name == "Cherry"


def test_a_group_keeps_its_place_in_a_pack_that_was_renamed(folder):
    pack = Pack("Unit 3", fixed=("Rain", "Jazz", "Tea"))
    pack_files.add(folder, pack)
    app = fill(set_up(folder, FOUR).selectbox, "Pack of prompts", "Unit 3")
    first = started(folder, fill(app.number_input, "Rounds", 2))
    (file,) = folder.path.glob("packs/*")
    file.write_bytes(pack_files.write_pack(replace(pack, name="Weather")))
    assert prompts(started(folder, next_day(folder, first))) == ["Tea"]


def test_carry_on_offers_no_finished_game_and_no_copy(folder):
    folder.add(played_room("colorful", 4, 2), RESULTS)
    assert not any(label.startswith("Carry on") for label in labels(visit(folder)))
    begun = folder.add(replace(new_room("colorful", 4, 2), title="7B"), Stage())
    run(visit(folder, screen="past_games").menu_button(f"edit-{begun}").click("copy"))
    assert len(folder.ids()) == 3
    assert press(visit(folder), "Carry on").query_params["game"] in (begun, [begun])


def test_a_copy_is_nothing_to_compare_with(folder):
    game = played_room("colorful", 4, 2)
    first = folder.add(game, RESULTS)
    run(visit(folder, screen="past_games").menu_button(f"edit-{first}").click("copy"))
    assert "Compare groups" not in labels(visit(folder))
    folder.add(played_room("colorful", 5, 2), RESULTS)
    assert "Compare groups" in labels(visit(folder))


def test_a_groups_page_tells_an_unfinished_game_from_a_finished_one(folder):
    begun = started(folder, set_up(folder, "Ana, Bo, Chloé, Dev"))
    app = visit(folder, screen="group", group=begun.group_id)
    assert "The league begins with the first game" in said(app.markdown)
    assert "Unfinished: 0 of 5 revealed" in pictured(app)
    folder.add(replace(played_room("colorful", 4, 2), group_id=begun.group_id), RESULTS)
    app = visit(folder, screen="group", group=begun.group_id)
    assert "4 players · 1 game since" in said(app.markdown)
    assert pictured(app).count("Unfinished") == 1
    assert "The ocean" in pictured(app)


def test_no_group_is_stored_before_start(folder):
    app = set_up(folder, FOUR)
    assert group_files.load_all(folder) == ([], [])
    game = started(folder, app)
    assert [group.id for group in group_files.load_all(folder)[0]] == [game.group_id]


def test_tables_that_compete_are_never_dropped_for_a_show_of_hands(folder):
    app = set_up(folder, "\n".join(names(40)))
    game = started(folder, fill(app.button_group, "Seating", "tables"))
    assert (game.settings.way, len(game.groups)) == ("scraps", 8)


def test_another_group_takes_nothing_from_the_game_that_has_just_ended(folder):
    other = started(folder, set_up(folder, "Ed, Flo"))
    started(folder, press(set_up(folder, FOUR), "A printer"))
    app = visit(folder, screen="setup", again=folder.ids()[0], form="again")
    assert started(folder, press(app, other.title)).settings.way == "scraps"


def test_a_copy_says_that_it_is_not_in_the_league(folder):
    group = started(folder, set_up(folder, "Ana, Bo, Chloé, Dev")).group_id
    played = folder.add(replace(played_room("colorful", 4, 2), group_id=group), RESULTS)
    app = run(visit(folder, screen="group", group=group).menu_button(f"edit-{played}").click("copy"))
    assert pictured(app).count("Not in the league") == 1


def test_a_name_that_the_group_has_already_is_said_to_be_left_out(folder):
    group = started(folder, set_up(folder, FOUR)).group_id
    app = visit(folder, screen="group_names", group=group, form="names")
    named(app.text_area, "Names").set_value("Newt, Ana")
    assert "not added: Ana" in said(press(app, "Add them").warning)
    assert len(group_files.find(folder, group).members) == 5
