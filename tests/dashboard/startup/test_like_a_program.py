"""Starting twice, failing to start, and the shortcut."""

import configparser
import os
import plistlib
import shlex
import subprocess
import sys
import threading
import time
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest
from PIL import Image

import truehue_dashboard
from tests.browser.driving import Server
from tests.commands import truehue
from truehue.storage.folder import Folder
from truehue_dashboard.startup import shortcuts, single_instance

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="sets Linux's folders and browser")


def script(path, line):
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"#!/bin/sh\n{line}\n", encoding="utf-8")
    path.chmod(0o755)
    return path


@pytest.fixture
def laptop(tmp_path):
    """Its browser only writes down what it was to open."""
    browser = script(tmp_path / "browser", f'echo "$1" >> {tmp_path}/opened')
    return {"XDG_DATA_HOME": str(tmp_path), "BROWSER": str(browser)}


@pytest.mark.slow
@on_linux
def test_starting_again_brings_up_the_one_that_runs(tmp_path, laptop):
    with Server(tmp_path / "data") as server:
        for arguments in ((), ("--port", server.port), ("demo",)):
            assert (
                truehue(*arguments, "--data", server.folder.path, environment=laptop, timeout=60).returncode
                == 0
            )
        (demo,) = server.folder.ids()
    opened = (tmp_path / "opened").read_text(encoding="utf-8").split()
    assert opened == [f"{server.url}?screen=home"] * 2 + [f"{server.url}?game={demo}"]
    with single_instance.claimed(server.folder, 1) as other:
        assert other is None  # it was killed, and left its files behind


def test_each_data_folder_has_its_own_truehue(tmp_path):
    one, another = Folder(tmp_path / "one"), Folder(tmp_path / "another")
    with (
        single_instance.claimed(one, 1) as first,
        single_instance.claimed(one, 2) as second,
        single_instance.claimed(another, 3) as third,
    ):
        assert (first, second, third) == (None, 1, None)


@on_linux
@pytest.mark.parametrize(
    ("before", "arguments", "reason"),
    [
        ("pass", ["show", "gone.csv"], "no such file"),
        ("sys.modules['pydantic'] = None", [], "import of pydantic halted"),
    ],
)
def test_a_start_that_fails_says_why(tmp_path, laptop, before, arguments, reason):
    program = f"import sys; {before}; from truehue_dashboard import launch; launch.main()"
    started = subprocess.run(
        [sys.executable, "-c", program, *arguments], env=os.environ | laptop, check=False
    )
    told = tmp_path / "truehue" / "truehue could not start.txt"
    assert (started.returncode, (tmp_path / "opened").read_text(encoding="utf-8").strip()) == (
        2,
        told.as_uri(),
    )
    assert reason in told.read_text(encoding="utf-8")
    assert reason in (tmp_path / "truehue" / "truehue.log").read_text(encoding="utf-8")


@on_linux
def test_the_shortcut_on_linux(tmp_path, laptop):
    path = tmp_path / "applications" / "truehue.desktop"
    assert str(path) in truehue("shortcut", environment=laptop).stdout
    file = configparser.ConfigParser(interpolation=None)
    file.read(path, encoding="utf-8")
    python, *arguments = shlex.split(file["Desktop Entry"]["Exec"])
    subprocess.run([python, *arguments, "--version"], env=os.environ | laptop, check=True)
    assert "version" in (tmp_path / "truehue" / "truehue.log").read_text(encoding="utf-8")
    assert Image.open(file["Desktop Entry"]["Icon"]).size == (512, 512)


@pytest.mark.slow
@on_linux
def test_a_shortcut_made_by_an_earlier_release_still_starts(tmp_path, laptop, monkeypatch):
    """Release 5b105cc wrote this command into the shortcuts of all three systems, and these icons' paths."""
    command = [sys.executable, "-P", "-m", "truehue_dashboard.launch"]
    icons = [
        Path(truehue_dashboard.__file__).parent / "icons" / name for name in ("truehue.png", "truehue.ico")
    ]
    monkeypatch.setenv("XDG_DATA_HOME", laptop["XDG_DATA_HOME"])
    client = build_opener(ProxyHandler({}))
    with Server(tmp_path / "data", command=command) as server, client.open(server.url, timeout=60) as page:
        assert page.status == 200
    assert f"truehue is at {server.url}" in (tmp_path / "truehue" / "truehue.log").read_text(encoding="utf-8")
    assert [Image.open(icon).format for icon in icons] == ["PNG", "ICO"]


@on_linux
def test_the_app_for_macos_starts_a_python_with_any_path(tmp_path):
    python = script(
        tmp_path / "Zoë’s $things" / "python",
        f'[ "$1" = -c ] && exit; cd {tmp_path}; echo "$@" > said; mv said ran',
    )
    contents = shortcuts.for_macos(python, tmp_path / "Applications") / "Contents"
    description = plistlib.loads((contents / "Info.plist").read_bytes())
    assert Image.open(contents / "Resources" / f"{description['CFBundleIconFile']}.icns").format == "ICNS"
    subprocess.run([contents / "MacOS" / description["CFBundleExecutable"]], check=True)
    deadline = time.monotonic() + 20
    while not (tmp_path / "ran").exists() and time.monotonic() < deadline:
        time.sleep(0.02)
    assert (tmp_path / "ran").read_text(encoding="utf-8") == "-P -m truehue_dashboard.launch\n"


def test_a_start_right_after_quit_waits_and_takes_over(tmp_path, monkeypatch):
    folder, has_claimed, quitting = Folder(tmp_path), threading.Event(), threading.Event()
    monkeypatch.setattr(single_instance, "asked_to_quit", quitting)

    def first():
        with single_instance.claimed(folder, 1):
            has_claimed.set()
            quitting.wait()
            time.sleep(0.6)  # closing takes a moment

    threading.Thread(target=first).start()
    has_claimed.wait()
    single_instance.ask_to_quit(folder, 1)
    single_instance.wait_for_one_that_quits(folder)
    with single_instance.claimed(folder, 2), single_instance.claimed(folder, 3) as other:
        assert other == 2
