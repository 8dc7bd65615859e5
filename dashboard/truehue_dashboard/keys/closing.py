"""Next, on an entry board: say what is missing or off, and go on anyway when asked twice."""

from dataclasses import replace

from truehue.game.checks import count_fault
from truehue.game.events import replay
from truehue.game.model import Game
from truehue.game.view import View, is_secret
from truehue.game.waiting import go_on, missing
from truehue.text import counted, ended, listing
from truehue_dashboard.keys.move import Move, ask
from truehue_dashboard.keys.moving import onward


def close(game: Game, view: View) -> Move:
    round = game.rounds[view.step.round]
    settled = round.number in view.revealed and game.entered(round)  # the facilitator has had their say
    if (
        view.asked != "next"
        and not settled
        and (doubt := _who_is_missing(game, view) or _what_is_off(game, view))
    ):
        return ask(view, doubt)
    events = go_on(game, view.step)
    view = onward(replay(events, game), view)
    if away := sum(entry.away for event in events for entry in event.entries.values()):
        view = replace(view, notice=f"{counted(away, 'player')} sat this round out. Undo takes it back.")
    return Move(view, events)


def _who_is_missing(game: Game, view: View) -> str | None:
    players = [player for table in game.tables.values() for player in missing(game, view.step, table)]
    if not players:
        return None
    names = listing([player.name for player in players], 50)
    entries = [game.rounds[view.step.round].entry(player) for player in players]
    recorded = [entry for event in go_on(game, view.step) for entry in event.entries.values()]
    if any(entry.guess for entry in entries):
        who = counted(len(players), "player") if is_secret(game, view) else names  # they may have no votes
        return ended(f"No count yet for {who}") + " Going on gives no votes to those who guessed."
    if any(entry.colors for entry in entries):
        return ended(f"Not all in yet: {names}") + " Going on scores the cards as they lie."
    if any(entry.away for entry in recorded):
        return ended(f"Nothing yet from {names}") + " Going on has them sit this round out."
    return ended(f"No guess yet from {names}") + " Without a guess, they cannot score."


def _what_is_off(game: Game, view: View) -> str | None:
    if game.kind == "colorful" or view.step.phase == "guesses":
        return None
    round = game.rounds[view.step.round]
    if fault := next(filter(None, (count_fault(game, round, table) for table in game.tables.values())), None):
        return f"{fault} Recount, or score it as it is."
    silent = [p.name for p in game.players if not round.entry(p).away and round.entry(p).guess is None]
    if silent and view.step.phase == "entry":
        return ended(f"No guess yet from {listing(silent, 50)}") + " Without a guess, they cannot score."
    return None
