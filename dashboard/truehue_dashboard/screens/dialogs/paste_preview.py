"""Shows how a paste was understood. With `is_veiled`, it does not show what anybody answered."""

from collections.abc import Sequence
from itertools import groupby

import streamlit as st
from markupsafe import Markup

from truehue.game.model import Game
from truehue.reading.pasting.colors import why_not
from truehue.reading.pasting.proposal import Answer, Proposal, Unread
from truehue.reading.results.answers import joined
from truehue.text import isolated, listing, quoted, shortened
from truehue.words import _, ngettext
from truehue_dashboard.stage.html import as_markdown, painted, tag

_MOST_SHOWN = 300
_MOST_TICKS = 30
_MOST_UNREAD = 50


def answers(proposal: Proposal, notes: Sequence[str], *, is_veiled: bool) -> list[Answer]:
    """Show the proposed answers, and return those that are to be entered."""
    game = proposal.game
    doubtful = [each for each in proposal.answers if each.doubt]
    changing = [each for each in proposal.answers if each.replaces.done and not each.doubt]
    new = [each for each in proposal.answers if not (each.replaces.done or each.doubt)]
    ticked = _ticked(game, _("Changes to what is in"), changing, is_on=True, is_veiled=is_veiled)
    ticked += _ticked(game, _("Entered only if you tick them"), doubtful, is_on=False, is_veiled=is_veiled)
    for number, of_a_round in groupby(new[:_MOST_SHOWN], key=lambda answer: answer.round):
        st.write(f"**{as_markdown(_heading(proposal, number))}**")
        st.html(tag("ul.pasted", (_chip(game, each, is_veiled) for each in of_a_round)))
    if more := len(new[_MOST_SHOWN:]):
        st.caption(ngettext("And {count} more.", "And {count} more.", more))
    if count := proposal.already_in:
        st.caption(ngettext("{count} answer is in already.", "{count} answers are in already.", count))
    for note in notes:
        st.caption(as_markdown(note))
    return [*new, *ticked]


def _heading(proposal: Proposal, number: int) -> str:
    """A round's heading. It leaves out the round's own subject, which the room may not have seen."""
    if subject := proposal.subjects.get(number):
        subject = quoted(shortened(subject, 60))
        return _("New in round {round}, whose subject becomes {subject}", round=number, subject=subject)
    return _("New in round {round}", round=number)


def _name(game: Game, answer: Answer) -> str:
    return isolated(answer.who if isinstance(answer.who, str) else game.by_id[answer.who].name)


def _colors(game: Game, colors: Sequence[int]) -> str:
    return joined(game.palette[color].name for color in colors)


def _chip(game: Game, answer: Answer, is_veiled: bool) -> Markup:
    if is_veiled:
        return tag("li", _name(game, answer))
    text = _("{name}: {colors}", name=_name(game, answer), colors=_colors(game, answer.colors))
    return tag("li", text, style=painted(game.palette[answer.colors[0]].hex))


def _ticked(
    game: Game, title: str, answers: Sequence[Answer], *, is_on: bool, is_veiled: bool
) -> list[Answer]:
    if not answers:
        return []
    ticked = []
    with st.container(gap=None):
        st.write(f"**{title}**")
        for answer in answers[:_MOST_TICKS]:
            label = f"{_what(game, answer, is_veiled)} {_why(answer)}"
            if st.checkbox(as_markdown(label.strip()), is_on, key=f"paste-tick-{hash(answer)}"):
                ticked.append(answer)
        if rest := answers[_MOST_TICKS:]:
            names = listing(list(dict.fromkeys(_name(game, answer) for answer in rest)))
            label = ngettext("{count} more, for {names}", "{count} more, for {names}", len(rest), names=names)
            ticked += rest if st.checkbox(as_markdown(label), is_on, key=f"paste-rest-{is_on}") else []
    return ticked


def _what(game: Game, answer: Answer, is_veiled: bool) -> str:
    values = {"name": _name(game, answer), "round": answer.round, "colors": _colors(game, answer.colors)}
    if answer.replaces.away and is_veiled:
        return _("{name} plays round {round} after all.", **values)
    if answer.replaces.away:
        return _("{name} plays round {round} after all: {colors}.", **values)
    if answer.replaces.colors and is_veiled:
        return _("{name}, round {round}: another answer.", **values)
    if answer.replaces.colors:
        old = _colors(game, answer.replaces.colors)
        return _("{name}, round {round}: {colors} instead of {old}.", old=old, **values)
    return (
        _("{name}, round {round}.", **values)
        if is_veiled
        else _("{name}, round {round}: {colors}.", **values)
    )


def _why(answer: Answer) -> str:
    match answer.doubt:
        case "earlier round":
            return _("It may be meant for an earlier round.")
        case "above its opening":
            return _("It stands above the line that opens this round.")
        case "taken back":
            return _("A later line may take it back.")
        case "left out":
            return _("It was pasted before, and is not in.")
        case None:
            return ""


def without_some(proposal: Proposal, answers: list[Answer]) -> list[Answer]:
    names = list(dict.fromkeys(_name(proposal.game, answer) for answer in proposal.answers))
    left_out = st.multiselect(_("Leave out, this time"), names, placeholder=_("Nobody"), key="paste-without")
    return [answer for answer in answers if _name(proposal.game, answer) not in left_out]


def unread(proposal: Proposal, *, is_veiled: bool) -> None:
    if not (lines := proposal.unread):
        return
    title = ngettext("{count} line was not understood", "{count} lines were not understood", len(lines))
    with st.container(gap=None):
        st.write(f"**{title}**")
        st.html(tag("ul.unread", (_unread(line, is_veiled) for line in lines[:_MOST_UNREAD])))
    if more := len(lines[_MOST_UNREAD:]):
        st.caption(ngettext("And {count} more.", "And {count} more.", more))


def _unread(line: Unread, is_veiled: bool) -> Markup:
    name, text = isolated(line.name), "…" if is_veiled else isolated(shortened(line.text, 100))
    said = _("{name}: {text}", name=name, text=text) if name else text
    return tag("li", said, " ", tag("i", why_not(line.doubt)))
