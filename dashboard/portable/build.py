# /// script
# requires-python = ">=3.11"
# dependencies = ["py-rattler>=0.30,<0.31", "ziglang>=0.17,<0.18"]
# ///
"""Builds truehue for Windows, as a zip with its own Python: uv run dashboard/portable/build.py [OUT.zip]"""

import argparse
import asyncio
import os
import shutil
import subprocess
import sys
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

import licenses
import rattler
import unused

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
ICON = ROOT / "dashboard/truehue_dashboard/icons/truehue.ico"
UV = os.environ.get("UV", "uv")
PYTHON = "3.12"
LONGEST_PATH = 140  # Windows allows 259 characters, and the rest is for the folder that it is unpacked in


def run(*command: str | Path, folder: Path | None = None) -> None:
    subprocess.run(command, check=True, cwd=folder)


async def install_python(folder: Path, platform: rattler.Subdir) -> None:
    system = [package.into_generic() for package in rattler.VirtualPackage.detect()]
    records = await rattler.solve(
        ["conda-forge"], [f"python={PYTHON}"], platforms=[platform, "noarch"], virtual_packages=system
    )
    wanted = [record for record in records if record.name.normalized not in unused.CONDA_PACKAGES]
    await rattler.install(wanted, folder, platform=platform, show_progress=False)


def add_python(python: Path) -> None:
    asyncio.run(install_python(python, rattler.Subdir("win-64")))
    for library in (python / "Library/bin").glob("*.dll"):  # found there only in an activated environment
        library.replace(python / library.name)
    # With this file, Python looks nowhere else, whatever the registry and the environment say.
    search_path = python / f"python{PYTHON.replace('.', '')}._pth"
    search_path.write_text("DLLs\nLib\nLib\\site-packages\n", encoding="utf-8")


def add_truehue(packages: Path, scratch: Path) -> None:
    run(UV, "build", "--quiet", "--wheel", "--out-dir", scratch, ROOT)
    (wheel,) = scratch.glob("*.whl")
    platform = ["--python-platform", "x86_64-pc-windows-msvc", "--python-version", PYTHON]
    run(UV, "pip", "install", "--quiet", "--only-binary", ":all:", *platform, "--target", packages, wheel)


def add_bytecode(library: Path, scratch: Path) -> None:
    """Otherwise the first start compiles it all, and from a read-only stick every start does."""
    asyncio.run(install_python(scratch / "compiler", rattler.Subdir.current()))
    python = scratch / "compiler" / ("python.exe" if sys.platform == "win32" else "bin/python")
    unchecked = ["--invalidation-mode", "unchecked-hash"]  # unzipping changes the files' times
    run(python, "-I", "-W", "ignore", "-m", "compileall", "-qf", "-j0", *unchecked, "-s", library, library)


def add_launcher(top: Path, scratch: Path) -> None:
    shutil.copy(ICON, scratch / "truehue.ico")
    (scratch / "icon.rc").write_text('1 ICON "truehue.ico"\n', encoding="utf-8")
    headers = str(files("ziglang") / "lib/libc/include/any-windows-any")
    target = ["-target", "x86_64-windows-gnu", "--subsystem", "windows", "-O", "ReleaseSmall"]
    linked = ["-fentry=wWinMainCRTStartup", "-lkernel32", "-luser32", "-lshlwapi"]
    sources = ["-isystem", headers, str(HERE / "launcher.c"), "icon.rc"]
    zig = [sys.executable, "-m", "ziglang"]
    run(*zig, "build-exe", "--name", "truehue", *target, *linked, *sources, folder=scratch)
    shutil.copy(scratch / "truehue.exe", top)


def write_zip(top: Path, out: Path) -> None:
    names = sorted(path.relative_to(top).as_posix() for path in top.rglob("*") if path.is_file())
    names.sort(key=lambda name: name == "truehue.exe")  # unpacked last, so that nobody starts half of it
    longest = max(names, key=len)
    if len(longest) > LONGEST_PATH:
        sys.exit(f"{longest} has over {LONGEST_PATH} characters, so Windows may refuse to unpack it.")
    out.parent.mkdir(parents=True, exist_ok=True)
    with ZipFile(out, "w", ZIP_DEFLATED, compresslevel=9, strict_timestamps=False) as archive:
        for name in names:
            archive.write(top / name, name)
        unpacked = sum(entry.file_size for entry in archive.infolist())
    zipped = out.stat().st_size
    print(f"{out}: {zipped / 1e6:.0f} MB, and {unpacked / 1e6:.0f} MB in {len(names)} files unpacked.")


def build(out: Path, scratch: Path) -> None:
    top = scratch / "top"
    python = top / "python"
    shutil.copytree(HERE / "top", top)
    print("Fetching Python and the packages.")
    add_python(python)
    add_truehue(python / "Lib/site-packages", scratch)
    licenses.collect(python, top / "licenses")
    unused.remove(python)
    print("Compiling.")
    add_launcher(top, scratch)
    add_bytecode(python / "Lib", scratch)
    write_zip(top, out)


def main() -> None:
    parser = argparse.ArgumentParser(description="Build truehue for Windows, as a zip with its own Python.")
    parser.add_argument("out", nargs="?", type=Path, default=ROOT / "dist/truehue.zip", metavar="OUT.zip")
    out = parser.parse_args().out
    if out.suffix.lower() != ".zip" or out.is_dir():
        parser.error(f"{out} is no name for a zip. Name a file that ends in .zip.")
    with TemporaryDirectory() as scratch:
        build(out, Path(scratch))


if __name__ == "__main__":
    main()
