"""Boards of tiles: who sits where, who is in, and one player's slip."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from truehue.audience import paging
from truehue.audience.scene import SMALL_ROOM, Scene, is_secret
from truehue.audience.showing import Board, Heading, Showing, Tile
from truehue.game.checks import card_faults, count_fault
from truehue.game.model import Game
from truehue.game.records import Entry, Player, Round
from truehue.game.seating import group_color, group_label
from truehue.game.steps import is_laid_ahead
from truehue.game.waiting import missing
from truehue.results import sentences
from truehue.results.sentences import Sentence
from truehue.rules.true_colors import guess_word
from truehue.text import isolated, listing
from truehue.words import _

_LONGEST_COLOR = 12  # a longer name is broken over lines
_BESIDE_A_COLOR, _BESIDE_A_SEAT, _BESIDE_A_COUNT, _BESIDE_SWITCHES = 8, 9, 7, 6  # letters
_OVER_SWITCHES = 10  # letters, so that a name of wide ones fits too


def arrangement(game: Game, groups: Sequence[Sequence[str]], space: paging.Space) -> paging.Arrangement:
    """Lay names out in rows and pages. That never depends on the cards played."""
    longest_color = max(paging.letters(color.name) for color in game.palette)
    corner = 1 if game.has_teams else 3  # for a seat or a point
    detail = min(longest_color, _LONGEST_COLOR) + corner if game.rules.plays_colors else len("O some · 10")
    detail = _OVER_SWITCHES if game.rules.has_stars else detail
    lines = 1 + game.cards_due + (longest_color > _LONGEST_COLOR)
    names = tuple(map(tuple, groups))
    return paging.arrange(names, space, detail=detail, lines=lines, headed=len(groups) > 1)


def _on_fewest_pages(game: Game, groups: Sequence[Sequence[str]], beside: int) -> paging.Arrangement:
    """Where it saves pages, a tile is one line, with so many letters `beside` its name."""
    in_two_lines = arrangement(game, groups, paging.WHOLE_WIDTH)
    widened = tuple(tuple(name + "_" * beside for name in names) for names in groups)
    in_one_line = paging.arrange(widened, paging.ONE_LINE_TILES, detail=0, lines=1, headed=len(groups) > 1)
    return in_one_line if len(in_one_line.pages) < len(in_two_lines.pages) else in_two_lines


def of_players(
    game: Game,
    groups: Mapping[str | None, Sequence[Player]],
    tile_of: Callable[[Player], Tile],
    *,
    space: paging.Space = paging.WHOLE_WIDTH,
    status_of: Callable[[str], str] = lambda group: "",
    page: int | Player = 0,
    beside: int | None = None,
) -> tuple[Board, int]:
    """The board of one page, given by its number or by a player on it, and that page's number.

    A tile that can be one line has so many letters `beside` its name.
    """
    players = [player for members in groups.values() for player in members]
    names = [[player.name for player in members] for members in groups.values()]
    if beside is None and not game.rules.has_votes:
        arranged = arrangement(game, names, space)
    else:
        arranged = _on_fewest_pages(game, names, beside or 0)
    if isinstance(page, Player):
        page = arranged.page_of(players.index(page))
    page = min(page, len(arranged.pages) - 1)
    named = [group for group in groups if group and len(groups) > 1]
    headings = [_heading(game, group, status_of(group)) for group in named]
    ids = [player.id for player in players]
    return arranged.board(page, ids, lambda position: tile_of(players[position]), headings), page


def _heading(game: Game, group: str, status: str) -> Heading:
    color = group_color(game, group)
    return Heading(group, color.name, status, color)


def seating(scene: Scene, sentence: str) -> Showing:
    game = scene.game

    def tile_of(player: Player) -> Tile:
        if not game.way.goes_by_seat:
            return Tile(player.id, player.name, "up")
        color = game.color_of(player)
        text = "" if color else _("Seat {seat}", seat=player.seat)
        return Tile(player.id, player.name, "up", (color,) if color else (), text)

    detail = _BESIDE_A_COLOR if game.rules.has_votes else _BESIDE_A_SEAT
    beside = detail if game.way.goes_by_seat else 0
    board, page = of_players(game, game.groups, tile_of, page=scene.stage.page, beside=beside)
    return Showing(
        _("Who sits where"), sentence, board, page=page, pages=len(board.page_starts), needs_every_page=True
    )


def face_up(game: Game, id: int, name: str, entry: Entry) -> Tile:
    if entry.away:
        return Tile(id, name, "away", text=_("away"))
    if not entry.is_played:
        return Tile(id, name)
    colors = tuple(game.palette[card] for card in entry.colors)
    return Tile(id, name, "up", colors, " · ".join(guess_and_count(entry)))


def guess_and_count(entry: Entry) -> list[str]:
    guess = [guess_word(entry.guess)] if entry.guess else []
    return guess if entry.votes is None else [*guess, str(entry.votes)]


def _face_down(game: Game, id: int, name: str, entry: Entry) -> Tile:
    """A tile that shows only whether the player is in. A count never changes its look."""
    if entry.away:
        return Tile(id, name, "away", text=_("away"))
    if not (entry.colors or entry.guess):
        return Tile(id, name)
    is_half_a_pair = 0 < len(entry.colors) < game.cards_due
    return Tile(id, name, "down", text=_("1 in") if is_half_a_pair else "✓")


def _shows_face(scene: Scene, round: Round, player: Player, *, is_last: bool) -> bool:
    game, glimpse = scene.game, scene.glimpse
    if glimpse is None:
        return False
    if scene.is_desk or player.id in glimpse.turned_up:
        return True
    if is_secret(game, scene.stage, round.number):
        return False
    return is_last or round.number in scene.stage.revealed or len(game.players) <= SMALL_ROOM


def _tile(scene: Scene, round: Round, player: Player, id: int, name: str, *, is_last: bool) -> Tile:
    game, entry = scene.game, round.entry(player)
    if not _shows_face(scene, round, player, is_last=is_last):
        return _face_down(game, id, name, entry)
    faults = card_faults(game, [player]) if entry.colors else ()
    is_faulty = any(fault.round == round.number and fault.kind != "short" for fault in faults)
    return replace(face_up(game, id, name, entry), is_faulty=is_faulty)


def not_in(scene: Scene, players: Sequence[Player]) -> list[Player]:
    """Whom the board is seen to wait for. Where votes are face down, it goes by the guesses alone."""
    game, round = scene.game, scene.round
    if game.rules.has_votes and not _shows_votes(scene):
        return [p for p in players if not round.entry(p).away and round.entry(p).guess is None]
    return missing(game, scene.stage.step, players)


def _shows_votes(scene: Scene) -> bool:
    if scene.glimpse is None:
        return False
    return scene.is_desk or not is_secret(scene.game, scene.stage, scene.round.number)


def entry(scene: Scene, advice: str) -> Showing:
    game, round, glimpse = scene.game, scene.round, scene.glimpse
    if glimpse and glimpse.by_player:
        return _slip(scene, game.by_id[glimpse.player or game.players[0].id])
    waiting = {group: not_in(scene, members) for group, members in game.groups.items()}
    everybody_out = [player for players in waiting.values() for player in players]

    def tile_of(player: Player) -> Tile:
        is_last = glimpse is not None and player.id == glimpse.last_entered
        tile = _tile(scene, round, player, player.id, player.name, is_last=is_last)
        return replace(tile, seat=game.color_of(player) or str(player.seat)) if glimpse else tile

    def status_of(group: str) -> str:
        if waiting[group]:
            return "…"
        is_checked = game.rules.has_votes and _shows_votes(scene)
        return "!" if is_checked and count_fault(game, round, game.groups[group]) else "✓"

    focus = game.by_id.get(glimpse.player or 0) if glimpse else None
    focus = focus or next(iter(everybody_out), game.players[-1])
    board, page = of_players(
        game, game.groups, tile_of, status_of=status_of, page=focus, beside=_BESIDE_A_COUNT
    )
    still_out = [group_label(game, group) for group, players in waiting.items() if players]
    if 0 < len(still_out) < len(waiting) and game.settings.grouping == "tables":
        advice = _("Still out: {tables}.", tables=listing(still_out, 60))
    elif not still_out and scene.stage.step.phase != "counts":
        advice = ""
    present = sum(not round.entry(player).away for player in game.players)
    progress = _("{count} of {present} in", count=present - len(everybody_out), present=present)
    if scene.stage.step.phase == "counts":
        progress = _("The votes are being counted.")
    if glimpse is None:  # a facilitator's window has its own question there
        progress, advice = " · ".join(filter(None, [progress, advice])), ""
    showing = Showing(scene.heading, progress, board, advice, page=page, pages=len(board.page_starts))
    if scene.stage.step.phase == "guesses":
        return replace(showing, lead=scene.heading, title=_("Lock in your guess!"))
    return showing


def stars(scene: Scene) -> Showing:
    """The board with a star and a tick for each player. They land face up."""
    game, round, glimpse = scene.game, scene.round, scene.glimpse
    called = game.by_id.get((glimpse.player if glimpse else scene.called) or 0, game.players[0])
    still_out = [name for name, table in game.tables.items() if missing(game, scene.stage.step, table)]
    are_hidden = is_secret(game, scene.stage, round.number) and not scene.is_desk  # as a sheet's are

    def tile_of(player: Player) -> Tile:
        entry = round.entry(player)
        if entry.away:
            return Tile(player.id, player.name, "away", text=_("away"))
        if are_hidden:
            return Tile(player.id, player.name, "down")
        return Tile(player.id, player.name, "up", marks=(bool(entry.star), entry.right))

    board, page = of_players(game, game.groups, tile_of, page=called, beside=_BESIDE_SWITCHES)
    sentence = Sentence(_("Who is your star ★, and who guessed right ✓?"))
    progress = ""
    if called.group:
        table = isolated(group_label(game, called.group))
        sentence = Sentence(_("{table}: who is your star ★, and who guessed right ✓?", table=table), table)
        done = len(game.tables) - len(still_out)
        progress = _("{count} of {tables} tables in", count=done, tables=len(game.tables))
    return Showing(scene.heading, sentence, board, place=progress, page=page, pages=len(board.page_starts))


def _slip(scene: Scene, player: Player) -> Showing:
    """One player's rounds, under the prompts that the room has heard."""
    game, rounds = scene.game, list(scene.game.rounds.values())

    def label(round: Round) -> str:
        is_known = scene.is_desk or round.number in scene.stage.revealed or is_laid_ahead(game, round)
        return sentences.topic(game, round, 28) if is_known else game.rules.round_title(round.number)

    def tile_at(position: int) -> Tile:
        round = rounds[position]
        return _tile(scene, round, player, round.number, label(round), is_last=False)

    arranged = arrangement(game, [[label(round) for round in rounds]], paging.WHOLE_WIDTH)
    page = arranged.page_of(rounds.index(scene.round))
    board = arranged.board(page, list(game.rounds), tile_at, ())
    seat = _("Seat {seat}", seat=player.seat)
    return Showing(player.name, seat, board, page=page, pages=len(board.page_starts))
