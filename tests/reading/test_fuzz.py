"""Whatever a reader is given, it answers with a result or with an InputError that names the file."""

from functools import partial
from io import BytesIO
from random import Random
from zipfile import ZipFile

import pytest

from tests.games import colorful
from tests.reading.files import source, zipped
from tests.reading.formats import WRITERS, Sheet
from tests.strategies import AWKWARD
from truehue.errors import InputError
from truehue.exports.sheets import write_workbook
from truehue.reading.class_lists.guests import read_class_list
from truehue.reading.grid import read_grid
from truehue.reading.packs import read_prompts
from truehue.reading.palettes import read_palette
from truehue.reading.results.loading import load_game
from truehue.results.scoring import score
from truehue.results.terminal import as_json

READERS = [
    lambda file: as_json(score(load_game(file)[0])),
    read_class_list,
    read_palette,
    *(partial(read_prompts, name="A", kind=kind) for kind in ("categories", "questions", "fixed")),
]
SHEETS = [
    "round,subject,player,color,team\n1,Sun,Al,Red,A\n1,Sun,Bo,Sky,A\n2,Ice,Al,Pink,A\n2,Ice,Bo,,A",
    "round,player,color\n1,Al,Red\n1,Al,Sky\n1,Bo,Red\n1,Bo,Pink",
    "round,player,color,hex,removed,double\n1,Al,Teal+Ash,#088+#888,Ash,yes\n1,Bo,Teal,#088,,yes",
    "player,color,palette\nAl,Teal,Teal #088 T; Ash #888 A\nBo,a,",
    "round,question,player,guess,votes,ties\n1,Who?,Al,most,4,nobody\n1,Who?,Bo,some,2,\n1,Who?,Cy,none,,",
    "Time,First name,Last name,Email,Sun,Ice\n9:00,Al,Ng,a@a.org,Red,Sky\n9:01,Zoë,Wu,z@a.org,Red,Pink",
    "Name,Email,Join time,Status\nAl,a@a.org,9,Yes\nBo,,9,No",
    "1,Ng,Al\n2,Wu,Zoë\n3,King,Jr.",
    "name,hex,key\nTeal,#088,T\nAsh,#888,",
    "Side A,Side B\nWho?,Why?\nHow?,When?",
    '{"name":"A","fixed":["Sun"],"format":1}',
]
CELLS = [
    *AWKWARD,
    *sorted({cell for sheet in SHEETS for line in sheet.split("\n") for cell in line.split(",")}),
    *("", "", "", " ", ";", "+", "\0", "0", "-1", "1e999", "9" * 30, "²", "٣", "x" * 600, "```", "1.", "•"),
]


def shaken_table(rng):
    rows = [line.split(",") for line in rng.choice(SHEETS).split("\n")]
    for _ in range(rng.randrange(5)):
        row, column = rng.choice(rows), rng.randrange(6)
        match rng.randrange(6):
            case 0:
                rows.insert(rng.randrange(len(rows) + 1), list(row))
            case 1:
                rows = [each[:column] + each[column + 1 :] for each in rows]
            case 2:
                rows = rng.sample(rows, rng.randint(1, len(rows)))
            case _:
                row[column : column + 1] = [rng.choice(CELLS)]
    text = "\n".join(map(rng.choice(",,;\t").join, rows))
    return text.encode(rng.choice(["utf-8", "utf-8", "utf-16", "utf-16-be", "cp1252"]), "replace")


def shaken_bytes(rng, data):
    for _ in range(rng.randint(1, 3)):
        start = rng.randrange(len(data) + 1)
        piece = rng.choice([rng.randbytes(1), b"", b"9", b"-", b"A"])
        data = data[:start] + piece + data[start + rng.choice([len(piece), 1]) :]
    return data


BOOK = write_workbook(colorful({"Al": "Red Sky", "=Bo": "Red -"}, prompts=["Sun", "Ice"]))


def shaken_workbook(rng):
    with ZipFile(BytesIO(BOOK)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist() if "theme" not in name}
    name = rng.choice([name for name in parts if name.startswith("xl/")])
    return zipped(parts | {name: shaken_bytes(rng, parts[name])})


@pytest.mark.slow
@pytest.mark.parametrize(
    ("shaken", "times"),
    [
        (shaken_table, 1200),
        (lambda rng: shaken_bytes(rng, shaken_table(rng)), 150),
        (lambda rng: rng.randbytes(rng.randrange(60)), 40),
        (shaken_workbook, 80),
        (lambda rng: shaken_bytes(rng, BOOK), 80),
    ],
    ids=["cells", "text", "noise", "xml", "zip"],
)
def test_only_results_and_clear_errors(shaken, times):
    for seed in range(times):
        file = source(shaken(Random(seed)))
        for read in READERS:
            try:
                read(file)
            except InputError as error:
                assert str(error).startswith(file.name) and len(str(error)) < 600, (seed, str(error))


@pytest.mark.slow
@pytest.mark.parametrize("kind", WRITERS)
def test_a_damaged_workbook_of_any_kind(kind):
    rows = [line.split(",") for line in SHEETS[0].split("\n")]
    data = WRITERS[kind](Sheet(rows, merges=["A2:A3"], hidden=[4]))
    for seed in range(15):
        rng = Random(seed)
        for shaken in (shaken_bytes(rng, data), data[: rng.randrange(len(data))]):
            try:
                assert read_grid(source(shaken), bool).rows
            except InputError as error:
                assert str(error).startswith("class.csv: "), seed
