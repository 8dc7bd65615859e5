"""What forms, surveys and polls export, and the teacher's say in how it is read. All are model-written."""

from dataclasses import replace

import openpyxl
import pytest

from tests.games import colorful
from tests.reading.files import groups, hands, load, prompts, refusal, saved, source
from truehue.game.stage import Stage
from truehue.reading.results.loading import load_game, preview_results
from truehue.storage.saved_game import SavedGame

ANSWERS = " / 71,Ida,Red,Sky / 72,Joe,Red,White / 73,Kim,Gold,Sky"
PLAYED = {"Ida": "Red Sky", "Joe": "Red White", "Kim": "Gold Sky"}
IDS = ",".join(['"{""ImportId"":""QID""}"'] * 4)
POLL = "#,User Name,Email Address,Submitted Date and Time"
WHO = {name: f"1,{name},{name}@x.example,5/6/2027 10:00" for name in PLAYED}
EXPORTS = {
    "qualtrics": f"ResponseId,Q1,Q2,Q3 / Response ID,Name,Mars - Selected Choice,Ice / {IDS}{ANSWERS}",
    "qualtrics, two rows": f"ResponseId,Name,Q2,Q3 / Response ID,Who are you?,Mars,Ice{ANSWERS}",
    "surveymonkey": f"Respondent ID,Your name,Mars,Ice / ,Open-Ended Response,Response,Response{ANSWERS}",
    "surveymonkey, a matrix": f"Respondent ID,About you,Pick a color, / ,Name,Mars,Ice{ANSWERS}",
    "surveymonkey, ticks": "Respondent ID,Name,Mars,,Ice, / ,Open-Ended Response,Red,Gold,Sky,White"
    " / 1,Ida,Red,,Sky, / 2,Joe,Red,,,White / 3,Kim,,Gold,Sky,",
    "subjects under rounds": f"No,Name,Round 1,Round 2 / ,,Mars,Ice{ANSWERS}",
    "zoom, sections": f"Overview / Topic,Host / Art,Ms Oak /  / #,Poll Name,Questions / 1,One,1 /  / One / "
    f"{POLL},Mars / {WHO['Ida']},Red / {WHO['Joe']},Red / {WHO['Kim']},Gold /  / Two / "
    f"{POLL},Hear me?,Ice / {WHO['Kim']},Yes,Sky / {WHO['Joe']},Yes,White / {WHO['Ida']},No,Sky",
    "zoom, pairs": f"Poll Report / {POLL}, / {WHO['Ida']},Mars,Red,Ice,Sky / {WHO['Joe']},Mars,Red,Ice,White"
    f" / {WHO['Kim']},Mars,Gold / {WHO['Kim']},Ice,Sky",
    "zoom, in any order": "ANSWER,QUESTION,SUBMITTED DATE,USER NAME,Notes / Red,Mars,9:00,Ida,late"
    " / Red,Mars,,Joe / Gold,Mars,9:00,Kim / Sky,Ice,9:05,Ida / White,Ice,9:05,Joe / Sky,Ice,9:05,Kim",
    "an unknown language": f"Nro,Kuka,Mars,Ice{ANSWERS}",
    "unknown, in Spanish": "Kuka,Mars,Ice / Ida,Rojo,Celeste / Joe,Roja,Blanco / Kim,Oro,Cielo",
    "unknown headings, a card a row": "Aihe,Name,Väri / Mars,Ida,Red / Mars,Joe,Red / Mars,Kim,Gold"
    " / Ice,Ida,Sky / Ice,Joe,White / Ice,Kim,Sky",
    "a house in every row": "Subject,Name,Kin,Pick / Mars,Ida,Red,Red / Mars,Joe,Blue,Red / Mars,Kim,Red,Gold"
    " / Ice,Ida,Red,Sky / Ice,Joe,Blue,White / Ice,Kim,Red,Sky",
}


def chosen(text, **uses):
    return replace(source(text), uses={"ABCDEF".index(column): use for column, use in uses.items()})


def uses_in(preview):
    return [column.use for column in preview.columns]


@pytest.mark.parametrize("text", EXPORTS.values(), ids=EXPORTS)
def test_an_export_is_read_and_its_preview_says_how(text):
    game = load(text)
    assert (prompts(game), hands(game)) == ({1: "Mars", 2: "Ice"}, PLAYED)
    if preview := preview_results(source(text)):
        uses = {column.index: column.use for column in preview.columns}
        assert load_game(replace(source(text), uses=uses))[0] == game


def test_a_fault_in_a_report_names_its_own_row():
    assert "row 5: “Gxld”" in refusal(load, EXPORTS["zoom, pairs"].replace("Gold", "Gxld"))
    assert "“Hear me?”" in load_game(source(EXPORTS["zoom, sections"]))[1][0]


def test_hidden_rows_count():
    book = openpyxl.Workbook()
    for row in f"No,Name,Mars,Ice{ANSWERS}".split(" / "):
        book.active.append(row.split(","))
    book.active.row_dimensions[3].hidden = True
    assert hands(load(saved(book))) == PLAYED


