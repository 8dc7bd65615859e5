"""A show of hands, as the room sees it."""

from dataclasses import replace

from truehue.audience import colorful_reveal
from truehue.audience.colorful import ColorfulShow
from truehue.audience.show import Lines, Screen
from truehue.audience.showing import BuildUp, Hands, Prompt, Showing, Spotlight
from truehue.results import room_titles, running, sentences
from truehue.results.outcomes import Table
from truehue.results.pictures import leading_colors
from truehue.results.sentences import Sentence
from truehue.words import _, ngettext, number, percent, pgettext

_DRUMROLL = 2.5  # seconds
_MOST_STRIPES = 12


class HandsShow(ColorfulShow):
    @property
    def room(self) -> Table:
        return self.scene.scored.tables[0]

    def how_to_play(self) -> tuple[str, Lines]:
        return _("Pick the color that the group picks."), [
            (pgettext("a step of the rules", "Choose"), self.way.rule(self.cue)),
            (
                pgettext("a step of the rules", "Score"),
                _("Whoever chose the most-chosen color gets 1 point. A tie for it scores nothing."),
            ),
            (
                pgettext("a step of the rules", "Win"),
                _("Most points wins. If every subject is unanimous, you all win together."),
            ),
            (_("House rule"), _("Keep your own score, on your fingers. A color may be chosen again.")),
        ]

    def prompt(self) -> Showing:
        if self.scene.round.prompt or self.scene.round.cards:
            return super().prompt()
        return Showing(
            "", "", Prompt(_("Who has a subject?"), colors=self.game.in_play, timer=self.stage.timer)
        )

    def board(self) -> Showing:
        game, called = self.game, self.scene.called
        sentence: Sentence | str = _("Raise your hand when your color is called.")
        if called is not None:
            name = game.palette[called].name
            sentence = Sentence(_("Hands up for {color}!", color=name), name)
        notes = tuple(self._note(color) for color in range(len(game.palette)))
        return Showing(
            self.scene.heading,
            sentence,
            Hands(game.palette, notes, game.removed, called),
            self.way.board(self.cue),
        )

    def _note(self, color: int) -> str:
        """What stands on a color: its count, or only a tick where that would give the verdict away."""
        scene, glimpse = self.scene, self.scene.glimpse
        count = scene.round.hands.get(color, 0)
        if glimpse and color == scene.called:
            return number(count)
        if not count:
            return ""
        is_revealed = scene.round.number in self.stage.revealed
        return number(count) if glimpse and (scene.is_desk or glimpse.shows_counts or is_revealed) else "✓"

    def reveal(self) -> list[Screen]:
        return [lambda: colorful_reveal.of_hands(self.scene, self.scene.scored.room[self.stage.step.round])]

    def table_scores(self, table: Table, to_go: str) -> Showing:
        score, picture = table.room_score, running.room_score(self.game, table)
        title = _("So far: {title}", title=room_titles.title(score))
        if table.cooperative:
            title = _("Everybody has agreed so far")
        sentence = _("{share} of our hands were for the top color.", share=percent(score))
        if goal := room_titles.next_title(score):
            picture = replace(picture, line=(float(goal[0]), goal[1]))
            next_one = _("Reach {share} for the next title.", share=percent(goal[0]))
            sentence = f"{sentence} {next_one}"
        return self.chart(title, f"{sentence} {to_go}", picture)

    def winners(self) -> Showing:
        """The last screen. Only the players know their scores, so the winners stand up."""
        room, game = self.room, self.game
        tallies = [outcome.tally for outcome in room.outcomes.values() if outcome.tally.leaders]
        to_beat = _(
            "Our score to beat: {share} of the hands for the top color.", share=percent(room.room_score)
        )
        body = Spotlight(room_titles.title(room.room_score), _("This room’s title"), to_beat)
        if room.cooperative:
            body = replace(
                body, below=_("Not one hand out of step"), banner=sentences.winners(game, room).text
            )
        elif won := sum(tally.verdict != "tie" for tally in tallies):
            banner = ngettext(
                "Stand up if you have {count} point!",
                "Stand up if you have {count} points! If nobody has, one fewer wins.",
                won,
            )
            body = replace(body, banner=banner)
        return Showing(
            "",
            "",
            body,
            flood=tuple(leading_colors(game, tally)[0] for tally in tallies[:_MOST_STRIPES]),
            build_up=BuildUp(_DRUMROLL, _("How alike do we think?"), sound="fanfare"),
            confetti=game.palette,
        )
