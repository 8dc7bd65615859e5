"""Undo and redo: go to where it happened, and say what it was."""

from collections.abc import Sequence
from dataclasses import replace

from truehue.audience.boards import guess_and_count
from truehue.audience.scene import is_secret
from truehue.game import events as e
from truehue.game.model import Game
from truehue.game.names import short_names
from truehue.game.steps import Step, boards, steps
from truehue.text import isolated, listing
from truehue.words import _, ngettext
from truehue_dashboard.actions import going
from truehue_dashboard.console import Notice, Situation, as_notice


def undo(now: Situation) -> Situation:
    standing, undoing = now.history.standing, now.history.undoing()
    if not undoing:
        return now.saying(_("There is nothing to undo."))
    undone = standing[-1].events
    now = replace(now, game=now.history.after(len(standing) - 1), events=undoing)
    event = _main_event(undone)
    begun = [each.round for each in undone if isinstance(each, e.Entered)]
    if isinstance(event, e.RoundSkipped) and begun:  # the bell rang in the middle of that round
        now = now.going_to(Step(boards(now.game)[-1], begun[0]))
    else:
        now = _go_there(now, event)
    if now.console.wall_held_at is not None:
        now = now.with_console(wall_held_at=min(now.console.wall_held_at, len(standing) - 1))
    what = _described(now, now.wall_game, undone)
    return now.saying(Notice(_("Undone: {what}.", what=what.room), _("Undone: {what}.", what=what.desk)))


def redo(before: Situation) -> Situation:
    if not before.history.to_redo:
        return before.saying(_("There is nothing to redo."))
    redone = before.history.to_redo[-1]
    now, event = before.recording(redone), _main_event(redone)
    now = _go_there(now, event) if isinstance(event, e.Entered | e.HandsCounted) else now
    what = _described(now, before.wall_game, redone)
    now = now.with_console(picked=False, digits=0)
    return now.saying(Notice(_("Redone: {what}.", what=what.room), _("Redone: {what}.", what=what.desk)))


def _main_event(events: Sequence[e.Event]) -> e.Event:
    return next((event for event in events if isinstance(event, e.PlayersSet)), events[0])


def _go_there(now: Situation, event: e.Event) -> Situation:
    if isinstance(event, e.Entered) and event.round in now.game.rounds:
        return _to_entry(now, event)
    match event:
        case e.HandsCounted(number) if number in now.game.rounds:
            return _to_count(now, event)
        case e.PromptPassed(number, was_seen=True) if number != now.step.round and number in now.game.rounds:
            return going.to_round(now, number)
        case e.PromptSet(number) | e.CardDiscarded(number) if (
            number != now.step.round and number in now.stage.revealed
        ):
            return going.look_at_round(now, number)
        case e.PromptSet(number) | e.CardDiscarded(number) if number != now.step.round:
            return going.to_round(now, number)
        case e.PromptSet(number) if now.step.phase == "guesses":
            return now.going_to(Step("prompt", number))
        case e.RoundSkipped(number, True):
            return going.to_round(now, number)
        case e.ColorsRemoved() if Step("removal") in steps(now.game):
            return now.going_to(Step("removal"))
    return now


def _to_count(now: Situation, event: e.HandsCounted) -> Situation:
    """Typing goes on behind the digits that are left."""
    board = Step("hands", event.round)
    if board != now.step:
        works_aside = now.console.aside or (now.two_windows and event.round != now.stage.step.round)
        now = going.aside(now, board) if works_aside else now.going_to(board)
    return now.with_console(called=next(iter(event.hands)), digits=max(0, now.console.digits - 1))


