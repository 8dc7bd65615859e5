"""The `truehue` command. Only the commands that start the dashboard import Streamlit."""

import io
import json
import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, TypeVar, get_args

import click
from click.core import ParameterSource

from truehue import InputError, score
from truehue.exports import export_notes, exported, exported_comparison
from truehue.exports.league import exported_league, league_as_json, league_as_text, season_of
from truehue.exports.other_names import other_names
from truehue.files import read_game, read_picture_file, titled, write_file
from truehue.game.model import Game
from truehue.game.records import Kind
from truehue.paper.scanning import scan_result
from truehue.reading.class_lists.guests import ColumnsInDoubt, read_class_list, with_name_columns
from truehue.reading.grid import Source
from truehue.results import comparison
from truehue.results.terminal import as_json, as_text, comparison_as_json, comparison_as_text
from truehue.rules.true_colors import Ties
from truehue.storage.folder import Folder
from truehue.words import ENGLISH, _, languages, ngettext, speaking
from truehue_dashboard.screens.demo import demo_game
from truehue_dashboard.startup import progress

Command = TypeVar("Command", bound=Callable[..., Any])
_PATH = click.Path(path_type=Path, readable=False)  # the readers word their own errors
_paper_option = click.option(
    "--paper", type=click.Choice(["a4", "letter"], case_sensitive=False), default="a4", show_default=True
)


def _set_language(context: click.Context, _option: click.Parameter, code: str | None) -> None:
    """Apply --language. One before the command's name beats the environment variable too."""
    is_inherited = (
        context.parent and context.get_parameter_source("language") is not ParameterSource.COMMANDLINE
    )
    asked_for = context.ensure_object(dict)
    if code and not is_inherited:
        asked_for["language"] = code
        context.with_resource(speaking(code))


_language_option = click.option(
    "--language",
    type=click.Choice(languages(), case_sensitive=False),
    envvar="TRUEHUE_LANGUAGE",
    callback=_set_language,
    expose_value=False,
    help="The language to write in (also TRUEHUE_LANGUAGE).",
)


def _server_options(command: Command) -> Command:
    command = click.option("--no-browser", is_flag=True, help="Do not open the browser.")(command)
    data = "The folder for saved games (also TRUEHUE_DATA)."
    command = click.option("--data", type=_PATH, metavar="DIR", envvar="TRUEHUE_DATA", help=data)(command)
    port = "The port to listen on; by default the first free one from 8501."
    return click.option("--port", type=click.IntRange(1, 65535), metavar="N", help=port)(command)


def _game_options(command: Command) -> Command:
    ties = "True Colors: whether all who tie for the highest count got “most”, or nobody did."
    command = click.option("--ties", type=click.Choice(get_args(Ties)), help=ties)(command)
    palette = "A sheet of colors, with the columns name, hex and optionally key."
    command = click.option("--palette", type=_PATH, metavar="FILE", help=palette)(command)
    return click.argument("file", type=_PATH)(command)


def _warn(lines: Iterable[str]) -> None:
    for line in lines:
        click.echo(_("Warning: {sentence}", sentence=line), err=True)


def _load(file: Path, palette: Path | None, ties: Ties | None) -> Game:
    with progress.saying(_("Reading…")):
        game, notes = read_game(file, palette, ties)
    _warn(notes)
    return game


def _load_all(files: Sequence[Path]) -> list[Game]:
    """Read several games, each with a title. Their warnings wait until the bar is done."""
    games, notes = [], []
    try:
        with progress.reading(len(files)) as advance:
            for file in files:
                game, more = read_game(file)
                games.append(titled(game, file.name))
                notes += more
                advance(1)
    finally:
        _warn(notes)
    return games


def _refuse_to_overwrite(out: Path, *read: Path | None) -> None:
    if out.exists() and any(path and out.samefile(path) for path in read):
        raise InputError(
            _("{path} is a file being read, and truehue never changes those. Choose another name.", path=out)
        )


def _serve(game: Game | None, **options: Any) -> None:
    """Start the dashboard, with the options given before the command's name or after it."""
    from truehue_dashboard.startup.start import start

    context = click.get_current_context()
    for name, value in context.find_root().params.items():
        if context.get_parameter_source(name) is not ParameterSource.COMMANDLINE:
            options[name] = value
    folder = Folder(options["data"])
    asked_for = context.ensure_object(dict).get("language")
    start(folder, game, options["port"], browser=not options["no_browser"], language=asked_for)


