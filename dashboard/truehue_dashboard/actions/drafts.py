"""Keeps every revealed round counting while it is changed, and says what a correction has changed."""

from dataclasses import replace

from truehue.audience.scene import hides_votes
from truehue.game.model import Game
from truehue.game.names import for_the_wall
from truehue.game.snapshots import Snapshot, restored
from truehue.results.differences import news
from truehue.words import _
from truehue_dashboard.actions import gate
from truehue_dashboard.console import Notice, Situation, as_notice


def kept(before: Situation, now: Situation) -> Situation:
    """Note what counted before a command, for each revealed round that it has left with something off.

    That goes on counting until the round is whole again, or has passed the gate.
    """
    if not (now.events or now.accepted):
        return now
    revealed = [round for number, round in now.game.rounds.items() if number in before.stage.revealed]
    old = before.counted.all_rounds
    snapshots = {each.round: each for each in now.stage.before_drafts}
    for round in revealed:
        is_typed = round.number == now.step.round and round != before.game.all_rounds[round.number]
        if not (is_typed or gate.is_draft(now, round)):
            continue
        snapshots[round.number] = snapshot = Snapshot.of(old[round.number])
        as_a_draft = replace(now, stage=replace(now.stage, before_drafts=(snapshot,)))
        if round.number in now.accepted or not gate.is_off(as_a_draft, round):
            del snapshots[round.number]
    return now.with_stage(replace(now.stage, before_drafts=tuple(snapshots.values())))


def with_old_rounds_noted(before: Situation, now: Situation) -> Situation:
    """Note each round as it was before this window first changed it, aside or after its reveal."""
    noted = {each.round for each in now.console.before_changes}
    changed = [
        Snapshot.of(old)
        for number, old in before.counted.rounds.items()
        if number not in noted
        and (now.console.aside or number in before.stage.revealed)
        and now.game.rounds.get(number, old) != before.game.rounds[number]
    ]
    return now.with_console(before_changes=(*now.console.before_changes, *changed))


def with_news(before: Situation, now: Situation) -> Situation:
    """Add what is different since the first key of a correction."""
    notice, game = now.console.notice, now.counted
    for line in news_lines(restored(game, now.console.before_changes), game, before.stage.revealed):
        notice = notice.then(line)
    return now.saying(notice)


def news_lines(before: Game, after: Game, revealed: frozenset[int]) -> list[Notice]:
    """The verdicts and leads that the room has seen, and that are different now."""
    changes = news(for_the_wall(before), for_the_wall(after), revealed)
    if changes and hides_votes(after):
        return [Notice(_("That changes who got the most votes."), " ".join(changes))]
    return [as_notice(line) for line in changes]
