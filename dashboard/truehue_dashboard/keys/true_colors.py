"""The keys of True Colors' boards: guesses, counts, and votes one by one."""

from dataclasses import replace

from truehue import limits
from truehue.game.checks import count_fault
from truehue.game.events import replay
from truehue.game.model import Game, Player
from truehue.game.view import View
from truehue.game.waiting import still_open
from truehue.rules.true_colors import GUESS_KEYS, Guess
from truehue.text import isolated
from truehue_dashboard.keys import cursor
from truehue_dashboard.keys.entering import DIGITS, enter, nobody_open
from truehue_dashboard.keys.move import Move, Press, say

TALLY = "+"  # the brush that gives one more vote


def key(game: Game, view: View, letter: str, *, shift: bool = False) -> Move:
    if letter in GUESS_KEYS:
        return _guess(game, view, GUESS_KEYS[letter], shift)
    if view.step.phase == "guesses":
        return say(view, "The guesses come first: m, s or n.")
    if letter in DIGITS:
        return count(game, view, int(letter))
    if letter == "=":
        return Move(replace(view, typed="="))
    colors = [(color, p) for p in game.table_of(cursor.near(game, view)) if (color := game.color_of(p))]
    # Pink's key is I, but with no purple at the table, P can mean nothing else.
    by_key = {color.name[0].upper(): p for color, p in colors} | {color.key: p for color, p in colors}
    if letter not in by_key:
        return say(view, f"Nobody at this table has the key {letter}.")
    return tally(game, view, by_key[letter])


def _guess(game: Game, view: View, guess: Guess, shift: bool) -> Move:
    """Where a count follows each guess, the cursor waits for it, and "M5" means what "m5" does."""
    if (player := cursor.current(game, view)) is None:
        return nobody_open(game, view)
    round, count_follows = game.rounds[view.step.round], view.step.phase != "guesses"
    entry = round.entry(player)
    awaits_count = view.picked and view.painted == player.id and entry.votes is None
    if awaits_count and round.box_is_empty(game.table_of(player)):
        zero = count(game, view, 0)  # it was left out, as it may be once the box is empty
        move = _guess(replay(zero.events, game), zero.view, guess, shift)
        return replace(move, events=(*zero.events, *move.events))
    players = still_open(game, view.step, game.players) if shift and not count_follows else [player]
    entries = {each.id: replace(round.entry(each), guess=guess, away=False) for each in players}
    return enter(game, replace(view, painted=player.id), player, entries, stay=count_follows)


def count(game: Game, view: View, votes: int) -> Move:
    if (player := cursor.current(game, view)) is None:
        return nobody_open(game, view)
    entry = game.rounds[view.step.round].entry(player)
    move = enter(game, view, player, {player.id: replace(entry, votes=votes, away=False)})
    after, table = replay(move.events, game), game.table_of(player)
    if still_open(after, view.step, table):
        return move
    fault = None if move.view.retyping else count_fault(after, after.rounds[view.step.round], table)
    return move.saying(f"{fault} {move.view.notice}".strip()) if fault else move


def tally(game: Game, view: View, player: Player) -> Move:
    """One more vote. The cursor stays put, so that the next letter means the same table."""
    round, here = game.rounds[view.step.round], cursor.near(game, view)
    entries = {player.id: round.entry(player)}
    if view.retyping and here.group == player.group:  # a recount starts from no votes
        table = cursor.to_retype(game, view, player.group)
        entries |= {each.id: replace(round.entry(each), votes=None, away=False) for each in table}
    if (entry := entries[player.id]).away:
        return say(view, f"{isolated(player.name)} is sitting out, so that vote is not in.")
    entries[player.id] = replace(entry, votes=(entry.votes or 0) + 1)
    view = replace(view, retyping=False)
    return enter(game, view, here if here.group == player.group else player, entries, stay=True)


def end_number(game: Game, view: View, pressed: Press) -> Move:
    """The count that was typed after =."""
    digits, view = view.typed[1:], replace(view, typed="")
    if digits and int(digits) > 2 * limits.PLAYERS:
        return say(view, "That is more votes than any game has. Type the count again.")
    return count(game, view, int(digits)) if digits else Move(view)
