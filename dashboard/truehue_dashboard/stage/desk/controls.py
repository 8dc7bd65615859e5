"""Every button that is no part of a screen's picture."""

from collections.abc import Iterator

from markupsafe import Markup

from truehue.audience.scene import SMALL_ROOM
from truehue.audience.showing import Board, Showing
from truehue.game.seating import group_label
from truehue.game.steps import steps
from truehue.results import talk
from truehue.text import shortened
from truehue.words import _, ngettext, pgettext
from truehue_dashboard.control import commands as c
from truehue_dashboard.control.actions import cursor, navigation
from truehue_dashboard.control.actions.passing import can_pass
from truehue_dashboard.control.window_state import Situation
from truehue_dashboard.stage.desk import asking, warnings
from truehue_dashboard.stage.desk.working import takes_entries
from truehue_dashboard.stage.html import Child, button, flag, tag

_MOST_DOTS = 10


def action(label: str, command: c.Command, **attributes: object) -> Markup:
    return button(".action", command, label, **attributes)


def top(now: Situation, *, failed: bool) -> Child:
    how_to_play = _("How to play")
    rules = action(
        how_to_play if now.step == steps(now.game)[0] else "?", c.ToggleRules(), aria_label=how_to_play
    )
    # While nothing can be saved, the way out must not wait in the queue.
    link_home = tag("a.action", _("Home"), href="?screen=home", target="_self")
    if now.two_windows:
        wall = action(_("Show the wall") if now.stage.blank else _("Blank the wall"), c.ToggleBlank())
    else:
        wall = tag("button.action", _("Projector window"), type="button", data_opens_projector="")
    keys = action(_("The keys"), c.OpenDialog("keys")) if now.two_windows else None
    sound = action(_("Sound"), c.ToggleSound(), aria_pressed=flag(now.stage.sound))
    return _dots(now), wall, sound, keys, rules, link_home if failed else action(_("Home"), c.GoHome())


