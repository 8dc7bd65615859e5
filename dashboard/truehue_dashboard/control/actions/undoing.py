"""Undo and redo: go to where it happened, and say what it was."""

from collections.abc import Sequence
from dataclasses import replace

from truehue import limits
from truehue.audience.boards import guess_and_count
from truehue.audience.scene import is_secret
from truehue.game import events as e
from truehue.game.model import Game
from truehue.game.names import short_names
from truehue.game.steps import Step, boards, steps
from truehue.game.waiting import is_open
from truehue.text import isolated, listing
from truehue.words import _, ngettext
from truehue_dashboard.control.actions import cursor, gate, navigation, votes
from truehue_dashboard.control.board_state import Count
from truehue_dashboard.control.window_state import Notice, Situation, as_notice


def undo(now: Situation) -> Situation:
    in_force, undoing = now.history.in_force, now.history.undoing()
    if not undoing:
        return now.saying(_("There is nothing to undo."))
    undone = in_force[-1].events
    now = replace(now, game=now.history.after(len(in_force) - 1), events=undoing)
    now = _go_there(now, undone)
    what = _described(now, now.wall_game, undone)
    return now.saying(Notice(_("Undone: {what}.", what=what.room), _("Undone: {what}.", what=what.desk)))


def redo(before: Situation) -> Situation:
    if not before.history.to_redo:
        return before.saying(_("There is nothing to redo."))
    redone = before.history.to_redo[-1]
    now = before.recording(redone)
    if isinstance(_main_event(redone), e.Entered | e.HandsCounted):
        now = _go_there(now, redone)
    if now.on_board:
        now = cursor.put(now, cursor.near(now), is_picked=False)
    elif now.counts_hands:
        now = now.with_board(digits=0)
    what = _described(now, before.wall_game, redone)
    return now.saying(Notice(_("Redone: {what}.", what=what.room), _("Redone: {what}.", what=what.desk)))


def _main_event(events: Sequence[e.Event]) -> e.Event:
    """The event that an action is known by. Entries come last, since a recount begins by emptying."""
    return next((event for event in events if not isinstance(event, e.Entered)), events[-1])


def _go_there(now: Situation, events: Sequence[e.Event]) -> Situation:
    """Go to where an action was done. A desk goes aside, and one window never goes ahead."""
    event, rounds = _main_event(events), now.game.rounds
    entered = [each for each in events if isinstance(each, e.Entered) and each.round in rounds]
    if isinstance(event, e.HandsCounted) and event.round in rounds:
        return _to_count(now, event)
    if entered and isinstance(event, e.Entered | e.RoundSkipped | e.AnswersPasted):
        first = min(each.round for each in entered)
        *emptying, last = [each for each in entered if each.round == first]
        if emptying and now.on_board and (recount := now.tiles.recount):  # it was a recount's first key
            return cursor.begin_recount(now, recount.group)
        return _to_entry(now, last)
    if isinstance(event, e.PlayersSet | e.PlayerRemoved) and now.drafts:
        return _to_board(now, Step(boards(now.game)[-1], min(now.drafts)))
    if now.two_windows or now.window.aside:
        return now
    match event:
        case e.PromptSet(number) | e.CardDiscarded(number) | e.PromptPassed(number, was_seen=True):
            return now if number in now.stage.revealed else _back_to(now, Step("prompt", number))
        case e.RoundSkipped(number, True) if number < (now.step.round or limits.ROUNDS + 1):
            return navigation.to_round(now, _where_it_ended(now, number))
        case e.ColorsRemoved():
            return _back_to(now, Step("removal"))
    return now


def _where_it_ended(now: Situation, first_skipped: int) -> int:
    """The round before those that were skipped, if the bell let it pass with something off."""
    earlier = [round for number, round in now.game.rounds.items() if number < first_skipped]
    is_off = now.step.phase == "results" and earlier and gate.is_off(now, earlier[-1])
    return earlier[-1].number if is_off else first_skipped


def _back_to(now: Situation, step: Step) -> Situation:
    order = steps(now.game)
    return now.going_to(step) if now.step in order and step in order[: order.index(now.step)] else now


def _to_board(now: Situation, board: Step) -> Situation:
    stage = now.stage
    if board == now.step:
        return now
    if now.by_player:
        return now.with_window(aside=board)
    if board == stage.step:
        return replace(now, window=now.window.cleared(stage))
    if now.two_windows or now.window.aside:
        return navigation.aside(now, board)
    shows_a_later_prompt = board.round > stage.step.round > 0 and board.round not in stage.revealed
    return now if shows_a_later_prompt else now.going_to(board)


def _to_count(now: Situation, event: e.HandsCounted) -> Situation:
    """Go to a color's count, where typing goes on behind the digits that are left."""
    now = _to_board(now, Step("hands", event.round))
    if now.step != Step("hands", event.round):
        return now
    digits = max(0, (now.hands_board.digits or 0) - 1)
    return now.with_board(called=next(iter(event.hands)), digits=digits, letters="")


def _to_entry(before: Situation, event: e.Entered) -> Situation:
    """Put the outline back on the player, so that the next key takes the place of the last."""
    has_counts = any(entry.votes is not None for entry in event.entries.values())
    is_revealed = event.round in before.stage.revealed
    only_guesses = not (has_counts or is_revealed) and any(entry.guess for entry in event.entries.values())
    stays = before.step.round == event.round and before.on_board and not (has_counts or only_guesses)
    board = before.step if stays else Step(boards(before.game)[0 if only_guesses else -1], event.round)
    now = _to_board(before, board)
    if now.step != board:
        return now
    player = now.game.by_id.get(next(iter(event.entries)), now.game.players[0])
    count, is_in = now.votes_board.count, not is_open(now.game, board.phase, now.round.entry(player))
    if count and count.player == player.id and count.digits > 1:
        return now.with_board(count=Count(player.id, count.digits - 1))
    if is_in and now.game.rules.has_votes and has_counts and votes.can_tally(now.game):
        return now.with_board(is_picked=False, count=None)  # the outline would show whose vote it was
    recount = now.tiles.recount
    if recount and (recount.since is None or recount.since >= len(now.history.in_force) - 1):
        now = now.with_board(recount=None)
    now = cursor.put(now, player, is_picked=is_in and len(event.entries) == 1).with_board(last_entered=None)
    has_guessed = board.phase == "entry" and now.round.entry(player).guess and len(event.entries) == 1
    return now.with_board(count=Count(player.id)) if has_guessed else now


def _described(now: Situation, game: Game, events: Sequence[e.Event]) -> Notice:
    """What an action did. `game` is without that action."""
    if any(isinstance(event, e.AnswersPasted) for event in events):
        return as_notice(_("the pasted answers"))
    event = _main_event(events)
    if not isinstance(event, e.Entered):
        return as_notice(_other_change(game, event, len(events)))
    if len({each.round for each in events if isinstance(each, e.Entered)}) > 1:
        return as_notice(_several_rounds(game, events))
    names = listing([game.by_id[id].name for id in event.entries], 50)
    in_full = _entries(game, event, names)
    if game.rules.has_stars and any(entry.is_played for entry in event.entries.values()):
        name = isolated(game.by_id[next(iter(event.entries))].name)
        in_full = _("the last entry for {names} in round {round}", names=name, round=event.round)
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
