"""A game from a saved file, a results sheet or a DataFrame."""

from collections import Counter
from dataclasses import replace
from typing import TYPE_CHECKING

from truehue.game.model import Game
from truehue.game.records import Entry, Settings
from truehue.reading.colors import ColorNames, usual_colors
from truehue.reading.columns.previews import preview_of
from truehue.reading.grid import Grid, Source, naming, quoted
from truehue.reading.no_answers import is_a_mark
from truehue.reading.results import extras
from truehue.reading.results.answers import read_answers
from truehue.reading.results.frames import frame_grid
from truehue.reading.results.hands import find_hands, read_hands
from truehue.reading.results.plays import as_game, card_reader, guess_reader, star_reader
from truehue.reading.results.recognizing import find_players, recognize, results_grid, results_table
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
        grid = results_grid(source, ColorNames(palette or usual_colors()))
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
    grid = results_grid(source, colors)
    if find_hands(grid) or not (sheet := find_players(grid, colors)) or not sheet.rows:
        return None
    results = recognize(sheet, colors)
    if results.layout == "responses":
        return preview_of(sheet, results.columns.rounds)
    return preview_of(sheet) if sheet.question or sheet.uses or grid.header_row is not None else None


def _read_sheet(grid: Grid, palette: Palette | None) -> Game:
    if hands := find_hands(grid):
        return read_hands(hands, palette)
    table = results_table(grid, ColorNames(palette or usual_colors()))
    sheet = table.sheet
    if table.layout == "guesses":
        game = Game("true-colors", extras.read_own_palette(sheet, (), places()), extras.read_settings(sheet))
        answers = read_answers(table, ColorNames(game.palette))
        return as_game(sheet, answers, guess_reader(sheet), game)
    if table.layout == "stars":
        answers = read_answers(table, ColorNames(places()))
        game = Game("true-colors", places(), Settings(way="stars"))
        return as_game(sheet, answers, star_reader(sheet, table.columns.rounds, answers), game)
    if table.layout == "cards":
        colors = ColorNames(palette or extras.read_own_palette(sheet, table.columns.rounds, usual_colors()))
        removed = extras.read_removed(sheet, colors, strict=not palette)
        game = Game("colorful", colors.palette, extras.read_settings(sheet), removed=removed)
        double = extras.read_switch(sheet, "double")
    else:
        colors = ColorNames(palette or usual_colors())
        game, double = Game("colorful", colors.palette), None
    game = as_game(sheet, read_answers(table, colors), card_reader(sheet, colors), game, double)
    _note_the_reading(grid, colors)
    return game


def _note_the_reading(grid: Grid, colors: ColorNames) -> None:
    if words := [quoted(word) for word in colors.unanswered if not is_a_mark(word)]:
        grid.note(_("Read as no answer: {words}.", words=listing(words)))
    if colors.by_letter and colors.palette == usual_colors() != standard():
        letters = [f"{letter} = {name}" for letter, name in colors.by_letter.items()]
        grid.note(
            _("In a sheet, key letters are the English ones: {letters}.", letters=listing(letters, 200))
        )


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
