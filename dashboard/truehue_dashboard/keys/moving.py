"""The keys that mean the same on every step."""

from dataclasses import replace

from truehue.game.model import Game
from truehue.game.steps import BOARDS, Step, boards, steps
from truehue.game.view import View, go
from truehue.text import counted
from truehue_dashboard.keys.move import Move, Press, ask

RULES_PAGES = 2


def onward(game: Game, view: View, by: int = 1) -> View:
    order = steps(game)
    index = order.index(view.step) + by
    return go(game, view, order[index]) if 0 <= index < len(order) else view


def to_round(game: Game, view: View, number: int) -> View:
    """To a round's board, or to its prompt if that is due and nothing has been entered."""
    order, prompt, board = steps(game), Step("prompt", number), Step(boards(game)[0], number)
    if number in game.rounds and prompt in order and not game.rounds[number].entries:
        adjoining = order.index(prompt) + 1 == order.index(board)
        if adjoining or view.step.phase in ("seating", "removal", "prompt"):
            return go(game, view, prompt)
    entered = number in game.rounds and game.entered(game.rounds[number])
    return go(game, replace(view, by_player=False), Step(boards(game)[-1], number) if entered else board)


def press(game: Game, view: View, pressed: Press) -> Move:
    results = view.step.phase == "results"
    match pressed.what:
        case "undo":
            return Move(view, undo=True)
        case "redo":
            return Move(view, redo=True)
        case "back" | "escape" if view.table:
            view = replace(view, table=None, page=0)
        case "next" if results:
            view = replace(view, page=view.page + 1, table=None)
        case "back" if results and view.page:
            view = replace(view, page=view.page - 1)
        case "next":
            view = onward(game, view)
        case "back":
            view = _back(game, view)
        case "down":
            view = replace(view, page=view.page + 1)
        case "up":
            view = replace(view, page=max(0, view.page - 1))
        case "page":
            view = replace(view, page=max(0, pressed.number))
        case "round":
            view = to_round(game, view, pressed.number)
        case "results":
            if (unseen := len(game.rounds.keys() - view.revealed)) and view.asked != "results":
                left = counted(unseen, game.words.round, game.words.rounds)
                return ask(
                    view, f"{left} still to reveal. Click ★ again to show the results anyway.", "results"
                )
            view = go(game, view, Step("results"))
        case "table":
            view = replace(view, table=pressed.detail or None, page=0, everyone=False)
        case "everyone":
            view = replace(view, everyone=not view.everyone)
        case "panel" if pressed.detail != "scan" or view.step.phase in BOARDS:
            view = replace(view, panel=pressed.detail)
        case "key" | "shift" if pressed.letter.isalnum() and view.step.phase == "reveal":
            view = replace(view, notice="That key is not entered here. Click Correct first.")
        case "help":
            view = replace(view, panel="rules", page=0)
    return Move(view)


def _back(game: Game, view: View) -> View:
    """Going back never reveals a round that was jumped over: it stops at that round's board."""
    before = onward(game, view, -1)
    if before.revealed != view.revealed and before.step.round:
        return go(game, view, Step(boards(game)[-1], before.step.round))
    return before


def in_rules(view: View, pressed: Press) -> Move:
    page = view.page + {"next": 1, "down": 1, "back": -1, "up": -1}.get(pressed.what, 0)
    if pressed.what in ("escape", "help") or not 0 <= page < RULES_PAGES:
        return Move(replace(view, panel="", page=0))
    return Move(replace(view, page=page))
