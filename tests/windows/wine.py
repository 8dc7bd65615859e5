"""A Windows of its own: a new Wine prefix, a virtual screen, and a browser that notes each address."""

import os
import subprocess
import time
from contextlib import contextmanager
from uuid import uuid4

PROGRAMS = ("wine", "wineserver", "Xvfb", "x86_64-w64-mingw32-gcc")

# Rust's libraries ask Windows 10 for random bytes in a way that Wine 8 does not know.
RANDOM_BYTES = """
unsigned char SystemFunction036(void *buffer, unsigned long size);
__declspec(dllexport) int ProcessPrng(void *buffer, unsigned long long size) {
    return SystemFunction036(buffer, size);
}
"""


def wait_for(condition, what):
    deadline = time.monotonic() + 180
    while not condition():
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.05)


class Wine:
    def __init__(self, folder, display):
        self.folder, self.drive = folder, folder / "prefix/drive_c"
        self.log, self.address = folder / "wine.log", folder / "address.txt"
        self.environment = os.environ | {
            "DISPLAY": display,
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(self.drive.parent),
            "WINEDEBUG": "-all,trace+msgbox",  # logs the words of each message box
            "WINEDLLOVERRIDES": "ucrtbase=n,b;wbemprox,mscoree,mshtml,winemenubuilder.exe=d",
        }

    def set_up(self):
        self.start("winecfg", "-v", "win10").wait()
        library = self.drive / "windows/system32/bcryptprimitives.dll"
        compiler = ["x86_64-w64-mingw32-gcc", "-shared", "-o", library, "-xc", "-", "-ladvapi32"]
        subprocess.run(compiler, input=RANDOM_BYTES, text=True, check=True)
        browser = self.folder / "browser"
        browser.write_text(f'#!/bin/sh\necho "$1" >> "{self.address}"\n', encoding="utf-8")
        browser.chmod(0o755)
        self.start("reg", "add", r"HKCU\Software\Wine\WineBrowser", "/v", "Browsers", "/d", browser).wait()

    def start(self, *command, folder=None):
        with self.log.open("ab") as log:
            return subprocess.Popen(
                ["wine", *command],
                env=self.environment,
                cwd=folder or self.folder,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

    def double_click(self, path):
        return self.start("start", "/unix", path)

    def output(self, *command, folder):
        """The exit code and the output of a line typed into the command prompt."""
        name = f"{uuid4().hex}.txt"  # a service that an earlier command started may hold its file open
        to_a_file = ["<NUL", rf">C:\{name}", "2>&1"]  # Python cannot start on a file that Linux opened
        code = self.start("cmd", "/c", *command, *to_a_file, folder=folder).wait(timeout=180)
        return code, (self.drive / name).read_text(encoding="utf-8", errors="replace")

    def address_opened_by(self, path):
        """What the browser is given after a double click on that file."""
        self.address.write_bytes(b"")
        self.double_click(path)
        wait_for(self.address.read_bytes, "the browser to open")
        return self.address.read_text(encoding="utf-8").strip()

    def wait_for_message(self, words):
        wait_for(lambda: words.encode() in self.log.read_bytes(), f"a window that says {words!r}")

    def wait_until_nothing_runs(self):
        subprocess.run(["wineserver", "--wait"], env=self.environment, timeout=90, check=True)

    def end_everything(self):
        """In this prefix only."""
        subprocess.run(["wineserver", "--kill"], env=self.environment, check=False)
        self.wait_until_nothing_runs()


@contextmanager
def new_wine(folder):
    first_free_screen = ["Xvfb", "-displayfd", "1"]
    with subprocess.Popen(
        first_free_screen, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as screen:
        wine = Wine(folder, f":{screen.stdout.readline().strip()}")
        try:
            wine.set_up()
            yield wine
        finally:
            try:
                wine.end_everything()
            finally:
                screen.terminate()
