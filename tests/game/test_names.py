from dataclasses import replace
from random import Random

import pytest

import truehue
from tests.games import colorful
from truehue.exports.anonymous import anonymous, anonymous_together
from truehue.game.names import short_names
from truehue.text import distinct, listing, quoted, tidy
from truehue.words import _


@pytest.mark.parametrize(
    ("names", "short"),
    [
        (["Ann Lee", "Bo Ng"], ["Ann", "Bo"]),
        (["Ann Lee", "Ann Kim", "Anna Lee"], ["Ann L.", "Ann K.", "Anna"]),
        (["Ann Lewis", "Ann Lehmann"], ["Ann Lew.", "Ann Leh."]),
        (["Ann", "Ann Kowalski"], ["Ann", "Ann K."]),
        (["Sam", "Sam (2)"], ["Sam", "Sam (2)"]),
        (["Player 1", "Player 10", "Player 200"], ["Player 1", "Player 10", "Player 200"]),
        (["Mr Smith", "J. Doe", "王 小明", "عبد الرحمن"], ["Mr Smith", "J. Doe", "王 小明", "عبد الرحمن"]),
        (["❤️ Ana Li", "⭐Bo Ng", "🦊", "7 Cy Ito"], ["❤️ Ana", "⭐Bo", "🦊", "7 Cy"]),
        (["❤️ Ana Li", "Ana Kim"], ["❤️ Ana Li", "Ana K."]),
        (["Little Tom", "Big Tom", "Tom Ng"], ["Little Tom", "Big Tom", "Tom"]),
        (["J.K. Lee", "Ana’s mum", "Bo & Cy", "The Rock"], ["J.K. Lee", "Ana’s mum", "Bo & Cy", "The Rock"]),
        (["Frau Weber", "Grandma Jo", "सीता शर्मा"], ["Frau Weber", "Grandma Jo", "सीता"]),
    ],
)
def test_the_wall_shows_as_much_of_a_name_as_tells_two_apart(names, short):
    assert short_names(names) == short


def test_namesakes_stay_apart():
    assert distinct(["Sam", "sam", "Sam (2)", "Sam"]) == ["Sam", "sam (3)", "Sam (2)", "Sam (4)"]


def test_text_is_tidied_and_lists_are_cut_to_their_room():
    assert tidy(" Zoe\u0308\t\x00 Ng\u200b\n") == "Zoë Ng"
    assert listing(["Ana", "Bo", "Cy"]) == "Ana, Bo and Cy"
    assert listing(["Ana", "Bo", "Cy", "Di"], 9) == "Ana, Bo and 2 more"


def test_an_anonymous_game_keeps_no_name_even_in_its_subjects():
    hands = {"Ana": "Red Red", "Bo": "Red Sky", "Cy": "Sky Red", "Di": "Sky Sky"}
    game = colorful(hands, prompts=["Ana’s bike", "A Bonfire"], groups={"Owls": "Ana Bo", "Foxes": "Cy Di"})
    hidden = anonymous(game, Random(0))
    assert [(p.name, p.group) for p in hidden.players] == [
        ("Player 1", "Table 1"), ("Player 2", "Table 1"), ("Player 3", "Table 2"), ("Player 4", "Table 2"),
    ]  # fmt: skip
    assert [round.prompt for round in hidden.rounds.values()] == ["[…]’s bike", "A Bonfire"]


@pytest.mark.parametrize(
    ("prompt", "blanked"),
    [
        ("Max’s car and Zoe’s hat", "[…]’s car and […]’s hat"),
        ("ana lee at the zoo", "[…] at the zoo"),
        ("A rose for Rose", "A […] for […]"),
        ("王小明的书包", "[…]的书包"),
    ],
)
def test_a_name_in_a_subject_is_found_in_any_case_and_without_its_accents(prompt, blanked):
    game = colorful(
        dict.fromkeys(["ana lee", "MAX MUSTER", "Zoë", "Rose", "王小明"], "Red"), prompts=[prompt]
    )
    assert anonymous(game).rounds[1].prompt == blanked


@pytest.mark.parametrize(
    ("name", "prompt", "blanked"),
    [
        ("Ann Lee", "What ann had on Monday", "What […] had on Monday"),
        ("Ann Lee", "Annual planning", "Annual planning"),
        ("Anna", "Annas Hund", "[…]s Hund"),
        ("Ann", "Ann的书", "[…]的书"),
        ("Łukasz Groß", "lukasz or GROSS", "[…] or […]"),
        ("सीता शर्मा", "सीता का घर", "[…] का घर"),
        ("지민", "지민의 집", "[…]의 집"),
        ("김지민", "지민의 집", "[…]의 집"),
        ("สมชาย ใจดี", "บ้านของสมชาย", "บ้านของ[…]"),
        ("דוד", "מתנה לדוד", "מתנה ל[…]"),
        ("王 小明", "王小明的书包", "[…]的书包"),
        ("The Rock", "The moon", "The moon"),
        ("Al van Dam", "A van for Al", "A van for […]"),
        ("🦊", "Where 🦊 sleeps", "Where […] sleeps"),
    ],
)
def test_a_name_is_blanked_in_any_script(name, prompt, blanked):
    assert anonymous(colorful({name: "Red", "Bo": "Red"}, prompts=[prompt])).rounds[1].prompt == blanked


def test_names_leave_the_prompt_cards_and_a_groups_name_goes_too():
    game = colorful({"Ana": "Red", "Bo": "Red"}, groups={"Night Owls": "Ana Bo"})
    card = ("Ana’s things", "The night owls’ den", "A night", "A table")
    game = replace(game, all_rounds={1: replace(game.rounds[1], cards=(card,))})
    assert anonymous(game).rounds[1].cards == (("[…]’s things", "The […]’ den", "A night", "A table"),)


def test_two_groups_lose_each_others_names_and_still_compare_as_before():
    ours = colorful(
        dict.fromkeys(["Ana", "Bo"], "Red Sky Gold"), prompts=["Ana’s hat", "Cy’s hat", "Bo’s hat"]
    )
    theirs = colorful(
        dict.fromkeys(["Cy", "Di"], "Sky Lime Gold"), prompts=["CY’S HAT", "ana’s hat", "Di’s hat"]
    )
    game, beside = anonymous_together([ours, theirs], Random(0))
    assert [round.prompt for round in game.rounds.values()] == ["[…]’s hat", "[…]’s hat (2)", "[…]’s hat (3)"]
    assert [round.prompt for round in beside.rounds.values()] == [
        "[…]’s hat (2)",
        "[…]’s hat",
        "[…]’s hat (4)",
    ]
    for one, other in ((ours, theirs), (game, beside)):
        sentences = truehue.score(one, beside=other).findings["sentence"].tolist()
        assert "This group and Group 2 favor different colors for 1 of 2 subjects." in sentences


def test_a_blanked_prompt_stays_within_the_limit():
    game = colorful({"Al": "Red", "Bo": "Red"}, prompts=["Bo, " * 124 + "Al"])
    assert len(anonymous(game).rounds[1].prompt) <= 500


def test_a_sentence_has_one_full_stop_and_a_subject_one_pair_of_quotation_marks():
    assert [_("Ask {name}.", name=name) for name in ("Bo", "Sam L.")] == ["Ask Bo.", "Ask Sam L."]
    assert [quoted(text) for text in ("Jaws", '"Jaws"', "ים")] == ["“Jaws”", "“Jaws”", "“\u2068ים\u2069”"]
