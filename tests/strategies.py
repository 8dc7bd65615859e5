"""Random games, for property tests."""

from hypothesis import strategies as st

from truehue.game.model import Game
from truehue.game.records import AWAY, Entry, Round, Settings
from truehue.game.rulebook import RULES
from truehue.game.seating import Guest, seat
from truehue.rules import colorful, true_colors
from truehue.rules.palette import make_color, make_palette
from truehue.text import tidy

# Text that a spreadsheet, a CSV reader, a web page or truehue itself might take for something else.
AWKWARD = (
    *("=1+1", "+Bo", "-", "@Cy", "'t Hooft", "'=A1", "''", "#N/A", "_x000D_", "_x005F_x0041_", "www.a.org"),
    *("3", "3.0", "'3.0", "007", "1e3", "Nan", "None", "TRUE", "sep=;", "# Di", "1. Eli", "Round 2"),
    *("Name", "player", "color", "round", "Total", "Red", "grey", "R", "Sky, Blue", "most"),
    *("Lee, Ann", 'Bo "B" Ng', '"', "a;b", "<b>x</b> & co", "*x*", "$5 $", "a@b.org"),
    *("Sam", "SAM", "Sam (2)", "Søren", "Straße", "王小明", "שרה", "🦊"),
)


def texts():
    """Tidy text that is not empty."""
    return (st.sampled_from(AWKWARD) | st.text(min_size=1, max_size=12).map(tidy)).filter(bool)


@st.composite
def palettes(draw, fewest=2):
    name = texts().filter(lambda text: not {"+", ";"} & set(text))
    names = draw(st.lists(name, min_size=fewest, max_size=8, unique_by=str.casefold))
    keys = draw(st.permutations("ABCDEFGHIJKLOPQR"))
    values = st.integers(0, 0xFFFFFF).map("#{:06X}".format)
    return make_palette([make_color(name, draw(values), key) for name, key in zip(names, keys, strict=False)])


@st.composite
def games(draw):
    """Either game in any variant. All rounds are wholly entered, somebody has played, and rules break."""
    kind = draw(st.sampled_from(["colorful", "true-colors"]))
    cards = kind == "colorful"
    palette = draw(st.just(RULES[kind].palette) | palettes(2 if cards else true_colors.FULL_TABLE))
    settings = Settings(
        grouping=draw(st.sampled_from(["room", "tables", "teams"] if cards else ["room", "tables"])),
        double=cards and draw(st.booleans()),
        cards_return=cards and draw(st.booleans()),
        ties="shared" if cards else draw(st.sampled_from(["shared", "nobody"])),
    )
    fewest = colorful.FEWEST_PLAYERS if cards else true_colors.FEWEST_PLAYERS
    named = st.lists(texts(), min_size=1, max_size=3, unique_by=str.casefold)
    groups = [None] if settings.grouping == "room" else draw(named)
    names = st.lists(texts(), min_size=fewest, max_size=5)
    players = seat([Guest(name, group) for group in groups for name in draw(names)])

    color = st.integers(0, len(palette) - 1)
    laid = st.tuples(color, color) | st.tuples(color) if settings.double else st.tuples(color)
    guess = st.sampled_from([*true_colors.GUESSES, None])
    played = st.builds(Entry, laid) if cards else st.builds(Entry, guess=guess, votes=st.integers(0, 6))
    numbers = draw(st.sampled_from([(1,), (1, 2), (1, 2, 3, 4), (2, 5, 107)]))
    entries = {
        number: {player.id: draw(played) if draw(st.integers(0, 5)) < 5 else AWAY for player in players}
        for number in numbers
    }
    entries[numbers[-1]][players[-1].id] = draw(played)
    rounds = {number: Round(number, draw(texts() | st.none()), entries[number]) for number in numbers}
    removed = draw(st.lists(color, max_size=min(5, len(palette) - 1), unique=True)) if cards else ()
    return Game(kind, palette, settings, "", players, rounds, tuple(removed))
