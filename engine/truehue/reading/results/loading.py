"""A game from a saved file, a results sheet or a DataFrame."""

from collections import Counter
from dataclasses import replace
from typing import TYPE_CHECKING

from truehue.errors import InputError
from truehue.game.model import Game
from truehue.game.records import Entry
from truehue.reading.columns.header import NAMES, Sheet, find_header
from truehue.reading.columns.previews import preview_of
from truehue.reading.grid import Grid, Source, naming, quoted, read_grid
from truehue.reading.results import extras
from truehue.reading.results.answers import ColorNames, usual_colors
from truehue.reading.results.frames import frame_grid
from truehue.reading.results.hands import find_hands, read_hands
from truehue.reading.results.no_answers import is_a_mark
from truehue.reading.results.played import as_game
from truehue.reading.results.plays import read_cards, read_guesses
from truehue.reading.results.recognizing import find_players, recognize
from truehue.reading.results.responses import read_responses
from truehue.reading.results.round_columns import round_columns
from truehue.reading.results.surveys import one_table
from truehue.reading.uses import Preview
from truehue.rules.palette import Palette, places, standard, translated
from truehue.rules.true_colors import Ties
from truehue.storage import saved_game
from truehue.text import listing
from truehue.words import _, language

if TYPE_CHECKING:
    import pandas as pd


def load_game(
    source: "Source | pd.DataFrame", *, palette: Palette | None = None, ties: Ties | None = None
) -> tuple[Game, list[str]]:
    """The game, and notes on how it was read. `palette` and `ties` beat what the file says."""
    if not isinstance(source, Source):
        grid = one_table(frame_grid(source), ColorNames(palette or usual_colors()))
        game = _in_this_language(_read_sheet(grid, palette), palette)
    elif source.data.startswith(saved_game.SIGNATURE):
        grid = Grid(source.name, [])
        with naming(source.name):
            with saved_game.opened_copy(source.data, source.journal) as copy:
                game = copy.read()[0]
            game = _recolored(game, palette) if palette and game.rules.plays_colors else game
    else:
        grid = _results_grid(source, ColorNames(palette or usual_colors()))
        game = _in_this_language(_read_sheet(grid, palette), palette)
    if palette and not game.rules.plays_colors:
        grid.note(_("The palette was not used, since True Colors has no color cards."))
    return replace(game, settings=replace(game.settings, ties=ties or game.settings.ties)), grid.notes


def preview_results(source: Source, palette: Palette | None = None) -> Preview | None:
    """What each column is taken for, or None if there is nothing to choose.

    Only a file that is no sheet at all is refused: what is wrong with a sheet is for `load_game` to say.
    """
    if source.data.startswith(saved_game.SIGNATURE):
        return None
    colors = ColorNames(palette or usual_colors())
    grid = _results_grid(source, colors)
    if find_hands(grid) or not (sheet := find_players(grid, colors)) or not sheet.rows:
        return None
    results = recognize(sheet, colors)
    if results.layout == "responses":
        return preview_of(sheet, results.columns.rounds)
    return preview_of(sheet) if sheet.question or sheet.uses else None


def _results_grid(source: Source, colors: ColorNames) -> Grid:
    # A workbook's sheet is found without the choices, so that a choice never turns to another sheet.
    return one_table(read_grid(source, lambda grid: _has_results(replace(grid, uses={}), colors)), colors)


def _has_results(grid: Grid, colors: ColorNames) -> bool:
    grid = one_table(grid, colors)
    if find_hands(grid):
        return True
    if not (sheet := find_header(grid, NAMES)):
        return False
    return bool(sheet.roles & {"color", "guess", "votes"} or round_columns(sheet, colors, {}).rounds)


