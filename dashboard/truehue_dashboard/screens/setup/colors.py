"""Set-up: the colors, renamed and changed to match a box."""

from contextlib import suppress
from dataclasses import astuple
from string import ascii_uppercase

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from truehue import limits
from truehue.errors import InputError
from truehue.game.model import Game
from truehue.game.records import Kind
from truehue.game.rulebook import RULES
from truehue.reading.grid import Source
from truehue.reading.palettes import read_palette, write_palette
from truehue.rules.palette import Color, Palette, make_color, make_palette, translated, with_keys
from truehue.storage import preferences
from truehue.storage.folder import Folder
from truehue.text import tidy
from truehue.words import _
from truehue_dashboard.screens.components.download import download_button
from truehue_dashboard.screens.form_memory import FormMemory
from truehue_dashboard.screens.navigation import errors_shown, warn
from truehue_dashboard.screens.setup.context import Context


def load(folder: Folder, kind: Kind) -> Palette | None:
    """The colors of the facilitator's box, as an earlier set-up saved them.

    The latest game cannot say which they are, since it may be an old one that was only corrected.
    """
    file = preferences.colors_file(kind)
    if data := preferences.load(folder, file):
        with suppress(InputError):
            return translated(read_palette(Source(file, data))[0])
    return None


def save(folder: Folder, kind: Kind, palette: Palette) -> None:
    preferences.save(folder, preferences.colors_file(kind), write_palette(palette))


def offered(context: Context, last: Game | None) -> Palette:
    """The colors to start from: those of a group to be compared with, or else of the facilitator's box."""
    if context.compared:
        return translated(context.compared.palette)
    latest = (context.folder.peek(game.id) for game in context.games if game.kind == context.kind)
    if box := load(context.folder, context.kind):
        return box
    return translated(game.palette) if (game := last or next(latest, None)) else RULES[context.kind].palette


def show(form: FormMemory, kind: Kind, offered: Palette) -> None:
    """Draw the editor, which starts with the `offered` colors. `chosen` returns the result."""
    if f"{kind} colors" not in form.values:
        _start_from(form, kind, offered)
    rules = RULES[kind]
    if offered == rules.palette:
        title = _("Colors: rename or change them to match your box")
    else:
        title = _("Colors (yours, from the last game): rename or change them to match your box")
    section = st.expander(title, key="colors", on_change="rerun")
    if not section.open:
        return
    with section:
        tools = st.container(horizontal=True, vertical_alignment="bottom")
        if tools.button(_("Use truehue’s colors")):
            _start_from(form, kind, rules.palette)
        if rules.plays_colors:
            _from_a_file(form, kind, tools.popover(_("From a file")))
            with tools:
                form.number(
                    _field(form, kind, "count"), _("How many"), len(_starting_colors(form, kind)), width=200
                )
        st.caption(_("The letter beside each color is the key that enters it."))
        with st.container(horizontal=True):
            colors = _before_changes(form, kind)
            places = [st.container(horizontal=True, width=300, gap="xsmall", wrap=False) for _color in colors]
        for index, color in enumerate(colors):
            with places[index]:
                _shade_and_name(form, kind, index, color)
        # The keys come last, since one color's new name can change another's key.
        for index, color in enumerate(with_keys(_as_changed(form, kind), rules.reserved_keys)):
            with places[index]:
                _key(form, kind, index, color.key)
        with errors_shown():  # here too, since the top of the form is out of sight
            chosen(form, kind)
        with tools:
            name = _("{game} - Colors", game=rules.name) + ".csv"
            download_button(_("Save as a file"), name, lambda: write_palette(chosen(form, kind)))


def chosen(form: FormMemory, kind: Kind) -> Palette:
    limits.check_colors(count(form, kind))
    colors = [make_color(*astuple(color)) for color in _as_changed(form, kind)]
    return make_palette(colors, reserved=RULES[kind].reserved_keys)


def _as_changed(form: FormMemory, kind: Kind) -> list[Color]:
    """The colors as edited, still unchecked. One keeps its key until it is renamed or given another."""
    keys = {color.name: color.key for color in _starting_colors(form, kind)}
    colors = []
    for index, color in enumerate(_before_changes(form, kind)):
        name = tidy(form.values.get(_field(form, kind, f"name {index}"), color.name))
        shade = form.values.get(_field(form, kind, f"shade {index}"), color.hex)
        key = form.values.get(_field(form, kind, f"key {index}"), keys.get(name, ""))
        colors.append(Color(name, shade, key))
    return colors


def _shade_and_name(form: FormMemory, kind: Kind, index: int, color: Color) -> None:
    def picker(shade: str, key: str) -> str:
        return st.color_picker(
            _("Shade {number}", number=index + 1), shade, key=key, label_visibility="collapsed"
        )

    form.field(_field(form, kind, f"shade {index}"), color.hex, picker)
    name = _field(form, kind, f"name {index}")
    form.text(name, _numbered(index), color.name, label_visibility="collapsed")


def _key(form: FormMemory, kind: Kind, index: int, letter: str) -> None:
    field = _field(form, kind, f"key {index}")
    widget = f"{form.key_prefix}-{field}-{letter}"
    letters = [each for each in ascii_uppercase if each not in RULES[kind].reserved_keys]
    st.selectbox(
        _("Key for color {number}", number=index + 1),
        letters,
        letters.index(letter) if letter in letters else None,
        key=widget,
        on_change=lambda: form.values.update({field: st.session_state[widget] or ""}),
        label_visibility="collapsed",
        width=80,
    )


def _from_a_file(form: FormMemory, kind: Kind, place: DeltaGenerator) -> None:
    file = place.file_uploader(_("A sheet with name and hex"), max_upload_size=limits.SHEET_MEGABYTES)
    with place, errors_shown():
        if file:
            palette, notes = read_palette(Source(file.name, file.getvalue()))
            warn(notes)
            if file.file_id != form.values.get("palette file"):
                form.values["palette file"] = file.file_id
                _start_from(form, kind, palette)


def _start_from(form: FormMemory, kind: Kind, palette: Palette) -> None:
    form.values[f"{kind} colors"] = [astuple(color) for color in palette]
    form.values[f"{kind} edition"] = form.values.get(f"{kind} edition", 0) + 1


def _starting_colors(form: FormMemory, kind: Kind) -> list[Color]:
    return [Color(*color) for color in form.values[f"{kind} colors"]]


def _field(form: FormMemory, kind: Kind, name: str) -> str:
    """The name of a field. It changes with each fresh start, which leaves earlier edits behind."""
    return f"{kind} {form.values[f'{kind} edition']} {name}"


def count(form: FormMemory, kind: Kind) -> int:
    return int(form.values.get(_field(form, kind, "count"), len(_starting_colors(form, kind))))


def _before_changes(form: FormMemory, kind: Kind) -> list[Color]:
    """As many colors as were asked for, filled up with gray ones."""
    colors = _starting_colors(form, kind)
    colors += [Color(_numbered(index), "#888888", "") for index in range(len(colors), limits.COLORS)]
    return colors[: max(0, count(form, kind))]


def _numbered(index: int) -> str:
    return _("Color {number}", number=index + 1)
