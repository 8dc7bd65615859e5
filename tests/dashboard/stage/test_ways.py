"""The wall tells the room how to answer, in each of the ways."""

from dataclasses import replace

import pytest

from tests.dashboard.facilitator import Facilitator
from tests.pdfs import texts
from tests.rooms import new_room
from truehue.game.setup import needs_tables, usual_way, with_way
from truehue.paper.printing import score_sheets_pdf
from truehue_dashboard.control import commands as c


def host_of(tmp_path, kind, way, players=6, **settings):
    game = new_room(kind, players, 2, **settings)
    return Facilitator(tmp_path, replace(game, settings=with_way(game.kind, game.settings, way)))


@pytest.mark.parametrize(
    ("kind", "way", "grouping", "said"),
    [
        ("colorful", "slips", "room", "Mark it in column 2."),
        ("colorful", "paste", "room", "Send your answer now!"),
        ("true-colors", "cup", "room", "fist for none"),
        ("true-colors", "cup", "tables", "most some none Guess your own votes"),
        ("true-colors", "stars", "tables", "who is your star"),
    ],
)
def test_a_room_without_cards_is_never_told_to_use_them(tmp_path, kind, way, grouping, said):
    host = host_of(tmp_path, kind, way, 12, grouping=grouping).open_projector()
    told = [host.on_the_wall]
    while not host.step.startswith("reveal"):
        told.append(host.type("→").on_the_wall)
    assert said in " ".join(told)
    assert not any(words in " ".join(told) for words in ("Lay it", "your hand", "the box", "voting card"))


def test_printed_slips_keep_their_seats(tmp_path):
    host = host_of(tmp_path, "colorful", "slips", grouping="teams")
    seats = {player.name: player.seat for player in host.game.players}
    host.do(c.PickSeat(1), c.PickSeat(2), c.Remove(3), c.Join("Late", host.game.players[0].group))
    del seats[list(seats)[2]]
    assert {player.name: player.seat for player in host.game.players} == {**seats, "Late": 7}
    assert host.game.players[0].id == 2


def test_with_the_box_players_choose_their_colors(tmp_path):
    host = host_of(tmp_path, "true-colors", "cards", 4)
    assert "Take its token" in host.seen
    assert "Click a name first" in host.press(host.screen.select(".key")[5]).notice
    for name, color in (("Ana", 5), ("Bo", 2)):
        host.click(name).press(host.screen.select(".key")[color])
    colors = {player.name: host.game.color_of(player).name for player in host.game.players}
    assert colors == {"Ana": "Red", "Bo": "Green", "Chloé": "Blue", "Dev": "Yellow"}


def test_at_tables_counts_are_handed_in_and_never_asked_for(tmp_path):
    host = host_of(tmp_path, "true-colors", "cup", 14, grouping="tables").type("→→")
    assert ("From the sheet" in host.seen, "How many" in host.type("m").seen) == (True, False)
    assert host.click("Score sheets").now.window.dialog == "sheets"
    sheets = texts(score_sheets_pdf(host.game, "a4"))
    assert [
        " ".join(p.name for p in table) in sheet
        for table, sheet in zip(host.game.tables.values(), sheets, strict=True)
    ] == [True] * 3


@pytest.mark.parametrize(("players", "way", "at_tables"), [(8, "cup", False), (9, "stars", True)])
def test_the_usual_way_of_true_colors_goes_by_the_size_of_the_room(players, way, at_tables):
    assert (
        usual_way("true-colors", "nothing", players),
        needs_tables("true-colors", "nothing", players),
    ) == (way, at_tables)
