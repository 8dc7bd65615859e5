"""The set-up screen for a new game. Each part of its form has a module in this folder."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

import streamlit as st

from truehue.errors import InputError
from truehue.exports import file_name
from truehue.exports.sheets import blank_sheet
from truehue.game import setup
from truehue.game.model import Game
from truehue.game.records import Kind
from truehue.game.rulebook import RULES, rules_for
from truehue.game.seating import Guest, fewest_at_first
from truehue.game.stage import Stage, go
from truehue.game.steps import Step, boards, colors_to_remove
from truehue.results import sentences
from truehue.rules.palette import Palette, translated
from truehue.storage import class_files
from truehue.storage.classes import SchoolClass, new_class
from truehue.storage.folder import Folder
from truehue.storage.summaries import Summary, prompts_seen
from truehue.text import as_name
from truehue.words import _, ngettext
from truehue_dashboard.screens import class_buttons, form_memory, saved_games
from truehue_dashboard.screens.components.download import download_button
from truehue_dashboard.screens.demo import DEMO_TITLE
from truehue_dashboard.screens.form_memory import FormMemory
from truehue_dashboard.screens.navigation import go_to, warn
from truehue_dashboard.screens.setup import (
    attendance,
    colors,
    names,
    prompts,
    seating,
    variants,
    way,
)
from truehue_dashboard.stage.html import as_markdown


@dataclass(frozen=True)
class _Context:
    """What a new game follows on from. The previous game is this group's, and the compared one another's."""

    school_class: SchoolClass | None
    previous_game: Game | None
    compared_game: Game | None
    recent_games: list[Summary]
    class_games: list[Summary]


def show(folder: Folder) -> None:
    """Draw the form. The address may name a `class`, or a game to play `again` or `beside`."""
    address, context = st.query_params, _context(folder)
    name, started = st.session_state.get("started", (None, ""))
    came_back = name == address.get("form", "")  # by the browser's Back, from the game that this form began
    if came_back and st.button(_("Your game is saved. Carry on with it"), type="primary", width="stretch"):
        go_to(game=started)
    with form_memory.remembered("setup", address.get("form", "")) as form:
        if not form.values:
            _fill_in_from(form, context)
        _show_form(form, folder, context)


def _context(folder: Folder) -> _Context:
    address = st.query_params
    previous_game = folder.peek(address["again"]) if "again" in address else None
    compared_game = folder.peek(address["beside"]) if "beside" in address else None
    school_class = class_files.find(folder, previous_game.class_id if previous_game else address.get("class"))
    if not school_class:
        return _Context(None, previous_game, compared_game, saved_games.recent(folder.summaries()), [])
    games = list(folder.summaries())
    class_games = [game for game in games if game.class_id == school_class.id]
    if class_games and not (previous_game or compared_game):
        previous_game = folder.peek(class_games[0].id)
    return _Context(school_class, previous_game, compared_game, saved_games.recent(games), class_games)


def _fill_in_from(form: FormMemory, context: _Context) -> None:
    previous_game, school_class = context.previous_game, context.school_class
    if model := previous_game or context.compared_game:
        form.values["game"] = model.kind
        form.values[f"{model.kind} way"] = model.settings.way
        variants.take_from(form, model)
    if previous_game:
        form.values["title"] = previous_game.title
        form.values[f"{previous_game.kind} grouping"] = previous_game.settings.grouping
    if previous_game and not school_class:
        names.take_from(form, previous_game)
    if previous_game and "again" in st.query_params:  # it is still the same lesson
        form.values["absent"] = [absentee.seat for absentee in previous_game.still_absent]


def _title_row(form: FormMemory, school_class: SchoolClass | None) -> tuple[Kind, bool]:
    """Draw the top row, where nothing moves Start. Return the game, and whether Start was pressed."""
    with st.container(horizontal=True, vertical_alignment="center"):
        st.title(as_markdown(school_class.name) if school_class else _("A new game"), width="stretch")
        titles = {kind: rules.name for kind, rules in RULES.items()}
        usual: Kind = next((kind for kind in RULES if kind == st.query_params.get("kind")), "colorful")
        kind = form.choice("game", _("Game"), titles, usual, label_visibility="collapsed")
        if st.button(_("Home")):
            go_to(screen="home")
        return kind, st.button(_("Start →"), type="primary")


def _show_form(form: FormMemory, folder: Folder, context: _Context) -> None:
    school_class, previous_game, compared_game = (
        context.school_class,
        context.previous_game,
        context.compared_game,
    )
    kind, start = _title_row(form, school_class)
    summary = st.container()
    with st.container(horizontal=True, vertical_alignment="bottom"):
        the_way, about_the_way = st.container(width="content"), st.container()
    # Colorful's way says whether it needs names. True Colors always does, and their number suggests its way.
    with the_way:
        chosen_way = way.choose(form, kind) if RULES[kind].plays_colors else None
    has_names = chosen_way is None or rules_for(kind, chosen_way).has_players
    guests, absent, fault = _who_plays(form, folder, school_class, context.recent_games, has_names=has_names)
    with the_way:
        chosen_way = chosen_way or way.choose(form, kind, len(guests))
    with about_the_way:
        way.explain(kind, chosen_way, len(guests))
    with st.container(horizontal=True):
        title, is_new_class = (
            (school_class.name, False) if school_class else _group(form, has_names=has_names)
        )
        pack, notes = prompts.choose(
            form,
            folder,
            kind,
            chosen_way,
            len(guests),
            previous_game=previous_game,
            compared_game=compared_game,
        )
        grouping, groups = seating.choose(form, kind, chosen_way, guests) if has_names else ("room", None)
    more = st.expander(_("Variants and house rules"))
    with more:
        settings = setup.with_way(kind, variants.choose(form, kind, grouping, chosen_way), chosen_way)
    last = _last_game(folder, kind, context)
    offered = _offered_colors(folder, kind, last, previous_game, compared_game)
    colors.show(form, kind, offered)
    with more:
        usual = setup.usual_rounds(kind, len(guests), colors.count(form, kind), settings, pack)
        rounds = form.number("rounds", _("Rounds"), usual, width=200)
    try:
        if fault:
            raise InputError(fault)
        palette = colors.chosen(form, kind)
        if has_names and len(guests) < fewest_at_first(kind, settings) and not start:
            with summary:
                st.caption(_("Type or paste the names, and press Start."))
                warn(notes)
            return
        if groups is not None:
            guests = seating.at_random(
                kind, chosen_way, guests, groups, grouping, Random(st.query_params.get("form", ""))
            )
        if is_new_class and start:
            school_class = new_class(title, [*guests, *names.unticked(form)])  # they are absent today
            guests, absent = school_class.guests[: len(guests)], school_class.guests[len(guests) :]
        game = replace(setup.seated_game(kind, guests, settings, palette), title=as_name(title))
        if school_class:
            game = setup.of_class(game, school_class.id, absent)
        game = setup.with_rounds(game, rounds, pack, _prompts_seen(game, context, last), Random())
        if compared_game and translated(compared_game.palette) == game.palette and colors_to_remove(game):
            game = replace(game, removed=compared_game.removed)  # both groups choose from the same colors
        with summary:
            st.write(
                ngettext(
                    "{size}: about {count} minute.",
                    "{size}: about {count} minutes.",
                    setup.minutes(game),
                    size=sentences.size(game),
                )
            )
            warn(notes)
            start = _may_start(form, game, start)
        label = _("Download a blank sheet for this group, to fill in and open later")
        download_button(
            label, file_name(game, _("Blank sheet"), ".xlsx"), lambda: blank_sheet(game), type="tertiary"
        )
        if start and school_class and is_new_class:
            class_files.save(folder, school_class)
        if start:
            _start(folder, game, keep_colors=palette != offered or not (previous_game or compared_game))
    except InputError as error:
        summary.error(as_markdown(error))


def _who_plays(
    form: FormMemory,
    folder: Folder,
    school_class: SchoolClass | None,
    past: Sequence[Summary],
    *,
    has_names: bool,
) -> tuple[list[Guest], list[Guest], str]:
    """Ask for the names. Return who plays, who of a class is absent, and any error in the names."""
    if school_class:
        return (*attendance.choose(form, school_class), "") if has_names else ([], [], "")
    if saved := class_files.load_all(folder)[0]:
        with st.container(horizontal=True, gap="xsmall", vertical_alignment="center"):
            class_buttons.offer(saved, **st.query_params.to_dict())
    guests, fault = names.choose(form, folder, past) if has_names else ([], "")
    return guests, [], fault


def _group(form: FormMemory, *, has_names: bool) -> tuple[str, bool]:
    """Ask for the group's name, and whether to save it as a class."""
    with st.container(width=220, gap="xxsmall"):
        title = form.text("title", _("Name of this group"), placeholder="7B")
        return title, has_names and form.toggle("save class", _("Save as a class"))


