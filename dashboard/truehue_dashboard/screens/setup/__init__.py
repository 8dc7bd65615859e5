"""Set-up: the game, the names, and Start. Everything else is one level down."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

import streamlit as st

from truehue.errors import InputError
from truehue.exports import file_name
from truehue.game import setup
from truehue.game.folder import Folder
from truehue.game.model import RULES, Game, Kind
from truehue.game.stage import Stage, go
from truehue.game.steps import Step, boards, colors_to_remove
from truehue.results import sentences
from truehue.rules.palette import Palette
from truehue.sheets.writing import blank_sheet
from truehue.text import as_name
from truehue.words import _, ngettext
from truehue_dashboard.components.download import download_button
from truehue_dashboard.components.markup import plain
from truehue_dashboard.demo import DEMO_TITLE
from truehue_dashboard.screens import drafts, saved_games
from truehue_dashboard.screens.drafts import Draft
from truehue_dashboard.screens.navigation import go_to, warn
from truehue_dashboard.screens.setup import box, colors, names, prompts, seating, variants, way


def show(folder: Folder) -> None:
    """The address may name a game to play `again` with its players, or `beside` with its prompts."""
    address = st.query_params
    previous_game = folder.peek(address["again"]) if "again" in address else None
    compared_game = folder.peek(address["beside"]) if "beside" in address else None
    name, started = st.session_state.get("started", (None, ""))
    came_back = name == address.get("draft", "")  # by the browser's Back, from the game that this form began
    if came_back and st.button(_("Your game is saved. Carry on with it"), type="primary", width="stretch"):
        go_to(game=started)
    with drafts.kept("setup", address.get("draft", "")) as draft:
        if not draft.values:
            _fill_in_from(draft, previous_game, compared_game)
        _form(draft, folder, previous_game, compared_game)


def _fill_in_from(draft: Draft, previous_game: Game | None, compared_game: Game | None) -> None:
    if model := previous_game or compared_game:
        draft.values["game"] = model.kind
        draft.values[f"{model.kind} way"] = model.settings.way
        variants.take_from(draft, model.settings)
    if previous_game:
        names.take_from(draft, previous_game)
        draft.values.update(title=previous_game.title, grouping=previous_game.settings.grouping)


def _title_row(draft: Draft) -> tuple[Kind, bool]:
    """The game, and whether Start was pressed. It stays up here, where nothing moves it."""
    with st.container(horizontal=True, vertical_alignment="center"):
        st.title(_("A new game"), width="stretch")
        titles = {kind: rules.name for kind, rules in RULES.items()}
        usual: Kind = next((kind for kind in RULES if kind == st.query_params.get("kind")), "colorful")
        kind = draft.choice("game", _("Game"), titles, usual, label_visibility="collapsed")
        if st.button(_("Home")):
            go_to(screen="home")
        return kind, st.button(_("Start →"), type="primary")


def _form(draft: Draft, folder: Folder, previous_game: Game | None, compared_game: Game | None) -> None:
    kind, start = _title_row(draft)
    summary = st.container()
    with st.container(horizontal=True, vertical_alignment="bottom"):
        chosen_way = way.choose(draft, kind)
        about_the_way = st.container()
    past, has_names = saved_games.recent(folder), chosen_way != "hands"
    guests, fault = names.choose(draft, folder, past) if has_names else ([], "")
    with about_the_way:
        way.explain(kind, chosen_way, len(guests))
    with st.container(horizontal=True):
        title = draft.text("title", _("Name of this group"), placeholder="7B", width=220)
        pack, notes = prompts.choose(
            draft, folder, kind, chosen_way, previous_game=previous_game, compared_game=compared_game
        )
        grouping, groups = seating.choose(draft, kind, guests) if has_names else ("room", None)
    more = st.expander(_("Variants and house rules"))
    with more:
        settings = setup.with_way(variants.choose(draft, kind, grouping, chosen_way), chosen_way)
    last = _last_game(kind, previous_game or compared_game, past)
    offered = _offered_colors(folder, kind, last, previous_game, compared_game)
    colors.show(draft, kind, offered)
    with more:
        usual = setup.usual_rounds(kind, len(guests), colors.count(draft, kind), settings, pack)
        rounds = draft.number("rounds", _("Rounds"), usual, width=200)
    try:
        if fault:
            raise InputError(fault)
        palette = colors.chosen(draft, kind)
        if has_names and not guests and not start:
            with summary:
                st.caption(_("Type or paste the names, and press Start."))
                warn(notes)
            return
        if groups is not None:
            guests = setup.split_at_random(guests, groups, grouping, Random(st.query_params.get("draft", "")))
        game = replace(setup.seated_game(kind, guests, settings, palette), title=as_name(title))
        game = setup.with_rounds(game, rounds, pack, setup.prompts_seen(last) if last else (), Random())
        if compared_game and compared_game.palette == game.palette and colors_to_remove(game):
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
            start = _may_start(draft, game, start)
        label = _("Download a blank sheet for this group, to fill in and open later")
        download_button(
            label, file_name(game, _("Blank sheet"), ".xlsx"), lambda: blank_sheet(game), type="tertiary"
        )
        if start:
            _start(folder, game, keep_colors=palette != offered or not (previous_game or compared_game))
    except InputError as error:
        summary.error(plain(error))


def _last_game(kind: Kind, model: Game | None, past: Mapping[str, Game]) -> Game | None:
    earlier = (model, *(game for game in past.values() if game.title != DEMO_TITLE))
    return next((game for game in earlier if game and game.kind == kind), None)


def _offered_colors(
    folder: Folder, kind: Kind, last: Game | None, previous_game: Game | None, compared_game: Game | None
) -> Palette:
    """Those of the box, unless this game follows one whose colors it needs."""
    standard = RULES[kind].palette
    if last and (last is compared_game or (last is previous_game and last.palette != standard)):
        return last.palette
    return box.colors(folder, kind) or (last.palette if last else standard)


def _may_start(draft: Draft, game: Game, start: bool) -> bool:
    """Whether to start now. A warning takes a second press, since the first may come before it is seen."""
    warning = setup.hand_warning(game)
    if not warning or (start and draft.values.get("warned of") == warning):
        return start
    if start:
        draft.values["warned of"] = warning
    if draft.values.get("warned of") == warning:
        warning = _("{warning} To play it this way, press Start again.", warning=warning)
    warn([warning])
    return False


def _start(folder: Folder, game: Game, *, keep_colors: bool) -> None:
    is_secret = game.settings.way in ("slips", "paste")  # nobody has seen these cards turned up
    stage = Stage(secret=is_secret, compared_games=tuple(st.query_params.get_all("beside")))
    if game.settings.already_played and game.settings.grouping == "room":
        stage = go(game, stage, Step(boards(game)[0], 1))
    game_id = folder.add(game, stage)
    if keep_colors:
        box.keep_colors(folder, game.kind, game.palette)
    drafts.forget()
    st.session_state["started"] = (st.query_params.get("draft", ""), game_id)
    go_to(game=game_id)
