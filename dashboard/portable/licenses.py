"""One text file for each package in the zip, with every license and notice that the package came with."""

import json
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.metadata import distributions
from pathlib import Path

_LICENSE = re.compile(r"licen[cs]e|copying|notice|\bOFL\b", re.IGNORECASE)
_NOT_PLAIN_TEXT = {".py", ".pyc", ".pyi", ".js", ".rtf", ".docx"}


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    license: str
    texts: dict[str, str]


def collect(python: Path, out: Path) -> None:
    packages = [*_conda_packages(python), *_wheels(python / "Lib/site-packages")]
    # Streamlit's wheel names the Apache license without holding it. OpenSSL's copy is the plain text.
    (openssl,) = (package for package in packages if package.name == "openssl")
    standard_texts = {
        "Apache-2.0": openssl.texts,
        "blessing": {"Public domain": "SQLite's authors claim no copyright in it.\n"},
    }
    out.mkdir()
    for package in packages:
        texts = package.texts or standard_texts.get(package.license)
        if not texts:
            sys.exit(f"{package.name} {package.version} comes without the text of its license.")
        parts = [f"{package.name} {package.version}\n{package.license}"]
        parts += [f"===== {name} =====\n\n{text}" for name, text in texts.items()]
        (out / f"{package.name}-{package.version}.txt").write_text("\n\n".join(parts), encoding="utf-8")


def _conda_packages(python: Path) -> Iterator[Package]:
    for path in (python / "conda-meta").glob("*.json"):
        record = json.loads(path.read_bytes())
        if record["files"]:  # others only name what they depend on
            folder = Path(record["extracted_package_dir"])
            found = list(folder.glob("info/licenses/**/*"))
            yield Package(record["name"], record["version"], record["license"], _texts(folder, found))


def _wheels(folder: Path) -> Iterator[Package]:
    for wheel in distributions(path=[str(folder)]):
        if wheel.name == "truehue":
            continue
        found = [folder / file for file in wheel.files or [] if _LICENSE.search(str(file))]
        (named, *_) = (
            wheel.metadata.get_all("License-Expression") or wheel.metadata.get_all("License") or [""]
        )
        yield Package(wheel.name, wheel.version, named, _texts(folder, found))


def _texts(folder: Path, paths: list[Path]) -> dict[str, str]:
    return {
        path.relative_to(folder).as_posix(): path.read_text(encoding="utf-8", errors="replace")
        for path in sorted(paths)
        if path.is_file() and path.suffix.lower() not in _NOT_PLAIN_TEXT
    }
