"""The largest game loads, and anything past a limit is refused by name."""

import pytest

from tests.games import colorful
from tests.reading.files import load, raw_workbook, refusal, source
from tests.reading.formats import Sheet, ods_cell, ods_row, ods_table, raw_ods, xls, xlsx
from truehue import limits
from truehue.exports import sheets
from truehue.game.stage import Stage
from truehue.reading import grid
from truehue.reading.class_lists.guests import read_class_list
from truehue.reading.formats import markup
from truehue.reading.formats import xlsx as xlsx_reader
from truehue.reading.grid import Source
from truehue.reading.packs import read_prompts
from truehue.reading.palettes import read_palette
from truehue.reading.results.loading import load_game
from truehue.storage.saved_game import SavedGame

SPACES = ods_cell("A_B").replace("_", '<text:s text:c="2000000000"/>')


def cards(players, rounds):
    return "round,player,color\n" + "".join(
        f"{r + 1},P{p},Red\n" for r in range(rounds) for p in range(players)
    )


def responses(players, rounds):
    return "name" + ",Sun" * rounds + "".join(f"\nP{p}" + ",Red" * rounds for p in range(players))


@pytest.mark.slow
@pytest.mark.parametrize("sheet", [cards, responses])
def test_players_and_rounds(sheet):
    game = load(sheet(1000, 100))
    assert (len(game.players), len(game.rounds)) == (1000, 100)
    assert "at most 1,000 players" in refusal(load, sheet(1001, 1))
    assert "at most 100 rounds, and this has 101" in refusal(load, sheet(2, 101))


@pytest.mark.parametrize(
    "sheet", ["subject,name,color / {0},{1},Red / {0},Bo,Red", "name,{0} / {1},Red / Bo,Red"]
)
def test_lengths(sheet):
    assert load(sheet.format("s" * 500, "n" * 100)).players[0].name == "n" * 100
    assert "at most 500 characters" in refusal(load, sheet.format("s" * 501, "n"))
    assert "row 2: A name can have at most 100" in refusal(load, sheet.format("s", "n" * 101))
    assert "100 characters" in refusal(load, sheet.format("s", "n" * 200_000))


def test_lists_palettes_and_packs():
    lines = "\n".join(f"Guest no. {n}" for n in range(1001))
    assert "at most 1,000 players" in refusal(read_class_list, source(lines))
    assert "at most 100 rounds" in refusal(read_prompts, source(lines), "A", "fixed")
    colors = [f"C{n},#{n:06}" for n in range(27)]
    assert len(read_palette(source("\n".join(colors[:26])))[0]) == 26
    assert "at most 26 colors" in refusal(read_palette, source("\n".join(colors)))
    assert "at most 26 colors" in refusal(
        load, "name,color,hex" + "".join(f"\nP{n},{c}" for n, c in enumerate(colors))
    )


def test_a_sheet_has_at_most_20_mb_but_a_saved_game_may_have_more(tmp_path):
    game = colorful({"Al": "Red", "Bo": "Red"})
    (tmp_path / "sheet").write_text("name")
    for path in (tmp_path / "sheet", SavedGame.create(tmp_path / "game", game, Stage()).path):
        with path.open("r+b") as file:
            file.truncate(20 * limits.MEGABYTE + 1)
    assert "sheet: A sheet can be at most 20 MB" in refusal(Source.from_path, tmp_path / "sheet")
    assert "at most 20 MB" in refusal(load, (tmp_path / "sheet").read_bytes())
    assert load_game(Source.from_path(tmp_path / "game"))[0] == game


def test_a_workbook_has_at_most_200_mb_unpacked():
    data = raw_workbook("")
    size = data.rindex(b"PK\1\2") + 24  # where the archive's directory has its last part's unpacked size
    data = data[:size] + (200 * limits.MEGABYTE).to_bytes(4, "little") + data[size + 4 :]
    assert "at most 200 MB unpacked" in refusal(load, data)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "times", "words"),
    [("a\n", 5_000_000, "201,000 rows"), ("\n", 5_000_000, "1,048,576 lines"), (",", 5_000_000, "Line 1")],
)
def test_millions_of_tiny_things(line, times, words):
    assert words in refusal(load, line * times)


@pytest.mark.parametrize(
    ("module", "limit", "rows", "strings"),
    [
        (grid, "MOST_ROWS", "<row><c><v>1</v></c></row>", ""),
        (grid, "MOST_CELLS", "<row><c><v>1</v></c></row>", ""),
        (markup, "_MOST_ELEMENTS", '<row><c s="1"/></row>', ""),
        (xlsx_reader, "MOST_COLUMNS", "<c/>", ""),
        (xlsx_reader, "_MOST_STRINGS", "", "<si><t>a</t></si>"),
    ],
)
def test_reading_a_workbook_stops_at_the_limit(monkeypatch, module, limit, rows, strings):
    monkeypatch.setattr(module, limit, 100)
    broken = "</never-reached>"
    data = raw_workbook(rows * 20_000 + broken, strings and strings * 20_000 + broken)
    assert "limit of 1,000 players and 100 rounds" in refusal(load, data)


def test_a_csv_that_could_not_be_opened_again_is_not_written(monkeypatch):
    monkeypatch.setattr(sheets, "MOST_BYTES", 30)
    assert ".xlsx" in refusal(sheets.write_csv, colorful({"Al": "Red", "Bo": "Red"}))


def repeated(cell, across, down):
    return raw_ods(ods_table(ods_row(ods_cell(cell, repeats=across), down)))


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: repeated("Al", 16_384, 1_048_576), "4,000,000 cells"),
        (lambda: repeated(1, 10**30, 1), "4,000,000 cells"),
        (lambda: repeated("Al", 1, 1_000_000), "far more"),
        (lambda: repeated("Al", 1000, 3000), "far more"),
        (lambda: repeated("A" * 100_000, 1000, 1000), "far more"),
        (lambda: raw_ods(ods_table(ods_row(SPACES))), "far more"),
        (lambda: raw_ods(ods_table(ods_row(ods_cell(""), 10**9) + ods_row(ods_cell("Al")))), "far-off"),
        (lambda: xls(Sheet([["Al"], *[[]] * 65_534, [""] * 255 + ["stray"]])), "far-off"),
        (lambda: "<table>" + "<tr><td>a" * 2_000_000, "300,000 tags"),
        (lambda: "<table>" + "<a " * 100_000, "far more"),
        (lambda: "<table><td colspan=999999999 rowspan=999999999>a</table>", "far more"),
        (
            lambda: xlsx(Sheet([["Al", "1"]] * 2000, merges=[f"B2:B{3000 + n}" for n in range(1100)])),
            "far more",
        ),
    ],
)
def test_a_small_file_that_stands_for_a_vast_one(make, words):
    assert words in refusal(load, make())
