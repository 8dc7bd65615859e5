"""Keeps every revealed round counting while it is changed, and says what a correction has changed."""

from collections.abc import Mapping
from dataclasses import replace

from truehue.game.events import Undone
from truehue.game.model import Game
from truehue.game.names import for_the_wall
from truehue.game.snapshots import Correction, Snapshot, restored
from truehue.results.differences import news
from truehue.words import _
from truehue_dashboard.control.actions import gate
from truehue_dashboard.control.window_state import Notice, Situation, as_notice

_MOST_KEPT = 20  # corrections; an Undo of an older one is checked like a new change


def kept(before: Situation, now: Situation) -> Situation:
    """Note what counted before a command, for each revealed round that it has left with something off.

    That goes on counting until the round is whole again, or has passed the gate. Undoing a correction
    brings back what counted before it.
    """
    if not (now.events or now.accepted):
        return now
    snapshots: dict[int, Snapshot | None] = {each.round: each for each in before.stage.before_drafts}
    for number in before.stage.revealed & now.game.rounds.keys():
        snapshots[number] = _snapshot(before, now, number)
    corrections = before.stage.corrections
    if _is_an_undo(now):
        snapshots |= {each.round: each.snapshot for each in corrections if each.position == _position(now)}
        corrections = tuple(each for each in corrections if each.position < _position(now))
    elif now.events:
        corrections = _with_this_correction(before, now, snapshots)
    before_drafts = tuple(filter(None, snapshots.values()))
    return now.with_stage(replace(now.stage, before_drafts=before_drafts, corrections=corrections))


def _is_an_undo(now: Situation) -> bool:
    return bool(now.events) and all(isinstance(event, Undone) for event in now.events)


def _position(now: Situation) -> int:
    """Where this command's action will stand in the history, or where the one that it undoes stood."""
    return len(now.history.in_force) - sum(isinstance(event, Undone) for event in now.events)


def _with_this_correction(
    before: Situation, now: Situation, snapshots: Mapping[int, Snapshot | None]
) -> tuple[Correction, ...]:
    """A key in the middle of a draft changes nothing that counts, so it needs no record."""
    old, position = {each.round: each for each in before.stage.before_drafts}, _position(now)
    corrections = [each for each in before.stage.corrections if each.position <= position]
    noted = {each.round for each in corrections if each.position == position}  # by a recount's first key
    for number in (before.stage.revealed & now.game.rounds.keys()) - noted:
        stays_a_draft = number in old and snapshots[number]
        if _is_changed(before, now, number) and not stays_a_draft:
            corrections.append(Correction(position, number, old.get(number)))
    return tuple(corrections[-_MOST_KEPT:])


def _snapshot(before: Situation, now: Situation, number: int) -> Snapshot | None:
    """What must stand in for a revealed round, if anything."""
    is_typed = number == now.step.round and _is_changed(before, now, number)
    if number in now.accepted or not (is_typed or number in now.drafts):
        return None
    snapshot = Snapshot.of(before.counted.all_rounds[number])
    as_a_draft = replace(now, stage=replace(now.stage, before_drafts=(snapshot,)))
    return snapshot if gate.is_off(as_a_draft, now.game.rounds[number]) else None


def _is_changed(before: Situation, now: Situation, number: int) -> bool:
    return Snapshot.of(before.game.all_rounds[number]) != Snapshot.of(now.game.all_rounds[number])


def with_old_rounds_noted(before: Situation, now: Situation) -> Situation:
    """Note each round as it was before this window first changed it, aside or after its reveal."""
    noted = {each.round for each in now.window.before_changes}
    changed = [
        Snapshot.of(old)
        for number, old in before.counted.rounds.items()
        if number not in noted
        and (now.window.aside or number in before.stage.revealed)
        and now.game.rounds.get(number, old) != before.game.rounds[number]
    ]
    return now.with_window(before_changes=(*now.window.before_changes, *changed))


def with_news(before: Situation, now: Situation) -> Situation:
    """Add what is different since the first key of a correction."""
    notice, game = now.window.notice, now.counted
    for line in news_lines(restored(game, now.window.before_changes), game, before.stage.revealed):
        notice = notice.then(line)
    return now.saying(notice)


def news_lines(before: Game, after: Game, revealed: frozenset[int]) -> list[Notice]:
    """The verdicts and leads that the room has seen, and that are different now."""
    changes = news(for_the_wall(before), for_the_wall(after), revealed)
    if changes and after.hides_votes:
        return [Notice(_("That changes who got the most votes."), " ".join(changes))]
    return [as_notice(line) for line in changes]
