"""The one check on every way off a board. It says all that is off, and going on anyway records that."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from truehue.game import corrections, waiting
from truehue.game.checks import count_fault
from truehue.game.events import Entered
from truehue.game.records import AWAY, Player, Round
from truehue.game.seating import at_group, group_label
from truehue.game.steps import Step
from truehue.text import listing, quoted
from truehue.words import _, ngettext, number
from truehue_dashboard.control.window_state import Notice, Situation, as_notice

Remarks = list[Notice]

_MOST_MISCOUNTS = 3  # past so many, only their tables are named
_MOST_DRIFT = 0.2  # of the last round's hands; a bigger change is more likely a slip than the room's doing


def close_board(now: Situation) -> tuple[Situation, Remarks]:
    """What leaving this window's board would record, and all that is off with it."""
    if now.step.phase == "guesses" and now.step.round not in now.stage.revealed:
        return now, _without_a_guess(now, now.round)
    later = [round for number, round in now.game.rounds.items() if number >= now.step.round]
    now, absences = _record_absences(now, later) if waiting.is_begun(now.game, now.round) else (now, [])
    closed, remarks = _close_round(now, now.round)
    return closed, [*absences, *remarks, *_not_entered(now)]


def close_game(now: Situation) -> tuple[Situation, Remarks]:
    """The same for the results: every draft is closed, and every round that is begun is kept or skipped."""
    now, remarks = _record_absences(now, list(now.game.rounds.values()))
    remarks += _not_entered(now)
    rounds_of: dict[Notice, list[str]] = {}
    for round in list(now.game.rounds.values()):
        if round.number in now.drafts:
            now, said = _close_round(now, round)
        elif round.number not in now.stage.revealed and waiting.is_begun(now.game, round):
            now, said = _end_in_mid_round(now, round)
        else:
            continue
        if said:
            rounds_of.setdefault(reduce(Notice.then, said), []).append(str(round.number))
    return now, [*remarks, *(_of_rounds(remark, numbers) for remark, numbers in rounds_of.items())]


def is_touched(now: Situation) -> bool:
    """Whether this window's board has entries that the room has not seen revealed."""
    if now.step.round in now.stage.revealed:
        return now.step.round in now.drafts
    if now.step.phase == "counts":
        return any(entry.votes is not None for entry in now.round.entries.values())
    return waiting.is_begun(now.game, now.round)


def is_off(now: Situation, round: Round) -> bool:
    return bool(_close_round(now, round)[1])


def _record_absences(now: Situation, rounds: Sequence[Round]) -> tuple[Situation, Remarks]:
    """Somebody who has handed in no slip is asked about once, and not in each of its rounds."""
    events = waiting.absences(now.game, [round for round in rounds if round.number not in now.stage.revealed])
    if not events:
        return now, []
    absent = {id for event in events for id in event.entries}
    remark = ngettext(
        "Nothing from {names}. Going on has them sit out round {rounds}.",
        "Nothing from {names}. Going on has them sit out rounds {rounds}.",
        len(events),
        names=_names(now, [player for player in now.game.players if player.id in absent]),
        rounds=listing([str(event.round) for event in events]),
    )
    return now.recording(events), [as_notice(remark)]


def _close_round(now: Situation, round: Round) -> tuple[Situation, Remarks]:
    if not now.game.rules.has_players:
        return _close_hands(now, round)
    closed = now.recording(waiting.going_on(now.game, round))
    after = closed.game.rounds[round.number]
    remarks = [
        *_sitting_out(now, round, after),
        *_half_pairs(now, after),
        *(_votes_that_are_off(now, round, after) if now.game.rules.has_counts else ()),
        *(_stars_that_are_off(now, after) if now.game.rules.has_stars else ()),
    ]
    return replace(closed, accepted=now.accepted | {round.number}), remarks


def _end_in_mid_round(now: Situation, round: Round) -> tuple[Situation, Remarks]:
    """A table that has finished the round keeps it, and the others sat it out."""
    game = now.game
    late = [
        p for table in game.tables.values() if not waiting.has_finished(game, round, table) for p in table
    ]
    if not late:
        return _close_round(now, round)
    if not any(round.entry(player).is_played for player in game.players if player not in late):
        still_out = waiting.missing(game, Step("entry", round.number), late)
        named = _("Not all in yet: {names}. Going on skips it.", names=_names(now, still_out))
        remark = Notice(
            _("It is not all in yet. Going on skips it.") if game.rules.has_counts else named, named
        )
        return now.recording(corrections.skip(game, [round.number])), [remark]
    now = now.recording([Entered(round.number, {player.id: AWAY for player in late})])
    now, remarks = _close_round(now, now.game.rounds[round.number])
    remark = as_notice(_("Still out: {names}. Going on has them sit it out.", names=_names(now, late)))
    return now, [remark, *remarks]


def _of_rounds(remark: Notice, numbers: Sequence[str]) -> Notice:
    def headed(text: str) -> str:
        rounds = listing(numbers)
        return ngettext(
            "Round {rounds}: {remark}", "Rounds {rounds}: {remark}", len(numbers), rounds=rounds, remark=text
        )

    return Notice(headed(remark.room), headed(remark.desk))


