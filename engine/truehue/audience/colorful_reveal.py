"""A category's reveal: the cards turn, the bars grow, and the verdict takes the wall."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from truehue.audience import boards, paging, turning
from truehue.audience.scene import SMALL_ROOM, Scene
from truehue.audience.showing import Card, Cards, Chart, Showing, Side, Split, Tile, Words
from truehue.game.records import Player
from truehue.results import pictures, sentences
from truehue.results.findings.ties import winners_had
from truehue.results.outcomes import Outcome, Table, headcount, laid, top_ranked
from truehue.results.pictures import Bar, Part, Picture
from truehue.results.running import matched_by_team
from truehue.results.sentences import Sentence
from truehue.rules.palette import Color
from truehue.rules.tally import Tally
from truehue.text import isolated, listing
from truehue.words import _, ngettext, number

_MOST_TILES = 60
_LONGEST_IN_A_TITLE = 36
_MOST_SIDES = 5
_FEWEST_BARS = 5
NIGHT = Color("", "#26252B", "")


def of_a_table(scene: Scene, table: Table) -> Showing:
    game, outcome = scene.game, table.outcomes[scene.round.number]
    showing, times = _counted(scene, table.players, outcome.tally)
    assert isinstance(showing.body, Chart)
    chart = showing.body
    if game.has_teams:
        showing = replace(showing, sentence=f"{showing.sentence} {_team_points(outcome)}")
    elif outcome.tally.verdict == "tie":
        chart = replace(chart, split=_split(scene, table, outcome))
        showing = replace(
            showing, sentence="", flood=tuple(side.color for side in chart.split.sides) if chart.split else ()
        )
    else:
        showing = replace(showing, sentence=f"{showing.sentence} {_points(outcome.tally)}".strip())
    if len(table.players) > _MOST_TILES:
        return replace(showing, body=chart)

    def tile_of(player: Player) -> Tile:
        tile = boards.face_up(game, player.id, player.name, outcome.round.entry(player))
        scores = _scores(scene, outcome, player)
        badge = "+1" if scores and not game.has_teams else ""
        is_muted = not scores and any(outcome.points.values())
        return replace(tile, badge=badge, is_muted=is_muted, at=times.get(player.name))

    board, page = boards.of_players(
        game,
        game.groups if game.has_teams else {None: table.players},
        tile_of,
        space=paging.BESIDE_A_CHART,
        status_of=lambda team: f"+{outcome.points[team]}",
        page=scene.stage.page,
    )
    return replace(showing, body=replace(chart, beside=board), page=page, pages=len(board.page_starts))


def of_all_tables(scene: Scene, cards: Sequence[Card]) -> Showing:
    """The reveal at tables: the room's colors are counted, and each table's verdict turns."""
    showing = _counted(scene, scene.game.players, scene.scored.room[scene.round.number])[0]
    assert isinstance(showing.body, Chart)
    if showing.build_up:
        times = turning.one_by_one(len(cards), showing.build_up.seconds)
        cards = [replace(card, at=at) for card, at in zip(cards, times, strict=True)]
    turned = Cards(tuple(cards))
    sentence = _("{of_the_room} Each table scores on its own.", of_the_room=showing.sentence)
    return replace(showing, sentence=sentence, body=replace(showing.body, beside=turned))


def table_card(scene: Scene, table: Table) -> Card:
    tally = table.outcomes[scene.round.number].tally
    if not tally.leaders:
        return Card(_("No match") if tally.counts else _("No verdict"))
    names, players = listing(tally.leaders, 24), headcount(scene.game, scene.round, table.players)
    text = _("a tie") if tally.verdict == "tie" else sentences.out_of(tally.top, players)
    return Card(Sentence(names, names), text=text, colors=pictures.leading_colors(scene.game, tally))


def _counted(scene: Scene, players: Sequence[Player], tally: Tally) -> tuple[Showing, dict[str, float]]:
    """The chart and its verdict, and when each player's card turns."""
    game, cards = scene.game, laid(scene.game, scene.round, players)
    lie_face_up = len(game.players) <= SMALL_ROOM and not scene.stage.secret
    turns = turning.turn(list(cards.values()), tally, scene.round.number, are_known=lie_face_up)
    showing = _verdict(scene, tally, len(cards), turns, _("Here come the cards…"), are_known=lie_face_up)
    return showing, {} if lie_face_up else dict(zip(cards, turns.times, strict=True))


def of_hands(scene: Scene, tally: Tally) -> Showing:
    turns, hands = turning.of_hands(tally, scene.round.number), sum(tally.counts.values())
    showing = _verdict(scene, tally, hands, turns, _("Here come the hands…"), are_known=False)
    assert isinstance(showing.body, Chart)
    colors = pictures.leading_colors(scene.game, tally)
    if tally.verdict == "tie":
        split = Split(tuple(Side(color, number(tally.top)) for color in colors), _("A tie: nobody scores."))
        return replace(showing, sentence="", flood=colors, body=replace(showing.body, split=split))
    points = _("If you chose it, give yourself a point!") if tally.verdict == "majority" else _points(tally)
    return replace(showing, sentence=f"{showing.sentence} {points}")


