"""The league, as the room sees it: how it has moved, the group's colors, and the overall winner."""

from dataclasses import replace

from truehue.audience import ending, paging, podium, scores
from truehue.audience.scene import Scene
from truehue.audience.showing import BuildUp, Card, Cards, Chart, Showing, Spotlight
from truehue.results import league_views as views
from truehue.results.league import Season, result_of
from truehue.results.outcomes import Scored
from truehue.rules.tally import Standing
from truehue.text import listing, shortened
from truehue.words import _

_SECONDS = 1.3
_MOST_BARS = 12
_MOST_COLORS = 12


def with_this_game(scene: Scene, earlier: Season) -> Season:
    """The season, with the game on the wall as it stands."""
    scored = Scored(replace(scene.scored.game, players=scene.with_whole_names))
    return replace(earlier, games=(*earlier.games, result_of(scored)))


def standings(earlier: Season, season: Season) -> Showing:
    entrants = views.the_first(views.contenders(season), _MOST_BARS)
    title, picture = _what_changed(earlier, season), views.bars(entrants)
    sentence = (views.who_reads_best(season) if season.tables else "") or _(
        "The league, after {games}", games=views.game_count(len(season.games))
    )
    if not entrants:
        return Showing("", "", Spotlight(title, below=sentence))
    last = len(season.games) - 1
    before = [Standing(each.name, each.points - each.by_game.get(last, 0), 0) for each in entrants]
    growth = scores.growth(
        sorted(before, key=lambda each: -each.points), [each.standing for each in entrants], picture
    )
    build_up = BuildUp(_SECONDS, _("The league"))
    return Showing(
        title, sentence, Chart(picture, growth=growth), views.how_points_are_got(season), build_up=build_up
    )


def _what_changed(earlier: Season, season: Season) -> str:
    names = views.leaders(season, 30)
    if not any(game.players for game in earlier.games):
        return views.lead(season, 30)
    if _leaders(season) == _leaders(earlier):
        return _("Still in the lead: {names}", names=names)
    return _("Now in the lead: {names}", names=names)


def _leaders(season: Season) -> set[str]:
    return {each.name for each in season.tables or season.players if each.rank == 1}


def poster(season: Season, page: int) -> Showing:
    cards = [
        Card(
            shortened(each.subject, 50),
            text=listing([color.name for color in each.colors], 24),
            colors=each.colors,
        )
        for each in season.colors
    ]
    title = _("How we see the world")
    return paging.paged(
        paging.evenly(cards, _MOST_COLORS),
        page,
        lambda some: ending.appearing(title, some, lambda timed: Cards(timed, "columns")),
    )


def crowning(scene: Scene, season: Season) -> Showing:
    title = _("The overall winner: {names}", names=views.leaders(season))
    sentence = _("The overall winner, after {games}", games=views.game_count(len(season.games)))
    ranking = [each.standing for each in views.contenders(season)]
    return (
        podium.of_the_league(scene.game, title, sentence, ranking)
        if ranking
        else Showing("", "", Spotlight(title))
    )
