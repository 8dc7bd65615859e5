"""Drawing True Colors' ballots and score sheets, for a class that has only pencils."""

from math import ceil

from truehue.game.rulebook import RULES
from truehue.paper.printing.pages import Ballots, ScoreSheet
from truehue.pdf.box import Box
from truehue.pdf.canvas import PRINTER_MARGIN, SOFT, Canvas
from truehue.rules.palette import BLACK
from truehue.rules.true_colors import guess_keys
from truehue.words import _

_ROWS = 10
_BALLOT_ROWS = 12


def draw_ballots(pdf: Canvas, page: Ballots) -> None:
    pdf.cut_lines(page.grid.columns, page.grid.rows)
    columns = ceil(len(page.places) / _BALLOT_ROWS)
    rows = max(ceil(len(page.places) / columns), 4)
    for ballot in pdf.whole.split(page.grid.columns, page.grid.rows):
        head, body = ballot.inset(PRINTER_MARGIN).cut_top(6)
        pdf.write_line(head.top(4), _("Tick two boxes in all, never your own."), 9, ink=SOFT)
        for place, row in zip(page.places, body.split(columns, rows), strict=False):
            boxes, label = row.cut_left(min(16, row.w * 0.37))
            _tick_boxes(pdf, boxes, 2)
            if pdf.in_color and not place.key.isdecimal():
                pdf.swatch(label.right_of(2), place, 12)
            else:  # a swatch without its color would pass for a third box
                pdf.write_color_name(label.inset(1), place, 12 if columns == 1 else 10)


def draw_score_sheet(pdf: Canvas, sheet: ScoreSheet) -> None:
    body = _heading(
        pdf,
        RULES["true-colors"].name,
        sheet.table,
        _("Scorekeeper"),
        _(
            "Before the count, **circle each guess:** M for most, S for some, N for none. Then "
            "**write each player’s votes** in their square. With everybody there, they add up to {votes}.",
            votes=2 * sheet.players,
        ),
    )
    head, rows = body.cut_top(22)
    label, columns = head.cut_left(14)
    pdf.write_line(label.below(12), _("Round"), 11, ink=SOFT)
    for index, (place, column) in enumerate(
        zip(sheet.places, columns.split(len(sheet.places), 1), strict=True)
    ):
        if sheet.names:
            box = column.inset(1.5).below(7)
            pdf.write_paragraph(box, pdf.fitted(sheet.names[index], box, 13, bold=True), centered=True)
            continue
        color, name = column.inset(1.5).cut_top(8)
        pdf.write_color_name(color.inset(1), place, 12, "C", pdf.panel(color, place, 2))
        _line_to_write_on(pdf, name.top(9), _("Name"))
    pdf.rule_under(head, BLACK)
    for number, row in zip(range(1, sheet.rounds + 1), rows.split(1, _ROWS), strict=False):
        label, columns = row.cut_left(14)
        pdf.write_line(label, str(number), 14, bold=True)
        for column in columns.split(len(sheet.places), 1):
            pdf.rule_left(column)
            guesses, votes = column.centered(22, row.h - 3).cut_top(6.5)
            for key, box in zip(guess_keys(), guesses.split(len(guess_keys()), 1), strict=True):
                pdf.write_line(box, key, 11, "C", SOFT)
            pdf.frame(votes.centered(11, votes.h - 1), 1, SOFT, line=0.2)
        pdf.rule_under(row)


def _heading(pdf: Canvas, title: str, corner: str, owner: str, how: str) -> Box:
    """Write a score sheet's title, line for a name and instructions, and return the rest of the page."""
    head, rest = pdf.whole.inset(14).cut_top(12)
    pdf.write_line(head, title, 26, bold=True)
    pdf.write_name(head.right_of(head.w - 38), corner, 18, "R")
    _line_to_write_on(pdf, Box(head.x + 62, head.y, head.w - 102, 9), owner)
    rest = rest.below(3)
    return rest.below(pdf.write_markdown(rest, how, 11) + 4)


def _line_to_write_on(pdf: Canvas, box: Box, label: str) -> None:
    pdf.write_line(box.below(box.h - 4), label, 8, ink=SOFT)
    pdf.rule_under(box)


def _tick_boxes(pdf: Canvas, row: Box, count: int) -> None:
    side = min(5.5, row.h - 1.6, row.w / count - 1)
    pdf.pen(SOFT, 0.2)
    for box in (box.centered(side, side) for box in row.split(count, 1)):
        pdf.rect(box.x, box.y, side, side)
