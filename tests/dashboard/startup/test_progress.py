import re
import sys
from threading import Event

import pytest
from fpdf import FPDF

from tests.commands import ROOT
from truehue_dashboard.startup import cli, progress


def run(capsys, *arguments):
    cli.truehue.main([*map(str, arguments)], standalone_mode=False)
    return capsys.readouterr()


@pytest.mark.parametrize("flags", [(), ("--json",)])
def test_a_scan_shows_each_page_in_a_terminal_and_prints_the_same(tmp_path, capsys, monkeypatch, flags):
    pdf = FPDF()
    pdf.add_page()
    pdf.add_page()
    pdf.output(path := tmp_path / "two.pdf")
    piped = run(capsys, "scan", path, path, *flags)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    watched = run(capsys, "scan", path, path, *flags)
    assert re.findall(r"(\d+)%", watched.err) == ["0", "25", "50", "75", "100"]
    assert (piped.out, piped.err) == (watched.out, "")


def test_a_league_shows_each_file(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "50%" in run(capsys, "league", *[ROOT / "docs/example.csv"] * 2).err


def test_long_work_says_what_it_is(monkeypatch):
    said = Event()
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setattr(progress, "_PATIENCE", 0)
    monkeypatch.setattr("click.echo", lambda line, err: line == "Busy" and err and said.set())
    with progress.saying("Busy"):
        assert said.wait(60)
