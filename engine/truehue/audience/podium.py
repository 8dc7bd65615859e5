"""The podium: the three best totals of players, teams or tables, built up from the lowest step."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from truehue.audience import naming
from truehue.audience.naming import Level
from truehue.audience.scene import Scene
from truehue.audience.showing import BuildUp, Names, Place, Podium, Showing
from truehue.game.model import Game
from truehue.game.seating import group_color
from truehue.results import sentences
from truehue.results.outcomes import Table
from truehue.rules.palette import STANDARD
from truehue.rules.tally import Standing
from truehue.text import listing, shortened
from truehue.words import _

_STEPS = 3
_FIRST_STEP_AT, _STEP_SECONDS, _DRUMROLL_SECONDS = 0.5, 1.3, 2.0
_LONGEST_NAME = 22
_LETTERS_ALONE, _LETTERS_ON_TOP, _LETTERS_BELOW = 420, 150, 100
_LETTERS_OF_MEMBERS = 70
_PURPLE = STANDARD[7]


def of_a_table(scene: Scene, table: Table) -> Showing:
    """The podium of a table's players, or of the teams."""
    game, ranking = scene.game, table.in_the_room
    title = sentences.at_table(game, table, sentences.winners(game, table, is_kind=scene.is_kind).text)
    if game.has_teams:
        places = _places_of_groups(game, ranking)
    elif scene.is_kind:
        places = _kind_places(game, ranking)
    else:
        places = _places(_steps(ranking), str)
    sentence = sentences.how_they_won(game, table)
    if scene.hides_points:
        places, sentence = [replace(place, total="") for place in places], ""
    can_be_settled = len(table.winners) > 1 and len(table.players) > 2  # two players are always level
    showing = _built_up(game, title, sentence, places, can_be_settled)
    return replace(showing, has_all_scores=True)


def of_the_tables(scene: Scene) -> Showing:
    game, ranking = scene.game, scene.scored.table_ranking
    places = _places_of_groups(game, ranking)
    is_level = len(naming.levels(ranking)[0]) > 1
    return _built_up(
        game, sentences.winning_tables(scene.scored), game.rules.how_tables_rank(), places, is_level
    )


def of_the_league(game: Game, title: str, sentence: str, ranking: Sequence[Standing]) -> Showing:
    return _built_up(game, title, sentence, _places(_honors(ranking), str), can_be_settled=False)


def _honors(ranking: Sequence[Standing]) -> list[Level]:
    """The three best totals. No points are no honor, unless nobody has any."""
    first, *lower = naming.levels(ranking)[:_STEPS]
    return [first, *(level for level in lower if level[0].points)]


def _steps(ranking: Sequence[Standing]) -> list[Level]:
    """The honors, and a step for the last one if nobody else would be left off."""
    steps = _honors(ranking)
    return [*steps, [ranking[-1]]] if sum(map(len, steps)) == len(ranking) - 1 else steps


def _kind_places(game: Game, ranking: Sequence[Standing]) -> list[Place]:
    """With Kind, the lowest total has no step. Where votes are secret only the winners have one."""
    first, *lower = _honors(ranking)
    above_the_last = [level for level in lower if level[0].rank < ranking[-1].rank]
    steps = naming.with_others_left([first, *([] if game.hides_points else above_the_last)], len(ranking))
    places = _places(steps or [first], str)
    if not steps:  # so many have won that their names would tell who has not
        return [replace(places[0], names=Names(sentences.player_count(len(first))))]
    return places


def _names(names: Sequence[str], letters: int) -> Names:
    short = [shortened(name, _LONGEST_NAME) for name in names]
    text = listing(short, letters)
    return Names(text, tuple(name for name in short if name in text))


def _places(steps: Sequence[Level], label: Callable[[str], str]) -> list[Place]:
    ordinals = (_("1st"), _("2nd"), _("3rd"), _("4th"))
    places = []
    for step, level in enumerate(steps):
        room = _LETTERS_BELOW if step else _LETTERS_ON_TOP if len(steps) > 1 else _LETTERS_ALONE
        names = _names([label(standing.name) for standing in level], room)
        places.append(Place(ordinals[step], names, sentences.total(level[0])))
    return places


def _places_of_groups(game: Game, ranking: Sequence[Standing]) -> list[Place]:
    """The steps of teams or tables. One that has a step to itself stands there with its members."""
    steps = _honors(ranking)

    def with_members(place: Place, level: Level) -> Place:
        if len(level) > 1:
            return place
        members = _names([player.name for player in game.groups[level[0].name]], _LETTERS_OF_MEMBERS)
        return replace(place, members=members, color=group_color(game, level[0].name))

    return list(map(with_members, _places(steps, lambda group: group_color(game, group).name), steps))


def _built_up(
    game: Game, title: str, sentence: str, places: Sequence[Place], can_be_settled: bool
) -> Showing:
    lower_seconds = (len(places) - 1) * _STEP_SECONDS
    seconds = round(lower_seconds + _DRUMROLL_SECONDS, 1)
    lower_times = (
        round(lower_seconds - step * _STEP_SECONDS + _FIRST_STEP_AT, 1) for step in range(1, len(places))
    )
    timed = (replace(place, at=at) for place, at in zip(places, (seconds, *lower_times), strict=True))
    captions = ((lower_seconds + 0.2, _("And first place goes to…")),)
    return Showing(
        title,
        sentence,
        Podium(tuple(timed)),
        flood=(_PURPLE,),
        build_up=BuildUp(seconds, _("The podium"), captions, "fanfare"),
        confetti=tuple(color for color in game.palette if color.hex != _PURPLE.hex),
        offers_one_more=can_be_settled,
        advice=_("Level at the top. One more round?") if can_be_settled else "",
    )
