"""True Colors' boards take guesses, counts, and votes one by one."""

from dataclasses import replace

from truehue.game.checks import count_fault
from truehue.game.model import Player
from truehue.game.seating import group_label
from truehue.game.waiting import still_open
from truehue.rules.true_colors import Guess
from truehue.text import isolated
from truehue.words import _
from truehue_dashboard.actions import cursor
from truehue_dashboard.actions.entering import enter, nobody_open
from truehue_dashboard.console import Situation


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
    return enter(now.with_console(last_marked=player.id), player, entries, stay=count_follows)


def give_count(before: Situation, votes: int) -> Situation:
    if (player := cursor.current(before)) is None:
        return nobody_open(before)
    now = enter(before, player, {player.id: replace(before.round.entry(player), votes=votes, away=False)})
    entered = now.with_console(
        aside=before.console.aside
    )  # by player, the cursor is in the next round by now
    if now.console.retyping or still_open(now.game, before.step, now.game.table_of(player)):
        return now
    if not (fault := table_fault(entered, player)):
        return now
    public, private = (f"{line} {now.console.notice}".strip() for line in fault)
    return now.saying(public, private)


def table_fault(now: Situation, player: Player) -> tuple[str, str] | None:
    """Why the counts at this player's table cannot be right: for the room, and for the desk."""
    game = now.wall_game
    table = game.table_of(game.by_id[player.id])
    if not (fault := count_fault(game, now.round, table)):
        return None
    names_a_count = now.round.box_is_empty(table) and sum(not now.round.entry(p).away for p in table) > 2
    if not (now.is_secret and names_a_count):
        return fault, fault
    if player.group is None:
        return _("One count is higher than the others could give."), fault
    label = isolated(group_label(game, player.group))
    return _("{table}: One count is higher than the others could give.", table=label), fault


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
    now = now.with_console(retyping=False, tallied=now.console.tallied | {player.group})
    return enter(now, here if here.group == player.group else player, entries, stay=True)