def _read_sheet(grid: Grid, palette: Palette | None) -> Game:
    if hands := find_hands(grid):
        return read_hands(hands, palette)
    colors = ColorNames(palette or usual_colors())
    if not (sheet := find_players(grid, colors)):
        raise grid.fault(_("No column has the players' names. Head one “player” or “name”."))
    if not sheet.rows:
        raise grid.fault(_("It is empty below its header. Fill in the results."))
    if sheet.question:
        raise grid.fault(sheet.question)
    results = recognize(sheet, colors)
    sheet, columns = results.sheet, results.columns.rounds
    results.columns.note_passed_over(sheet)
    if results.layout == "guesses":
        return _true_colors(sheet)
    if results.layout == "cards":
        return _cards(sheet, columns, palette)
    if not columns:
        raise _no_colors(sheet)
    played = read_responses(sheet, columns, colors)
    _note_the_reading(grid, colors)
    return as_game(sheet, played, Game("colorful", colors.palette))


def _no_colors(sheet: Sheet) -> InputError:
    if half := sheet.roles & {"guess", "votes"}:
        (missing,) = {"guess", "votes"} - half
        return sheet.grid.fault(
            _("True Colors needs a column headed “{heading}” too. Add it.", heading=missing), sheet.header
        )
    if "nothing" in sheet.grid.uses.values():
        return sheet.grid.fault(_("No column is taken for a round. Choose those that hold the answers."))
    return sheet.grid.fault(
        _(
            "There is no color column among {headings}. "
            "Add one headed “color”, a column of color names for each subject, or “guess” and “votes”. "
            "Colors of your own need a palette.",
            headings=listing([quoted(text) for text in sheet.header.texts]),
        ),
        sheet.header,
    )


def _note_the_reading(grid: Grid, colors: ColorNames) -> None:
    if words := [quoted(word) for word in colors.unanswered if not is_a_mark(word)]:
        grid.note(_("Read as no answer: {words}.", words=listing(words)))
    if colors.by_letter and colors.palette == usual_colors() != standard():
        letters = [f"{letter} = {name}" for letter, name in colors.by_letter.items()]
        grid.note(
            _("In a sheet, key letters are the English ones: {letters}.", letters=listing(letters, 200))
        )


def _true_colors(sheet: Sheet) -> Game:
    game = Game("true-colors", extras.read_own_palette(sheet, (), places()), extras.read_settings(sheet))
    return as_game(sheet, read_guesses(sheet), game)


def _cards(sheet: Sheet, columns: list[int], given: Palette | None) -> Game:
    colors = ColorNames(given or extras.read_own_palette(sheet, columns, usual_colors()))
    removed = extras.read_removed(sheet, colors, strict=not given)
    game = Game("colorful", colors.palette, extras.read_settings(sheet), removed=removed)
    played = read_cards(sheet, columns, colors)
    _note_the_reading(sheet.grid, colors)
    return as_game(sheet, played, game, extras.read_switch(sheet, "double"))


def _recolored(game: Game, palette: Palette) -> Game:
    """The same cards, by name, in another palette. A removed color that it lacks is out anyway.

    Two colors may become one, as Navy and Blue do. Their hands add up, and it is in play if either was.
    """
    colors, names = ColorNames(palette), [color.name for color in game.palette]

    def recolored(entry: Entry) -> Entry:
        return replace(entry, colors=tuple(colors.card(names[card]) for card in entry.colors))

    rounds = {}
    for number, round in game.all_rounds.items():
        entries = {player: recolored(entry) for player, entry in round.entries.items()}
        hands: Counter[int] = Counter()
        for color, count in round.hands.items():
            hands[colors.card(names[color])] += count
        rounds[number] = replace(round, entries=entries, hands=dict(hands))
    in_play = {colors.named(name) for card, name in enumerate(names) if card not in game.removed}
    removed = (colors.named(names[card]) for card in game.removed)
    kept = tuple(dict.fromkeys(card for card in removed if card is not None and card not in in_play))
    return replace(game, palette=palette, all_rounds=rounds, removed=kept)


def _in_this_language(game: Game, given: Palette | None) -> Game:
    """A sheet has no language of its own. A palette that was given stays as it is."""
    if not (given and game.rules.plays_colors):
        game = replace(
            game, palette=standard() if game.palette == usual_colors() else translated(game.palette)
        )
    return replace(game, settings=replace(game.settings, language=language()))
