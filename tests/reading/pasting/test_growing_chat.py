"""The chat that is pasted in round 3 holds rounds 1 and 2 as well."""

from random import Random

import pytest

from tests.games import colorful
from tests.reading.pasting.calls import board, paste, proposed, room
from tests.rooms import names
from truehue.game.stage import Stage
from truehue.storage.folder import Folder

GAME = room("Ana", "Bo", "Cy")
FIRST = "Ana: blue\nBo: red\nCy: green\n"


def doubts(game, chat, round):
    answers = proposed(game, chat, round).offers
    return {answer.written: answer.doubt for answer in answers if answer.doubt}


def test_the_last_answer_counts():
    assert board(paste(GAME, "Ana: blue\nAna: red\nAna: lol\nAna López: oh")) == {"Ana": "Red"}


def test_an_answer_that_may_have_been_taken_back_is_asked_about():
    assert doubts(GAME, "Ana: blue\nAna: no, not blue", 1) == {"Ana": "unclear"}


@pytest.mark.parametrize("old", [FIRST, "", "Cy: green\n"], ids=["whole", "new part", "overlapping"])
def test_blue_twice_running_counts_twice_and_the_silent_stay_open(old):
    game = paste(paste(GAME, FIRST), old + "Ana: blue\nBo: pink", 2)
    assert board(game, 1) == {"Ana": "Blue", "Bo": "Red", "Cy": "Green"}
    assert board(game, 2) == {"Ana": "Blue", "Bo": "Pink"}


def test_everybody_repeats_themselves():
    game = paste(GAME, FIRST)
    assert board(paste(game, FIRST, 2), 2) == {}
    assert board(paste(game, FIRST * 2, 2), 2) == board(game, 1)
    assert board(paste(game, FIRST, 2, all_new=True), 2) == board(game, 1)


def test_a_correction_by_key_outlasts_the_next_paste_and_a_new_line_shows_as_a_change():
    game = paste(paste(GAME, FIRST), "Bo: gold\nAna: white")
    proposal = proposed(game, FIRST + "Bo: gold\nAna: white\nCy: red", 1)
    assert [(each.written, each.colors, each.replaces.colors) for each in proposal.offers] == [
        ("Cy", (0,), (4,))
    ]


@pytest.mark.parametrize("gone", ["Ana: blue\n", "Bo: red\n", "Cy: green\n"])
def test_a_deleted_message_does_not_make_the_others_new(gone):
    game = paste(paste(GAME, FIRST), FIRST.replace(gone, "") + "Bo: red\nAna: pink\n", 2)
    assert "Cy" not in board(game, 2)
    assert board(game, 2)["Ana"] == "Pink"


def test_the_saved_chat_follows_on_from_the_copied_one():
    game = paste(GAME, "From Ana to Everyone 2:05 PM\nblue\nFrom Bo to Everyone 2:06 PM\nred")
    saved = "14:05:31 From Ana to Everyone:\n blue\n14:06:02 From Bo to Everyone:\n red\n"
    assert board(paste(game, saved + "14:08:00 From Bo to Everyone:\n red", 2), 2) == {"Bo": "Red"}


def test_a_late_answer_is_not_taken_for_the_next_round_however_often_it_is_pasted():
    game = paste(GAME, "Ana: blue\nBo: red")
    chat = FIRST + "Ana: pink\n"
    assert doubts(game, chat, 2) == {"Cy": "earlier round"}
    game = paste(paste(game, chat, 2), chat + "Bo: gold", 2)
    assert board(game, 2) == {"Ana": "Pink", "Bo": "Gold"}


def test_rounds_that_were_typed_are_not_taken_from_the_chat_again():
    game = colorful({"Ana": "Blue ?", "Bo": "Red ?", "Cy": "Green ?"}, cards_return=True)
    assert board(paste(game, FIRST + "Ana: blue\nBo: pink", 2), 2) == {"Ana": "Blue", "Bo": "Pink"}


