"""The commands of either game's board."""

from dataclasses import replace
from typing import assert_never

from truehue.game.model import AWAY, OPEN, Entry, Player
from truehue.game.steps import Step
from truehue.game.waiting import is_open
from truehue.words import _
from truehue_dashboard import commands as c
from truehue_dashboard.actions import cards, cursor, entering, going, votes
from truehue_dashboard.console import Situation


def carry_out(now: Situation, command: c.OnBoard) -> Situation:
    if isinstance(command, c.Mark):
        return _mark(now.with_console(held=None), command)
    match command:
        case c.Hold(mark):
            return _hold(now, mark)
        case c.ClickTile(id):
            return _on_tile(now, id, gives_held=True)
        case c.PickTile(id):
            return _on_tile(now, id, gives_held=False)
        case c.BeginCount():
            return now.with_console(typed="=", held=None)
        case c.MoveCursor(by):
            return cursor.move_by(now, by)
        case c.PickGroup(group):
            return cursor.to_group(now.with_console(held=None), group) if group in now.game.groups else now
        case c.MoveGroup(by):
            return cursor.move_group_by(now.with_console(held=None), by)
        case c.ClearGroup(group):
            return entering.clear(now, group) if group in now.game.groups else now
        case c.ToggleSecret():
            return _toggle_secret(now)
        case c.ToggleShowCards(group):
            ids = frozenset(player.id for player in now.game.groups.get(group, now.game.players))
            return now.with_console(turned_up=frozenset() if now.console.turned_up else ids)
        case c.ToggleByPlayer():
            return _toggle_by_player(now)
        case _:
            assert_never(command)


def _mark(now: Situation, mark: c.Mark) -> Situation:
    match mark:
        case c.GiveCount() | c.AddVote() if now.step.phase == "guesses":
            return now.saying(_("The guesses come first: m, s or n."))
        case c.PlayCard(color, to_the_rest):
            return cards.play(now, color, to_the_rest=to_the_rest)
        case c.GiveGuess(guess, to_the_rest):
            return votes.give_guess(now, guess, to_the_rest=to_the_rest)
        case c.GiveCount(count):
            return votes.give_count(now, count)
        case c.AddVote(id):
            return votes.add_vote(now, now.game.by_id.get(id or 0) or cursor.near(now))
        case c.ToggleAway():
            if (player := cursor.current(now)) is None:
                return entering.nobody_open(now)
            return entering.enter(now, player, {player.id: OPEN if now.round.entry(player).away else AWAY})
        case _:
            assert_never(mark)


def _hold(now: Situation, mark: c.Mark) -> Situation:
    """Pick a color up, or put it down. Whoever clicks a name first may have missed that one was held."""
    console = now.console
    if console.picked and not console.held and not isinstance(mark, c.AddVote):
        return _mark(now, mark)  # a name first, and then its color
    if console.held == mark:
        return now.with_console(held=None)
    now = now.with_console(held=mark)
    if console.held and (last := now.game.by_id.get(console.last_marked or 0)):
        notice = _(
            "{name} got the one that was held before. If this one is theirs, click {name} again.",
            name=now.name(last),
        )
        return now.saying(notice)
    return now


def _on_tile(now: Situation, id: int, *, gives_held: bool) -> Situation:
    player = now.game.by_id.get(id)
    if now.console.by_player:
        player = cursor.near(now) if id in now.game.rounds else None
        now = now.with_console(aside=Step("entry", id)) if player else now
    if player is None:
        return now
    if gives_held and now.console.held:
        return _give_held(now, player, now.console.held)
    return cursor.pick(now, player).with_console(clicked=player.id)


def _give_held(now: Situation, player: Player, held: c.Mark) -> Situation:
    if isinstance(held, c.AddVote):
        return _mark(now, c.AddVote(player.id))
    entry = now.round.entry(player)
    if _has(entry, held):
        return now
    is_in = entry.is_played and not is_open(now.game, now.step.phase, entry)
    if is_in and player.id != now.console.last_marked:
        notice = _("{name} is in already. To correct that, click the right one.", name=now.name(player))
        return cursor.pick(now, player).with_console(held=None).saying(notice)
    return _mark(cursor.pick(now, player), held).with_console(picked=False, last_marked=player.id)


def _has(entry: Entry, mark: c.Mark) -> bool:
    if isinstance(mark, c.PlayCard):
        return mark.color in entry.colors
    return isinstance(mark, c.GiveGuess) and mark.guess == entry.guess


def _toggle_secret(now: Situation) -> Situation:
    """Turning a revealed round face down again lets it be revealed once more."""
    stage = now.stage
    if now.is_secret:
        return now.with_stage(replace(stage, secret=False))
    secret = replace(stage, secret=True, revealed=stage.revealed - {now.step.round})
    return now.with_stage(secret).with_console(turned_up=frozenset())


def _toggle_by_player(now: Situation) -> Situation:
    if now.console.by_player:
        return going.back_from_aside(now)
    if now.step.phase != "entry":
        return now
    now = now.with_stage(replace(now.stage, secret=True))  # later rounds will be in view
    now = going.aside(now, Step("entry", min(now.game.rounds))).with_console(by_player=True)
    return cursor.next_on_slips(now, now.game.players[0])