@click.group(invoke_without_command=True)
@_server_options
@click.version_option(package_name="truehue")
def truehue(**options: Any) -> None:
    """Keep score of Colorful and True Colors. With no command, start the dashboard."""
    if click.get_current_context().invoked_subcommand is None:
        _serve(None, **options)


@truehue.command()
@click.argument("game", type=click.Choice(get_args(Kind)), default="colorful")
@_server_options
def demo(game: Kind, **options: Any) -> None:
    """Start the dashboard on a sample game."""
    _serve(demo_game(game), **options)


@truehue.command()
@_game_options
@_server_options
def show(file: Path, palette: Path | None, ties: Ties | None, **options: Any) -> None:
    """Start the dashboard on a copy of a results sheet or a saved game."""
    game = _load(file, palette, ties)
    _warn(score(game).warnings)
    _serve(titled(game, file.name), **options)


@truehue.command("score")
@_game_options
@click.option("--json", "json_", is_flag=True, help="Print JSON.")
def score_(file: Path, palette: Path | None, ties: Ties | None, json_: bool) -> None:
    """Print each round's verdict, the standings and the winners."""
    with progress.saying(_("Reading…")):
        game, notes = read_game(file, palette, ties)
    results = score(game)
    warnings = [*notes, *results.warnings]
    _warn(warnings)
    data = as_json(results) | {"warnings": warnings}
    click.echo(json.dumps(data, ensure_ascii=False, indent=2) if json_ else as_text(results))


@truehue.command("export")
@_game_options
@click.argument("out", type=_PATH)
@click.option("--anonymous", is_flag=True, help="Replace the names.")
@click.option("--beside", type=_PATH, metavar="FILE", help="Another group's game, to compare in the report.")
@click.option("--certificates", is_flag=True, help="Make the PDF a certificate for each player.")
@_paper_option
def export_(
    file: Path, out: Path, palette: Path | None, ties: Ties | None, beside: Path | None, **choices: Any
) -> None:
    """Write a one-page recap (.pdf), a report (.html) or a sheet (.csv, .xlsx), by OUT's ending."""
    game = _load(file, palette, ties)
    others = [titled(_load(beside, palette, None), beside.name)] if beside else []
    _refuse_to_overwrite(out, file, palette, beside)
    _warn(score(game).warnings)
    ending = out.suffix.lower()
    files = [file, beside] if beside else [file]
    names, notes = other_names([game, *others], files) if choices["anonymous"] else ((), [])
    with progress.saying(_("Making the file…")):
        write_file(out, exported(game, ending, other_names=names, beside=others, **choices))
    _warn(notes + export_notes(game, ending, anonymous=choices["anonymous"]))


@truehue.command()
@click.argument("files", type=_PATH, nargs=-1, required=True, metavar="FILE FILE...")
@click.option("--json", "json_", is_flag=True, help="Print JSON.")
@click.option("--out", type=_PATH, metavar="OUT", help="Write a report (.html) or a sheet (.csv, .xlsx).")
def compare(files: tuple[Path, ...], json_: bool, out: Path | None) -> None:
    """Set two or more groups' games of Colorful side by side, subject by subject."""
    games = _load_all(files)
    compared = comparison.checked(games, needs_a_shared_subject=not json_)
    if out:
        _refuse_to_overwrite(out, *files)
        write_file(out, exported_comparison(games, out.suffix.lower()))
    _warn(comparison.notes(compared))
    if json_:
        click.echo(json.dumps(comparison_as_json(compared), ensure_ascii=False, indent=2))
    elif not out:
        click.echo(comparison_as_text(compared))


@truehue.command()
@click.argument("files", type=_PATH, nargs=-1, required=True, metavar="FILE...")
@click.option("--json", "json_", is_flag=True, help="Print JSON.")
@click.option("--out", type=_PATH, metavar="OUT", help="Write a sheet (.csv) or a page to pin up (.pdf).")
def league(files: tuple[Path, ...], json_: bool, out: Path | None) -> None:
    """Add a group's games up, for its players and its tables."""
    season, notes = season_of(_load_all(files))
    if out:
        _refuse_to_overwrite(out, *files)
        write_file(out, exported_league(season, out.suffix.lower()))
    _warn(notes)
    if json_:
        click.echo(json.dumps(league_as_json(season), ensure_ascii=False, indent=2))
    elif not out:
        click.echo(league_as_text(season))


