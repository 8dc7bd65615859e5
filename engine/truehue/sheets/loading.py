"""A game from a saved file, a results sheet or a DataFrame."""

from dataclasses import replace
from typing import TYPE_CHECKING

from truehue.game import saved
from truehue.game.model import Entry, Game
from truehue.rules.palette import PLACES, STANDARD, Palette
from truehue.rules.true_colors import Ties
from truehue.sheets import extras
from truehue.sheets.answers import ColorNames
from truehue.sheets.columns import NAMES, Sheet, find_header
from truehue.sheets.frames import frame_grid
from truehue.sheets.grid import Grid, Source, naming, quoted, read_grid
from truehue.sheets.hands import find_hands, read_hands
from truehue.sheets.played import as_game
from truehue.sheets.plays import read_cards, read_guesses
from truehue.sheets.responses import color_columns, read_responses
from truehue.text import listing
from truehue.words import _

if TYPE_CHECKING:
    import pandas as pd


def load_game(
    source: "Source | pd.DataFrame", *, palette: Palette | None = None, ties: Ties | None = None
) -> tuple[Game, list[str]]:
    """The game, and notes on how it was read. `palette` and `ties` beat what the file says."""
    if not isinstance(source, Source):
        grid = frame_grid(source)
        game = _read_sheet(grid, palette)
    elif source.data.startswith(saved.SIGNATURE):
        grid = Grid(source.name, [])
        with naming(source.name):
            game = saved.read_copy(source.data, source.journal)
            game = _recolored(game, palette) if palette and game.rules.plays_colors else game
    else:
        grid = read_grid(source, lambda grid: _has_results(grid, palette))
        game = _read_sheet(grid, palette)
    if palette and not game.rules.plays_colors:
        grid.note(_("The palette was not used, since True Colors has no color cards."))
    return replace(game, settings=replace(game.settings, ties=ties or game.settings.ties)), grid.notes


def _has_results(grid: Grid, palette: Palette | None) -> bool:
    if find_hands(grid):
        return True
    if not (sheet := find_header(grid, NAMES)):
        return False
    if sheet.roles & {"color", "guess", "votes"}:
        return True
    sure, _doubtful = color_columns(sheet, ColorNames(palette or STANDARD))
    return bool(sure)


def _read_sheet(grid: Grid, palette: Palette | None) -> Game:
    """Which game it is, and in which layout, follows from the columns."""
    if hands := find_hands(grid):
        return read_hands(hands, palette)
    if not (sheet := find_header(grid, NAMES)):
        raise grid.fault(_("No column has the players' names. Head one “player” or “name”."))
    if not sheet.rows:
        raise grid.fault(_("It is empty below its header. Fill in the results."))
    only_colors_are_filled_in = sheet.columns("color") and not sheet.columns("guess", "votes")
    if {"guess", "votes"} <= sheet.roles and not only_colors_are_filled_in:
        return _true_colors(sheet)
    headed_color, naming_the_round = sheet.columns("color"), sheet.columns("round", "prompt")
    if "color" in sheet.roles and naming_the_round:
        return _cards(sheet, headed_color, palette)
    # From here on the headings do not settle it, so the cells must tell which columns hold colors.
    colors = ColorNames(palette or STANDARD)
    columns, doubtful = color_columns(sheet, colors)
    if "color" in sheet.roles and len(headed_color) < 2 and set(columns) <= set(headed_color):
        return _cards(sheet, headed_color, palette)
    if len(columns) == 1 and set(naming_the_round) - set(columns):
        return _cards(sheet, columns, palette)
    if columns and set(sheet.columns("round")) <= set(columns):
        played = read_responses(sheet, columns, doubtful, colors)
        return as_game(sheet, played, Game("colorful", colors.palette))
    if half := sheet.roles & {"guess", "votes"}:
        (missing,) = {"guess", "votes"} - half
        raise grid.fault(
            _("True Colors needs a column headed “{heading}” too. Add it.", heading=missing), sheet.header
        )
    raise grid.fault(
        _(
            "There is no color column among {headings}. "
            "Add one headed “color”, a column of color names for each subject, or “guess” and “votes”. "
            "Colors of your own need a palette.",
            headings=listing([quoted(text) for text in sheet.header.texts]),
        ),
        sheet.header,
    )


def _true_colors(sheet: Sheet) -> Game:
    game = Game("true-colors", extras.read_own_palette(sheet, (), PLACES), extras.read_settings(sheet))
    return as_game(sheet, read_guesses(sheet), game)


def _cards(sheet: Sheet, columns: list[int], given: Palette | None) -> Game:
    colors = ColorNames(given or extras.read_own_palette(sheet, columns, STANDARD))
    removed = extras.read_removed(sheet, colors, strict=not given)
    game = Game("colorful", colors.palette, extras.read_settings(sheet), removed=removed)
    return as_game(sheet, read_cards(sheet, columns, colors), game, extras.read_switch(sheet, "double"))


def _recolored(game: Game, palette: Palette) -> Game:
    """The same cards, by name, in another palette. A removed color that it lacks is out anyway."""
    colors, names = ColorNames(palette), [color.name for color in game.palette]

    def recolored(entry: Entry) -> Entry:
        return replace(entry, colors=tuple(colors.card(names[card]) for card in entry.colors))

    rounds = {}
    for number, round in game.all_rounds.items():
        entries = {player: recolored(entry) for player, entry in round.entries.items()}
        hands = {colors.card(names[color]): count for color, count in round.hands.items()}
        rounds[number] = replace(round, entries=entries, hands=hands)
    removed = (colors.named(names[card]) for card in game.removed)
    kept = tuple(dict.fromkeys(card for card in removed if card is not None))
    return replace(game, palette=palette, all_rounds=rounds, removed=kept)
