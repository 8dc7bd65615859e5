"""True Colors' boards take guesses, counts, and votes one by one."""

from dataclasses import replace

from truehue.game.checks import count_fault
from truehue.game.model import Player, Round
from truehue.game.seating import at_group
from truehue.game.waiting import still_open
from truehue.rules.true_colors import Guess
from truehue.words import _
from truehue_dashboard.actions import cursor
from truehue_dashboard.actions.entering import enter, nobody_open
from truehue_dashboard.console import Notice, Situation, as_notice


def give_guess(now: Situation, guess: Guess, *, to_the_rest: bool) -> Situation:
    """Where a count follows each guess, the cursor waits for it, and "M5" means what "m5" does."""
    if (player := cursor.current(now)) is None:
        return nobody_open(now)
    round, count_follows = now.round, now.step.phase != "guesses"
    has_just_guessed = now.console.picked and now.console.last_marked == player.id
    if (
        has_just_guessed
        and round.entry(player).votes is None
        and round.box_is_empty(now.game.table_of(player))
    ):
        return give_guess(give_count(now, 0), guess, to_the_rest=to_the_rest)  # the 0 may be left out by now
    players = (
        still_open(now.game, now.step, now.game.players) if to_the_rest and not count_follows else [player]
    )
    entries = {each.id: replace(round.entry(each), guess=guess, away=False) for each in players}
    clicked = player.id if cursor.may_be_seen(now, player) else None
    return enter(
        now.with_console(last_marked=player.id, clicked=clicked), player, entries, stay=count_follows
    )


def give_count(before: Situation, votes: int) -> Situation:
    if (player := cursor.current(before)) is None:
        return nobody_open(before)
    now = before.with_console(is_tallying=False)
    if before.console.retyping or not cursor.has_votes(before, player.group):
        now = now.with_console(counted=now.console.counted | {player.group})
    now = enter(now, player, {player.id: replace(before.round.entry(player), votes=votes, away=False)})
    if now.console.retyping or still_open(now.game, before.step, now.game.table_of(player)):
        return now
    fault = table_fault(now, now.game.rounds[before.step.round], player)
    return now.saying(fault.then(now.console.notice))


def table_fault(now: Situation, round: Round, player: Player) -> Notice:
    """Why the counts at this player's table cannot be right, if so."""
    game = now.wall_game
    table = game.table_of(game.by_id[player.id])
    fault = count_fault(game, round, table) or ""
    names_a_count = round.box_is_empty(table) and sum(not round.entry(each).away for each in table) > 2
    if not (fault and names_a_count and now.is_secret):
        return as_notice(fault)
    return Notice(at_group(game, player.group, _("One count is higher than the others could give.")), fault)


def add_vote(now: Situation, player: Player) -> Situation:
    """The cursor stays put, so that the next letter means the same table."""
    round, here = now.round, cursor.near(now)
    entries = {player.id: round.entry(player)}
    if now.console.retyping and here.group == player.group:  # a recount starts from no votes
        table = cursor.to_retype(now, player.group)
        entries |= {each.id: replace(round.entry(each), votes=None, away=False) for each in table}
    if (entry := entries[player.id]).away:
        return now.saying(_("{name} is sitting out, so that vote is not in.", name=now.name(player)))
    entries[player.id] = replace(entry, votes=(entry.votes or 0) + 1)
    now = now.with_console(
        retyping=False, is_tallying=True, clicked=None, counted=now.console.counted - {player.group}
    )
    return enter(now, here if here.group == player.group else player, entries, stay=True)
