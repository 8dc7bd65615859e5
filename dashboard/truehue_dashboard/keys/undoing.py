"""After an undo or a redo: go to where it happened, and say what it was."""

from collections.abc import Sequence
from dataclasses import replace

from truehue.game import events as e
from truehue.game.model import Game
from truehue.game.names import short_names
from truehue.game.steps import BOARDS, Step, boards, steps
from truehue.game.view import View, go, is_secret, settle
from truehue.text import counted, ended, isolated, listing
from truehue_dashboard.keys.moving import to_round


def after_undo(game: Game, view: View, undone: Sequence[e.Event]) -> View:
    """`game` no longer has the undone events."""
    if not undone:
        return replace(view, notice="There is nothing to undo.")
    event = next((each for each in undone if isinstance(each, e.PlayersSet)), undone[0])
    begun = [each.round for each in undone if isinstance(each, e.Entered)]
    if isinstance(event, e.RoundSkipped) and begun:  # the bell rang in the middle of that round
        view = go(game, view, Step(boards(game)[-1], begun[0]))
    else:
        view = _place(game, view, event)
    return replace(view, notice=ended(f"Undone: {_what(game, view, event, len(undone))}"))


def after_redo(before: Game, game: Game, view: View, redone: Sequence[e.Event]) -> View:
    if not redone:
        return replace(view, notice="There is nothing to redo.")
    event = next((each for each in redone if isinstance(each, e.PlayersSet)), redone[0])
    view = _place(game, view, event) if isinstance(event, e.Entered) else settle(game, view)
    return replace(view, picked=False, notice=ended(f"Redone: {_what(before, view, event, len(redone))}"))


def _place(game: Game, view: View, event: e.Event) -> View:
    match event:
        case e.Entered(number, entries) if number in game.rounds:
            player = game.by_id.get(next(iter(entries)), game.players[0])
            guessed = all(entry.votes is None for entry in entries.values()) and view.step.phase != "counts"
            step = Step(boards(game)[0 if guessed else -1], number)
            moved = go(game, view, step)
            brush = view.brush if view.step.phase in BOARDS else ""
            return replace(
                moved, cursor=player.id, picked=game.rounds[number].entry(player).done, brush=brush
            )
        case e.PromptSet(number) | e.CardDiscarded(number) if number != view.step.round:
            return to_round(game, view, number)
        case e.PromptSet(number) if view.step.phase == "guesses":
            return go(game, view, Step("prompt", number))
        case e.RoundSkipped(number, True):
            return to_round(game, view, number)
        case e.ColorsRemoved() if Step("removal") in steps(game):
            return go(game, view, Step("removal"))
    return settle(game, view)


def _what(game: Game, view: View, event: e.Event, events: int) -> str:
    match event:
        case e.Entered(number, entries):
            names = listing([game.by_id[id].name for id in entries], 50)
            played = set(entries.values())
            if all(entry.away for entry in played):
                return f"{names} sitting out round {number}"
            if len(played) > 1 or is_secret(game, view):
                who = counted(len(entries), "player") if len(entries) > 1 else names
                return f"the last entry for {who} in round {number}"
            entry = played.pop()
            said = [*(game.palette[card].name for card in entry.colors), entry.guess, entry.votes]
            what = " + ".join(str(each) for each in said if each is not None)
            return f"{what or 'the entry'} for {names} in round {number}"
        case e.PlayersSet((player,)) if player.id not in game.by_id:
            return f"{isolated(short_names([player.name])[0])} joining"
        case e.PlayersSet((player,)):
            return f"the change to {isolated(game.by_id[player.id].name)}"
        case e.PlayersSet():
            return "the change of seats"
        case e.PlayerRemoved(id):
            return f"removing {isolated(game.by_id[id].name)}"
        case e.RoundSkipped(number, True):
            return f"skipping round {number}" if events == 1 else "ending the game early"
        case e.RoundAdded(number) | e.RoundSkipped(number):
            return f"adding round {number}"
        case e.PromptSet(number):
            return f"the {game.words.prompt} of round {number}"
        case e.CardDiscarded(number):
            return f"discarding the card of round {number}"
        case e.ColorsRemoved():
            return "the last change to the removed colors"
        case e.Titled():
            return "the game’s new name"
    return "the change of a setting"
