"""The keys and clicks that mean the same on either game's board."""

from dataclasses import replace

from truehue.game.model import AWAY, OPEN, Game, Player
from truehue.game.steps import Step
from truehue.game.view import View, go, is_secret
from truehue.game.waiting import is_open
from truehue.text import isolated
from truehue_dashboard.keys import closing, colorful, cursor, true_colors
from truehue_dashboard.keys.entering import DIGITS, clear, enter, nobody_open
from truehue_dashboard.keys.move import Move, Press, say
from truehue_dashboard.keys.true_colors import TALLY

_KEYS = {"colorful": colorful.key, "true-colors": true_colors.key}
_NUMBERS = {"colorful": colorful.end_number, "true-colors": true_colors.end_number}
_LONGEST_NUMBER = 6


def typing(view: View, pressed: Press) -> View | None:
    """A seat number or a large count goes on, or is taken back."""
    if view.typed and pressed.letter in DIGITS:
        return replace(view, typed=(view.typed + pressed.letter)[:_LONGEST_NUMBER])
    if view.typed and pressed.what in ("undo", "escape"):
        return replace(view, typed=view.typed[:-1] if pressed.what == "undo" else "")
    return None


def end_number(game: Game, view: View, pressed: Press) -> Move:
    return _NUMBERS[game.kind](game, view, pressed)


def press(game: Game, view: View, pressed: Press) -> Move | None:
    round = game.rounds[view.step.round]
    match pressed.what:
        case "key" | "shift" if pressed.letter:
            return _key(game, replace(view, brush=""), pressed.letter, shift=pressed.what == "shift")
        case "brush" if view.picked and not view.brush and pressed.detail != TALLY:
            return _key(game, view, pressed.detail)  # a name first, and then its color
        case "brush":
            return _hold(game, view, pressed.detail)
        case "clear":
            return clear(game, view)
        case "count" if view.step.phase != "guesses":
            return true_colors.count(game, view, max(0, pressed.number))
        case "player" if player := game.by_id.get(pressed.number):
            return _click(game, view, player)
        case "slip" if view.by_player and pressed.number in game.rounds:
            return _click(game, replace(view, step=Step("entry", pressed.number)), cursor.near(game, view))
        case "line" if view.by_player and pressed.number in game.rounds:
            return Move(
                cursor.pick(replace(view, step=Step("entry", pressed.number)), cursor.near(game, view))
            )
        case "up" | "down":
            view = cursor.step_by(game, view, -1 if pressed.what == "up" else 1)
            return Move(cursor.top_of_slip(game, view) if view.by_player else view)
        case "cursor" if player := game.by_id.get(pressed.number):
            return Move(cursor.pick(view, player))
        case "group" if pressed.detail in game.groups:
            return Move(cursor.to_group(game, replace(view, brush=""), pressed.detail))
        case "escape":
            return Move(replace(view, brush="", picked=False, retyping=False))
        case "enter" if game.settings.already_played and not (round.prompt or round.entries):
            return Move(replace(view, draft=""))  # on any other board, Enter after a card is a mere habit
        case "secret" if is_secret(game, view):
            return Move(replace(view, secret=False))
        case "secret":
            return Move(replace(view, secret=True, revealed=view.revealed - {round.number}))
        case "by_player" | "next" | "back" if view.by_player:
            unseen = next((number for number in game.rounds if number not in view.revealed), round.number)
            return Move(go(game, replace(view, by_player=False), Step("entry", unseen)))
        case "by_player" if view.step.phase == "entry":  # later rounds will be in view, so face down
            view = replace(view.at(Step("entry", min(game.rounds))), by_player=True, secret=True)
            return Move(cursor.next_on_slips(game, view, game.players[0]))
        case "next":
            return closing.close(game, view)
    return None


def _hold(game: Game, view: View, key: str) -> Move:
    """Pick a color up, or put it down. Whoever clicks a name first may have missed that one was held."""
    held = replace(view, brush="" if view.brush == key else key)
    last = game.by_id.get(view.painted or 0)
    if not (last and view.brush and held.brush):
        return Move(held)
    name = isolated(last.name)
    return say(held, f"{name} got the one that was held before. If this one is theirs, click {name} again.")


def _click(game: Game, view: View, player: Player) -> Move:
    if not view.brush:
        return Move(cursor.pick(view, player))
    if view.brush == TALLY:
        return true_colors.tally(game, view, player)
    entry = game.rounds[view.step.round].entry(player)
    has = {game.palette[card].key for card in entry.colors} | {(entry.guess or "")[:1].upper()}
    if view.brush in has:
        return Move(view)
    if entry.is_played and not is_open(game, view.step.phase, entry) and player.id != view.painted:
        picked = cursor.pick(replace(view, brush="", painted=None), player)
        return say(picked, f"{isolated(player.name)} is in already. To correct that, click the right one.")
    move = _key(game, cursor.pick(view, player), view.brush)
    return replace(move, view=replace(move.view, picked=False, painted=player.id))


def _key(game: Game, view: View, letter: str, *, shift: bool = False) -> Move:
    if letter in (",", "."):
        return Move(cursor.group_by(game, view, -1 if letter == "," else 1))
    if letter != "-":
        return _KEYS[game.kind](game, view, letter, shift=shift)
    if (player := cursor.current(game, view)) is None:
        return nobody_open(game, view)
    return enter(
        game, view, player, {player.id: OPEN if game.rounds[view.step.round].entry(player).away else AWAY}
    )