@pytest.mark.parametrize(
    "opening", ["Host: Round 2!", "Round 2: Jazz", "Jazz", "Host: next: jazz", "Ana: round 2"]
)
def test_a_line_that_opens_a_round_parts_the_chat(opening):
    game = room("Ana", "Bo", "Cy", prompts=["Monday", "Jazz", "Rain", "Home"])
    game = paste(game, f"{FIRST}{opening}\nBo: gold\nAna: jazz\nAna: round 1 was hard\nAna: pink", 2)
    assert board(game, 1) == {"Ana": "Blue", "Bo": "Red", "Cy": "Green"}
    assert board(game, 2) == {"Ana": "Pink", "Bo": "Gold"}


@pytest.mark.parametrize("talk", ["Round 1 was close", "Round 1: well done", "Round 4 will be the last"])
def test_talk_of_another_round_moves_no_answer(talk):
    game = paste(paste(GAME, FIRST), f"{FIRST}Host: {talk}\nAna: pink", 2)
    assert [board(game, 2), board(game, 1)["Ana"]] == [{"Ana": "Pink"}, "Blue"]


def test_a_second_game_in_the_same_call_begins_at_its_round_1():
    game = paste(GAME, f"Round 1\n{FIRST}Round 2\n{FIRST}Round 1\nBo: gold")
    assert [board(game, 1), board(game, 2)] == [{"Bo": "Gold"}, {}]


@pytest.mark.parametrize("stamped", [True, False])
@pytest.mark.parametrize("seed", range(8))
def test_a_call_with_pastes_of_every_length(seed, stamped):
    rng, people = Random(seed), names(12)
    game, chat, expected = room(*people), [], {}
    for round in game.rounds:
        expected[round] = {name: rng.choice(["Blue", "Blue", "Red"]) for name in rng.sample(people, 10)}
        new = [f"{f'[10:0{round}] ' * stamped}{name}: {color}" for name, color in expected[round].items()]
        start = rng.choice([0, len(chat), max(0, len(chat) - 4)])
        chat += new
        proposal = proposed(game, "\n".join(chat[start:]), round)
        assert {each.written: game.palette[each.colors[0]].name for each in proposal.offers} == expected[
            round
        ]
        game = paste(game, "\n".join(chat[start:]), round)


def test_the_file_remembers_without_the_chats_words_and_undo_forgets(tmp_path):
    chat = FIRST + "Hostess: a secret about purple"
    id = Folder(tmp_path).add(GAME, Stage())
    proposal = proposed(GAME, chat, 1, {"Hostess": None})
    with Folder(tmp_path).open(id).edit() as edit:
        edit.record(proposal.events(proposal.offers))
    assert not any(
        word in next(tmp_path.glob("*.truehue")).read_bytes() for word in (b"secret about", b"Hostess")
    )
    assert board(paste(Folder(tmp_path).peek(id), chat, 2), 2) == {}
    with Folder(tmp_path).open(id).edit() as edit:
        edit.record(edit.history.undoing())
    assert board(paste(Folder(tmp_path).peek(id), chat, 2), 2) == {"Ana": "Blue", "Bo": "Red", "Cy": "Green"}


def test_a_reminder_in_mid_round_changes_no_earlier_card_and_drops_no_answer():
    game = colorful({"Ana": "Blue ?", "Bo": "Red ?", "Cy": "Green ?"}, cards_return=True)
    chat = "Ana: gold\nBo: pink\nHost: Round {}! Last call\nCy: white"
    above = dict.fromkeys(["Ana", "Bo"], "above its opening")
    assert board(paste(game, chat.format(2), 2), 1) == board(game, 1)
    assert doubts(game, chat.format(2), 2) == doubts(GAME, chat.format(1), 1) == above
    talk = chat.format(2).replace("! Last", ", last")
    assert board(paste(game, talk, 2), 2) == {"Ana": "Gold", "Bo": "Pink", "Cy": "White"}
