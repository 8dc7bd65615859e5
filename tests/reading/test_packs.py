import pytest

from tests.reading.files import refusal, source, workbook
from truehue.prompts import Pack
from truehue.reading.grid import Source
from truehue.reading.packs import read_prompts
from truehue.storage.pack_files import write_pack

CARD = ("Who, if lost, would ask?", "Who sings?")


def test_pasted_lines_are_dealt_and_the_last_card_is_filled():
    pasted = Source.pasted('Categories\n1. A fruit\n2) A city, Town\n\n- "Jaws" or such\nA song\n1984')
    pack, (note,) = read_prompts(pasted, " Ours ", "categories")
    first = ("A fruit", "A city, Town", '"Jaws" or such', "A song")
    assert pack == Pack("Ours", categories=(first, ("1984", *first[:3])))
    assert "3 prompts short" in note


@pytest.mark.parametrize(
    "lines",
    [
        ("- 40 degrees",),
        ("The sun", "- 40 degrees", "– 273 °C"),
        ("Jaws", "2001: A Space Odyssey", "Up"),
        ("3. Oktober", "7 - 1", "Ostern"),
        ("1. FC Köln", "Ajax"),
    ],
)
def test_a_prompt_may_begin_like_an_item_of_a_list(lines):
    for mark in ("", "- ", "• ", "{}. "):
        if mark != "- " or len(lines) > 1:
            text = "\n".join(mark.format(number) + line for number, line in enumerate(lines, 1))
            assert read_prompts(Source.pasted(text), "A", "fixed")[0].fixed == lines


@pytest.mark.parametrize(
    ("text", "prompts"),
    [
        ("- The sun\n- 40 thieves", ("The sun", "40 thieves")),
        ("- 7 dwarfs\n- 40 thieves", ("7 dwarfs", "40 thieves")),
        ("1. Sun\n1. Ice\n5. Fog", ("Sun", "Ice", "Fog")),
        ("11. Sun\n12. Ice\n- 40 degrees", ("Sun", "Ice", "- 40 degrees")),
    ],
)
def test_a_list_loses_its_bullets_and_numbers(text, prompts):
    assert read_prompts(Source.pasted(text), "A", "fixed")[0].fixed == prompts


def test_fixed_prompts_keep_their_order():
    assert read_prompts(source("round,subject / 1,Sun / 2,Ice / 3,Sun"), "A", "fixed")[0].fixed == (
        "Sun",
        "Ice",
        "Sun",
    )
    assert read_prompts(source("Sun, Moon / Ice, Fire"), "A", "fixed")[0].fixed == ("Sun, Moon", "Ice, Fire")


@pytest.mark.parametrize(
    "content",
    [
        "Who, if lost, would ask? / Who sings?",
        'Question / "Who, if lost, would ask?" / Who sings?',
        "Question / Who, if lost, would ask? / Who sings?",
        '"Who, if lost, would ask?",Who sings?',
        "Who, if lost, would ask?;Who sings?",
        "Who, if lost, would ask?\tWho sings?",
        'No,Side B,Side A,Author / 1,Who sings?,"Who, if lost, would ask?",Al',
        workbook(Cards=[[1, *CARD]]),
        workbook(Cards=[["Prompts"], [CARD[0]], [CARD[1]]]),
    ],
    ids=lambda content: content if isinstance(content, str) else "workbook",
)
def test_layouts(content):
    assert read_prompts(source(content), "A", "questions") == (Pack("A", questions=(CARD,)), [])


def test_commas_in_a_text_files_sentences_part_nothing():
    lines = ("If lost, who asks?", "At night, who sings?")
    assert read_prompts(source(" / ".join(lines)), "A", "questions")[0].questions == (lines,)


def test_a_prompt_may_look_like_a_heading():
    assert read_prompts(source("Back / Questions"), "A", "fixed") == (
        Pack("A", fixed=("Back", "Questions")),
        [],
    )


def test_the_slots_may_head_category_cards():
    pack, _ = read_prompts(source("1,2,3,4–5 / A fruit,A city,A song,A job"), "A", "categories")
    assert pack.categories == (("A fruit", "A city", "A song", "A job"),)


def test_a_packs_own_file():
    data = write_pack(Pack("Old", questions=(CARD,)))
    assert read_prompts(source(data), "New", "questions") == (Pack("New", questions=(CARD,)), [])
    assert read_prompts(source(data), "", "questions")[0].name == "Old"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Questions", "no prompts"),
        ("A\tB / C\tD\tE", "row 2: This row has 3 prompts"),
        ("A / " + "x" * 501, "row 2: A subject or question can have at most 500"),
        ('{"name": "A", "questions": [["B"]]}', "class.csv: This pack is damaged"),
        ('{"name": "A", "format": 3}', "newer"),
    ],
)
def test_refusals(text, words):
    assert words in refusal(read_prompts, source(text), "A", "questions")
