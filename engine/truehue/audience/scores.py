"""The running scores: who is ahead, what has changed, and who can still win."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from truehue.audience import paging, teams
from truehue.audience.scene import Scene
from truehue.audience.showing import BuildUp, Chart, Growth, Pose, Showing
from truehue.game.model import Game
from truehue.results import running, sentences
from truehue.results.outcomes import Table, table_of, top_ranked
from truehue.results.pictures import PALE, Bar, Part, Picture
from truehue.rules.tally import Standing, share
from truehue.text import listing
from truehue.words import _, ngettext

_MOST_ALONE = 12  # past so many, those who scored in the same rounds share a bar
_MOST_SHARED = 9
_MOST_ALL_NAMED = 40
_LONGEST_LABEL = 56
_ALL_LABELS = 200
_MOST_NAMED = 3
_GROWS_AT, _SECONDS = 0.4, 1.3

Level = Sequence[Standing]


def chart(scene: Scene, table: Table, shown: Sequence[Standing], title: str, sentence: str) -> Showing:
    game = scene.game
    rows = _rows(table, shown, names_all=scene.stage.all_scores or len(shown) <= _MOST_ALL_NAMED)
    pages_of = _MOST_ALONE
    if any(len(row) > 1 or paging.letters(row[0].name) > paging.LONG_LABEL for row in rows):
        pages_of = _MOST_SHARED

    def page(some: Sequence[Level]) -> Showing:
        bars = running.points(game, replace(table, ranking=tuple(row[0] for row in some))).bars
        room = max(_LONGEST_LABEL, _ALL_LABELS // len(some))
        labels = [listing([teams.label(game, each.name) for each in row], room) for row in some]
        named = tuple(replace(bar, label=label) for bar, label in zip(bars, labels, strict=True))
        unnamed = _unnamed(table, shown)[: max(0, _MOST_SHARED - len(some))] if some[-1] is rows[-1] else []
        picture = Picture((*named, *unnamed), _span(scene, table))
        if scene.stage.step.phase != "scores":
            return Showing(title, sentence, Chart(picture))
        body = Chart(picture, growth=_growth(game, table, some, picture))
        return Showing(title, sentence, body, build_up=BuildUp(_SECONDS, _("The scores")))

    pages = [rows[start : start + pages_of] for start in range(0, len(rows), pages_of)]
    return paging.paged(pages, scene.stage.page, page)


def _rows(table: Table, shown: Sequence[Standing], *, names_all: bool) -> list[Level]:
    """Group the standings into bars. With `names_all`, a bar has no more than its label can name."""
    if len(shown) <= _MOST_ALONE or shown[0].possible is not None:
        return [[standing] for standing in shown]
    alike: dict[tuple[int, ...], list[list[Standing]]] = {}
    for standing in shown:
        gains = tuple(outcome.points[standing.name] for outcome in table.outcomes.values())
        rows = alike.setdefault(gains, [[]])
        if (
            names_all
            and rows[-1]
            and sum(len(each.name) + 2 for each in (*rows[-1], standing)) > _LONGEST_LABEL
        ):
            rows.append([])
        rows[-1].append(standing)
    return [row for rows in alike.values() for row in rows]


def _unnamed(table: Table, shown: Sequence[Standing]) -> list[Bar]:
    """In a big room, how many are behind those whom Kind lets the wall name. No bar is for no points."""
    if len(table.ranking) <= _MOST_ALONE or table.ranking[0].possible is not None:
        return []
    behind = Counter(standing.points for standing in table.ranking[len(shown) :] if standing.points)
    return [
        Bar(sentences.player_count(count), (Part(points, PALE),), str(points))
        for points, count in behind.items()
    ]


def rounds_left(game: Game, table: Table) -> int:
    return len(game.rounds.keys() - table.outcomes.keys())


def _span(scene: Scene, table: Table) -> float:
    """The length of the chart's axis, which leaves the leader room to grow."""
    best = table.ranking[0]
    if best.possible is not None:
        return 1
    to_go = 0 if scene.stage.step.phase == "results" else rounds_left(scene.game, table)
    return best.points + min(3, to_go * scene.game.rules.most_points)


def before_the_last_round(game: Game, table: Table) -> Table:
    return table_of(game, table.name, table.players, dict(list(table.outcomes.items())[:-1]))


def _growth(game: Game, table: Table, rows: Sequence[Level], picture: Picture) -> Growth:
    earlier = before_the_last_round(game, table).ranking
    places = {standing.name: place for place, standing in enumerate(earlier)}
    before = [earlier[places[row[0].name]] for row in rows]
    order = sorted(before, key=lambda standing: places[standing.name])
    lengths = tuple(was.points / (row[0].possible or 1) for was, row in zip(before, rows, strict=True))
    notes = tuple(str(was.points) for was in before)
    grown = tuple(sum(part.value for part in bar.parts) for bar in picture.bars)
    totals = tuple(str(row[0].points) for row in rows)
    # The unnamed bars below stay as they are.
    rest = tuple(bar.note for bar in picture.bars[len(rows) :])
    slots = (*map(order.index, before), *range(len(rows), len(picture.bars)))
    at_first = Pose(0, (*lengths, *grown[len(rows) :]), (*notes, *rest))
    return Growth(slots, (at_first, Pose(_GROWS_AT, grown, (*totals, *rest))))


def what_changed(game: Game, table: Table) -> str:
    lead, leaders = sentences.lead(game, table), top_ranked(table.ranking)
    if len(table.outcomes) < 2 or not lead.stress:
        return lead.text
    before, names = top_ranked(before_the_last_round(game, table).ranking), lead.stress
    if set(before) == set(leaders):
        return ngettext("{names} keeps the lead", "{names} keep the lead", len(leaders), names=names)
    if len(leaders) > 1:
        return _("{names} now share the lead", names=names)
    return (
        _("{name} pulls ahead", name=names)
        if leaders[0] in before
        else _("{name} takes the lead", name=names)
    )


def who_can_still_win(game: Game, table: Table, *, may_name: bool) -> str:
    """Say who would reach the leaders by scoring in every round left, while they do not."""
    left = [round for number, round in game.rounds.items() if number not in table.outcomes]
    members = game.groups if teams.has_teams(game) else {player.name: (player,) for player in table.players}

    def within_reach(standing: Standing) -> int:
        present = (sum(not round.entry(player).away for player in members[standing.name]) for round in left)
        if standing.possible is not None:
            return sum(count for count in present if count >= 2)
        return sum(present) * game.rules.most_points

    def merit(standing: Standing, gained: int) -> Fraction:
        if standing.possible is None:
            return Fraction(standing.points + gained)
        return share(standing.points + gained, standing.possible + within_reach(standing))

    to_reach = max(merit(standing, 0) for standing in table.ranking)
    behind = [standing for standing in table.ranking if standing.rank > 1]
    chasing = [teams.label(game, each.name) for each in behind if merit(each, within_reach(each)) >= to_reach]
    if len(chasing) == len(behind):
        return _("Everybody can still win.")
    if not chasing:
        return _("Nobody else can catch up.")
    if may_name and len(chasing) <= _MOST_NAMED:
        return ngettext(
            "{names} can still catch up.", "{names} can still catch up.", len(chasing), names=listing(chasing)
        )
    return ngettext("{count} other can still catch up.", "{count} others can still catch up.", len(chasing))
