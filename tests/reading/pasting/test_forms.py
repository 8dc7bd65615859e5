import io

import pytest
from openpyxl import Workbook

from tests.games import colorful
from tests.reading.pasting.calls import board, enter, paste, room
from truehue import limits
from truehue.errors import InputError
from truehue.exports import exported
from truehue.reading.grid import Source
from truehue.reading.pasting.proposal import propose
from truehue.reading.pasting.reading import read_file, read_text

GAME = room("Ana López", "Bo", rounds=3, prompts=["Monday", "Jazz", "Rain"])
ROWS = [
    ["Timestamp", "Your name", "What color is jazz?", "Monday", "Comments"],
    ["3/2/2026 10:32:01", "Ana", "blue", "red", "fun"],
    ["3/2/2026 10:32:09", "bo", "I think pink!", "", "more please"],
    ["3/2/2026 10:33:00", "Ana", "Gold", "red", ""],
]
BY_SUBJECT = [{"Ana López": "Red"}, {"Ana López": "Gold", "Bo": "Pink"}, {}]


def boards(game):
    return [board(game, number) for number in game.rounds]


def from_file(game, data):
    return enter(game, propose(game, read_file(Source("file", data), game), 1))


@pytest.mark.parametrize("separator", "\t,;")
def test_columns_go_to_rounds_by_their_subject(separator):
    text = "\n".join(map(separator.join, ROWS))
    assert boards(paste(GAME, text, 3)) == BY_SUBJECT
    assert boards(from_file(GAME, text.encode("utf-16"))) == BY_SUBJECT


def test_a_workbook_and_a_saved_chat():
    book, data = Workbook(), io.BytesIO()
    for row in ROWS:
        book.active.append(row)
    book.save(data)
    assert boards(from_file(GAME, data.getvalue())) == BY_SUBJECT
    assert board(from_file(GAME, "10:32:01 From Ana López to Everyone:\r\n\tsky".encode())) == {
        "Ana López": "Sky"
    }


def test_other_columns_go_in_order_and_one_too_many_is_named():
    text = "Email,Q1,Q2,Q3,Q4\nana.lopez@school.example,r,,blue,pink\nbo@school.example,g,,teal,gold"
    transcript = read_text(text, GAME)
    assert boards(paste(GAME, text)) == [{"Ana López": "Red", "Bo": "Green"}, {}, {"Ana López": "Blue"}]
    assert "no round left for “Q4”" in transcript.notes[-1]
    assert [line.text for line in propose(GAME, transcript, 1).unread] == ["teal"]


def test_a_heading_becomes_the_subject_of_a_round_without_one():
    game = paste(room("Ana", "Bo", rounds=2), "Name,The sea,Question 2\nAna,blue,red")
    assert [round.prompt for round in game.rounds.values()] == ["The sea", None]


def test_a_form_with_one_question_is_used_round_after_round():
    text = "Timestamp\tName\tYour color\n3/2/2026 10:32:01\tAna\tblue\n3/2/2026 10:32:05\tBo\tred\n"
    game = paste(paste(GAME, text, 2), text + "3/2/2026 10:35:00\tAna\tblue", 3)
    assert boards(game) == [{}, {"Ana López": "Blue", "Bo": "Red"}, {"Ana López": "Blue"}]


def test_an_export_keeps_its_rounds():
    played = colorful({"Ana López": "Red Blue", "Bo": "Sky Gold"}, removed=["Pink"])
    assert boards(from_file(GAME, exported(played, ".csv"))) == [*boards(played), {}]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Timestamp,Monday\n10:32,blue", "No column has the players' names"),
        ("Name,Age\nAna,12", "No column has this game’s colors"),
        ("round,player,color\n9,Ana,red", "row 2: “9” is no round"),
        ("x" * (limits.PASTED_CHARACTERS + 1), "at most 500,000 characters"),
        ("".join(f"P{number}: red\n" for number in range(2001)), "2,001 names"),
        ("x\n" * 20_001, "at most 20,000 lines"),
    ],
    ids=range(6),
)
def test_a_refusal_says_why(text, words):
    with pytest.raises(InputError, match=words):
        paste(GAME, text)


def test_a_correction_outlasts_pasting_the_longer_form():
    form = "Name,Monday,Jazz\nAna,red,blue\n"
    corrected = paste(paste(GAME, form), "Ana: gold")
    assert boards(paste(corrected, form + "Bo,pink,sky")) == [
        {"Ana López": "Gold", "Bo": "Pink"},
        {"Ana López": "Blue", "Bo": "Sky"},
        {},
    ]


def test_a_surveys_second_header_houses_and_no_answers_are_not_entered():
    text = (
        "Respondent ID,Name,House,Q1,Q2\n,Open-Ended Response,Response,Response,Response\n"
        "1,Ana,Red,azul,N/A\n2,Bo,Gold,🟢,Rosa"
    )
    assert boards(paste(GAME, text)) == [{"Ana López": "Blue", "Bo": "Green"}, {"Bo": "Pink"}, {}]
    transcript = read_text(text, GAME)
    assert "“House”" in transcript.notes[0] and not propose(GAME, transcript, 1).unread


def test_a_chat_in_other_languages():
    game = room("Ana", "Bo", "Rosa", "Di", "Eli", "Fay")
    text = "Ana: creo que azul claro\nBo: ich sage rot\nRosa: digo rosa\n"
    text += "Di: red, or so, like Rosa\nEli: N/A\nFay: niet blauw"
    assert board(paste(game, text)) == {"Ana": "Sky", "Bo": "Red", "Rosa": "Pink", "Di": "Red"}
