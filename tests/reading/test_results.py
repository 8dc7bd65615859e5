"""Each layout of a results sheet, and each way to get one wrong."""

import pandas as pd
import pytest

from tests.games import colorful, true_colors
from tests.reading.files import groups, hands, load, prompts, refusal, source
from truehue.game.stage import Stage
from truehue.reading.grid import Source
from truehue.reading.results.loading import load_game
from truehue.rules.palette import STANDARD, make_color, make_palette
from truehue.storage.saved_game import SavedGame

CARDS = "round,player,color / "
VOTES = "round,player,guess,votes / "


def palette(*names):
    return make_palette([make_color(name, f"#00000{index}") for index, name in enumerate(names)])


def test_rounds_keep_their_numbers_and_no_card_means_sitting_out():
    game = load("color,player,subject,round / Red,Al,Mars,7 / ,Bo,,7 / Sky,Bo,Ice,2 / k, al ,ICE,2 / B,Cy,,7")
    assert prompts(game) == {2: "Ice", 7: "Mars"}
    assert hands(game) == {"Al": "Black Red", "Bo": "Sky -", "Cy": "- Blue"}


@pytest.mark.parametrize("heading", ["subject", "Category", "round"])
def test_subjects_stand_in_for_rounds(heading):
    game = load(f"{heading},student,colour / Mars,Al,Red / Ice,Al,Sky / mars,Bo,Red")
    assert (prompts(game), hands(game)) == ({1: "Mars", 2: "Ice"}, {"Al": "Red Sky", "Bo": "Red -"})


def test_a_subject_beats_its_category():
    assert prompts(load("category,subject,name,pick / Planet,Mars,Al,Red / Planet,Mars,Bo,Red")) == {
        1: "Mars"
    }


@pytest.mark.parametrize(
    ("cell", "color"), [("grey", "Gray"), ("Light-Blue", "Sky"), ("violet", "Purple"), ("i", "Pink")]
)
def test_other_names_for_a_color(cell, color):
    assert hands(load(f"{CARDS}1,Al,{cell} / 1,Bo,Red"))["Al"] == color


def test_the_palettes_own_names_come_first():
    game = load(
        f"{CARDS}1,Al,violet / 1,Bo,R / 1,Cy,gray", palette=palette("Red", "Purple", "Violet", "R", "Grey")
    )
    assert hands(game) == {"Al": "Violet", "Bo": "R", "Cy": "Grey"}


@pytest.mark.parametrize(
    "text",
    [
        f'{CARDS}1,Al,Sky + Blue / 1,Bo,"Red, Sky"',
        f"{CARDS}1,Al,Sky;Blue; / 1,Bo,r+s",
        f"{CARDS}1,Al,Sky / 1,Bo,Red / 1,Al,Blue / 1,Bo,Sky",
        "round,player,color 1,color 2 / 1,Al,Sky,Blue / 1,Bo,Red,Sky",
        'Name,Sea / Al,"Sky, Blue" / Bo,Red and Sky',
    ],
)
def test_double_colors(text):
    game = load(text)
    assert game.settings.double and hands(game) == {"Al": "Sky+Blue", "Bo": "Red+Sky"}


def test_a_broken_rule_is_read_as_played():
    assert hands(load(f"{CARDS}1,Al,R+R / 1,Bo,R / 1,Cy,R+B")) == {
        "Al": "Red+Red",
        "Bo": "Red",
        "Cy": "Red+Blue",
    }


@pytest.mark.parametrize(
    ("heading", "grouping"), [("table", "tables"), ("Group", "tables"), ("team", "teams")]
)
def test_groups_come_in_order_and_keep_namesakes_apart(heading, grouping):
    rows = "1,Sam,Red,2.0 / 1,Sam,Red,Blue / 1,Al,Red,2 / 1,Bo,Red,blue / 2,Al,Sky,"
    game, (note,) = load_game(source(f"round,player,color,{heading} / {rows}"))
    assert game.settings.grouping == grouping
    assert groups(game) == {"2": ["Sam", "Al"], "Blue": ["Sam (2)", "Bo"]}
    assert "Sam (2)" in note


def test_true_colors():
    game = load(f"{VOTES}1,Al,MOST,5.0 / 1,Bo,n, / 1,Cy,,3 / 1,Di,, / 2,Di,some,1")
    assert game.kind == "true-colors"
    assert hands(game) == {"Al": "m5 -", "Bo": "n0 -", "Cy": "3 -", "Di": "- s1"}


def test_flags_beat_the_file():
    text = "round,player,guess,votes,ties / 1,Al,m,3,nobody / 1,Bo,m,3, / 1,Cy,n,0,"
    assert load(text).settings.ties == "nobody"
    game, (note,) = load_game(source(text), ties="shared", palette=STANDARD)
    assert game.settings.ties == "shared" and len(game.palette) == 6 and "palette was not used" in note
    own = palette("Sky", "Red", "Pink")
    game = load("round,player,color,hex,removed / 1,Al,Red,#f00,Gold + Pink / 1,Bo,Red,,", palette=own)
    assert (game.palette, game.removed) == (own, (2,))


