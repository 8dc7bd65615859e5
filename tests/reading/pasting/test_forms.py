import io

import pytest
from openpyxl import Workbook

from tests.games import colorful
from tests.reading.pasting.calls import board, paste, proposed, room, transcript
from tests.reading.test_surveys import EXPORTS
from truehue import limits
from truehue.errors import InputError
from truehue.exports import exported
from truehue.reading.grid import Source
from truehue.reading.results.loading import load_game

GAME = room("Ana López", "Bo", rounds=3, prompts=["Monday", "Jazz", "Rain"])
ROWS = [
    ["Timestamp", "Your name", "What color is jazz?", "Monday", "Comments"],
    ["3/2/2026 10:32:01", "Ana", "Gold", "red", "fun"],
    ["3/2/2026 10:32:09", "bo", "I think pink!", "", "more please"],
]
BY_SUBJECT = [{"Ana López": "Red"}, {"Ana López": "Gold", "Bo": "Pink"}, {}]


def boards(game):
    return [board(game, number) for number in game.rounds]


@pytest.mark.parametrize("separator", "\t,;")
def test_columns_go_to_rounds_by_their_subject(separator):
    text = "\n".join(map(separator.join, ROWS))
    assert boards(paste(GAME, text, 3)) == BY_SUBJECT
    assert boards(paste(GAME, text.encode("utf-16"))) == BY_SUBJECT


def test_a_workbook_and_a_saved_chat():
    book, data = Workbook(), io.BytesIO()
    for row in ROWS:
        book.active.append(row)
    book.save(data)
    assert boards(paste(GAME, data.getvalue())) == BY_SUBJECT
    assert board(paste(GAME, "10:32:01 From Ana López to Everyone:\r\n\tsky".encode())) == {
        "Ana López": "Sky"
    }


def test_other_columns_go_in_order_and_one_too_many_is_named():
    text = "Email,Q1,Q2,Q3,Q4\nana.lopez@school.example,red,,blue,pink\nbo@school.example,green,,teal,gold"
    read = transcript(GAME, text)
    assert boards(paste(GAME, text)) == [{"Ana López": "Red", "Bo": "Green"}, {}, {"Ana López": "Blue"}]
    assert "no round left for “Q4”" in read.notes[-1]
    assert "Q3" not in read.notes[-1]


def test_a_heading_becomes_the_subject_of_a_round_without_one():
    game = paste(room("Ana", "Bo", rounds=2), "Name,The sea,Question 2\nAna,blue,red")
    assert [round.prompt for round in game.rounds.values()] == ["The sea", None]


def test_a_form_with_one_question_is_used_round_after_round():
    text = "Timestamp\tName\tYour color\n3/2/2026 10:32:01\tAna\tblue\n3/2/2026 10:32:05\tBo\tred\n"
    game = paste(paste(GAME, text, 2), text + "3/2/2026 10:35:00\tAna\tblue", 3)
    assert boards(game) == [{}, {"Ana López": "Blue", "Bo": "Red"}, {"Ana López": "Blue"}]


def test_an_export_keeps_its_rounds():
    played = colorful({"Ana López": "Red Blue", "Bo": "Sky Gold"}, removed=["Pink"])
    assert boards(paste(GAME, exported(played, ".csv"))) == [*boards(played), {}]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Timestamp,Monday\n10:32,blue", "No column has the players' names"),
        ("Name,Age\nAna,12", "no color column"),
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
    read = transcript(GAME, text)
    assert "“House”" in read.notes[0] and not proposed(GAME, text).unread


def test_a_chat_in_other_languages():
    game = room("Ana", "Bo", "Rosa", "Di", "Eli", "Fay")
    text = "Ana: creo que azul claro\nBo: ich sage rot\nRosa: digo rosa\n"
    text += "Di: red, or so, like Rosa\nEli: N/A\nFay: niet blauw"
    assert board(paste(game, text)) == {
        "Ana": "Sky",
        "Bo": "Red",
        "Rosa": "Pink",
    }


TIMED = "Time,Email,Name,Monday\n2026-03-02 10:05,a@x.example,Ana,Red\n2026-03-02 10:03,b@x.example,Bo,Sky\n"
FORMS = {
    "newest first": f"{TIMED}2026-03-02 10:01,a@x.example,Ana,Blue",
    "sent empty at last": f"{TIMED}2026-03-02 10:09,a@x.example,Ana,",
    "two addresses": f"{TIMED}2026-03-02 10:01,c@x.example,Ana,Blue",
    "two rows for Sam": "Name,Monday,Jazz\nSam,Red,Blue\nBo,Sky,k\nSam,Gold,",
    "as people write": "Name,Monday,Jazz\nAna,🔵 Sky,Blue / Azul\nBo,hellgrün,N/A\nCy,red?,🟢",
    "houses": "Name,House,Monday,Jazz\nAna,Red,Blue,Sky\nBo,Gold,Pink,Sky",
    "a card a row": "subject,player,color\nMonday,Ana,Red\nJazz,Bo,Sky\nMonday,bo,Pink",
    "unknown headings": "Nro,Kuka,Monday,Jazz\n1,Ana,Red,Sky\n2,Bo,Gold,Sky",
    **{
        name: text.replace(" / ", "\n").replace("Mars", "Monday").replace("Ice", "Jazz")
        for name, text in EXPORTS.items()
    },
}


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_open_a_file_and_paste_find_the_same_answers(form):
    opened = load_game(Source.pasted(form))[0]
    game = room(
        *(player.name for player in opened.players),
        rounds=len(opened.rounds),
        prompts=["Monday", "Jazz"][: len(opened.rounds)],
    )
    themselves = {player.name: player.id for player in game.players}
    assert boards(paste(game, form, 1, themselves)) == boards(opened)


def test_two_rows_for_one_name_are_asked_about_and_then_the_later_counts():
    form = "Time,Name,Monday\n2026-03-02 10:05,Bo,Red\n2026-03-02 10:01,Bo,Blue"
    assert {each.name: each.is_settled for each in proposed(GAME, form).speakers} == {
        "Bo": False,
        "Bo (2)": False,
    }
    assert board(paste(GAME, form, 1, {"Bo": 2, "Bo (2)": 2})) == {"Bo": "Red"}


def test_a_response_without_a_name_is_named_and_costs_no_other():
    form = "Name,Monday\n,Red\nBo,Sky"
    assert board(paste(GAME, form)) == {"Bo": "Sky"} and "row 2" in transcript(GAME, form).notes[0]


def test_an_unknown_color_is_named_beside_a_known_one():
    proposal = proposed(GAME, "Name\tMonday\tJazz\nAna\tRed\tSky\nBo\tteal\tBlue")
    assert [(line.speaker, line.said.text) for line in proposal.unread] == [("Bo", "teal")]
    assert [(each.written, each.round, each.lines) for each in proposal.offers if each.doubt] == [
        ("Bo", 1, ("teal",))
    ]


def test_a_round_that_only_the_order_gives_is_marked():
    assert proposed(GAME, "Name,A slide,Jazz\nAna,Red,Sky").by_order == {1}
    assert not proposed(GAME, "Name,A slide\nAna,Red").by_order


def test_namesakes_are_listed_in_the_order_of_their_rows():
    form = "Time,Name,Monday\n2026-03-02 10:05,Sam,Red\n2026-03-02 10:01,Sam,Blue"
    assert [each.name for each in proposed(GAME, form).speakers] == ["Sam", "Sam (2)"]
