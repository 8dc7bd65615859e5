"""What a cell of results means, in any language, as an emoji, or when it says that there is no answer."""

import pytest

from tests.reading.files import hands, load, refusal, source
from truehue.reading.colors import ColorNames
from truehue.reading.results.loading import load_game
from truehue.rules.color_names import NAMES
from truehue.rules.palette import STANDARD, make_color, make_palette


def palette(*names):
    return make_palette([make_color(name, f"#0000{index:02}") for index, name in enumerate(names)])


def read(cell, colors=STANDARD):
    return "+".join(colors[card].name for card in ColorNames(colors).cards(cell))


@pytest.mark.parametrize(
    ("color", "cells"),
    [
        ("Red", "roja|ROUGE|rot|vermelha|rosso|rood|🔴|❤️|🟥 Rojo|:red_circle:"),
        ("Sky", "azul claro|bleu clair|Hellblau|azul-claro|azzurro|lichtblauw|🔵 Sky|🩵"),
        ("Blue", "azul oscuro|bleu foncé|dunkelblau|blu|donkerblauw|Blue / Azul|Blue 🔵|:large_blue_circle:"),
        ("Lime", "verde claro|vert clair|hellgrün|verde chiaro|lichtgroen"),
        ("White", "blanca|Weiß|weiss|⚪|⬜️"),
        ("Silver", "plateada|gris clair|grigio chiaro"),
        ("Gold", "or|dorado|goud"),
        ("Red+Blue", "🔴🔵|🔴 + 🔵|🔴 Red 🔵 Blue|rojo y azul|rot und blau|R/B"),
        ("Brown+Gray", "N + A|n, a"),
        ("Orange+Red", "O/R|o, r"),
        ("Red", "Red + N/A"),
        ("", "N/A|n.a.|#N/A|-|—|--|No response|(blank)|keine Antwort|k.A.|Sin respuesta|n.v.t.|None|-99"),
    ],
)
def test_ways_to_write_an_answer(color, cells):
    assert {cell: read(cell) for cell in cells.split("|")} == dict.fromkeys(cells.split("|"), color)


@pytest.mark.parametrize("language", NAMES)
def test_every_language_reads_in_the_standard_palette_of_every_other(language):
    english = [color.name.lower() for color in STANDARD]
    colors = ColorNames(palette(*(NAMES[language][name].split(", ")[0] for name in english)))
    for names in NAMES.values():
        for index, name in enumerate(english):
            assert {colors.cards(word) for word in names[name].split(", ")} == {(index,)}, names[name]


def test_a_palettes_own_names_and_shades_come_first():
    own = palette("Blue", "Dark blue", "None", "N/A", "Rosa", "Pink", "🔴", "Red")
    cells = ["azul oscuro", "azul", "none", "N/A", "rosa", "Pink", "🔴", "rojo"]
    assert [read(cell, own) for cell in cells] == "Dark blue,Blue,None,N/A,Rosa,Pink,🔴,Red".split(",")


def test_colors_with_hex_values_keep_their_language():
    game = load("round,player,color,hex / 1,Al,Rojo,#D8141B / 1,Bo,Azul,#0053D4 / 1,Cy,N/A,N/A")
    assert hands(game) == {"Al": "Rojo", "Bo": "Azul", "Cy": "-"}


@pytest.mark.parametrize(
    ("cell", "color"), [("Sly", "Sky"), ("Rde", "Red"), ("amarilo", "Yellow"), ("dark red", "Red")]
)
def test_a_near_color_is_suggested(cell, color):
    assert f"nearest is {color}." in refusal(read, cell)


@pytest.mark.parametrize("cell", ["*", "Teal", "42", "dunno", "🐙", "🔵 Cyan", "O R"])
def test_a_far_color_is_not(cell):
    message = refusal(read, cell)
    assert f"“{cell}” is not one of the game's colors" in message and "nearest" not in message


def test_no_answers_do_not_cost_a_round_or_make_one():
    game, (note,) = load_game(source("Name,Sun,Ice,Comments / Al,Red,N/A,N/A / Bo,-,N/A,N/A / Cy,Red,Sky,-"))
    assert hands(game) == {"Al": "Red -", "Bo": "- -", "Cy": "Red Sky"}
    assert note.endswith("Read as no answer: “N/A”.")


def test_no_answer_in_true_colors_and_in_a_show_of_hands():
    votes = "round,player,guess,votes / 1,Al,None,- / 1,Bo,N/A,N/A / 1,Cy,-,2 / 1,Di,most,4"
    assert hands(load(votes)) == {"Al": "n0", "Bo": "-", "Cy": "2", "Di": "m4"}
    assert hands(load(votes.replace("most", "keine")))["Di"] == "n4"  # a guess, not a missing answer
    game = load("round,color,count / 1,Rojo,7 / 1,Sky,- / 1,No response,3")
    assert game.rounds[1].hands == {0: 7}