def test_a_hex_column_brings_its_own_colors():
    game = load("round,player,color,hex / 1,Al,Teal,#088 / 1,Bo,teal, / 1,Cy,Rust,B7410E / 1,Di,Red,")
    assert [(c.name, c.hex) for c in game.palette] == [
        ("Teal", "#008888"),
        ("Rust", "#B7410E"),
        ("Red", "#D8141B"),
    ]
    assert hands(load("player,color,hex / Al,Teal,#088 / Bo,Teal,#088")) == {"Al": "Teal", "Bo": "Teal"}


def test_responses_pass_over_what_is_no_round():
    game, notes = load_game(
        source(
            "Id,Start time,Email,Name,Your name,Consent,Time,Date,Comments / "
            "1,9:00,a@b.org,,Al,Y,Red,k,Great / 2,9:01,c@d.org,,Bo,N,,Sky,I wore a blue hat today"
        )
    )
    assert (prompts(game), notes) == ({1: "Time", 2: "Date"}, [])
    assert hands(game) == {"Al": "Red Black", "Bo": "- Sky"}


def test_surnames_and_teams_are_no_round():
    game = load("First name,Last name,Team,Color,Ice / Al,Brown,Red,Red,Sky / Bo,Green,Red,Pink,Sky")
    assert hands(game) == {"Al Brown": "Red Sky", "Bo Green": "Pink Sky"}
    assert groups(game) == {"Red": ["Al Brown", "Bo Green"]}


def test_a_doubtful_column_is_passed_over_with_a_note():
    game, notes = load_game(source("Name,Grade,Pet,Ice / Al,A,Rex,Sky / Bo,B,Lime,Sky / Al,A,Tom,Red"))
    assert hands(game) == {"Al": "Sky", "Bo": "Sky", "Al (2)": "Red"}
    assert "“Grade” and “Pet”" in notes[0] and "Al (2)" in notes[1]
    (note,) = load_game(source("Name,Sun,Sea,Ice / Al,Red,Sininen,Sky / Bo,Red,Vihreä,Sky"))[1]
    assert "“Sea”" in note


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"{CARDS}1,Al,Red / 1,Bo,Yelow", ["row 3:", "“Yelow”", "nearest is Yellow"]),
        ("Name,Sun,Ice / Al,Red,Sky / Bo,Red,Whiet", ["row 3, column “Ice”", "nearest is White"]),
        ("Name,Sun,Ice / Al,Red,Bule / Bo,Red,Bule", ["row 2, column “Ice”", "nearest is Blue"]),
        ("Name,Sun,Ice / Al,Red,Teal / Bo,Red,Cyan", ["row 2, column “Ice”", "palette"]),
        ("Name,Sun, / Al,Red,Sky / Bo,Red,Sky", ["row 1:", "Column C", "no heading"]),
        ("Name,Sun / Al,Red / ,Red", ["row 3:", "name is missing"]),
        (f"{CARDS}1,Al,Red / 1,,Red", ["row 3:", "name is missing"]),
        (f"{CARDS}1,Al,Red / 1,Bo,Red+Sky / 1,Cy,Red", ["row 3:", "two colors", "single cards"]),
        (f"{CARDS}1,Al,Red+Sky+Pink", ["row 2:", "3 colors"]),
        (f"{CARDS}1,Al,Red, Sky / 1,Bo,Red, Pink", ["row 2:", "column D", "no heading"]),
        (f"{CARDS}1,Al,Red / 1,Bo,Red / 1,al,Sky", ["“Al” in rows 2 and 4"]),
        (f"{CARDS}1,Al,Red / 1,Bo,Sky / 1,Al,Red / 1,Bo,Sky", ["“Al” in rows 2 and 4"]),
        (f"{CARDS}1,Al,R / 1,Al,B / 1,Bo,R / 1,Bo,B / 1,Cy,R", ["Double Colors", "“Cy” in row 6"]),
        ("player,color / Al,Red / Bo,Red / Al,Sky / Bo,Sky", ["rows 2 and 4", "“round”"]),
        (f"{CARDS}1,Al,Red / 0,Bo,Red", ["row 3:", "“0”", "1 or more"]),
        (f"{CARDS}1,Zoë,Red / 1,Bo,Red / 2,Zoe.,Sky", ["“Zoë” in row 2 and “Zoe.” in row 4"]),
        (f"{CARDS}1.5,Al,Red", ["row 2:", "“1.5”"]),
        (f"{CARDS}1,Al,Red / ,Bo,Red", ["row 3:", "round is missing"]),
        ("round,subject,name,color / 1,Sun,Al,Red / 1,Ice,Bo,Red", ["row 3:", "“Ice”", "“Sun” in row 2"]),
        (f"{CARDS}1,Al, / 1,Bo,", ["Nothing has been played"]),
        (f"{VOTES}1,Al,, / 1,Bo,, / 1,Cy,,", ["Nothing has been played"]),
        (CARDS, ["empty below its header"]),
        (f"{CARDS}1,Al,Red", ["at least 2 players"]),
        ("round,color / 1,Red", ["players' names"]),
        ("round,name,age / 1,Al,12", ["row 1:", "no color column"]),
        ("round,name,color,table,team / 1,Al,R,1,A / 1,Bo,R,1,A", ["tables or teams"]),
        ("round,name,color,table / 1,Al,R,1 / 1,Bo,R,1 / 1,Cy,R,", ["row 4:", "“Cy”", "“table”"]),
        ("round,name,color,team / 1,Al,R,A / 1,Bo,R,A / 1,Cy,R,B", ["team needs at least 2"]),
        ("round,name,color,hex / 1,Al,Teal,#088 / 1,Bo,Tael,#088", ["row 3:", "“Tael”", "“Teal”"]),
        ("round,name,color,hex / 1,Al,Teal,#088 / 1,Bo,Teal,#099", ["row 3:", "#009999"]),
        ("round,name,color,hex / 1,Al,Teal,green", ["row 2:", "no hex value"]),
        ("round,name,color,palette / 1,Al,Red,Red and Blue", ["row 2:", "Red #D8141B R"]),
        ("round,name,color,double / 1,Al,Red,yes / 1,Bo,Red,no", ["row 3:", "“double”", "row 2"]),
        (f"{VOTES}1,Al,most,2.5", ["row 2:", "“2.5”", "whole number"]),
        (f"{VOTES}1,Al,most,-1", ["row 2:", "“-1”"]),
        (f"{VOTES}1,Al,most,1.000", ["row 2:", "“1.000”"]),
        (f"{VOTES}1,Al,lots,2", ["row 2:", "“lots”", "most, some or none"]),
        (f"{VOTES}1,Al,m,2 / 1,Bo,m,2 / 1,Al,s,2", ["“Al” in rows 2 and 4"]),
        (f"{VOTES}1,Al,m,2 / 1,Bo,m,2", ["at least 3 players"]),
        ("round,name,guess / 1,Al,most", ["“votes”"]),
        ("round,name,guess,votes,Votes / 1,Al,most,2,3", ["“votes” and “Votes”"]),
        ("round,name,guess,votes,ties / 1,Al,most,2,split", ["row 2:", "shared or nobody"]),
        ("round,name,guess,votes,team / 1,Al,m,2,A / 1,Bo,m,2,A / 1,Cy,m,2,A", ["no teams"]),
    ],
)
def test_refusals_name_the_place_and_the_cause(text, words):
    message = refusal(load, text)
    assert message.startswith("class.csv") and message.count("class.csv") == 1
    assert [word for word in words if word not in message] == []


