"""The board of stars, on which each player has a switch for the star and one for a right guess."""

from dataclasses import replace

from truehue.game.records import AWAY, OPEN, Entry
from truehue_dashboard.control.actions import cursor, entering
from truehue_dashboard.control.commands import Mark
from truehue_dashboard.control.window_state import Situation


def switch(now: Situation, mark: Mark, id: int | None) -> Situation:
    """Switch a mark. A table is in while it has a star: then all its others are known to be none."""
    player = cursor.near(now) if id is None else now.game.by_id.get(id)
    if player is None:
        return now
    old = {each.id: now.round.entry(each) for each in (player, *now.game.table_of(player))}
    new = old | {player.id: _switched(old[player.id], mark)}
    no_star = False if any(entry.star for entry in new.values()) else None
    new = {
        id: entry if entry.away or entry.star else replace(entry, star=no_star) for id, entry in new.items()
    }
    changed = {id: entry for id, entry in new.items() if entry != old[id]}
    return entering.record(cursor.pick(now, player), changed)


def _switched(entry: Entry, mark: Mark) -> Entry:
    if mark == "away":
        return OPEN if entry.away else AWAY
    if mark == "star":
        return replace(entry, away=False, star=not entry.star)
    return replace(entry, away=False, right=not entry.right)
