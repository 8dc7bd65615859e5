"""A game in a chat starts with no names, and takes a paste on its subject."""

from random import Random

import pytest

from tests.dashboard.facilitator import Facilitator
from tests.reading.pasting.calls import proposed
from tests.rooms import new_room
from truehue.reading.pasting.speakers import Newcomer
from truehue_dashboard.control import commands as c


def nameless(path):
    return Facilitator(
        path, new_room("colorful", 0, 3, way="paste", cards_return=True, reveal_each_round=True)
    )


def paste(host, chat):
    names = [line.partition(":")[0] for line in chat.splitlines()]
    proposal = proposed(host.game, chat, host.now.step.round, dict.fromkeys(names, Newcomer()))
    return host.do(c.OpenDialog(None), c.EnterAtOnce(tuple(proposal.events(proposal.offers)), ""))


def test_the_first_paste_brings_the_players_and_undo_takes_them_back(tmp_path):
    host = nameless(tmp_path).type("→→")
    assert (host.step, host.now.window.dialog) == ("prompt 1", "paste")
    paste(host, "Ana: red\nBo: red\nCy: sky")
    assert (host.step, host.entries()) == ("entry 1", "Red Red Sky")
    assert (host.type("⌫").step, host.game.players) == ("prompt 1", ())
    assert host.click("Redo").type("→→").step == "reveal 1"


@pytest.mark.parametrize("seed", range(12))
def test_no_key_or_click_leads_to_a_board_without_players(tmp_path, seed):
    rng, host = Random(seed), nameless(tmp_path)
    if seed % 2:
        host.open_projector()
    for _ in range(25):
        host.press(rng.choice(host.buttons)) if rng.random() < 0.6 else host.type(rng.choice("→←⌫⏎r"))
        if host.now.window.dialog == "paste" and not host.game.players:
            paste(host, rng.choice(["Ana: red", "Ana: red\nBo: sky"]))
        assert host.game.players or not host.now.on_board
        assert "met a fault" not in host.html + host.projector
