import pytest

from tests.reading.pasting.calls import board, paste, proposed, room, understood
from tests.rooms import new_room
from truehue.game.events import PlayerRemoved, replay
from truehue.reading.pasting.speakers import Newcomer

GAME = new_room(
    "colorful", "Ana López|Alexander Berg|Søren|Sam|Sam|Mia Roy|Mia Sato|Dan|王小明".split("|"), 1
)


def asked(game, chat, round=1):
    speakers = proposed(game, chat, round).speakers
    return {
        each.name: [game.by_id[id].name for id in each.players] for each in speakers if not each.is_settled
    }


@pytest.mark.parametrize(
    ("player", "ways"),
    [
        ("Ana López", "Ana|Ana L.|ana lopez (she/her)|Ana’s iPhone|iPad de Ana|López, Ana|Ana López García"),
        ("Ana López", "ana.lopez@school.example|ANA LOPEZ 🌻|Ana she/her|Ana López - Sales"),
        ("Alexander Berg", "alexander b"),
        ("Søren", "soren|Søren Holm"),
        ("Sam (2)", "Sam (2)"),
        ("Mia Sato", "Mia S"),
        ("王小明", "王小明"),
    ],
)
def test_names_as_people_shorten_them(player, ways):
    for written in ways.split("|"):
        assert understood(GAME, f"{written}: blue") == {player: "Blue"}, written


@pytest.mark.parametrize(
    ("written", "offered"),
    [
        ("Mia", ["Mia Roy", "Mia Sato"]),
        ("Sam", ["Sam", "Sam (2)"]),
        ("Ana Ruiz", ["Ana López"]),
        ("Daniela", ["Dan"]),
        ("Alex", ["Alexander Berg"]),
        ("Berg", ["Alexander Berg"]),
        ("Eli", []),
    ],
)
def test_a_name_in_doubt_is_asked(written, offered):
    assert asked(GAME, f"{written}: blue") == {written: offered}
    assert understood(GAME, f"{written}: blue") == {}


def test_two_people_are_never_merged_into_one_player():
    assert asked(GAME, "Dan Ito: red\nDan Fox: blue") == {"Dan Ito": ["Dan"], "Dan Fox": ["Dan"]}


def test_choices_hold_for_later_pastes():
    chat = "Host: say a color, like red\niPhone: blue\nEli (he/him): green\n"
    chosen = {"Host": None, "iPhone": 2, "Eli (he/him)": Newcomer()}
    game = paste(room("Ana", "Bo"), chat, 1, chosen)
    assert board(game) == {"Bo": "Blue", "Eli": "Green"}
    chat += "Host: not red again\niPhone: pink\nEli (he/him): gold"
    assert asked(game, chat, 2) == {}
    assert proposed(game, chat, 2).unread == []
    assert board(paste(game, chat, 2), 2) == {"Bo": "Pink", "Eli": "Gold"}
    assert asked(replay([PlayerRemoved(2)], game), chat, 2) == {"iPhone": []}


def test_a_newcomer_joins_a_table_and_sat_out_the_rounds_before():
    game = room("Ana", "Bo", "Cy", "Di", groups={"A": "Ana Bo", "B": "Cy Di"})
    game = paste(game, "Eli: red\nFay: blue", 2, {"Eli": Newcomer("B"), "Fay": Newcomer("A")})
    assert [(each.name, each.group) for each in game.players if each.first_round == 2] == [
        ("Fay", "A"),
        ("Eli", "B"),
    ]
    assert board(game, 2) == {"Eli": "Red", "Fay": "Blue"}


def test_a_name_that_was_left_unsettled_is_asked_again_in_that_round_only():
    chat = "Ana: red\nEli: blue"
    game = paste(room("Ana", "Bo"), chat)
    assert (asked(game, chat, 1), asked(game, chat, 2)) == ({"Eli": []}, {})
    assert board(paste(game, chat, 1, {"Eli": 2})) == {"Ana": "Red", "Bo": "Blue"}


@pytest.mark.parametrize("sams", [("Sam (Sales)", "Sam (IT)"), ("sam@a.example", "sam@b.example")])
def test_namesakes_whom_the_chat_tells_apart_stay_apart(sams):
    chat = "{}: blue\n{}: red".format(*sams)
    assert asked(room("Ana", "Sam"), chat) == {sam: ["Sam"] for sam in sams}
    game = paste(room("Ana", "Bo"), chat, 1, dict.fromkeys(sams, Newcomer()))
    assert sorted(board(game).values()) == ["Blue", "Red"]


@pytest.mark.parametrize(("player", "other"), [("रीना", "रानी"), ("นิด", "นัด")])
def test_names_that_differ_in_a_vowel_sign_are_two_people(player, other):
    assert understood(room(player, "Bo"), f"{player}: blue") == {player: "Blue"}
    assert understood(room(player, "Bo"), f"{other}: blue") == {}


def test_a_namesake_from_elsewhere_is_asked_about():
    assert asked(room("Ana", "Sam (Sales)"), "Sam (IT): blue") == {"Sam (IT)": ["Sam (Sales)"]}
