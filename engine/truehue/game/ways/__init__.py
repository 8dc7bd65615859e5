"""The ways in which a room can answer, with one record for each. Reach a game's as `game.way`.

To add one: name it in `records.WayName`, write its class in `colorful` or `true_colors`, and list it here.
Then translate its sentences. An older release cannot open its games, so they need a new format number.

A way that enters something new is also a `records.Variant`. Give that a row in each table of variants: in
`rulebook`, `results.judges`, `audience`, `exports.game_columns` and the dashboard's `keys.boards`.
It also needs its fields in `records.Entry`, a reader in `reading.results`, its actions,
and its remarks in the gate.
"""

from collections.abc import Mapping

from truehue.game.records import Kind, WayName
from truehue.game.ways.colorful import Chat, ColorCards, RaisedHands, Scraps, Slips
from truehue.game.ways.true_colors import Cup, Stars, VotingCards
from truehue.game.ways.way import Way

WAYS: Mapping[Kind, Mapping[WayName, Way]] = {
    "colorful": {
        "cards": ColorCards(),
        "scraps": Scraps(),
        "hands": RaisedHands(),
        "slips": Slips(),
        "paste": Chat(),
    },
    "true-colors": {"cards": VotingCards(), "cup": Cup(), "stars": Stars()},
}