@pytest.mark.parametrize(
    ("heading", "cells"),
    [
        ("House", "Red,Blue,Red"),
        ("Team colour", "Red,Blue,Red"),
        ("Which house are you in?", "Red,Blue,Red"),
        ("T-shirt color", "Pink,Black,White"),
        ("Klasse", "Blau,Blau,Blau"),
        ("Kin", "Red House,Blue House,Red House"),
        ("Tutor", "Ms Green,Mr Brown,Ms Green"),
        ("Kin", "4 Green,4 Gold,5 Green"),
    ],
)
def test_a_column_of_belongings_is_no_round(heading, cells):
    rows = zip(PLAYED.items(), cells.split(","), strict=True)
    text = " / ".join(f"{name},{cell},{cards.replace(' ', ',')}" for (name, cards), cell in rows)
    game, (note,) = load_game(source(f"Name,{heading},Mars,Ice / {text}"))
    assert hands(game) == PLAYED and f"“{heading}”" in note


@pytest.mark.parametrize("headings", ["Sun,House,Ice", "A house,Sun,Ice", "Sun,Ice,School"])
def test_a_house_is_a_fine_subject(headings):
    game = load(f"Name,{headings} / Al,Red,Brown,Sky / Bo,Gold,Red,Sky")
    assert list(prompts(game).values()) == headings.split(",")


FORM = "Time,Email,Name,Mars / 5/6/2027 9:05 AM,i@x.example,Ida,Red / 5/6/2027 9:06 AM,j@x.example,Joe,Red / "


@pytest.mark.parametrize(
    ("row", "played", "words"),
    [
        ("5/6/2027 1:00 PM,I@x.example,Ida,Sky", {"Ida": "Sky", "Joe": "Red"}, "row 2 was left out"),
        ("5/6/2027 9:07 AM,i@x.example,Ida Lund,Sky", {"Ida Lund": "Sky", "Joe": "Red"}, "row 2 was"),
        ("5/6/2027 9:01 AM,i@x.example,Ida,Sky", {"Ida": "Red", "Joe": "Red"}, "row 4 was left out"),
        ("5/6/2027 9:07 AM,i@x.example,Ida,", {"Ida": "Red", "Joe": "Red"}, "row 4 was left out"),
        (
            "5/6/2027 9:07 AM,k@x.example,Ida,Sky",
            {"Ida": "Red", "Joe": "Red", "Ida (2)": "Sky"},
            "kept apart",
        ),
        ("5/6/2027 9:07 AM,i@x.example,Kim,Sky", {"Ida": "Red", "Joe": "Red", "Kim": "Sky"}, "share an"),
    ],
)
@pytest.mark.parametrize("is_a_card_a_row", [False, True])
def test_an_address_shows_who_answered_twice(row, played, words, is_a_card_a_row):
    text = FORM + row
    if is_a_card_a_row:
        text = "round," + text.replace("Mars", "color").replace(" / ", " / 1,")
    game, notes = load_game(source(text))
    assert list(hands(game).items()) == list(played.items())
    assert words in notes[-1] and "@" not in "".join(notes)


def test_two_rows_for_everybody_are_double_colors_even_with_addresses():
    rows = "1,Al,a@x.example,Red / 1,Al,a@x.example,Sky / 1,Bo,b@x.example,Red / 1,Bo,b@x.example,Pink"
    assert hands(load(f"round,player,email,color / {rows}")) == {"Al": "Red+Sky", "Bo": "Red+Pink"}


HOUSES = "Name,House,Mars,Ice / Al,Red,Red,Sky / Bo,Red,Gold,Whiet / Cy,Blue,Red,Sky / Di,Blue,Red,Sky"


def test_the_teacher_puts_a_reading_right():
    assert uses_in(preview_results(source(HOUSES))) == ["name", "nothing", "round", "round"]
    game, notes = load_game(chosen(HOUSES, B="round", D="nothing"))
    assert (prompts(game), notes) == ({1: "House", 2: "Mars"}, [])
    game, _notes = load_game(chosen(HOUSES, B="group", D="nothing"))
    assert groups(game) == {"Red": ["Al", "Bo"], "Blue": ["Cy", "Di"]}
    none = chosen(HOUSES, C="nothing", D="nothing")
    assert uses_in(preview_results(none)) == ["name", "nothing", "nothing", "nothing"]
    assert "No column is taken for a round" in refusal(load_game, none)


@pytest.mark.parametrize(
    "text",
    [
        "Kuka,Missä,Mars / Ida Lund,Oulu,Red / Joe Moss,Turku,Sky",
        "Kuka,Missä,round,color / Ida Lund,Oulu,1,Red / Joe Moss,Turku,1,Sky",
    ],
)
def test_names_in_doubt_are_asked_for(text):
    preview = preview_results(source(text))
    assert preview.question and preview.question in refusal(load, text)
    settled = replace(source(text), uses={column.index: column.use for column in preview.columns})
    assert not preview_results(settled).question
    assert hands(load_game(settled)[0]) == {"Ida Lund": "Red", "Joe Moss": "Sky"}


def test_there_is_no_preview_where_there_is_nothing_to_choose(tmp_path):
    game = SavedGame.create(tmp_path / "game", colorful({"Al": "Red", "Bo": "Red"}), Stage())
    sheets = ["round,player,color / 1,Al,Rad", "round,color,count / 1,Red,3", "name,guess,votes / Al,most,3"]
    assert [preview_results(source(each)) for each in (game.path.read_bytes(), *sheets)] == [None] * 4
