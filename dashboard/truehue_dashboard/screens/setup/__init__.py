"""Set-up: two questions, with the rest under “More options”. Each part has a module in this folder.

Both questions and the options are always drawn, and the style sheet folds away those that are not looked at.
So every widget keeps what it holds, and a game can start at once with the usual choices.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from random import Random

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from truehue.errors import InputError
from truehue.exports import file_name
from truehue.exports.sheets import blank_sheet
from truehue.game import setup
from truehue.game.model import Game
from truehue.game.records import Grouping
from truehue.game.rulebook import RULES
from truehue.game.stage import Stage, go
from truehue.game.steps import Step, boards, colors_to_remove
from truehue.game.ways.way import Supplies
from truehue.rules.palette import translated
from truehue.storage import group_files
from truehue.storage.folder import Folder
from truehue.storage.groups import Group
from truehue.text import isolated
from truehue.words import _, ngettext
from truehue_dashboard.screens import form_memory
from truehue_dashboard.screens.components.download import download_button
from truehue_dashboard.screens.form_memory import FormMemory
from truehue_dashboard.screens.navigation import go_to, warn
from truehue_dashboard.screens.setup import colors, house_rules, prompts, seating, supplies, who
from truehue_dashboard.screens.setup.context import Context
from truehue_dashboard.screens.setup.who import Players
from truehue_dashboard.stage.html import as_markdown, painted, tag


@dataclass(frozen=True)
class _Answer:
    """All that follows from the first question."""

    players: Players
    last: Game | None
    supplies: Supplies
    are_at_tables: bool


def show(folder: Folder) -> None:
    """Draw the form. The address has a `kind`, and may have a `group` or a game, as `again` or `beside`."""
    address, context = st.query_params, Context.of_the_address(folder)
    form_id = address.get("form", "")
    name, started = st.session_state.get("started", (None, ""))
    came_back = name == form_id  # by the browser's Back, from the game that this form began
    if came_back and st.button(_("Your game is saved. Carry on with it"), type="primary", width="stretch"):
        go_to(game=started)
    with form_memory.remembered("setup", form_id) as form:
        if not form.values:
            who.fill_in(form, context)
        at_once = st.session_state.pop("start at once", None) == form_id or form.values["who"] == who.CROWD
        if at_once:
            form.values["question"] = 2  # where a fault is told
        question = form.values.get("question", 1)
        _steps(form, context, question)
        with _folded_unless("who", question == 1):
            answer = _first_question(form, context)
        if form.values["who"] == who.CROWD:
            form.values["who"] = who.NEW
        with _folded_unless("with-what", question == 2):
            _second_question(form, context, answer, at_once=at_once)


@contextmanager
def _folded_unless(key: str, is_shown: bool) -> Iterator[None]:
    with st.container(key=f"fold-{key}", gap="xsmall"):
        st.html(tag("i" if is_shown else "i.folded"))
        yield


def _steps(form: FormMemory, context: Context, question: int) -> None:
    rules = RULES[context.kind]
    steps = (
        tag("span.step", f"{number} {text}", aria_current="step" if number == question else None)
        for number, text in enumerate((_("Who"), _("With what")), 1)
    )
    with st.container(horizontal=True, vertical_alignment="center"):
        st.html(
            tag("div.steps", tag("b", rules.name, style=painted(rules.color.hex)), steps), width="stretch"
        )
        back = partial(form.values.update, question=1, options=False)
        if st.button(_("Back"), key=f"back-{question}", on_click=back) and question == 1:
            go_to(screen="home")


def _first_question(form: FormMemory, context: Context) -> _Answer:
    st.title(_("Who is playing?"))
    body = st.container(key="above-who", gap="xsmall")
    last_row = st.container(horizontal=True, vertical_alignment="bottom", key="last-row-who", gap="xsmall")
    beside_next = last_row.container(horizontal=True, vertical_alignment="bottom")
    with body:
        players = who.choose(form, context, beside_next)
        if players.fault:
            st.error(as_markdown(players.fault))
    last = context.last_game(players.group)
    got = supplies.chosen(form, last or context.compared) if form.values["who"] != who.CROWD else "nothing"
    with last_row:
        are_at_tables = seating.are_at_tables(form, context, players, got)
        st.button(_("Next →"), type="primary", on_click=partial(form.values.update, question=2))
    return _Answer(players, last, got, are_at_tables and bool(players.group))


def _second_question(form: FormMemory, context: Context, answer: _Answer, *, at_once: bool) -> None:
    shows_options = form.values.get("options", False)
    st.title(_("More options") if shows_options else _("What have you got?"))
    with _folded_unless("tiles", not shows_options):
        tiles, under_the_tiles = st.container(), st.container(key="under-the-tiles")
    with _folded_unless("options", shows_options):
        options = st.container(key="options")
    with st.container(horizontal=True, vertical_alignment="center", key="last-row-with-what", gap="xsmall"):
        summary = st.container(gap="xsmall")
        label = _("Fewer options") if shows_options else _("More options")
        st.button(label, key="more-options", on_click=partial(form.values.update, options=not shows_options))
        start = st.button(_("Start →"), type="primary") or at_once
    try:
        game, group, notes = _as_chosen(form, context, answer, tiles, under_the_tiles, options)
        with summary:
            st.markdown(_in_a_sentence(game))
            warn(notes)
            start = _may_start(form, game, start)
        if start:
            _start(context, game, group, keeps_colors=game.palette != colors.offered(context, answer.last))
    except InputError as error:
        summary.error(as_markdown(error))


def _as_chosen(
    form: FormMemory,
    context: Context,
    answer: _Answer,
    tiles: DeltaGenerator,
    under_the_tiles: DeltaGenerator,
    options: DeltaGenerator,
) -> tuple[Game, Group | None, list[str]]:
    """Draw the tiles and the options. Return the game that they make, its group, and notes."""
    kind, players, size = context.kind, answer.players, len(answer.players.here)
    model = answer.last or context.compared
    of_the_room, of_the_prompts, of_the_rules = (
        column.container(gap="xxsmall") for column in options.columns(3)
    )
    with of_the_room:
        st.subheader(_("The room"))
        way = supplies.choose_way(form, kind, answer.supplies, size, model, at_tables=answer.are_at_tables)
    with tiles:
        supplies.show_tiles(form, kind, way, size, at_tables=answer.are_at_tables)
    with of_the_prompts:
        st.subheader(_("Prompts"))
        pack, notes = prompts.choose(form, context, way, size, answer.last, under_the_tiles)
    grouping: Grouping = "room"
    with options:
        colors.show(form, kind, colors.offered(context, answer.last))
    if answer.are_at_tables:
        with of_the_room:
            players, grouping = seating.choose(
                form, context, players, model.settings.grouping if model else None
            )
    with of_the_rules:
        st.subheader(_("The rules"))
        settings = house_rules.choose(form, kind, way, grouping, size, model)
    with of_the_prompts:
        rounds = form.number(
            "rounds", _("Rounds"), setup.usual_rounds(kind, size, colors.count(form, kind), settings, pack)
        )
    if players.fault:
        raise InputError(players.fault)

    settings = replace(settings, borrows_prompts=bool(pack and not pack.name))
    guests = (
        players.here
        if grouping == "room"
        else seating.without_too_small_tables(players, RULES[kind].fewest_players)
    )
    game = setup.seated_game(kind, guests, settings, colors.chosen(form, kind))
    if group := players.group:
        away = [guest for guest in group.guests if guest.seat in players.away and game.players]
        game = setup.of_group(replace(game, title=group.name), group.id, away)
    # The form's own id draws the prompts, so that a blank sheet has those that the game will have.
    game = setup.with_rounds(
        game, rounds, pack, context.prompts_seen(group), Random(st.query_params.get("form"))
    )
    if (other := context.compared) and translated(other.palette) == game.palette and colors_to_remove(game):
        game = replace(game, removed=other.removed)  # both groups choose from the same colors
    with of_the_room:
        name = file_name(game, _("Blank sheet"), ".xlsx")
        download_button(_("Blank sheet"), name, lambda: blank_sheet(game))
        st.caption(_("To fill in without truehue, and to open later."))
    return game, group, notes


def _in_a_sentence(game: Game) -> str:
    plays = game.way.plays(isolated(game.title) if game.title else _("The room"))
    length = game.rules.round_count(len(game.rounds))
    if len(game.groups) > 1:
        length = ngettext(
            "{rounds} at {count} table", "{rounds} at {count} tables", len(game.groups), rounds=length
        )
    return ngettext(
        "**{plays}:** {rounds}, about {count} minute.",
        "**{plays}:** {rounds}, about {count} minutes.",
        setup.minutes(game),
        plays=as_markdown(plays),
        rounds=length,
    )


def _may_start(form: FormMemory, game: Game, start: bool) -> bool:
    """Whether to start now. A warning takes a second press, since the first may come before it is seen."""
    warning = setup.hand_warning(game)
    if not warning or (start and form.values.get("warned of") == warning):
        return start
    if start:
        form.values["warned of"] = warning
    if form.values.get("warned of") == warning:
        warning = _("{warning} To play it this way, press Start again.", warning=warning)
    warn([warning])
    return False


def _compared_games(folder: Folder) -> tuple[str, ...]:
    """The game whose prompts these are, and those that it was compared with in turn."""
    if not (beside := st.query_params.get("beside")):
        return ()
    return (*folder.open(beside).read()[1].compared_games, beside)


def _start(context: Context, game: Game, group: Group | None, *, keeps_colors: bool) -> None:
    folder = context.folder
    stage = Stage(Step("welcome"), secret=game.way.starts_secret, compared_games=_compared_games(folder))
    if game.settings.already_played:
        stage = go(game, stage, Step(boards(game)[0], 1) if len(game.groups) < 2 else Step("seating"))
    if group:
        group_files.save(folder, group)
    game_id = folder.add(game, stage)
    if keeps_colors or not context.compared:
        colors.save(folder, game.kind, game.palette)
    form_memory.forget()
    st.session_state["started"] = (st.query_params.get("form", ""), game_id)
    go_to(game=game_id)
