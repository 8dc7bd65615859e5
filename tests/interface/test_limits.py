"""Past each limit the command refuses, within a cap on memory and on processor time."""

import os
import sys
import zipfile

import pytest
from PIL import Image

from tests.commands import ROOT, truehue

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the caps need Linux")
MEGABYTE = 1024 * 1024


def capped():
    import resource

    resource.setrlimit(resource.RLIMIT_DATA, (400 * MEGABYTE, 400 * MEGABYTE))
    resource.setrlimit(resource.RLIMIT_CPU, (10, 10))


def rows(header, lines):
    return lambda path: path.write_text("\n".join([header, *lines]), encoding="utf-8")


def huge(start):
    def write(path):
        path.write_bytes(start)
        os.truncate(path, 4096 * MEGABYTE)

    return write


def bomb(path):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/workbook.xml", "<workbook/>")
        with archive.open("xl/worksheets/sheet1.xml", "w") as sheet:
            for _ in range(201):
                sheet.write(b" " * MEGABYTE)


PLAYS = "round,subject,player,color"
CASES = {
    "1,000 players": ("score", lambda path: rows(PLAYS, (f"1,,P{n},Red" for n in range(150_000)))(path)),
    "100 rounds": ("score", lambda path: rows(PLAYS, (f"{n + 1},,Ana,Red" for n in range(150_000)))(path)),
    "26 colors": ("palette", rows("name,hex", [f"C{n},#123456" for n in range(27)])),
    "100 characters": ("score", rows(PLAYS, ["1,,Ana,Red", f"1,,{'x' * 101},Red"])),
    "500 characters": ("score", rows(PLAYS, [f"1,{'x' * 501},{name},Red" for name in ("Ana", "Bo")])),
    "20 MB": ("score", huge(PLAYS.encode())),
    "200 MB": ("score", bomb),
    "50 MB": ("scan", huge(b"\xff\xd8\xff")),
    "110 megapixels": ("scan", lambda path: Image.new("1", (11_000, 10_001)).save(path, "PNG")),
}


@pytest.mark.slow
@pytest.mark.parametrize("limit", CASES)
def test_the_refusal_names_the_limit(limit, tmp_path):
    command, write = CASES[limit]
    write(path := tmp_path / "file")
    arguments = ("score", ROOT / "docs" / "example.csv", "--palette") if command == "palette" else (command,)
    run = truehue(*arguments, path, preexec_fn=capped, environment={"OPENBLAS_NUM_THREADS": "1"})
    assert (run.returncode, run.stderr.count("\n")) == (2, 1)
    assert limit in run.stderr
