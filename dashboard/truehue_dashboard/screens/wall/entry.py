"""The entry board: one key or one click a card."""

from dataclasses import replace

from truehue.charts.base import Area
from truehue.game.checks import count_fault, votes
from truehue.game.model import Player
from truehue.game.seating import group_label
from truehue.game.view import is_secret
from truehue.game.waiting import missing
from truehue.results import sentences
from truehue.text import ended, listing
from truehue_dashboard.components.board import Header, Tile, beside_something, board
from truehue_dashboard.components.board_layout import Needs
from truehue_dashboard.components.markup import Html, tag
from truehue_dashboard.components.slide import Body, Slide, action
from truehue_dashboard.keys import cursor
from truehue_dashboard.keys.true_colors import TALLY
from truehue_dashboard.screens.wall import tiles
from truehue_dashboard.screens.wall.asking import asking, keys, question
from truehue_dashboard.screens.wall.scene import Scene


def slide(scene: Scene) -> Slide:
    return _by_player(scene) if scene.view.by_player else _by_round(scene)


def _buttons(scene: Scene) -> list[Html]:
    view = scene.view
    buttons = [action("Show cards" if is_secret(scene.game, view) else "Secret entry", "secret")]
    if view.step.phase == "entry":
        buttons.append(action("By round" if view.by_player else "By player", "by_player"))
    return [*buttons, action("Scan", "panel", "scan")]


def _by_round(scene: Scene) -> Slide:
    game, view, round = scene.game, scene.view, scene.round
    waiting = {name: missing(game, view.step, members) for name, members in game.groups.items()}
    out = [group_label(game, name) for name, players in waiting.items() if players]
    current = cursor.current(game, view) if (out or view.picked) and not view.brush else None
    asked, secret = asking(scene, current), is_secret(game, view)

    def header(name: str | None, members: tuple[Player, ...]) -> Header:
        off = game.kind == "true-colors" and not waiting[name] and count_fault(game, round, members)
        return Header("…" if waiting[name] else "!" if off else "✓", ("group", name))

    def body(area: Area) -> Body:
        needs = tiles.needs(game)
        layout, side = beside_something(needs, area)
        page = layout.page_of(game.players.index(cursor.near(game, view)))
        shown = [game.players[index] for column in layout.pages[page] for index in column.tiles]
        faulty = set() if secret else tiles.faulty(game, shown)

        def tile_at(index: int) -> Tile:
            player = game.players[index]
            badge = tiles.FAULT if (round.number, player.id) in faulty else tiles.mark(game, player)
            tile = tiles.played(game, player.name, round.entry(player), hidden=secret)
            click, repeats = ("player", player.id), view.brush == TALLY
            return replace(tile, badge=badge, click=click, current=player == current, repeats=repeats)

        headers = [header(name, members) for name, members in game.groups.items()]
        html = (board(needs, layout, page, tile_at, headers), keys(scene, asked, side))
        return Body(
            html, page, len(layout.pages), lambda to: ("cursor", game.players[layout.first_of(to)].id)
        )

    hint = asked.hint if out else ""
    if game.settings.grouping == "tables" and 0 < len(out) < len(waiting):
        hint = ended(f"Still out: {listing(out, 60)}")
    present = sum(not round.entry(player).away for player in game.players)
    progress = f"{present - sum(map(len, waiting.values()))} of {present} in"
    if view.step.phase == "counts":
        progress = f"{sum(votes(round, game.players).values())} of {2 * present} votes"
    blank = game.settings.already_played and not (round.prompt or round.entries)
    title = f"Press Enter to type the {game.words.prompt}" if blank else scene.heading
    onward = "Counts" if view.step.phase == "guesses" else "Reveal"
    return Slide(
        title, question(scene, asked, current), body, hint, f"{progress} · saved", _buttons(scene), onward
    )


def _by_player(scene: Scene) -> Slide:
    """One player's slip, with a tile for each round."""
    game, view, rounds = scene.game, scene.view, list(scene.game.rounds.values())
    player, current = cursor.near(game, view), cursor.current(game, view)
    asked, faulty = asking(scene, current), tiles.faulty(game, [player])
    labels = tuple(sentences.topic(game, round, 28) for round in rounds)

    def tile_at(index: int) -> Tile:
        round = rounds[index]
        hidden = is_secret(game, view, round.number)
        tile = tiles.played(game, labels[index], round.entry(player), hidden=hidden)
        badge = (
            tiles.FAULT
            if (round.number, player.id) in faulty and not hidden
            else tag("span", str(round.number))
        )
        here = current is not None and round is scene.round
        return replace(tile, badge=badge, click=("slip", round.number), current=here)

    def body(area: Area) -> Body:
        needs = Needs((("", labels),), *tiles.details(game))
        layout, side = beside_something(needs, area)
        page = layout.page_of(rounds.index(scene.round))
        html = (board(needs, layout, page, tile_at, [Header()]), keys(scene, asked, side))
        return Body(html, page, len(layout.pages), lambda to: ("line", rounds[layout.first_of(to)].number))

    hint = "One key for each line of the slip. Up and Down go to another player."
    status = f"Seat {player.seat} · saved"
    return Slide(player.name, question(scene, asked, current), body, hint, status, _buttons(scene), "Done")
