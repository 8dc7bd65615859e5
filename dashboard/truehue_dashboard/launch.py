"""Starts truehue from a shortcut, with no terminal: output goes to a log, and a failure to a window.

Installed shortcuts run this module by name, so it must not move. It imports only the standard library at the
top, so that it can report a package that does not load.
"""

import ctypes
import sys
import tempfile
import traceback
import webbrowser
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import TextIO

LOG = "truehue.log"
_EXPLANATION = "truehue could not start.txt"
_LONGEST_LOG = 1_000_000  # bytes


def main() -> None:
    log = sys.stdout = sys.stderr = _open_log()
    print(f"\n{datetime.now():%Y-%m-%d %H:%M:%S}")
    start = log.tell()
    try:
        from truehue_dashboard.startup import cli

        cli.main()
    except SystemExit as stop:
        if not stop.code:
            return
    except Exception:
        traceback.print_exc()
    path = Path(log.name)
    said = path.read_bytes()[start:].decode(errors="replace").strip().splitlines()
    _show_failure(said[-1] if said else "", path)
    sys.exit(2)  # 1 is Python's own, for which the Windows launcher shows a window


def _open_log() -> TextIO:
    """Open the log in the usual data folder, or failing that among the temporary files."""
    with suppress(ImportError, OSError):
        import platformdirs

        folder = platformdirs.user_data_path("truehue", appauthor=False)
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        (folder / _EXPLANATION).unlink(missing_ok=True)
        return _open_to_append(folder / LOG)
    return _open_to_append(Path(tempfile.mkdtemp(prefix="truehue-"), LOG))


def _open_to_append(path: Path) -> TextIO:
    is_too_long = path.exists() and path.stat().st_size > _LONGEST_LOG
    return path.open("w" if is_too_long else "a", encoding="utf-8", buffering=1)


def _show_failure(reason: str, log: Path) -> None:
    """Say why the start failed: in a message box on Windows, and otherwise in the browser."""
    advice = "If that does not tell you what to do, unzip or install truehue again. Your games stay."
    message = f"truehue could not start.\n\n{reason}\n\n{advice} The details are in {log}"
    if sys.platform == "win32":
        error_icon = 0x10
        ctypes.windll.user32.MessageBoxW(None, message, "truehue", error_icon)
    else:
        page = log.with_name(_EXPLANATION)
        page.write_text(message, encoding="utf-8-sig")
        webbrowser.open(page.as_uri())


if __name__ == "__main__":
    main()
