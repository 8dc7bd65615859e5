"""The keys of Colorful's board: a color's letter, and a seat number before it."""

from dataclasses import replace

from truehue.game.checks import card_faults
from truehue.game.events import replay
from truehue.game.model import Entry, Game
from truehue.game.view import View, is_secret
from truehue.game.waiting import still_open
from truehue_dashboard.keys import cursor
from truehue_dashboard.keys.entering import DIGITS, enter, nobody_open
from truehue_dashboard.keys.move import Move, Press, say


def key(game: Game, view: View, letter: str, *, shift: bool = False) -> Move:
    if letter in DIGITS:
        return Move(replace(view, typed=letter))
    keys, secret = [color.key for color in game.palette], is_secret(game, view)
    if letter not in keys:
        return say(view, "No color has that key." if secret else f"No color has the key {letter}.")
    if (player := cursor.current(game, view)) is None:
        return nobody_open(game, view)
    round, card, players = game.rounds[view.step.round], keys.index(letter), [player]
    if shift and not view.by_player:
        players = [
            p for p in still_open(game, view.step, game.table_of(player)) if card not in round.entry(p).colors
        ]
        if view.retyping or round.entry(player).away:
            players = [p for p in cursor.to_retype(game, view, player.group) if p.place >= player.place]

    def given(entry: Entry) -> Entry:
        return Entry((*entry.colors, card) if len(entry.colors) < game.cards_due else (card,))

    move = enter(game, view, player, {each.id: given(round.entry(each)) for each in players})
    for fault in card_faults(replay(move.events, game), players):
        if fault.round == round.number and fault.kind != "short":
            return move.saying(f"{fault.sentence(secret=secret)} Undo takes it back.")
    return move


def end_number(game: Game, view: View, pressed: Press) -> Move:
    """The cursor goes to the seat that was typed, for the card that follows."""
    seat, view = int(view.typed), replace(view, typed="")
    if not pressed.letter and pressed.what not in ("enter", "brush"):
        return Move(view)
    if (player := next((player for player in game.players if player.seat == seat), None)) is None:
        return say(view, f"Nobody has seat {seat}, so that card is not in. Type it again.")
    view = cursor.pick(replace(view, brush=""), player)
    return Move(cursor.top_of_slip(game, view) if view.by_player else view)
