"""Pass, the list of a game's prompts, what a class has seen, and questions for the room."""

from dataclasses import replace
from random import Random

import pytest

from tests.dashboard.facilitator import Facilitator
from tests.rooms import new_room, played_room
from truehue.game import prompt_deck, setup
from truehue.game.records import Entry
from truehue.prompts import Pack, built_in_any_language
from truehue.results import talk
from truehue.storage import pack_files
from truehue.storage.folder import Folder
from truehue.storage.summaries import prompts_seen
from truehue_dashboard.control import commands as c

PACK = Pack("Ours", openers=("Easy", "Plain"), subjects=tuple("ABCDEF"), closers=("Close", "Tight"))


@pytest.fixture
def folder(tmp_path):
    folder = Folder(tmp_path)
    pack_files.add(folder, PACK)
    return folder


def seen_by(folder, group_id):
    return prompts_seen(folder.games_of_group(group_id)) if group_id else []


def start(folder, rounds=3, group_id=None):
    room = replace(new_room("colorful", 3, 1, reveal_each_round=True, cards_return=True), group_id=group_id)
    game = setup.with_rounds(room, rounds, PACK, seen_by(folder, group_id), Random())
    return Facilitator(folder.path, game)


def subjects(host):
    return [round.prompt for round in host.game.rounds.values()]


def test_a_game_opens_easy_and_ends_close(folder):
    first, middle, last, more = subjects(start(folder).do(c.OneMoreRound()))
    assert (first in PACK.openers, middle in PACK.subjects, {last, more}) == (True, True, set(PACK.closers))


def test_a_passed_subject_never_comes_back(folder):
    host = start(folder).click("Round 1")
    had = subjects(host) + [subjects(host.click("Pass"))[0] for _ in range(7)]
    assert sorted(had) == sorted(PACK.ready_subjects)
    assert "no other prompt" in host.click("Pass").notice
    assert subjects(host.type("⌫"))[0] == had[-2]


@pytest.mark.parametrize("kind", ["colorful", "true-colors"])
def test_cards_are_passed_as_often_as_wanted(at, kind):
    host = at(new_room(kind, 3, 2), "prompt")
    cards = {host.click("Pass").game.rounds[1].cards for _ in range(5)}
    assert (len(cards), host.game.rounds[1].prompt, host.step) == (5, None, "prompt 1")


def test_an_old_game_whose_pack_is_gone_has_its_spare(at):
    game = new_room("colorful", 3, 1)
    round = replace(game.rounds[1], cards=(tuple("abcd"), tuple("efgh")))
    game = replace(game, all_rounds={1: round}, settings=replace(game.settings, pack="Gone"))
    assert at(game, "prompt").click("Pass").game.rounds[1].cards == (tuple("efgh"),)


def test_answers_are_never_given_to_another_subject(folder):
    host = start(folder).click("Round 1").type("→rb")
    before = subjects(host)
    assert host.click("Pass").now.window.question
    assert (subjects(host), host.entries()) == (before, "Red Blue ?")
    host.do(c.Reply(yes=True))
    assert (subjects(host)[0] in before, host.entries(), host.step) == (False, "? ? ?", "prompt 1")
    assert (subjects(host.type("⌫")), host.entries()) == (before, "Red Blue ?")


def test_a_swap_shows_the_room_nothing(folder):
    host = start(folder).open_projector().click("See the prompts")
    host.do(c.SwapPrompt(2, "Our trip"), c.SwapPrompt(3))
    assert (subjects(host)[1], host.now.window.asked) == ("Our trip", c.SeePrompts())
    assert host.close_projector().now.window.asked is None
    assert host.type("⌫").step == "welcome 0"


def test_a_class_has_seen_what_was_on_the_wall(folder):
    host = start(folder, group_id="7b").do(c.SwapPrompt(2), c.OpenDialog(None)).click("Round 1")
    passed = subjects(host)[0]
    played = subjects(host.click("Pass").type("→rrr→").do(c.EndNow(), c.Reply(yes=True)))
    assert seen_by(folder, "7b") == [passed, *played]
    assert seen_by(folder, "8a") == []
    later = start(folder, rounds=7, group_id="7b")
    fresh = subjects(later) + subjects(later.do(c.OneMoreRound()))[-1:]
    assert set(fresh) == set(PACK.ready_subjects) - {passed, *played}
    assert subjects(later.do(c.OneMoreRound()))[-1] == passed


def test_a_game_finds_its_pack_in_any_language_and_after_a_new_name(folder):
    game = start(folder).game
    pack_files.update(folder, "Ours", replace(PACK, name="Theirs"))
    assert pack_files.of_game(folder, game).name == "Theirs"
    pack_files.add(folder, Pack("Ours", fixed=("Rain",)))
    assert [pack.name for pack in pack_files.load_all(folder)[0][-2:]] == ["Ours", "Theirs"]
    for pack in built_in_any_language():
        assert (
            pack_files.of_game(folder, replace(game, settings=replace(game.settings, pack=pack.name))) == pack
        )


def test_only_one_kind_of_prompt_is_dealt():
    pack, room = replace(PACK, categories=(tuple("wxyz"),)), new_room("colorful", 3, 1)
    for ready in (True, False):
        round = setup.with_rounds(room, 1, prompt_deck.for_playing(pack, ready=ready), (), Random()).rounds[1]
        assert (bool(round.prompt), bool(round.cards)) == (ready, not ready)


@pytest.mark.parametrize(
    ("cards", "word"),
    [
        ("00000", "same color"),
        ("01234", "different"),
        ("00112", "each side"),
        ("00011", "close"),
        ("00001", "win"),
    ],
)
def test_the_question_fits_the_verdict(cards, word):
    game = new_room("colorful", 5, 2)
    entries = {player.id: Entry((int(card),)) for player, card in zip(game.players, cards, strict=True)}
    game = replace(game, all_rounds={n: replace(round, entries=entries) for n, round in game.rounds.items()})
    assert word in talk.questions(game, 1)[0]
    assert not set(talk.questions(game, 1)) & set(talk.questions(game, 2))


@pytest.mark.parametrize("kind", ["colorful", "true-colors"])
def test_the_questions_are_for_the_facilitator(at, kind):
    game = played_room(kind, 4, 2)
    host, question = at(game, "reveal"), talk.questions(game, 1)[0]
    assert question not in host.seen
    assert question in host.click("Ask the room").notice
    assert question in at(game, "reveal").open_projector().seen
    assert question not in host.open_projector().on_the_wall


def test_a_clickers_down_keeps_the_subject(folder):
    host = start(folder).click("Round 1")
    before = host.game
    assert host.type("↓↑").game == before
