"""The outline on a board, which shows who gets the next entry."""

from collections.abc import Sequence

from truehue.game.records import Player
from truehue.game.steps import Step
from truehue.game.waiting import is_open, missing, still_open
from truehue_dashboard.control.board_state import Recount
from truehue_dashboard.control.window_state import Situation


def outlined(now: Situation) -> Player | None:
    """The player who was picked, or else the next one open in the cursor's table or team."""
    if seat := now.cards_board.seat:
        return next((player for player in now.game.players if player.seat == int(seat)), None)
    last = _at_the_cursor(now)
    if now.tiles.is_picked or now.marks_stars:
        return last
    if now.by_player:
        return last if now.step.round in _open_rounds(now, last) else None
    members = _starting_with(now.game.groups[last.group], last)
    nearest = next(iter(still_open(now.game, now.step, members)), None)
    return None if nearest and _would_tell_of_no_votes(now, nearest) else nearest


def _would_tell_of_no_votes(now: Situation, player: Player) -> bool:
    """Whether this player stands out by having no count, among secret ones that were not typed here."""
    has_counts = any(now.round.entry(each).votes is not None for each in now.game.table_of(player))
    return (
        now.hides_counts and now.tiles.cursor is None and has_counts and bool(now.round.entry(player).guess)
    )


def near(now: Situation) -> Player:
    """The outlined player, or at a full table the one last entered."""
    return outlined(now) or _at_the_cursor(now)


def _at_the_cursor(now: Situation) -> Player:
    """At first, the cursor is with whoever the board waits for."""
    game = now.game
    if player := game.by_id.get(now.tiles.cursor or 0):
        return player
    waiting = (player for table in game.tables.values() for player in missing(game, now.step, table))
    if now.hides_counts:  # the room knows only who has guessed
        entries = ((player, now.round.entry(player)) for player in game.players)
        waiting = (player for player, entry in entries if not (entry.away or entry.guess))
    return next(waiting, game.players[0])


def _starting_with(players: Sequence[Player], player: Player) -> list[Player]:
    start = players.index(player)
    return [*players[start:], *players[:start]]


def put(now: Situation, player: Player, *, is_picked: bool) -> Situation:
    """Move the cursor. That ends a half-typed number, and the recount of any other table."""
    board, recount = now.tiles, now.tiles.recount
    moved = type(board)(
        cursor=player.id,
        is_picked=is_picked,
        recount=recount if recount and recount.group == player.group else None,
        last_entered=board.last_entered,
        turned_up=board.turned_up,
    )
    was_by_player, now = now.by_player, now.with_window(board=moved)
    return now.with_board(by_player=True) if was_by_player else now


def pick(now: Situation, player: Player) -> Situation:
    return put(now, player, is_picked=True)


def move_by(now: Situation, by: int) -> Situation:
    """To the previous or next player. At a full table, Up is the one last entered."""
    players, here = now.game.players, outlined(now)
    if here is not None:
        player = players[(players.index(here) + by) % len(players)]
    elif by < 0:
        player = now.game.by_id.get(now.tiles.cursor or 0, players[-1])
    else:
        player = now.game.groups[near(now).group][0]
    return top_of_slip(pick(now, player))


def to_group(now: Situation, group: str | None) -> Situation:
    """To a group's first open player. One that is in already is typed again, unless it has switches."""
    if now.marks_stars:
        return pick(now, now.game.groups[group][0])
    if waiting := missing(now.game, now.step, now.game.groups[group]):
        return put(now, waiting[0], is_picked=False)
    return begin_recount(now, group)


def begin_recount(now: Situation, group: str | None) -> Situation:
    members = now.game.groups[group]
    takes_counts_alone = now.step.phase == "counts"  # who is away was entered with the guesses
    present = (
        player
        for player in members
        if (not now.round.entry(player).away if takes_counts_alone else player.is_in_game(now.step.round))
    )
    return pick(now, next(present, members[0])).with_board(recount=Recount(group))


def without_an_idle_recount(now: Situation) -> Situation:
    """End a recount that is whole. One that has had no key yet is called off, and its table shows again."""
    recount = now.tiles.recount
    if recount is None:
        return now
    is_under_way = recount.since is not None and missing(
        now.game, now.step, now.game.groups.get(recount.group, ())
    )
    return now if is_under_way else now.with_board(recount=None, is_picked=False)


def move_group_by(now: Situation, by: int) -> Situation:
    groups = list(now.game.groups)
    if len(groups) == 1:
        return now
    return to_group(now, groups[(groups.index(near(now).group) + by) % len(groups)])


def _open_rounds(now: Situation, player: Player) -> list[int]:
    game = now.game
    return [number for number, round in game.rounds.items() if is_open(game, "entry", round.entry(player))]


def next_on_slips(now: Situation, player: Player) -> Situation:
    """In entry by player: to their next open round, and after their last, to the next player's first."""
    for other in _starting_with(now.game.players, player):
        if numbers := _open_rounds(now, other):
            later = [number for number in numbers if other == player and number >= now.step.round]
            return put(now.with_window(aside=Step("entry", (later or numbers)[0])), other, is_picked=False)
    return put(now, player, is_picked=False)


def top_of_slip(now: Situation) -> Situation:
    """In entry by player: to the outlined player's first open round, or their first of all."""
    if not now.by_player:
        return now
    numbers = _open_rounds(now, near(now)) or list(now.game.rounds)
    return now.with_window(aside=Step("entry", numbers[0]))