def _verdict(
    scene: Scene, tally: Tally, players: int, turns: turning.Turning, opening: str, *, are_known: bool
) -> Showing:
    game = scene.game
    picture = paging.on_one_page(pictures.category(game, tally, players))
    padded = None if are_known else _padded_to_hide_the_result(scene, picture, players)
    growth = turns.growth(padded or picture, [color.name for color in game.palette])
    chart = Chart(picture, growth=growth, padded=padded)
    has_a_color = tally.verdict in ("majority", "unanimous")
    lead, title = _title(scene, tally)
    return Showing(
        title,
        _strength(tally, players),
        chart,
        lead=lead,
        flood=pictures.leading_colors(game, tally)[:1] if has_a_color else (NIGHT,),
        build_up=turns.build_up(scene.heading, opening, tally) if players else None,
        confetti=game.palette if tally.verdict == "unanimous" else (),
    )


def _padded_to_hide_the_result(scene: Scene, picture: Picture, players: int) -> Picture:
    """Add empty bars, since a single bar or the line at half would give the result away."""
    game, played = scene.game, {bar.label for bar in picture.bars}
    others = [color for color in game.in_play if color.name not in played]
    Random(scene.round.number).shuffle(others)
    empty = [
        Bar(color.name, (Part(0, color.hex),), "0") for color in others[: max(0, _FEWEST_BARS - len(played))]
    ]
    return replace(picture, bars=(*picture.bars, *empty), span=players if picture.full > players / 2 else 0)


def _title(scene: Scene, tally: Tally) -> tuple[str, str]:
    """The line above the title, and the title. A long subject does not fit into a sentence."""
    subject, colors = scene.round.prompt or "", listing(tally.leaders, 60)
    if not tally.leaders:
        return scene.heading, _("No two alike!") if tally.counts else _("Nobody played this round")
    if not 0 < len(subject) <= _LONGEST_IN_A_TITLE:
        return scene.heading, _("A tie!") if tally.verdict == "tie" else _("It is {color}", color=colors)
    if tally.verdict != "tie":
        return "", _("{subject} is {color}", subject=isolated(subject), color=colors)
    if scene.stage.table:
        return "", _("{subject} splits the table", subject=isolated(subject))
    return "", _("{subject} splits the room", subject=isolated(subject))


def _strength(tally: Tally, players: int) -> str:
    if tally.verdict == "no_match":
        return _("No color was chosen twice.") if tally.counts else ""
    if tally.verdict == "unanimous":
        return _("Everybody agrees!")
    if tally.verdict == "tie":
        return _("{colors} tie with {top} each.", colors=listing(tally.leaders, 60), top=number(tally.top))
    close = [color for color, count in tally.counts.items() if count == tally.top - 1 and count > 1]
    count = _("{top} of {players}.", top=number(tally.top), players=number(players))
    if close:
        ahead = listing(close, 30)
        count = _(
            "{top} of {players}, one ahead of {color}.",
            top=number(tally.top),
            players=number(players),
            color=ahead,
        )
    return f"{count} {pictures.strength(tally, players)}"


def _points(tally: Tally) -> str:
    if tally.leaders:
        return _("A point each!")
    return _("Nobody scores.") if tally.counts else ""


def _scores(scene: Scene, outcome: Outcome, player: Player) -> bool:
    if not scene.game.has_teams:
        return outcome.points[player.name] > 0
    team = player.group or ""
    cards = laid(scene.game, outcome.round, scene.game.groups[team])
    return outcome.points[team] > 0 and matched_by_team(scene.game, outcome, team) in cards.get(
        player.name, ()
    )


def _team_points(outcome: Outcome) -> str:
    return _("Teams score their own matches.") if any(outcome.points.values()) else _("No team has a match.")


def _split(scene: Scene, table: Table, outcome: Outcome) -> Split:
    tally, cards = outcome.tally, laid(scene.game, outcome.round, table.players)
    colors = pictures.leading_colors(scene.game, tally)

    def side(color: Color) -> Side:
        names = [name for name, own in cards.items() if color.name in own]
        has_room = len(colors) <= _MOST_SIDES and len(table.players) <= _MOST_TILES
        return Side(color, number(tally.top), listing(names, 240 // len(colors)) if has_room else "")

    lost = sum(not set(own).isdisjoint(tally.leaders) for own in cards.values())
    return Split(tuple(map(side, colors)), _cost(scene, table, outcome, lost))


def _cost(scene: Scene, table: Table, outcome: Outcome, lost: int) -> Words:
    verdict = _("A tie: nobody scores.")
    cost = ngettext(
        "{count} player was one card from a point.", "{count} players were one card from a point.", lost
    )
    for color in outcome.tally.leaders if len(table.outcomes) > 1 else ():
        leaders = winners_had(scene.scored, table, outcome, color)
        if len(leaders) <= 2 and set(leaders) != set(top_ranked(table.ranking)):
            cost = _(
                "One more {color}, and {names} would lead.", color=isolated(color), names=listing(leaders)
            )
            break
    return Sentence(f"{verdict} {cost}", verdict)
