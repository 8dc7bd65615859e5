"""The wall tells the room how to answer, in each of the ways."""

from dataclasses import replace

import pytest

from tests.dashboard.facilitator import Facilitator
from tests.rooms import new_room
from truehue.game.setup import with_way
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
        ("true-colors", "cup", "tables", "Thumb up The most"),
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
    host = host_of(tmp_path, "colorful", "slips")
    seats = {player.name: player.seat for player in host.game.players}
    host.do(c.PickSeat(1), c.PickSeat(2), c.Remove(3), c.Join("Late", None))
    del seats[list(seats)[2]]
    assert {player.name: player.seat for player in host.game.players} == {**seats, "Late": 7}
    assert host.game.players[0].id == 2
