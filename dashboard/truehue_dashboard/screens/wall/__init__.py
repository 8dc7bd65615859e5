"""The projected screens. Each is a pure function from a Scene to a Slide; this puts the frame around it."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from truehue.charts import measure
from truehue.game.seating import group_label
from truehue.game.steps import BOARDS, Phase
from truehue.text import counted, isolated, shortened
from truehue_dashboard.components.markup import Child, Html, button, tag
from truehue_dashboard.components.slide import Body, Slide, action, body_area, heading, pager
from truehue_dashboard.keys import cursor
from truehue_dashboard.screens.wall import entry, prompt, removal, results, reveal, rules, scores, seating
from truehue_dashboard.screens.wall.scene import Scene

_SLIDES: Mapping[Phase, Callable[[Scene], Slide]] = {
    "seating": seating.slide,
    "removal": removal.slide,
    "prompt": prompt.slide,
    **dict.fromkeys(BOARDS, entry.slide),
    "reveal": reveal.slide,
    "scores": scores.slide,
}
_MOST_DOTS = 23
_DOT = 30
_AWAY = "truehue is not answering. Keep typing: your keys will arrive when it is started again."


def _current(scene: Scene) -> tuple[Slide, Body, Child]:
    """The slide, its body, and with the results their tabs."""
    view, tabs = scene.view, None
    if view.panel == "rules":
        slide = rules.slide(scene)
    elif view.step.phase != "results":
        slide = _SLIDES[view.step.phase](scene)
    else:
        slides = results.slides(scene)
        page = min(view.page, len(slides) - 1)
        tab, slide = slides[page]
        starts = {name: index for index, (name, _) in reversed(list(enumerate(slides)))}
        tabs = [
            button("", "page", index, name, aria_current="page" if name == tab else None)
            for name, index in sorted(starts.items(), key=lambda start: start[1])
        ]
        onward = "" if page == len(slides) - 1 else "Next"
        ways_out = (action("Export", "panel", "export"), action("Play again", "panel", "again"))
        buttons = slide.buttons if view.table else (*slide.buttons, *ways_out)
        slide = replace(slide, onward=onward, buttons=buttons, status=f"{page + 1} / {len(slides)}")
        body = slide.body(body_area(slide.title, slide.sentence, scene.width))
        return slide, replace(body, page=page, pages=len(slides)), tabs
    return slide, slide.body(body_area(slide.title, slide.sentence, scene.width)), tabs


def pages(scene: Scene) -> int:
    if scene.view.panel == "rules":
        return scene.view.page + 1
    return len(results.slides(scene)) if scene.view.step.phase == "results" else _current(scene)[1].pages


def html(scene: Scene, failure: str = "") -> Html:
    """`failure` says why the last keys could not be saved."""
    view, (slide, body, tabs) = scene.view, _current(scene)
    key = f"{view.step} {view.panel == 'rules'} {view.table} {body.page} {view.everyone} {view.by_player}"
    editing = view.draft is not None and view.step.phase != "prompt"
    field = prompt.field(scene, f"Type the {scene.game.words.prompt}, and press Enter") if editing else None
    top = (tag("nav.line.tabs.grow", tabs, aria_label="Results"),) if tabs else _kicker(scene)
    notice = failure or view.notice
    status: Child = None if notice and not tabs else tag("span.muted", slide.status)
    hint = tag("span", shortened(notice or slide.hint, 260 if failure else 170))
    turning = None if tabs else (_ways_out(scene), pager(body), _way_back(scene))
    if tabs and not (notice or slide.hint):
        status = (_dots(scene), status)
    return Html(
        tag("div.line.top", top)
        + tag("div", heading(slide, scene.width, key, field))
        + tag(f"div.body.{slide.look}", body.html, data_key=key)
        + tag(
            "div.line.hint",
            tag("p.grow.notice" if notice else "p.grow", hint, role="status"),
            status,
            turning,
        )
        + tag("footer.line", _footer(scene, slide, failed=bool(failure)))
        + tag("p.away-note", _AWAY, role="alert")
    )


def _ways_out(scene: Scene) -> Child:
    """From what has just gone wrong."""
    game, view = scene.game, scene.view
    buttons = []
    if view.late:
        buttons.append(("late", f"Enter {counted(len(view.late), 'key')} from earlier"))
    if scene.can_redo:
        buttons.append(("redo", "Redo"))
    if view.step.phase in BOARDS and not view.by_player:
        group = cursor.near(game, view).group
        if any(scene.round.entry(player).is_played for player in game.groups[group]):
            buttons.append(("clear", f"Clear {shortened(group_label(game, group), 16)}".strip()))
    return [button(".action.small", what, "", label) for what, label in buttons]


def _way_back(scene: Scene) -> Html | None:
    """From a correction to an old round, back to where the game stands."""
    game, view = scene.game, scene.view
    if view.step.phase not in BOARDS or view.step.round not in view.revealed or view.by_player:
        return None
    ahead = next((number for number in game.rounds if number not in view.revealed), None)
    if ahead is None:
        return button(".action.small", "results", "", "To the results")
    return button(".action.small", "round", ahead, f"To round {ahead}")


def _kicker(scene: Scene) -> Child:
    game, number = scene.game, scene.view.step.round
    parts = [game.words.game, isolated(game.title)]
    if number:
        reader = game.reader(scene.round)
        word = f"After {game.words.round}" if scene.view.step.phase == "scores" else game.words.round.title()
        named = scene.view.step.phase != "prompt" or scene.round.prompt
        parts = [
            f"{word} {number} of {max(game.rounds)}",
            (game.category(scene.round) or "") if scene.round.prompt else "",
            f"{game.words.turn} {isolated(reader.name)}" if reader and named else "",
        ]
    space = scene.width - 56 - _DOT * (min(len(game.rounds), _MOST_DOTS) + 1)
    parts = list(filter(None, parts[:1] if scene.view.step.phase == "scores" else parts))
    while len(parts) > 1 and measure.width(" · ".join(parts), 20) > space:
        parts.pop()
    return tag("p.grow", " · ".join(parts)), _dots(scene)


def _dots(scene: Scene) -> Html:
    """Any round is one click away. In a very long game, those around this one are."""
    view, numbers, most = scene.view, list(scene.game.rounds), _MOST_DOTS
    here = numbers.index(view.step.round) if view.step.round else 0
    start = max(0, min(here - most // 2, len(numbers) - most))
    dots = [
        button(
            ".dot.seen" if number in view.revealed else ".dot",
            "round",
            number,
            str(number),
            aria_label=f"Round {number}",
            aria_current="step" if number == view.step.round else None,
        )
        for number in numbers[start : start + most]
    ]
    if view.step.phase != "results":
        dots.append(button(".dot", "results", "", "★", aria_label="Results", title="Results"))
    return tag("nav.line.dots", dots, aria_label="Rounds")


def _footer(scene: Scene, slide: Slide, *, failed: bool) -> Child:
    view = scene.view
    onward = "Go on anyway" if view.asked == "next" else slide.onward
    shared = (
        action("Change…", "panel", "change"),
        button(
            ".action",
            "help",
            "",
            "How to play" if view.step.phase == "seating" else "?",
            aria_label="How to play",
        ),
        # While nothing can be saved, the way out must not wait in the queue.
        tag("a.action", "Home", href="?screen=home", target="_self") if failed else action("Home", "home"),
    )
    return (
        action("← Back", "back"),
        None if view.panel == "rules" else (action("Undo", "undo"), slide.buttons),
        tag("span.grow"),
        None if view.panel == "rules" else shared,
        button(".action.main", "next", "", f"{onward} →", data_key="next")
        if onward
        else tag("span.action.end", "The end"),
    )
