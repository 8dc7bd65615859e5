"""The public interface, pinned. Add to these lists; never take from them."""

import inspect
import re
import subprocess
import sys

import nbclient
import nbformat
import pandas as pd
import pytest

import truehue
from tests.commands import ROOT
from tests.games import colorful, true_colors
from truehue_dashboard.startup import cli


def parameters(function):
    bare = (p.replace(annotation=p.empty) for p in inspect.signature(function).parameters.values())
    return str(inspect.Signature(list(bare)))


def test_the_names_and_their_arguments():
    assert truehue.__all__ == [
        "Game",
        "InputError",
        "Results",
        "charts",
        "compare",
        "export",
        "league",
        "load",
        "score",
    ]
    assert {
        name: parameters(getattr(truehue, name)) for name in ("load", "score", "export", "compare", "league")
    } == {
        "league": "(games)",
        "compare": "(games)",
        "load": "(source, *, palette=None, ties=None)",
        "score": "(game, *, beside=None)",
        "export": "(game, path, *, anonymous=False, beside=None, certificates=False, paper='a4')",
    }
    assert {name: parameters(getattr(truehue.charts, name)) for name in truehue.charts.__all__} == {
        "finding": "(results, index)",
        "majority": "(results, round, table=None)",
        "race": "(results, table=None)",
        "rounds": "(results, table=None)",
        "scores": "(results, table=None)",
        "ties": "(results)",
        "votes": "(results, round, table=None)",
    }
    public = [name for name in dir(truehue.Results) if not name.startswith("_")]
    assert public == ["findings", "plays", "rounds", "standings", "ties", "warnings", "winners"]


def test_the_commands_and_their_flags():
    def takes(command):
        assert command.params[-1].opts == ["--language"]
        return " ".join(
            p.opts[0] + "".join(f":{c}" for c in getattr(p.type, "choices", ())) for p in command.params[:-1]
        )

    server, game = "--port --data --no-browser", "file --palette --ties:shared:nobody"
    assert takes(cli.truehue) == f"{server} --version"
    assert {name: takes(command) for name, command in cli.truehue.commands.items()} == {
        "demo": f"game:colorful:true-colors {server}",
        "show": f"{game} {server}",
        "score": f"{game} --json",
        "export": f"{game} out --anonymous --beside --certificates --paper:a4:letter",
        "compare": "files --json --out",
        "league": "files --json --out",
        "players": "file --names",
        "kit": "game:colorful:true-colors:slips out --game:colorful:true-colors --players --names "
        "--paper:a4:letter --ink:mono:color --backs",
        "scan": "photos --json",
        "shortcut": "",
    }


def test_the_tables_and_their_columns():
    hands = {"Ana": "Red", "Bo": "Red", "Cy": "Sky", "Di": "Sky", "Ed": "-"}
    single, votes = (
        truehue.score(colorful(hands)),
        truehue.score(true_colors({"Ana": "m4", "Bo": "2", "Cy": "n0"})),
    )
    teams = truehue.score(colorful(hands, groups={"A": "Ana Bo", "B": "Cy Di Ed"}, grouping="teams"))

    def first(frame):
        return frame.iloc[0].dropna().to_dict(), " ".join(frame.columns)

    assert first(single.standings) == ({"name": "Ana", "points": 0, "rank": 1}, "table name points rank")
    assert first(teams.standings)[1] == "table name points rank possible"
    assert first(single.rounds) == (
        {"round": 1, "verdict": "tie", "leaders": ("Red", "Sky"), "count": 2, "total": 4},
        "table round prompt verdict leaders count total",
    )
    assert (len(single.plays), first(single.plays)[1]) == (4, "table round prompt player color points")
    assert first(teams.plays)[1] == "table round prompt player color team team_points"
    assert first(votes.plays) == (
        {"round": 1, "player": "Ana", "guess": "most", "votes": 4, "got": "most", "points": 3},
        "table round prompt player guess votes got points",
    )
    assert (
        first(single.ties)[1]
        == " ".join(votes.ties.columns)
        == "table round prompt leader count players winners"
    )
    assert first(single.findings)[1] == "topic title sentence"


def test_a_dataframe_loads_and_a_doubt_is_a_warning():
    with pytest.warns(UserWarning, match="Sam"):
        game = truehue.load(pd.DataFrame({"Name": ["Sam", "Sam", "007"], "Sea": ["Blue", "blue", "G"]}))
    assert truehue.score(game).winners == ["Sam", "Sam (2)"]


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: truehue.score("results.csv"), TypeError, "truehue.load"),
        (lambda: truehue.load(7), TypeError, "path or a pandas DataFrame"),
        (lambda: truehue.charts.ties(colorful({"Ana": "Red", "Bo": "Red"})), TypeError, "truehue.score"),
        (lambda: truehue.load("x.csv", ties="all"), truehue.InputError, "no tie setting"),
    ],
)
def test_a_wrong_argument_says_what_is_wanted(call, error, words):
    with pytest.raises(error, match=words):
        call()


@pytest.mark.slow
def test_the_readmes_example_runs_without_streamlit_and_heavy_libraries_wait():
    (example,) = re.findall(r"```python\n(.*?)```", (ROOT / "README.md").read_text(encoding="utf-8"), re.S)
    loaded = "print(sorted({'streamlit', 'pandas', 'plotly', 'cv2', 'fpdf', 'openpyxl'} & set(sys.modules)))"
    script = f"import sys, truehue_dashboard.startup.cli\n{loaded}\n{example}\n{loaded}"
    run = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, capture_output=True, encoding="utf-8", check=True
    )
    assert run.stdout.splitlines() == ["[]", "['pandas', 'plotly']"]


@pytest.mark.slow
def test_the_example_notebook_runs():
    notebook = nbclient.execute(nbformat.read(ROOT / "docs" / "example.ipynb", 4), cwd=ROOT / "docs")
    shown = [
        output["data"] for cell in notebook.cells for output in cell.get("outputs", []) if "data" in output
    ]
    assert "<h3>Chloé wins</h3>" in shown[0]["text/html"]
    assert sum("application/vnd.plotly.v1+json" in data for data in shown) == 3
    assert shown[-3]["text/plain"] == "['Ana', 'Chloé', 'Eli']"
    assert shown[-1]["text/plain"] == "{'Ana': 5, 'Chloé': 4, 'Bo': 3}"
