"""True Colors' boards, which take guesses, counts, and votes one by one."""

from dataclasses import replace
from typing import assert_never

from truehue import limits
from truehue.game.model import Game
from truehue.game.records import Player
from truehue.game.waiting import still_open
from truehue.rules.true_colors import Guess
from truehue.words import _
from truehue_dashboard.control import commands as c
from truehue_dashboard.control.actions import cursor, entering, gate
from truehue_dashboard.control.board_state import Count
from truehue_dashboard.control.window_state import Situation


def carry_out(now: Situation, command: c.OnVotes) -> Situation:
    if isinstance(command, c.GiveGuess):
        return _give_guess(now, command.guess, to_the_rest=command.to_the_rest)
    if now.step.phase == "guesses":
        return now.saying(_("The guesses come first: m, s or n."))
    match command:
        case c.GiveCount(votes):
            return _give_count(end_count(now), votes).with_board(count=None)
        case c.TypeVotes(digit):
            return _type_digit(now, digit)
        case c.BeginCount():
            player = _counted_player(end_count(now))
            return now.with_board(count=Count(player.id)) if player else entering.nobody_outlined(now)
        case c.AddVote(id):
            return _add_vote(now, now.game.by_id[id]) if id in now.game.by_id and can_tally(now.game) else now
        case _:
            assert_never(command)


def can_tally(game: Game) -> bool:
    """Whether votes come out of one box, as cards in the players' colors."""
    return game.way.has_voting_cards and len(game.tables) == 1 and bool(game.color_of(game.players[0]))


def end_count(now: Situation) -> Situation:
    """End a count that has a digit. One that has none is still to come."""
    count = now.votes_board.count
    return now.with_board(count=None) if count and count.digits else now


def _give_guess(before: Situation, guess: Guess, *, to_the_rest: bool) -> Situation:
    """Enter a guess. Once the box is empty its 0 follows, or with secret counts at the next guess."""
    if (player := cursor.outlined(before)) is None:
        return entering.nobody_outlined(before.with_board(count=None))
    if before.step.phase == "guesses":
        return _give_guess_alone(entering.begin(before, player), player, guess, to_the_rest=to_the_rest)
    if before.step.phase == "counts":
        return _correct_guess(before, player, guess)
    is_second_guess = before.votes_board.count == Count(player.id)
    if is_second_guess and _has_no_votes(before, player):
        return _give_guess(_give_count(before, 0).with_board(count=None), guess, to_the_rest=False)
    now = entering.begin(before, player)
    now = entering.record(now, {player.id: replace(now.round.entry(player), guess=guess, away=False)})
    if is_second_guess:
        now = now.saying(
            _("That replaced the guess of {name}, whose count comes next.", name=now.name(player))
        )
    if _has_no_votes(now, player) and not now.hides_counts:
        now = _give_count(now, 0)
    return now.with_board(count=Count(player.id))


def _give_guess_alone(now: Situation, player: Player, guess: Guess, *, to_the_rest: bool) -> Situation:
    players = [player, *(still_open(now.game, now.step, now.game.players) if to_the_rest else ())]
    entries = {each.id: replace(now.round.entry(each), guess=guess, away=False) for each in players}
    return entering.move_on(now, entering.record(now, entries), player)


def _correct_guess(now: Situation, player: Player, guess: Guess) -> Situation:
    """Correct a guess on the board for counts, but only for a player who was picked."""
    if not now.tiles.is_picked or now.tiles.recount:
        return now.saying(_("That key is no entry here."))
    return entering.record(now, {player.id: replace(now.round.entry(player), guess=guess, away=False)})


def _has_no_votes(now: Situation, player: Player) -> bool:
    """Whether the others' counts have left no vote for a player who has no count yet."""
    return now.round.entry(player).votes is None and now.round.box_is_empty(now.game.table_of(player))


def _counted_player(now: Situation) -> Player | None:
    """Whoever has just guessed, or else the outlined player."""
    count = now.votes_board.count
    return now.game.by_id.get(count.player) if count else cursor.outlined(now)


def _type_digit(now: Situation, digit: int) -> Situation:
    """Enter a digit. After a guess or an equals sign, digits add up to one count."""
    count, player = now.votes_board.count, _counted_player(now)
    if count is None or player is None:
        return _give_count(now, digit)
    so_far = (now.round.entry(player).votes or 0) if count.digits else 0
    if (votes := so_far * 10 + digit) > 2 * limits.PLAYERS:
        return now.saying(_("That is more votes than any game has. Type the count again."))
    return _give_count(now, votes).with_board(count=Count(player.id, count.digits + 1))


def _give_count(before: Situation, votes: int) -> Situation:
    if (player := _counted_player(before)) is None:
        return entering.nobody_outlined(before)
    is_chosen = before.tiles.is_picked and not before.tiles.recount
    has_guessed = entering.with_recount_emptied(before).round.entry(player).guess
    may_have_a_count = has_guessed or is_chosen or before.votes_board.count
    if before.step.phase == "entry" and not may_have_a_count:
        return before.saying(_("The guess comes first. For a count alone, click the name."))
    is_outlined = player == cursor.outlined(before)
    before = entering.begin(before, player) if is_outlined else before
    now = entering.record(before, {player.id: replace(before.round.entry(player), votes=votes, away=False)})
    now = entering.move_on(before, now, player) if is_outlined else now
    table = now.game.table_of(player)
    if still_open(now.game, now.step, table):
        return now
    return now.saying(gate.miscount(now, now.round, table).then(now.window.notice))


def _add_vote(now: Situation, player: Player) -> Situation:
    """Tally a vote. The first gives all the others 0, so the outline never shows who has none."""
    if now.round.entry(player).away:
        return now.saying(_("{name} is sitting out, so that vote is not in.", name=now.name(player)))
    now = entering.with_recount_emptied(now).with_board(is_tallying=True)
    present = {each.id: entry for each in now.game.players if not (entry := now.round.entry(each)).away}
    entries = {
        id: replace(entry, votes=(entry.votes or 0) + (id == player.id)) for id, entry in present.items()
    }
    now = cursor.put(entering.record(now, entries), now.game.players[0], is_picked=False)
    return now.with_board(is_tallying=True, last_entered=None)
