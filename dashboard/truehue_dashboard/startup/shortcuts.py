"""Adds truehue to the computer's programs, for this user alone and with no administrator."""

import ctypes
import os
import plistlib
import re
import shlex
import sys
from pathlib import Path
from uuid import UUID

import platformdirs

from truehue.errors import InputError
from truehue.words import _

# Installed shortcuts name the icons and `launch` by their paths, so neither may move.
ICONS = Path(__file__).parents[1] / "icons"
# With -P, no file is imported from the folder that it starts in. With -I, as in the Windows zip, the
# settings of another Python are ignored too.
_ARGUMENTS = f"{'-I' if sys.flags.isolated else '-P'} -m truehue_dashboard.launch"
_MOVED = "truehue cannot be opened. Install it again, and run truehue shortcut."


def add_shortcut() -> Path:
    """Make a shortcut that starts truehue with the Python that is running now, and return its path."""
    python = Path(sys.executable)
    try:
        if sys.platform == "win32":
            programs = Path(os.environ["APPDATA"], "Microsoft", "Windows", "Start Menu", "Programs")
            return _for_windows(python.with_name("pythonw.exe"), programs)
        if sys.platform == "darwin":
            return for_macos(python, Path.home() / "Applications")
        return for_linux(python, platformdirs.user_data_path("applications"))
    except OSError as error:
        raise InputError(_("The shortcut cannot be made: {reason}.", reason=error.strerror)) from error


def for_linux(python: Path, folder: Path) -> Path:
    # A desktop entry's Exec is unescaped twice: as a value, and then as a command.
    in_the_command = re.sub(r'["`$\\]', r"\\\g<0>", str(python)).replace("%", "%%")
    entry = {
        "Type": "Application",
        "Name": "truehue",
        "Exec": f'"{in_the_command}" {_ARGUMENTS}',
        "Icon": str(ICONS / "truehue.png"),
        "Terminal": "false",
        "Categories": "Education;",
    }
    lines = "".join(f"{key}={value}\n".replace("\\", "\\\\") for key, value in entry.items())
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / "truehue.desktop"
    path.write_text(f"[Desktop Entry]\n{lines}", encoding="utf-8")
    return path


def for_macos(python: Path, folder: Path) -> Path:
    from PIL import Image

    contents = folder / "truehue.app" / "Contents"
    for part in ("MacOS", "Resources"):
        (contents / part).mkdir(parents=True, exist_ok=True)
    description = {
        "CFBundleName": "truehue",
        "CFBundleIdentifier": "local.truehue",
        "CFBundleExecutable": "truehue",
        "CFBundleIconFile": "truehue",
        "CFBundlePackageType": "APPL",
        "LSArchitecturePriority": ["arm64", "x86_64"],  # or an app that is a script asks for Rosetta
    }
    (contents / "Info.plist").write_bytes(plistlib.dumps(description))
    with Image.open(ICONS / "truehue.png") as icon:
        icon.save(contents / "Resources" / "truehue.icns")
    # The script ends at once, since macOS does not start an app again while it runs.
    script = contents / "MacOS" / "truehue"
    program, alert = shlex.quote(str(python)), shlex.quote(f'display alert "{_MOVED}"')
    lines = (
        "#!/bin/sh",
        f"{program} -c 'import truehue_dashboard' || exec osascript -e {alert}",
        f"nohup {program} {_ARGUMENTS} >/dev/null 2>&1 &",
    )
    script.write_text("\n".join(lines) + "\n", encoding="utf-8")
    script.chmod(0o755)
    return contents.parent


if sys.platform == "win32":
    _SHELL_LINK = UUID("00021401-0000-0000-C000-000000000046").bytes_le
    _I_SHELL_LINK = UUID("000214F9-0000-0000-C000-000000000046").bytes_le
    _I_PERSIST_FILE = UUID("0000010B-0000-0000-C000-000000000046").bytes_le
    # Each method's position in its interface.
    _QUERY_INTERFACE, _SAVE, _SET_ARGUMENTS, _SET_ICON, _SET_PATH = 0, 6, 11, 17, 20

    def _call(interface: ctypes.c_void_p, method: int, *arguments: object) -> None:
        """Call a method of a COM interface by its position."""
        methods = ctypes.cast(interface, ctypes.POINTER(ctypes.POINTER(ctypes.c_void_p)))[0]
        signature = ctypes.WINFUNCTYPE(ctypes.HRESULT, *[ctypes.c_void_p] * (1 + len(arguments)))
        signature(methods[method])(interface, *arguments)

    def _for_windows(pythonw: Path, folder: Path) -> Path:
        """Write a .lnk file through COM, since schools often switch PowerShell and scripts off."""
        folder.mkdir(parents=True, exist_ok=True)
        path, link, file = folder / "truehue.lnk", ctypes.c_void_p(), ctypes.c_void_p()
        in_this_process = 1
        ctypes.oledll.ole32.CoInitialize(None)
        ctypes.oledll.ole32.CoCreateInstance(
            _SHELL_LINK, None, in_this_process, _I_SHELL_LINK, ctypes.byref(link)
        )
        _call(link, _SET_PATH, str(pythonw))
        _call(link, _SET_ARGUMENTS, _ARGUMENTS)
        _call(link, _SET_ICON, str(ICONS / "truehue.ico"), 0)
        _call(link, _QUERY_INTERFACE, _I_PERSIST_FILE, ctypes.byref(file))
        _call(file, _SAVE, str(path), 1)
        return path