def _dots(now: Situation) -> Markup:
    """The rounds' numbers, to click on. A long game shows those around this one."""
    numbers, here = list(now.game.rounds), now.step.round
    middle = numbers.index(here) if here else 0
    start = max(0, min(middle - _MOST_DOTS // 2, len(numbers) - _MOST_DOTS))
    dots = [
        button(
            ".dot.seen" if number in now.stage.revealed else ".dot",
            c.GoToRound(number),
            str(number),
            aria_label=_("Round {number}", number=number),
            aria_current="step" if number == here else None,
        )
        for number in numbers[start : start + _MOST_DOTS]
    ]
    if now.step.phase != "results":
        dots.append(button(".dot", c.GoToResults(), "⚑", aria_label=_("Results"), title=_("Results")))
    return tag("nav.dots", dots, aria_label=_("Rounds"))


def bottom(now: Situation, shown: Showing) -> Child:
    if now.stage.rules:
        left = [action(_("The keys"), c.OpenDialog("keys"))]
    else:
        left = [action("←", c.Back(), aria_label=_("Back")), action(_("Undo"), c.Undo())]
        left += [action(_("Change…"), c.OpenDialog("change")), *_of_the_step(now, shown), *_ways_out(now)]
    label = _onward(now, shown)
    onward = button(".action.main", c.Next(), f"{label} →") if label else tag("span.end", _("The end"))
    return tag("div.actions", left), tag("div.pager", _pager(now, shown)), onward


def _of_the_step(now: Situation, shown: Showing) -> Iterator[Markup]:
    stage, phase = now.stage, now.step.phase
    if can_pass(now, now.step.round) and not now.window.aside:
        yield action(pgettext("draws another prompt", "Pass"), c.Pass(now.step.round))
    if now.step == steps(now.game)[0] and now.game.settings.pack and not now.game.settings.already_played:
        yield action(_("See the prompts"), c.SeePrompts())
    if phase in ("reveal", "scores") and not now.two_windows:
        yield action(_("Ask the room"), c.Explain(" ".join(talk.questions(now.counted, now.step.round))))
    if now.on_board:
        yield from _of_a_board(now)
    elif now.counts_hands and not now.two_windows and now.step.round not in stage.revealed:
        yield action(_("Show counts"), c.ToggleShowCounts(), aria_pressed=flag(now.hands_board.shows_counts))
    elif phase == "seating" and now.game.way.is_printed_ahead:
        yield button(".action.main", c.OpenDialog("print"), _("Print the slips"))
    elif phase == "removal":
        yield action(_("Draw them by lot"), c.DrawRemoved())
    elif phase == "prompt":
        yield action(_("Stop the timer") if stage.timer else _("Timer"), c.ToggleTimer())
        if now.awaits_a_paste:
            yield action(_("Paste"), c.OpenDialog("paste"), data_takes_paste="")
    elif phase == "reveal":
        yield action(_("Correct"), c.GoToRound(now.step.round))
    elif phase == "scores" and (table := _next_table(now)):
        yield action(_("Next table") if stage.table else _("Table by table"), c.OpenTable(table))
    elif phase == "results":
        yield from _of_the_results(now, shown)
    if phase in ("seating", "prompt", "entry") and _needs_score_sheets(now):
        yield action(_("Score sheets"), c.OpenDialog("sheets"))
    if shown.offers_one_more:
        yield button(".action.main", c.OneMoreRound(), _("One more round"))
    if stage.table and not now.on_board:
        yield action(_("All tables"), c.OpenTable(None))
    if shown.has_all_scores:
        label = _("All scores on the wall") if now.two_windows else _("All scores")
        yield action(label, c.ToggleAllScores(), aria_pressed=flag(stage.all_scores))


def _next_table(now: Situation) -> str | None:
    """The table after the one that is open, or the first."""
    tables = [None, *filter(None, now.game.tables)]
    return next(iter(tables[tables.index(now.stage.table) + 1 :]), None) if len(tables) > 2 else None


def _of_the_results(now: Situation, shown: Showing) -> Iterator[Markup]:
    stage = now.stage
    if stage.comparing:
        yield action(_("Back to the ending"), c.StopComparing())
    else:
        yield action(_("Back to the ending") if stage.more else _("More"), c.ToggleMore())
    if shown.screen + 2 < shown.screens and not (stage.more or stage.comparing):
        yield action(_("To the winners"), c.GoToLastScreen())
    if now.can_compare():
        yield action(_("Choose groups") if stage.comparing else _("Compare"), c.OpenDialog("compare"))
    yield action(_("Export"), c.OpenDialog("export"))
    yield action(_("Play again"), c.OpenDialog("again"))
    if not now.two_windows and warnings.of_the_game(now):
        yield action(_("Notes"), c.OpenDialog("notes"))


def _needs_score_sheets(now: Situation) -> bool:
    """Whether tables are to hand in their counts, and have not done so before."""
    game = now.game
    return (
        game.rules.has_counts
        and len(game.tables) > 1
        and not (now.stage.revealed or game.settings.already_played)
    )


def _of_a_board(now: Situation) -> Iterator[Markup]:
    game, group = now.game, cursor.near(now).group
    if now.marks_stars:  # they are called out, so only a sheet's can be secret
        if now.is_secret and not now.two_windows:
            yield action(_("Secret entry"), c.ToggleSecret(), aria_pressed=flag(True))
        return
    if not now.two_windows:
        is_big_room = len(game.players) > SMALL_ROOM and now.step.round not in now.stage.revealed
        if now.is_secret or is_big_room:
            table = group if game.settings.grouping == "tables" else None
            yield action(
                _("Hide cards") if now.tiles.turned_up else _("Show cards"), c.ToggleShowCards(table)
            )
        if not game.hides_votes:
            yield action(_("Secret entry"), c.ToggleSecret(), aria_pressed=flag(now.stage.secret))
    if game.rules.plays_colors:
        yield action(_("By round") if now.by_player else _("By player"), c.ToggleByPlayer())
    yield from _sources(now)
    if not now.by_player and any(now.round.entry(player).is_played for player in game.groups[group]):
        name = shortened(group_label(game, group), 16)
        yield action(_("Retype {group}", group=name) if group else _("Retype"), c.TypeAgain(group))


def _sources(now: Situation) -> Iterator[Markup]:
    """Scan and Paste. The one that the board waits for stands out."""
    way, labels = now.game.way, {"scan": _("Scan"), "paste": _("Paste")}
    for source in way.sources:
        is_awaited = source == way.awaited_source and asking.waits_for_a_batch(now)
        takes_paste = "" if source == "paste" else None
        classes = ".action.main" if is_awaited else ".action"
        yield button(classes, c.OpenDialog(source), labels[source], data_takes_paste=takes_paste)


def _ways_out(now: Situation) -> Iterator[Markup]:
    """The buttons that lead out of a mistake, and from a correction back to the game."""
    window, revealed = now.window, now.stage.revealed
    if now.history.to_redo:
        yield action(_("Redo"), c.Redo())
    if window.late:
        label = ngettext(
            "Enter {count} key from earlier", "Enter {count} keys from earlier", len(window.late)
        )
        yield action(label, c.EnterLateKeys())
    if window.aside and now.two_windows and not now.by_player:
        yield action(_("Show it on the wall"), c.ShowOnTheWall())
    if not (now.on_board or now.counts_hands) or now.step.round not in revealed:
        return
    if now.step.round in now.drafts:
        yield action(_("Keep the old entries"), c.DropDraft())
    if window.aside:
        return
    if ahead := navigation.next_to_reveal(now, besides=now.step.round):
        yield action(_("To round {number}", number=ahead), c.GoToRound(ahead))
    else:
        yield action(_("To the results"), c.GoToResults())


def _pager(now: Situation, shown: Showing) -> Child:
    if shown.pages == 1:
        return None

    def turn(by: int) -> c.Command:
        if takes_entries(now) and isinstance(shown.body, Board):  # a board's page follows its cursor
            return c.PickTile(shown.body.page_starts[(shown.page + by) % shown.pages])
        return c.TurnPage(by)

    return (
        action("↑", turn(-1), aria_label=_("Previous page")),
        tag("span", f"{shown.page + 1} / {shown.pages}"),
        action("↓", turn(1), aria_label=_("Next page")),
    )


def _onward(now: Situation, shown: Showing) -> str:
    if isinstance(now.window.asked, c.Next | c.Jump):
        return _("Go on anyway")
    if now.by_player:
        return _("Done")
    if now.stage.rules or now.window.aside:
        return _("Back to the game")
    if shown.has_next_page or shown.screen + 1 < shown.screens:
        return _("Next")
    order = steps(now.game)
    if now.step == order[-1]:
        return ""
    if now.step.phase == "scores":
        return _("Next round")
    labels = {
        "guesses": _("Guesses"),
        "counts": _("Counts"),
        "hands": _("Hands up"),
        "reveal": _("Reveal"),
        "results": _("Results"),
    }
    return labels.get(order[order.index(now.step) + 1].phase, _("Next"))
