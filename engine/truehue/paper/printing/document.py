"""Putting a kit's pages into a PDF."""

from collections.abc import Mapping, Sequence

from truehue.paper.printing import answer_slips, ballots, cards, guide, pages
from truehue.paper.printing.kit import Kit
from truehue.pdf.canvas import Canvas


def whole_kit(kit: Kit, parts: Mapping[str, Sequence[pages.Page]], notes: Sequence[str]) -> bytes:
    pdf = Canvas(kit.paper, in_color=kit.ink == "color")
    pdf.add_page()
    guide.draw(pdf, kit, parts, notes)
    if kit.two_sided:
        pdf.add_page()  # blank, or every hand would land on the back of the sheet before it
    for page in (page for part in parts.values() for page in part):
        _add(pdf, page)
        if kit.two_sided and isinstance(page, pages.CardSheet):
            pdf.add_page()
            cards.draw_backs(pdf, page.grid)
    return bytes(pdf.output())


def bare_pages(kit: Kit, some: Sequence[pages.Page]) -> bytes:
    pdf = Canvas(kit.paper, in_color=kit.ink == "color")
    for page in some:
        _add(pdf, page)
    return bytes(pdf.output())


def _add(pdf: Canvas, page: pages.Page) -> None:
    pdf.add_page()
    match page:
        case pages.CardSheet():
            cards.draw_faces(pdf, page)
        case pages.AnswerSlips():
            answer_slips.draw_answer_slips(pdf, page)
        case pages.Ballots():
            ballots.draw_ballots(pdf, page)
        case pages.ScoreSheet():
            ballots.draw_score_sheet(pdf, page)