WIDE = pd.DataFrame({"Sun": ["Red", None], "Ice": ["Sky", "Pink"]}, index=["Al", "Bo"])
LONG = pd.DataFrame({"round": [1.0, 2, 1, 2], "player": ["Al", "Al", "Bo", "Bo"]}).assign(
    color=["Red", "Sky", float("nan"), "Pink"]
)


@pytest.mark.parametrize(
    "frame",
    [
        WIDE,
        WIDE.rename_axis("Name"),
        WIDE.rename_axis("who"),
        WIDE.reset_index(names="name").convert_dtypes(),
        LONG,
        LONG.set_index(["round", "player"]),
        LONG.set_index("player").rename_axis(None),
        LONG.pivot(index="player", columns="round", values="color"),
    ],
)
def test_dataframes(frame):
    assert hands(load_game(frame)[0]) == {"Al": "Red Sky", "Bo": "- Pink"}


def test_a_dataframes_faults_are_named():
    assert refusal(load_game, LONG.replace("Sky", "Sly")).startswith("The DataFrame, row 3: “Sly”")
    assert refusal(load_game, pd.DataFrame()).startswith("The DataFrame: ")


def test_a_saved_game_is_told_by_its_content(tmp_path):
    game = true_colors({"Al": "m3 ?", "Bo": "m3 ?", "Cy": "n0 ?"})
    path = SavedGame.create(tmp_path / "game.csv", game, Stage()).path
    assert load_game(Source.from_path(path)) == (game, [])
    assert load_game(Source.from_path(path), ties="nobody")[0].settings.ties == "nobody"
    assert refusal(load, path.read_bytes()[:200]).startswith("class.csv: ")
    (tmp_path / "game.csv-journal").write_bytes(b"cut short")
    assert Source.from_path(path).journal == b"cut short"


def test_a_palette_maps_a_saved_games_cards_by_name(tmp_path):
    game = colorful({"Al": "Red Gray", "Bo": "Gray -"}, removed=["Gold", "Pink"])
    data = SavedGame.create(tmp_path / "game", game, Stage()).path.read_bytes()
    mapped = load(data, palette=palette("Pink", "Grey", "RED"))
    assert (hands(mapped), mapped.removed) == ({"Al": "RED Grey", "Bo": "Grey -"}, (0,))
    assert "class.csv: “Gray” is not" in refusal(load, data, palette=palette("Red", "Blue"))
