"""Drawing a certificate for each player, with their award. It is nearly all white, to spare the printer."""

from itertools import cycle

from truehue.game.model import Game
from truehue.game.records import Player
from truehue.game.seating import group_label
from truehue.pdf.box import Box
from truehue.pdf.canvas import FAINT, SOFT, Canvas
from truehue.results import sentences
from truehue.results.awards import Award, awards
from truehue.results.outcomes import Scored, Table
from truehue.results.points import entrant
from truehue.results.recap import award_color
from truehue.rules.palette import BLACK, FESTIVE, WHITE, Color, ink_on
from truehue.text import isolated
from truehue.words import _

_MARGIN = 12
_CARDS_ALONG, _CARDS_DOWN = 20, 14  # of the border
_MOST_SUBJECTS = 7


def draw(scored: Scored, paper: str) -> bytes:
    game, given = scored.game, awards(scored)
    pdf = Canvas(paper, in_color=True)
    pdf.set_title(game.title or game.rules.name)
    wins = _wins(scored)
    for id, award in given.items():
        player = game.by_id[id]
        pdf.add_page("landscape")
        page = pdf.whole.inset(_MARGIN)
        _border(pdf, page)
        _certificate(pdf, page.inset(11), game, player, award, wins.get(id, ""))
    return bytes(pdf.output())


def _wins(scored: Scored) -> dict[int, str]:
    """What each winner's certificate says of it, by player id. A win with no points is not told."""
    game, wins = scored.game, {}
    best_tables = [each.name for each in scored.table_ranking if each.rank == 1 and each.points]
    for table in scored.tables:
        winners = table.winners if table.ranking[0].points else []
        for player in table.players:
            said = [_win(game, table)] if entrant(game, player) in winners or table.cooperative else []
            said += (
                [_("At the winning table")] if len(scored.tables) > 1 and table.name in best_tables else []
            )
            wins[player.id] = " · ".join(said)
    return wins


def _win(game: Game, table: Table) -> str:
    if table.cooperative:
        return _("Everybody won together")
    if game.has_teams:
        return _("In the winning team")
    return _("First place at this table") if table.name else _("First place")


def _certificate(pdf: Canvas, page: Box, game: Game, player: Player, award: Award, win: str) -> None:
    page, foot = page.cut_top(page.h - 12)
    _lines_to_sign(pdf, foot)
    if cards := _cards_laid(game, player):
        page, hand = page.cut_top(page.h - 26)
        _hand(pdf, hand, cards)
    page = page.centered(page.w - 20, 124)
    rosette, page = page.cut_top(37)
    _rosette(pdf, rosette.x + rosette.w / 2, rosette.y + 14, award_color(player, award))
    about = [game.rules.name, game.title, group_label(game, player.group)]
    for text, height, size, bold, ink in (
        (win or award.title, 16, 34, True, BLACK),
        (_("This award goes to"), 9, 14, False, SOFT),
        (player.name, 28, 60, True, BLACK),
        (
            f"{award.title} · {award.sentence}" if win else award.sentence,
            23,
            19,
            False,
            BLACK,
        ),
        (" · ".join(isolated(part) for part in about if part), 9, 13, False, SOFT),
    ):
        box, page = page.cut_top(height)
        paragraph = pdf.fitted(text, box, size, bold=bold)
        pdf.write_paragraph(box.centered(box.w, paragraph.height), paragraph, ink, centered=True)


def _border(pdf: Canvas, page: Box) -> None:
    """Draw a border of small, tilted cards."""
    along = [page.x + page.w * step / _CARDS_ALONG for step in range(_CARDS_ALONG + 1)]
    down = [page.y + page.h * step / _CARDS_DOWN for step in range(1, _CARDS_DOWN)]
    clockwise = [
        *((x, page.y) for x in along),
        *((along[-1], y) for y in down),
        *((x, page.y + page.h) for x in reversed(along)),
        *((page.x, y) for y in reversed(down)),
    ]
    for (x, y), color, angle in zip(clockwise, cycle(FESTIVE), cycle((-20, 12, -6, 24))):
        with pdf.rotation(angle, x, y):
            pdf.frame(Box(x - 1.7, y - 2.4, 3.4, 4.8), 0.7, color.hex, color.hex, 0.1)
    pdf.frame(page.inset(6), 5, FAINT, WHITE)


def _rosette(pdf: Canvas, x: float, y: float, color: Color) -> None:
    pdf.pen(BLACK, 0.4)
    pdf.set_fill_color(WHITE)
    for side in (-1, 1):
        ribbon = ((1, 8), (7, 21), (9, 17), (13.5, 17.5), (8, 5))
        pdf.polygon([(x + side * across, y + down) for across, down in ribbon], style="DF")
    pdf.set_fill_color(color.hex)
    pdf.star(x, y, 12, 14, 18, style="DF")
    pdf.pen(ink_on(color.hex), 0.4)
    pdf.circle(x, y, 9.6)
    pdf.set_fill_color(WHITE)
    pdf.star(x, y, 3, 7.4, 5, rotate_degrees=180, style="DF")


def _cards_laid(game: Game, player: Player) -> list[tuple[str, list[Color]]]:
    """Return the player's first subjects, each with what they played for it. True Colors has none."""
    rounds = [round for round in game.played if round.entry(player).colors][:_MOST_SUBJECTS]
    return [
        (sentences.topic(game, round), [game.palette[card] for card in round.entry(player).colors])
        for round in rounds
    ]


def _hand(pdf: Canvas, box: Box, cards: list[tuple[str, list[Color]]]) -> None:
    places = box.centered(len(cards) * box.w / _MOST_SUBJECTS, box.h).split(len(cards), 1)
    for place, (subject, colors) in zip(places, cards, strict=True):
        faces, words = place.cut_top(10)
        for face, color in zip(
            faces.centered(8 * len(colors), 10).split(len(colors), 1), colors, strict=True
        ):
            pdf.panel(face.inset(0.7), color, 1.2)
        caption = words.inset(1)
        caption = pdf.write_paragraph(
            caption, pdf.fitted(subject, caption.top(8), 9, bold=True), centered=True
        )
        names = " + ".join(isolated(color.name) for color in colors)
        pdf.write_paragraph(caption, pdf.fitted(names, caption.top(6), 9), SOFT, centered=True)


def _lines_to_sign(pdf: Canvas, box: Box) -> None:
    for half, label in zip(box.split(2, 1), (_("Date"), _("Signed")), strict=True):
        line, under = half.centered(70, half.h).cut_top(8)
        pdf.rule_under(line)
        pdf.write_paragraph(under.below(0.5), pdf.wrapped(label, under.w, 9), SOFT, centered=True)
