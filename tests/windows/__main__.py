"""Tries the Windows zip under Wine, from the double click to Quit: python -m tests.windows ZIP"""

import argparse
import json
import shutil
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from zipfile import ZipFile, is_zipfile

from playwright.sync_api import expect, sync_playwright

from tests.browser.driving import Wall, launch, quick_context
from tests.commands import ROOT, truehue
from tests.pdfs import texts
from tests.rooms import new_room
from tests.windows import lesson
from tests.windows.wine import PROGRAMS, new_wine
from truehue.game.stage import Stage
from truehue.game.steps import Step
from truehue.storage.folder import Folder

PATIENCE = 60_000  # milliseconds
SLIPS_GAME = new_room("colorful", 3, 2, way="slips")


@contextmanager
def step(name):
    print(name, end=": ", flush=True)
    start = time.monotonic()
    yield
    print(f"passed in {time.monotonic() - start:.1f} s")


def add_another_python(wine):
    """Its settings, and modules that would end the start if they were found."""
    other = wine.drive / "other"
    other.mkdir()
    for folder in (other, wine.folder):
        for module in ("click", "json", "sitecustomize"):
            (folder / f"{module}.py").write_text("raise SystemExit('another Python')", encoding="utf-8")
    wine.environment |= {"PYTHONHOME": r"C:\other", "PYTHONPATH": r"C:\other", "PYTHONOPTIMIZE": "2"}


def data_folder(wine):
    (log,) = wine.drive.glob("users/*/AppData/Local/truehue/truehue.log")
    return log.parent


def try_the_dashboard(wine, top, photo):
    with step("A double click opens the browser"):
        url = wine.address_opened_by(top / "truehue.exe")
    with sync_playwright() as playwright, launch(playwright) as browser:
        page = quick_context(browser, viewport={"width": 1280, "height": 720}).new_page()
        page.set_default_timeout(PATIENCE)
        wall = Wall(page, SimpleNamespace(url=url, folder=Folder(data_folder(wine))))
        with step("The home screen shows"):
            page.goto(url)
            page.get_by_role("button", name="Menu").click()
            expect(page.get_by_text("Games are saved in C")).to_be_visible()
            page.keyboard.press("Escape")
        with step("A game of Colorful"):
            lesson.play_colorful(wall)
        with step("A PDF, a workbook and a report"):
            lesson.export(wall, wine.folder)
        with step("A class list"):
            lesson.load_a_class_list(wall)
        with step("A photo of slips"):
            lesson.scan(wall, SLIPS_GAME, Stage(Step("entry", 1)), photo)
        with step("A second double click brings up the first"):
            assert wine.address_opened_by(top / "truehue.exe").startswith(url)
        with step("Quit leaves nothing running"):
            lesson.quit_from_home(wall)
            wine.wait_until_nothing_runs()
    assert "Traceback" not in (data_folder(wine) / "truehue.log").read_text(encoding="utf-8")


def try_the_commands(wine, top, photo):
    work = top.parent
    (work / "slips.jpg").write_bytes(photo)
    sheet = Path(shutil.copy(ROOT / "docs/example.csv", work / "7è B.csv"))

    def command(*arguments, code=0):
        ended, said = wine.output(rf"{top.name}\commands\truehue", *arguments, folder=work)
        assert ended == code, said
        return said

    with step("score"):
        assert json.loads(command("score", sheet.name, "--json")) == json.loads(
            truehue("score", sheet, "--json").stdout
        )
        assert "missing.csv" in command("score", "missing.csv", code=2)
    with step("kit and scan"):
        command("kit", "slips", "kit.pdf", "--players", "3")
        assert texts((work / "kit.pdf").read_bytes())
        assert "3 slips" in command("scan", "slips.jpg")
        assert "3 slips" in command("scan", "kit.pdf")
    with step("shortcut"):
        command("shortcut")
        (shortcut,) = wine.drive.glob("users/*/AppData/Roaming/**/truehue.lnk")
        assert wine.address_opened_by(shortcut).startswith("http://127.0.0.1:")
        wine.end_everything()


def try_failed_starts(wine, top):
    with step("A start from inside the zip says to unpack it"):
        wine.double_click(shutil.copy(top / "truehue.exe", wine.drive))  # Windows takes out that file alone
        wine.wait_for_message("has to be unpacked first")
        wine.end_everything()
    with step("A start that fails says why"):
        wine.start(top / "truehue.exe", "--port", "none")
        wine.wait_for_message("Invalid value for '--port'")
        wine.end_everything()
    with step("A folder that was copied only in part says so"):
        packages = top / "python" / "Lib" / "site-packages"
        aside = packages.rename(packages.with_name("aside"))
        wine.double_click(top / "truehue.exe")
        wine.wait_for_message("some of its files are missing")
        aside.rename(packages)


def try_zip(path, wine):
    top = wine.drive / "Clé de Zoë" / "truehue"
    with step("Unzipping"), ZipFile(path) as archive:
        archive.extractall(top)
    unpacked = set(top.rglob("*"))
    add_another_python(wine)
    photo = lesson.photo_of_slips(SLIPS_GAME)
    try_the_dashboard(wine, top, photo)
    try_the_commands(wine, top, photo)
    try_failed_starts(wine, top)
    with step("No file was added to truehue's own folder"):
        changed = set(top.rglob("*")) ^ unpacked
        assert not changed, changed


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.windows", description=__doc__)
    parser.add_argument("zip", type=Path)
    path = parser.parse_args().zip
    if not is_zipfile(path):
        parser.error(f"{path} is not a zip. Build one with: uv run dashboard/portable/build.py")
    if missing := [program for program in PROGRAMS if not shutil.which(program)]:
        parser.error(f"Install these first: {', '.join(missing)}")
    expect.set_options(timeout=PATIENCE)
    with TemporaryDirectory() as folder, new_wine(Path(folder)) as wine:
        try:
            try_zip(path, wine)
        except Exception:
            for log in (wine.log, *wine.drive.glob("users/**/truehue.log")):
                print(f"\n{log.name}:\n{log.read_text(encoding='utf-8', errors='replace')}")
            raise


if __name__ == "__main__":
    main()
