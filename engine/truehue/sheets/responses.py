"""Results with one player a row, as a form's responses have them."""

from collections import Counter

from truehue import limits
from truehue.errors import InputError
from truehue.game.model import Entry
from truehue.rules.color_words import color_word
from truehue.sheets.answers import Colors
from truehue.sheets.columns import Sheet, letter
from truehue.sheets.grid import quoted
from truehue.sheets.people import People
from truehue.sheets.played import Play, Played
from truehue.text import as_prompt, listing

_LOOKED_AT = 40  # how many different cells of a column are enough to judge it


def color_columns(sheet: Sheet, colors: Colors) -> tuple[list[int], list[int]]:
    """The columns of colors, and those that only may be. A heading says nothing: Time is a fine subject."""
    columns: dict[int, Counter[str]] = {}
    taken = People(sheet).columns
    for row in sheet.rows[: limits.PLAYERS + 1]:
        for column in row.cells.keys() - taken:
            if column in columns or len(columns) < 10 * limits.ROUNDS:
                columns.setdefault(column, Counter())[row[column]] += 1
    sure, doubtful, wordy = [], [], []
    for column, cells in sorted(columns.items()):
        kinds: Counter[str] = Counter()
        for cell, count in cells.most_common(_LOOKED_AT):
            kinds[_kind(cell, colors)] += count
        # A typo counts as a color here, so that it is refused instead of costing the round.
        if (kinds["name"] or kinds["typo"]) and kinds["other"] <= kinds.total() / 2:
            sure.append(column)
        elif kinds["name"] or kinds["typo"] or (kinds["key"] and {*map(str.upper, cells)} - {"Y", "N"}):
            doubtful.append(column)
        elif not kinds["key"] and all(map(str.isalpha, cells)):
            wordy.append(column)
    # Single words in the midst of the rounds may be colors that we do not know.
    return sure, sorted(doubtful + [column for column in wordy if sure and sure[0] < column < sure[-1]])


def _kind(cell: str, colors: Colors) -> str:
    words = colors.words(cell[: 3 * limits.NAME_CHARACTERS])
    if any(colors.named(word) is not None for word in words):
        return "name"
    if all(colors.find(word) is not None for word in words):
        return "key"
    if cell.count(" ") > 2 or "@" in cell or len(cell) > 40:
        return "other"
    close = color_word(cell, colors.palette) or any(colors.nearest(word, 0.8) for word in words)
    return "typo" if close else "other"


def read_responses(sheet: Sheet, columns: list[int], doubtful: list[int], colors: Colors) -> Played:
    grid, people = sheet.grid, People(sheet)
    prompts: dict[int, str | None] = {}
    for number, column in enumerate(columns, 1):
        if not sheet.header[column]:
            raise grid.fault(
                f"Column {letter(column)} has colors, but no heading. Head it with its subject.", sheet.header
            )
        with grid.at(sheet.header):
            prompts[number] = as_prompt(sheet.header[column])
    rows = [row for row in sheet.rows if people.name(row) or not row.cells.keys().isdisjoint(columns)]
    with grid.at():
        limits.check_rounds(len(columns))
        limits.check_players(len(rows))
    plays = []
    for player, row in enumerate(rows):
        for number, column in enumerate(columns, 1):
            try:
                if cards := colors.cards(row[column]):
                    plays.append(Play(row, player, number, Entry(cards)))
            except InputError as error:
                fault = f"{error} If this column is no round, delete it."
                raise grid.fault(fault, row, sheet.header[column]) from None
    if doubtful:
        headings = listing([quoted(sheet.header[column] or letter(column)) for column in doubtful], 200)
        grid.note(f"Passed over, as too few cells name a color: {headings}. Write a round's colors by name.")
    return Played([people.guest(row) for row in rows], prompts, plays)