@truehue.command()
@click.argument("file", type=_PATH)
@click.option(
    "--names",
    multiple=True,
    metavar="COLUMN",
    help="A column that holds the name, by its heading or its number from 1. Repeat it for several.",
)
def players(file: Path, names: tuple[str, ...]) -> None:
    """Print the names in a class list, each with its group."""
    source = Source.from_path(file)
    try:
        guests, notes = read_class_list(with_name_columns(source, names))
    except ColumnsInDoubt as doubt:
        raise InputError(_("{question} To choose, give --names COLUMN.", question=doubt)) from None
    _warn(notes)
    for guest in guests:
        click.echo(f"{guest.name}\t{guest.group}" if guest.group else guest.name)


@truehue.command()
@click.argument("game", type=click.Choice([*get_args(Kind), "slips"]))
@click.argument("out", type=_PATH, metavar="OUT.pdf")
@click.option("--game", "only", type=click.Choice(get_args(Kind)), help="Slips for this game alone.")
@click.option("--players", type=int, metavar="N", help="How many play.")
@click.option("--names", type=_PATH, metavar="FILE", help="A class list, in place of --players.")
@_paper_option
@click.option("--ink", type=click.Choice(["mono", "color"]), default="mono", show_default=True)
@click.option("--backs", is_flag=True, help="Add a pattern for the backs, to print double-sided.")
def kit(out: Path, players: int | None, names: Path | None, **choices: Any) -> None:
    """Write the cards or slips to print."""
    from truehue.paper.printing import make_pdf, notes, sheets
    from truehue.paper.printing.kit import Kit, kit_for_class

    if out.suffix.lower() != ".pdf":
        raise InputError(_("{path} is no name for a PDF. End it in .pdf.", path=out))
    if choices["game"] != "slips" and (names or choices["only"]):
        raise InputError(_("Only slips take --game and --names. For cards, give --players."))
    if names and players is None:
        guests, remarks = read_class_list(Source.from_path(names))
        _refuse_to_overwrite(out, names)
        _warn(remarks)
        chosen = kit_for_class(guests, **choices)
    elif players is not None and not names:
        chosen = Kit(players=players, **choices)
    else:
        raise InputError(_("Say who plays: give --players N or, for slips, --names FILE, but not both."))
    with progress.saying(_("Making the file…")):
        write_file(out, make_pdf(chosen))
    _warn(notes(chosen))
    click.echo(
        ngettext(
            "{path}: {count} sheet of paper.", "{path}: {count} sheets of paper.", sheets(chosen), path=out
        )
    )


@truehue.command()
@click.argument("photos", type=_PATH, nargs=-1, required=True, metavar="FILE...")
@click.option("--json", "json_", is_flag=True, help="Print JSON.")
def scan(photos: tuple[Path, ...], json_: bool) -> None:
    """Print the cards and slips seen in each photo, or on each page of a PDF."""
    with progress.reading(len(photos)) as advance:
        readings = [reading for path in photos for reading in read_picture_file(path, advance)]
    _warn(scan_result.cut_slip_notices(readings))
    if json_:
        click.echo(json.dumps([reading.as_json() for reading in readings], ensure_ascii=False, indent=2))
        return
    for reading in readings:
        click.echo(scan_result.as_text(reading))


@truehue.command()
def shortcut() -> None:
    """Put truehue among this computer's programs."""
    from truehue_dashboard.startup.shortcuts import add_shortcut

    if click.get_current_context().find_root().get_parameter_source("data") is ParameterSource.COMMANDLINE:
        raise click.UsageError("A shortcut opens the usual data folder. Leave out --data.")
    click.echo(_("truehue is now among your programs: {path}", path=add_shortcut()))


for each in (truehue, *truehue.commands.values()):
    _language_option(each)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # on Windows, a pipe would get the legacy code page
            stream.reconfigure(encoding="utf-8", errors="replace")
    asked_for: dict[str, str] = {}
    try:
        truehue(obj=asked_for)
    except InputError as error:
        with speaking(asked_for.get("language", ENGLISH)):
            click.echo(_("Error: {sentence}", sentence=error), err=True)
        sys.exit(2)
