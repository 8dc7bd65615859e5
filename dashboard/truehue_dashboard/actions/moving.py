"""Going through the game, and choosing what is looked at."""

from dataclasses import replace
from typing import assert_never

from truehue import audience
from truehue.errors import InputError
from truehue.game.steps import Step, boards
from truehue.words import _, ngettext
from truehue_dashboard import commands as c
from truehue_dashboard.actions import closing, going, hands, preparing
from truehue_dashboard.console import Situation


def carry_out(now: Situation, command: c.Moving) -> Situation:
    stage = now.stage
    match command:
        case c.Next() | c.Back() | c.Cancel() | c.Confirm() if stage.rules:
            return now.with_stage(replace(stage, rules=False))
        case c.Next():
            moved = _next(now)
            has_moved = (moved.stage.visit, moved.stage.screen, moved.stage.page) != (
                stage.visit,
                stage.screen,
                stage.page,
            )
            return going.with_build_up(moved) if has_moved else moved
        case c.SkipBuildUp():
            return now.with_stage(replace(stage, plays=False))
        case c.GoToLastScreen():
            return going.with_build_up(_last_screen(now))
        case c.ToggleSound():
            return now.with_stage(replace(stage, sound=not stage.sound))
        case c.Back():
            return _back(now)
        case c.TurnPage(by):
            pages = audience.for_the_room(now.game, stage, now.compared).pages
            return now.with_stage(replace(stage, plays=False, page=(min(stage.page, pages - 1) + by) % pages))
        case c.GoToRound(number):
            return going.look_at_round(now, number).with_console(dialog=None)
        case c.GoToResults():
            return _results(now)
        case c.ShowOnTheWall():
            if now.step.round in stage.revealed:
                return now.going_to(Step("reveal", now.step.round))
            return going.to_round(now, now.step.round)
        case c.OpenTable(table):
            return now.with_stage(stage.on_screen(stage.screen, table))
        case c.ToggleAllScores():
            return now.with_stage(replace(stage, all_scores=not stage.all_scores, plays=False, page=0))
        case c.ToggleMore():
            return now.with_stage(replace(stage.on_screen(0), more=not stage.more))
        case c.ToggleRules():
            return now.with_stage(replace(stage, rules=not stage.rules))
        case c.ToggleBlank():
            return now.with_stage(replace(stage, blank=not stage.blank))
        case c.Compare(game_ids):
            return _compare(now, game_ids)
        case c.StopComparing():
            return now.with_stage(replace(stage.on_screen(0), comparing=False))
        case c.OpenDialog(dialog):
            if dialog in ("scan", "paste") and now.console.by_player:  # they may fill in the slip being typed
                now = going.back_from_aside(now)
            return now.with_console(dialog=dialog, dialog_round=now.step.round)
        case c.GoHome():
            return now.with_console(dialog=None)
        case c.Confirm():
            return _confirm(now)
        case c.Cancel() if stage.table:
            return now.with_stage(stage.on_screen(stage.screen))
        case c.Cancel():
            cursor = now.console.cursor if now.on_board else None
            return now.with_console(cursor=cursor, held=None, picked=False, retyping=False, called=None)
        case _:
            assert_never(command)


def _next(now: Situation) -> Situation:
    stage = now.stage
    if now.on_board:
        return closing.close(now)
    if now.counts_hands:
        return hands.close(now)
    if stage.step.phase == "removal":
        return preparing.close_removal(now)
    if stage.step.phase == "prompt":
        return preparing.close_prompt(now)
    if _has_next_page(now):
        return now.with_stage(replace(stage, page=stage.page + 1))
    if stage.screen + 1 < audience.screens(now.game, stage, now.compared):
        return now.with_stage(stage.on_screen(stage.screen + 1))
    return going.onward(now)


def _has_next_page(now: Situation) -> bool:
    may_have_cards = len(now.game.tables) > 1 or now.step.phase == "results"
    return may_have_cards and audience.for_the_room(now.game, now.stage, now.compared).has_next_page


def during_build_up(now: Situation, command: c.Command | None) -> tuple[Situation, c.Command | None]:
    """Next jumps to the verdict. Back and Undo call a reveal off, and its cards stay face down."""
    stage = now.stage
    if not stage.plays or now.console.aside:
        return now, command
    if command == c.Next():
        return now, c.SkipBuildUp()
    is_unseen = stage.step.phase == "reveal" and stage.screen == 0 and stage.step.round == max(stage.revealed)
    if is_unseen and isinstance(command, c.Back | c.Undo):
        board = stage.at(Step(boards(now.game)[-1], stage.step.round))
        now = now.with_stage(replace(board, revealed=stage.revealed - {stage.step.round}))
        return now, None if isinstance(command, c.Back) else command
    return now, command


def _back(now: Situation) -> Situation:
    """Going back never reveals a round that was jumped over: it stops at that round's board."""
    stage = now.stage
    if now.console.aside:
        return going.back_from_aside(now)
    if stage.table:
        return now.with_stage(stage.on_screen(stage.screen))
    if screen := min(stage.screen, audience.screens(now.game, stage, now.compared) - 1):
        return now.with_stage(stage.on_screen(screen - 1))
    if stage.more or stage.comparing:
        return now.with_stage(replace(stage.on_screen(0), more=False, comparing=False))
    earlier = going.onward(now, -1)
    if earlier.stage.revealed != stage.revealed and earlier.step.round:
        return now.going_to(Step(boards(now.game)[-1], earlier.step.round))
    return now if earlier.stage == stage else _last_screen(earlier)


def _last_screen(now: Situation) -> Situation:
    return now.with_stage(now.stage.on_screen(audience.screens(now.game, now.stage, now.compared) - 1))


def _results(now: Situation) -> Situation:
    unseen = len(now.game.rounds.keys() - now.stage.revealed)
    if unseen and now.console.asked != c.GoToResults():
        doubt = ngettext(
            "{count} round is still to reveal. Click ★ again to show the results anyway.",
            "{count} rounds are still to reveal. Click ★ again to show the results anyway.",
            unseen,
        )
        return now.asking(c.GoToResults(), doubt)
    return going.with_build_up(now.going_to(Step("results")))


def _compare(now: Situation, game_ids: tuple[str, ...]) -> Situation:
    if now.stage.step.phase != "results" and now.game.rounds.keys() - now.stage.revealed:
        raise InputError(_("This game has rounds to reveal. Go to its results, and compare it there."))
    stage = replace(now.going_to(Step("results")).stage, compared_games=game_ids, comparing=True)
    return now.with_stage(stage).with_console(dialog=None)


def _confirm(now: Situation) -> Situation:
    """After a card or a typed subject, Enter is a mere habit."""
    if now.step.phase == "prompt":
        is_typed = now.round.prompt and now.round.prompt not in preparing.sides(now)
        return now if is_typed else preparing.close_prompt(now)
    if (now.on_board or now.counts_hands) and preparing.lacks_prompt(now):
        return now.with_console(draft="")
    return now.with_console(digits=0)
