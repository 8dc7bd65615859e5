"""Games written the way the rulebook would describe them."""

from truehue.game.model import Game
from truehue.game.records import AWAY, Entry, Round, Settings
from truehue.game.seating import Guest, seat
from truehue.rules.palette import PLACES, STANDARD

COLOR = {color.name: index for index, color in enumerate(STANDARD)}


def colorful(hands, *, prompts=(), groups=None, removed=(), **settings):
    """`hands` gives each player's cards in order: "Red Blue+Sky - ?", where - sits out and ? is open."""

    def entry(card):
        return AWAY if card == "-" else Entry(tuple(COLOR[name] for name in card.split("+")))

    return _game(
        "colorful", STANDARD, hands, entry, prompts, groups, settings, tuple(COLOR[c] for c in removed)
    )


def true_colors(rows, *, prompts=(), groups=None, **settings):
    """`rows` gives each player's guess and votes in order: "m5 s3 n0 2 - ?", where a bare 2 has no guess."""

    def entry(play):
        guess = {"m": "most", "s": "some", "n": "none"}.get(play[0])
        return AWAY if play == "-" else Entry(guess=guess, votes=int(play.lstrip("msn")))

    return _game("true-colors", PLACES, rows, entry, prompts, groups, settings)


def _game(kind, palette, rows, entry, prompts, groups, settings, removed=()):
    """`groups` gives each table's players, "Ana Bo", or each team's with grouping="teams"."""
    group_of = {name: group for group, names in (groups or {}).items() for name in names.split()}
    players = seat([Guest(name, group_of.get(name)) for name in rows])
    columns = zip(*(row.split() for row in rows.values()), strict=True)
    rounds = {
        number: Round(
            number,
            prompts[number - 1] if prompts else None,
            {player: entry(play) for player, play in enumerate(column, 1) if play != "?"},
        )
        for number, column in enumerate(columns, 1)
    }
    settings = Settings(**{"grouping": "tables" if groups else "room", **settings})
    return Game(kind, palette, settings, "", players, rounds, removed)