def _names(now: Situation, players: Sequence[Player]) -> str:
    """The players' names, with a table's name in place of all its players."""
    game, ids = now.wall_game, {player.id for player in players}
    names = []
    for table, members in game.tables.items():
        named = [member.name for member in members if member.id in ids]
        names += [group_label(game, table)] if table and len(named) == len(members) else named
    return listing(names, 50)


def _sitting_out(now: Situation, round: Round, closed: Round) -> Remarks:
    if players := [p for p in now.game.players if closed.entry(p).away and not round.entry(p).away]:
        names = _names(now, players)
        return [as_notice(_("Nothing yet from {names}. Going on has them sit this round out.", names=names))]
    return []


def _half_pairs(now: Situation, round: Round) -> Remarks:
    if players := [p for p in now.game.players if 0 < len(round.entry(p).colors) < now.game.cards_due]:
        names = _names(now, players)
        return [as_notice(_("Only one card from {names}. Going on scores it alone.", names=names))]
    return []


def _without_a_guess(now: Situation, round: Round) -> Remarks:
    if players := [p for p in now.game.players if not round.entry(p).away and round.entry(p).guess is None]:
        names = _names(now, players)
        return [as_notice(_("No guess yet from {names}. Without a guess, they cannot score.", names=names))]
    return []


def _votes_that_are_off(now: Situation, round: Round, closed: Round) -> Remarks:
    miscounted = [table for table in now.game.tables.values() if count_fault(now.game, closed, table)]
    in_doubt = (player for table in miscounted if not closed.box_is_empty(table) for player in table)
    uncounted = [p for p in in_doubt if round.entry(p).votes is None and not closed.entry(p).away]
    remarks = [miscount(now, closed, table) for table in miscounted]
    if len(miscounted) > _MOST_MISCOUNTS:
        tables = _names(now, [player for table in miscounted for player in table])
        remarks = [as_notice(_("The votes do not add up at {tables}.", tables=tables))]
    if uncounted:
        named = _("No count yet for {names}. Going on gives them no votes.", names=_names(now, uncounted))
        remarks.insert(0, as_notice(named))
    elif remarks:
        remarks.append(as_notice(_("Going on scores it as counted.")))
    if uncounted and now.is_secret_round(round):  # even a sum tells, while a table is half typed
        unnamed = _("The votes do not add up. Going on gives no votes to those who have no count.")
        remarks = [Notice(unnamed, " ".join(remark.desk for remark in remarks))]
    return [*remarks, *_without_a_guess(now, closed)]


def _stars_that_are_off(now: Situation, closed: Round) -> Remarks:
    faults = [fault for table in now.game.tables.values() if (fault := count_fault(now.game, closed, table))]
    return [as_notice(remark) for remark in (*faults, _("Going on scores it as it is."))] if faults else []


def miscount(now: Situation, round: Round, table: Sequence[Player]) -> Notice:
    """Why a table's counts cannot be right, if so. The room is never told a secret count."""
    game = now.wall_game
    table = [game.by_id[player.id] for player in table]
    fault = count_fault(game, round, table) or ""
    names_a_count = round.box_is_empty(table) and sum(not round.entry(each).away for each in table) > 2
    if not (fault and names_a_count and now.is_secret_round(round)):
        return as_notice(fault)
    return Notice(at_group(game, table[0].group, _("One count is higher than the others could give.")), fault)


def _close_hands(now: Situation, round: Round) -> tuple[Situation, Remarks]:
    """A revealed round is held against the hands that it had, and any other against the last round."""
    closed, counted = replace(now, accepted=now.accepted | {round.number}), sum(round.hands.values())
    if round.number in now.stage.revealed:
        before = sum(now.counted.rounds[round.number].hands.values())
        if not counted:
            remark = _("No hand is counted. Going on keeps the counts that were revealed.")
            return closed.with_draft_dropped(round.number), [as_notice(remark)]
        remark = ngettext(
            "{count} hand is counted, and {before} were revealed. Check the counts, or go on.",
            "{count} hands are counted, and {before} were revealed. Check the counts, or go on.",
            counted,
            before=number(before),
        )
        return closed, [as_notice(remark)] if counted < before else []
    earlier = [each for each in now.counted.played if each.number < round.number]
    before = sum(earlier[-1].hands.values()) if earlier else counted
    remark = ngettext(
        "{count} hand is counted, and the last round had {before}. Check the counts, or go on.",
        "{count} hands are counted, and the last round had {before}. Check the counts, or go on.",
        counted,
        before=number(before),
    )
    return closed, [as_notice(remark)] if abs(counted - before) > max(1, before * _MOST_DRIFT) else []


def _not_entered(now: Situation) -> Remarks:
    """What was typed in a show of hands, and came to no count."""
    board, remarks = now.hands_board, []
    if board.letters and board.called is not None and board.called not in now.round.hands:
        color = now.game.palette[board.called].name
        remarks.append(_("{color} has no count. Type it after the letter, or go on.", color=color))
    if board.strays:
        typed = listing([quoted(stray) for stray in board.strays], 50)
        remarks.append(_("Not entered, for want of a color: {typed}.", typed=typed))
    return [as_notice(remark) for remark in remarks]