def _last_game(folder: Folder, kind: Kind, context: _Context) -> Game | None:
    """The game of this kind that the new one follows, or else the latest that was no demo."""
    model = context.previous_game or context.compared_game
    if model and model.kind == kind:
        return model
    real_games = (game for game in context.recent_games if game.kind == kind and game.title != DEMO_TITLE)
    return next((folder.peek(game.id) for game in real_games), None)


def _prompts_seen(game: Game, context: _Context, last: Game | None) -> list[str]:
    """The prompts to avoid: those of the class's games, or without a class those of the last game."""
    if game.class_id:
        return prompts_seen(context.class_games)
    return list(setup.prompts_seen(last)) if last else []


def _offered_colors(
    folder: Folder, kind: Kind, last: Game | None, previous_game: Game | None, compared_game: Game | None
) -> Palette:
    """The colors to start from: the box's, unless this game follows one whose colors it needs."""
    standard = RULES[kind].palette
    last_colors = translated(last.palette) if last else standard
    if last and (last is compared_game or (last is previous_game and last_colors != standard)):
        return last_colors
    return colors.load(folder, kind) or last_colors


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


def _start(folder: Folder, game: Game, *, keep_colors: bool) -> None:
    is_secret = game.way.starts_secret
    stage = Stage(secret=is_secret, compared_games=_compared_games(folder))
    if game.settings.already_played and game.settings.grouping == "room":
        stage = go(game, stage, Step(boards(game)[0], 1))
    game_id = folder.add(game, stage)
    if keep_colors:
        colors.save(folder, game.kind, game.palette)
    form_memory.forget()
    st.session_state["started"] = (st.query_params.get("form", ""), game_id)
    go_to(game=game_id)
