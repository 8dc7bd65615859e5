"""What entering a card, a guess and a count have in common."""

from collections.abc import Mapping
from dataclasses import replace

from truehue.game.events import Entered
from truehue.game.model import OPEN, Entry, Player
from truehue.game.seating import group_label
from truehue.game.waiting import is_open, missing, still_open
from truehue.text import isolated
from truehue.words import _
from truehue_dashboard.actions import cursor
from truehue_dashboard.console import Situation


def _label(now: Situation, group: str | None) -> str:
    return isolated(group_label(now.game, group))


def nobody_open(now: Situation) -> Situation:
    if now.console.stopped and missing(now.game, now.step, now.game.players):
        full = _label(now, cursor.near(now).group)
        return now.saying(
            _("{group} is in, so that key is not. Click the heading of the one to type next.", group=full)
        )
    return now.saying(_("Nobody is open. Click a name to correct it, or press Undo."))


def enter(
    before: Situation, player: Player, entries: Mapping[int, Entry], *, stay: bool = False
) -> Situation:
    """Record entries, and move the cursor on from `player` unless it is to stay."""
    if not entries:
        return before
    round, console = before.round, before.console
    group_sat_out = all(round.entry(each).away for each in before.game.groups[player.group])
    if group_sat_out and console.picked and not console.by_player:
        # A table that was late sits out no longer, and is entered as any other.
        others = (each for each in cursor.to_retype(before, player.group) if each.id not in entries)
        entries = {**entries, **{each.id: OPEN for each in others}}
        before = before.with_console(retyping=False)
    now = before.recording([Entered(round.number, entries)])
    entry = now.round.entry(player)
    is_half_a_pair = bool(entry.colors) and is_open(now.game, now.step.phase, entry)
    stays = stay or (is_half_a_pair and console.picked)
    now = now.with_console(cursor=player.id, picked=stays, last_entered=next(iter(entries)))
    if stays:
        return now
    if console.by_player:
        return cursor.next_on_slips(now, player)
    return _onward(before, now, player, entries)


def _onward(before: Situation, now: Situation, player: Player, entries: Mapping[int, Entry]) -> Situation:
    """Typing runs on into the next group only when the groups are being typed in order, and says so."""
    game, step, members = now.game, now.step, now.game.groups[player.group]
    if now.console.retyping:
        recount = cursor.to_retype(before, player.group)
        if rest := [each for each in recount if each.place > player.place and each.id not in entries]:
            return now.with_console(cursor=rest[0].id, picked=True)
    if still_open(game, step, members):
        return now.with_console(retyping=False, stopped=False)
    groups = list(game.groups)
    waiting = next((group for group in groups if missing(game, step, game.groups[group])), None)
    is_next = waiting is not None and groups.index(waiting) == groups.index(player.group) + 1
    if is_next and still_open(before.game, step, members) and not now.console.retyping:
        notice = _("{group} is in. Now {next}.", group=_label(now, player.group), next=_label(now, waiting))
        return now.with_console(cursor=game.groups[waiting][0].id, stopped=False).saying(notice)
    return now.with_console(retyping=False, stopped=True)


def clear(now: Situation, group: str | None) -> Situation:
    """Take this board's entries of a group away, to type them again."""
    round, players = now.round, cursor.to_retype(now, group)

    def cleared(entry: Entry) -> Entry:
        if now.step.phase == "guesses":
            return replace(entry, guess=None, away=False)
        return replace(entry, votes=None, away=False) if now.step.phase == "counts" else OPEN

    event = Entered(round.number, {player.id: cleared(round.entry(player)) for player in players})
    now = cursor.pick(now.recording([event]), players[0])
    now = now.with_console(picked=False, held=None)
    if group is None:
        return now.saying(_("The board is cleared. Undo takes it back."))
    return now.saying(_("{group} is cleared. Undo takes it back.", group=_label(now, group)))
