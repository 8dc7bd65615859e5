import pytest
from hypothesis import given, settings

from tests.reading.files import refusal, source, workbook
from tests.strategies import palettes
from truehue.reading.palettes import read_palette, write_palette
from truehue.rules.palette import Color, make_color, make_palette


@pytest.mark.parametrize(
    "content",
    [
        "name,hex / Rust,#B7410E / Teal,#112233",
        "Our crayons /  / Key;Hex code;Colour / r;b7410e;Rust / ;#123;Teal",
        "Rust\t#b7410e / Teal\t#123",
        workbook(About=[["Crayons"]], Colors=[["Name", "Hex"], ["Rust", "#B7410E"], ["Teal", 112233]]),
    ],
    ids=["plain", "messy", "no header", "workbook"],
)
def test_layouts(content):
    assert read_palette(source(content)) == (
        (Color("Rust", "#B7410E", "R"), Color("Teal", "#112233", "T")),
        [],
    )


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("name / Rust / Teal", "“hex”"),
        ("hex / #123 / #456", "“name”"),
        ("name,hex / Rust,#123", "at least 2 colors"),
        ("name,hex / Rust,#123 / Teal,teal", "row 3: “teal” is no hex value"),
        ("name,hex / Rust,#123 / rust,#456", "row 3: Two colors"),
        ("name,hex,key / Rust,#123,R / Red,#456,r", "row 3: The key R"),
    ],
)
def test_refusals(text, words):
    assert words in refusal(read_palette, source(text))


@pytest.mark.slow
@settings(derandomize=True, deadline=None, max_examples=60)
@given(palettes())
def test_a_written_palette_reads_back(palette):
    assert read_palette(source(write_palette(palette))) == (palette, [])


def test_a_color_that_looks_like_a_date_or_a_truth_value_keeps_its_name():
    palette = make_palette([make_color("May 5", "#000000"), make_color("TRUE", "#FFFFFF")])
    assert read_palette(source(write_palette(palette))) == (palette, [])
