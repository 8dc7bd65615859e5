"""The board of stars, on which each player has a switch for the star and one for a right guess."""

from dataclasses import replace

from truehue.game.records import AWAY, OPEN, Entry, Player
from truehue.game.waiting import with_stars_known
from truehue.words import _
from truehue_dashboard.control import commands as c
from truehue_dashboard.control.actions import cursor, entering
from truehue_dashboard.control.window_state import Situation

_MOST_DIGITS = 4


def carry_out(now: Situation, command: c.OnStars) -> Situation:
    if isinstance(command, c.Switch):
        return switch(now, command.mark, command.player)
    typed = f"{now.stars_board.place}{command.digit}"[-_MOST_DIGITS:]
    now = now.with_board(place=typed)
    return cursor.pick(now, player).with_board(place=typed) if (player := _numbered(now)) else now


def _numbered(now: Situation) -> Player | None:
    """The player whose number at the table has been typed, counted from 1."""
    table, number = now.game.table_of(cursor.near(now)), int(now.stars_board.place)
    return table[number - 1] if 1 <= number <= len(table) else None


def end_number(now: Situation) -> Situation:
    """Take a space. A number that nobody has stays, so that the mark after it goes to nobody."""
    return now.with_board(place="") if now.stars_board.place and _numbered(now) else now


def switch(now: Situation, mark: c.Mark, id: int | None) -> Situation:
    """Switch a mark. A table is in while it has a star: then all its others are known to be none."""
    if id is None and (typed := now.stars_board.place) and not _numbered(now):
        notice = _("Nobody at this table is number {number}, so that mark is not in.", number=int(typed))
        return now.with_board(place="").saying(notice)
    if (player := cursor.near(now) if id is None else now.game.by_id.get(id)) is None:
        return now
    table = (player, *now.game.table_of(player))
    old = {each.id: now.round.entry(each) for each in table}
    reports_late = mark != "away" and all(entry.away for entry in old.values())
    back = {each.id: OPEN for each in table if reports_late and each.is_in_game(now.step.round)}
    new = with_stars_known(old | back | {player.id: _switched(old[player.id], mark)})
    changed = {id: entry for id, entry in new.items() if entry != old[id]}
    return entering.record(cursor.pick(now, player), changed)


def _switched(entry: Entry, mark: c.Mark) -> Entry:
    if mark == "away":
        return OPEN if entry.away else AWAY
    if mark == "star":
        return replace(entry, away=False, star=not entry.star)
    return replace(entry, away=False, right=not entry.right)