def _to_entry(before: Situation, event: e.Entered) -> Situation:
    game, console = before.game, before.console
    only_guesses = (
        all(entry.votes is None for entry in event.entries.values()) and before.step.phase != "counts"
    )
    board = Step(boards(game)[0 if only_guesses else -1], event.round)
    stage = before.stage
    if console.by_player:
        now = before.with_console(aside=board)
    elif board == before.step:
        now = before
    elif console.aside or (before.two_windows and event.round != stage.step.round):
        now = going.aside(before, board)
    elif event.round > stage.step.round > 0 and event.round not in stage.revealed:
        return before  # that board would show a later subject
    else:
        now = before.going_to(board)
    player = game.by_id.get(next(iter(event.entries)), game.players[0])
    is_in = game.rounds[event.round].entry(player).done
    return now.with_console(cursor=player.id, picked=is_in, retyping=False, stopped=False, last_entered=None)


def _described(now: Situation, game: Game, events: Sequence[e.Event]) -> Notice:
    """What an action did. `game` is without that action."""
    if any(isinstance(event, e.AnswersPasted) for event in events):
        return as_notice(_("the pasted answers"))
    event = _main_event(events)
    if not isinstance(event, e.Entered):
        return as_notice(_other_change(game, event, len(events)))
    if len(events) > 1 and all(isinstance(each, e.Entered) for each in events):
        return as_notice(_several_rounds(game, events))
    names = listing([game.by_id[id].name for id in event.entries], 50)
    in_full = _entries(game, event, names)
    if all(entry.away for entry in event.entries.values()) or not is_secret(game, now.stage, event.round):
        return as_notice(in_full)
    if game.rules.has_votes or len(event.entries) > 1:
        return Notice(_("the last entry in round {round}", round=event.round), in_full)
    return Notice(_("the last entry for {names} in round {round}", names=names, round=event.round), in_full)


def _several_rounds(game: Game, events: Sequence[e.Event]) -> str:
    entered = [event for event in events if isinstance(event, e.Entered)]
    names = dict.fromkeys(game.by_id[id].name for event in entered for id in event.entries)
    rounds = sorted({event.round for event in entered})
    return ngettext(
        "the entries for {names} in round {rounds}",
        "the entries for {names} in rounds {rounds}",
        len(rounds),
        names=listing(list(names), 50),
        rounds=listing([str(round) for round in rounds]),
    )


def _entries(game: Game, event: e.Entered, names: str) -> str:
    played, round = set(event.entries.values()), event.round
    if all(entry.away for entry in played):
        return _("{names} sitting out round {round}", names=names, round=round)
    if len(played) > 1:
        return ngettext(
            "the last entry for {count} player in round {round}",
            "the last entry for {count} players in round {round}",
            len(event.entries),
            round=round,
        )
    entry = played.pop()
    said = [*(game.palette[card].name for card in entry.colors), *guess_and_count(entry)]
    if not said:
        return _("the entry for {names} in round {round}", names=names, round=round)
    return _("{entry} for {names} in round {round}", entry=" + ".join(said), names=names, round=round)


def _other_change(game: Game, event: e.Event, events: int) -> str:
    match event:
        case e.PlayersSet((player,)) if player.id not in game.by_id:
            return _("{name} joining", name=isolated(short_names([player.name])[0]))
        case e.PlayersSet((player,)):
            return _("the change to {name}", name=isolated(game.by_id[player.id].name))
        case e.PlayersSet():
            return _("the change of seats")
        case e.PlayerRemoved(id):
            return _("removing {name}", name=isolated(game.by_id[id].name))
        case e.RoundSkipped(number, True):
            return _("skipping round {round}", round=number) if events == 1 else _("ending the game early")
        case e.RoundAdded(number) | e.RoundSkipped(number):
            return _("adding round {round}", round=number)
        case e.PromptSet(number) | e.PromptPassed(number) | e.CardDiscarded(number):
            return _("the prompt of round {round}", round=number)
        case e.HandsCounted(number, hands):
            color = game.palette[next(iter(hands))].name
            return _("the last key for {color} in round {round}", color=color, round=number)
        case e.ColorsRemoved():
            return _("the last change to the removed colors")
        case e.Titled():
            return _("the game’s new name")
    return _("the change of a setting")
