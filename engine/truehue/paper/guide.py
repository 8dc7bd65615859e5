"""Drawing the kit's first page: how to print, cut and play."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from truehue.game.model import WORDS
from truehue.paper.canvas import SOFT, Box, Canvas
from truehue.paper.pages import Page
from truehue.rules.palette import PLACES
from truehue.text import counted

if TYPE_CHECKING:
    from truehue.paper.kit import Kit

_SIZE = 12

_PLAY = {
    "colorful": (
        "Give everybody the hand with their **seat number**. truehue shows who has which seat, "
        "and which colors to put aside.",
        "Each round has a subject, such as “the ocean”. Everybody lays **one card face down**: the color "
        "that they think most of the others will pick. It stays there, so a color is played only once.",
        "After the last round, turn the cards over, a round at a time. Everybody who played the "
        "**most-chosen color scores 1 point**. If colors tie for that, nobody scores.",
    ),
    "true-colors": (
        "Give everybody the hand for their color, and each table a box. truehue shows who is which color. "
        "The card that says “This is me” stays face up.",
        "Somebody reads a question. Everybody puts **two votes in the box**, in secret, for those who fit "
        "it best: both for one player, or split. Then each lays a guess face up: did I get **most, some "
        "or none** of the votes?",
        "Open the box and count. A right **most or none scores 3 points**, and a right **some scores 1**. "
        "Then mix all of the table’s votes, and give everybody two for each other player again.",
    ),
}
_PLAY_ON_SLIPS = {
    "colorful": (
        "**Colorful.** Give everybody the slip with their seat number. For each subject they tick, in "
        "secret, the color that they think most of the others will pick. Everybody who ticked the "
        "most-chosen color scores 1 point. If colors tie for that, nobody scores.",
    ),
    "true-colors": (
        "**True Colors.** Somebody reads a question. Everybody ticks two boxes on a ballot for those who fit "
        "it best, both for one player or split, and folds it. Then each guesses aloud: did I get most, some "
        "or none of the votes? A right most or none scores 3 points, and a right some scores 1.",
        "Ballots take ticks only, so no handwriting gives a voter away. Use pencils that are all alike.",
    ),
}
_SCAN = {
    "colorful": "Type each card’s letter on the entry board. Or lay one round’s cards face up, side by side, "
    "press **Scan** and take a picture. Pictures add up, so a few cards at a time will do.",
    "true-colors": "Type the guesses and counts on the entry board, or press **Scan** and take a picture. "
    "**All of a table’s votes must be in one picture**, face up and side by side, with no unused cards.",
}


def draw(pdf: Canvas, kit: "Kit", parts: Mapping[str, Sequence[Page]], notes: Sequence[str]) -> None:
    title = "Pencil and paper" if kit.game == "slips" else WORDS[kit.kind].game
    sheets = 1 + sum(map(len, parts.values()))
    pdf.set_title(f"{title}: a kit for {kit.players:,} players")
    head, rest = pdf.whole.inset(18).cut_top(15)
    pdf.write_in(head, title, 36, bold=True)
    pdf.write_in(head, "truehue", 13, "R", SOFT, bold=True)
    line, rest = rest.cut_top(8)
    tables = f" at {len(kit.sizes)} tables" if kit.kind == "true-colors" and len(kit.sizes) > 1 else ""
    summary = f"For {kit.players:,} players{tables}  ·  {counted(sheets, 'sheet')} of {kit.paper.title()}"
    pdf.write_in(line, summary, 13, ink=SOFT)

    strip, rest = rest.cut_top(3)[1].cut_top(10)
    colors = kit.colors[: len(PLACES)] if kit.kind == "true-colors" else kit.colors
    for color, box in zip(colors, strip.split(len(colors), 1), strict=True):
        ink = pdf.panel(box.inset(0.6), color, 1.5)
        if len(colors) <= len(PLACES):
            pdf.write_name(box.inset(2), color, 12, "C", ink)
        else:
            pdf.write_in(box, color.key, 12, "C", ink, bold=True)

    rest = rest.cut_top(6)[1]
    for heading, paragraphs in {
        "Print": [_printing(kit), "\n".join(_contents(kit, parts))],
        "Cut": [_cutting(kit)],
        "Play": _playing(kit),
        "Enter": list(_entering(kit)),
        "Note": notes,
    }.items():
        if paragraphs:
            rest = _section(pdf, rest, heading, paragraphs)


def _section(pdf: Canvas, box: Box, heading: str, paragraphs: Sequence[str]) -> Box:
    """Returns the rest of the page."""
    line, rest = box.cut_top(0)
    pdf.rule_under(line)
    rest = rest.cut_top(3.5)[1]
    pdf.write_in(rest.cut_top(5)[0], heading, 16, bold=True)
    for text in paragraphs:
        rest = rest.cut_top(pdf.paragraph(rest.cut_left(26)[1], text, _SIZE) + 2)[1]
    return rest.cut_top(1.5)[1]


def _playing(kit: "Kit") -> list[str]:
    texts = _PLAY_ON_SLIPS if kit.game == "slips" else _PLAY
    return [paragraph for kind in kit.kinds for paragraph in texts[kind]]


def _printing(kit: "Kit") -> str:
    if kit.game == "slips" and len(kit.kinds) == 1:
        return "Print on **one side**."
    if kit.game == "slips":
        return "Print on **one side**, and only the pages for the game that you will play."
    size = "Print at **actual size** (100%), not “fit to page”, so that all cards come out the same size. "
    if kit.two_sided:
        return size + "Print on **both sides**: every second page has the backs, and page 2 is blank."
    return size + "Print on **one side**. Thin paper shows through: use thick paper, or the kit with backs."


def _contents(kit: "Kit", parts: Mapping[str, Sequence[Page]]) -> Iterator[str]:
    sides = last = 2 if kit.two_sided else 1
    for name, part in parts.items():
        first, last = last + 1, last + len(part) * sides
        yield f"**Page {first}:** {name}" if first == last else f"**Pages {first} to {last}:** {name}"


def _cutting(kit: "Kit") -> str:
    if kit.game == "slips" and not kit.seating:
        return "Nothing needs cutting: every player takes a whole sheet."
    if kit.game == "slips":
        return "Only the ballots need cutting, along the dashed lines. Every player takes one a round."
    return (
        "Cut along the dashed lines, and **trim nothing** off the edges: a smaller card would give itself "
        "away. It is quickest if everybody cuts out their own hand. No card has a name, so keep the kit "
        "for the next group."
    )


def _entering(kit: "Kit") -> Iterator[str]:
    if not kit.marked:
        source = "the slips or the score sheets" if kit.game == "slips" else "the cards"
        yield f"Type {source} in on truehue’s entry board. It keeps the score and shows each reveal."
        return
    yield _SCAN[kit.game]
    label = "one round card and one table card" if kit.has_table_cards else "one round card"
    yield f"Keep fingers off the black squares. To scan a photo later, lay {label} in it."
