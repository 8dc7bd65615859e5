"""The manual against the product: its links, the labels that it quotes, and the public names."""

import re
from pathlib import Path

import pytest
from babel.messages.pofile import read_po

import truehue
from truehue_dashboard.startup import cli

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))]
BOLD_IS_A_LABEL = [
    *sorted((DOCS / "guide").glob("*.md")),
    *(DOCS / f"{name}.md" for name in "playing groups paper pasting findings files it languages".split()),
]


def text_of(page):
    return page.read_text(encoding="utf-8")


def anchors(page):
    headings = re.findall(r"^#+ (.+)", text_of(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    broken = []
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text_of(page)):
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append((path, anchor))
    assert broken == []


def test_the_readme_lists_every_page():
    readme = text_of(PAGES[0])
    assert [page for page in PAGES[1:] if f"({page.relative_to(ROOT).as_posix()})" not in readme] == []


def test_every_label_in_bold_is_one_that_truehue_shows():
    """A label may be cut short at a colon or a comma, and a name may stand in each of its places."""
    with (ROOT / "engine/truehue/catalogs/de.po").open("rb") as file:
        ids = [each.id if isinstance(each.id, str) else each.id[-1] for each in read_po(file)]
    labels = {label for id in ids for label in (id, re.split(r"[:,]", id)[0]) if label[:1].isalpha()}
    shown = re.compile("|".join(".+".join(map(re.escape, re.split(r"\{\w+\}", each))) for each in labels))
    quoted = {label for page in BOLD_IS_A_LABEL for label in re.findall(r"\*\*(.+?)\*\*", text_of(page))}
    assert len(quoted) > 50
    assert {label for label in quoted if not any(map(shown.fullmatch, (label, f"{label} →")))} == set()


def test_the_interface_page_lists_every_command_and_name():
    commands = [f"`truehue {name}" for name in cli.truehue.commands]
    names = [f"`{name}" for name in (*truehue.__all__, *truehue.charts.__all__) if name != "charts"]
    assert [each for each in commands + names if each not in text_of(DOCS / "interface.md")] == []


def test_ci_runs_the_readmes_test_command():
    command = re.search(r"^(uv run .*pytest) ", (ROOT / "README.md").read_text(encoding="utf-8"), re.M)[1]
    assert f"CI=true {command}\n" in (ROOT / ".ci/run").read_text(encoding="utf-8")
