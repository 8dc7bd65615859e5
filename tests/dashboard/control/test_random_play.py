"""Any keys, clicks, undos, jumps and restarts, in every game, way and seating, leave a game that adds up.

TRUEHUE_STEPS=50000 makes the run that long.
"""

import os
import tempfile
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from random import Random

import pytest
from hypothesis import Phase, note, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from tests.dashboard.facilitator import Facilitator, words
from tests.rooms import new_room
from truehue.audience import for_the_room
from truehue.errors import InputError
from truehue.game.records import Settings
from truehue.game.setup import with_way
from truehue.game.steps import Step, steps
from truehue.results.drawings import Columns, Race
from truehue.storage.folder import Folder
from truehue_dashboard.control import commands as c

STEPS_IN_A_GAME = 100
GAMES = int(os.environ.get("TRUEHUE_STEPS", 1200)) // STEPS_IN_A_GAME
KEYS = "→→→←↑↓⌫⌫⏎⎋ rbgRmsnS012359=-,.?xo*+"
ONLY_THE_VIEW = {
    "Secret entry",
    "Show cards",
    "Hide cards",
    "Show counts",
    "Sound",
    "By player",
    "More to talk about",
}
ROOMS = [
    *(
        ("colorful", way, grouping)
        for way in ("cards", "slips", "paste", "scraps")
        for grouping in ("room", "tables", "teams")
    ),
    ("colorful", "hands", "room"),
    *(
        ("true-colors", way, grouping)
        for way in ("cards", "cup", "stars", "stars")
        for grouping in ("room", "tables")
    ),
]


def points_by_the_rulebook(game, round, table):
    """One round at one table, by player or by team. It shares no code with the engine's scoring."""
    played = {player: entry for player in table if not (entry := round.entry(player)).away}
    if game.settings.way == "stars":
        return {player.name: int(entry.right) for player, entry in played.items() if len(played) >= 3}
    if game.kind == "true-colors":
        return true_colors_points(played, game.settings.ties) if len(played) >= 3 else {}
    if game.settings.grouping != "teams":
        return colorful_points({player.name: entry.colors for player, entry in played.items()})
    points = {}
    for team in game.groups:
        hands = [entry.colors for player, entry in played.items() if player.group == team]
        largest = max(Counter(card for hand in hands for card in hand).values(), default=0)
        points[team] = largest if largest >= 2 else 0
    return points


def colorful_points(hands):
    if len(hands) >= 2 and len({tuple(sorted(hand)) for hand in hands.values()}) == 1:
        return dict.fromkeys(hands, 1)
    counts = Counter(card for hand in hands.values() for card in hand).most_common(2)
    (color, top), (_other, second) = [*counts, (None, 0), (None, 0)][:2]
    return {name: 1 for name, hand in hands.items() if color in hand and top >= 2 and top > second}


def true_colors_points(played, ties):
    counts = [entry.votes or 0 for entry in played.values()]
    most_is_shared = ties == "shared" or counts.count(max(counts)) == 1
    points = {}
    for player, entry in played.items():
        got = (
            "none" if not entry.votes else "most" if entry.votes == max(counts) and most_is_shared else "some"
        )
        points[player.name] = {"most": 3, "some": 1, "none": 3}[got] if entry.guess == got else 0
    return points


class Evening(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder, self.tabs = tempfile.TemporaryDirectory(), count()
        self.seen = set()  # the rounds that the room has watched being revealed
        self.offered = []

    def teardown(self):
        self.folder.cleanup()

    @initialize(seed=st.integers())
    def set_up(self, seed):
        """The seed also picks each key, since Hypothesis would press the same few again and again."""
        self.rng = rng = Random(seed)
        kind, way, grouping = rng.choice(ROOMS)
        chosen = Settings(
            grouping=grouping,
            double=kind == "colorful" and rng.random() < 0.3,
            ties=rng.choice(["shared", "nobody"]),
            reveal_each_round=rng.random() < 0.5,
            already_played=rng.random() < 0.3,
            kindness=rng.random() < 0.4,
        )
        players = 0 if way == "hands" else rng.choice([3, 5]) if grouping == "room" else 8
        self.begin(new_room(kind, players, rng.choice([2, 3, 4]), **vars(with_way(kind, chosen, way))))
        if rng.random() < 0.5:
            self.host.open_projector()

    def begin(self, game):
        self.host = Facilitator(Path(self.folder.name), game)

    @property
    def stored(self):
        """What `truehue score` and every export would read."""
        return Folder(Path(self.folder.name)).peek(self.host.handler.game_id)

    @rule(dice=st.integers())
    def do_something(self, dice):
        moves = {
            self.play_on: 7,
            self.press_a_key: 6,
            self.click: 5,
            self.give_a_card_or_a_guess: 2,
            self.undo_too_often: 1,
            self.change_the_game: 1,
            self.restart: 0.5,
            self.open_or_close_the_projector: 0.3,
        }
        self.rng.seed(f"{self.rng.random()} {dice}")
        (move,) = self.rng.choices(list(moves), list(moves.values()))
        note(f"# {move.__name__} at {self.host.step}")
        move()

    def play_on(self):
        """As it is meant: type the next table, or press Next."""
        rng, now = self.rng, self.host.now
        if now.step.phase == "hands" and not now.round.hands:
            self.host.type(f"b{rng.randint(8, 11)} g{rng.randint(8, 11)}")
        elif now.marks_stars and rng.random() < 0.7:
            self.host.type(f"{rng.randint(1, 4)}*{rng.randint(1, 4)}+>")
        elif self.host.screen.select("main .tile.open, .one-window .tile.open") and rng.random() < 0.8:
            keys = {"guesses": "msn", "counts": "0123"}.get(now.step.phase, ["m4 ", "s2 ", "s1 ", "n0 "])
            self.host.type("".join(rng.choices("rbg" if now.game.kind == "colorful" else keys, k=4)))
        else:
            self.host.type("→")

    def press_a_key(self):
        self.host.type(self.rng.choice(KEYS))

    def undo_too_often(self):
        was_on_the_wall = self.host.stage.step
        for _ in range(self.rng.randint(1, 6)):
            self.host.type("⌫")
        if self.host.handler.two_windows and was_on_the_wall in steps(self.host.game):
            assert self.host.stage.step == was_on_the_wall

    def click(self):
        """A click may come from a screen that has just gone, and an impatient one comes twice."""
        buttons = self.host.buttons
        controls = [button for button in buttons if not {"tile", "key"} & set(button.get("class", ()))]
        button = self.rng.choice(self.rng.choice([buttons, controls, controls, self.offered or buttons]))
        self.offered, before = buttons, self.stored
        is_typing = bool(self.host.screen.select("input:not([value=''])"))
        for _ in range(self.rng.choice([1, 2])):
            self.host.press(button)
        if words(button) in ONLY_THE_VIEW and not is_typing:
            assert self.stored == before

    def give_a_card_or_a_guess(self):
        """It goes to the outlined player, and to nobody else."""
        host = self.host
        now, outlined = host.now, host.screen.select_one(".tile[aria-current] .name")
        is_one_round = now.step.phase in ("entry", "guesses") and "By round" not in host.seen
        hides_a_zero = now.game.kind == "true-colors" and now.is_secret and not now.two_windows
        if not is_one_round or hides_a_zero or now.stage.rules or host.screen.select("input"):
            return
        host.type("k" if now.game.kind == "colorful" else "n")
        before, after = now.round, host.game.rounds[now.step.round]
        changed = [
            p.name for p in now.game.players if after.entry(p).is_played and after.entry(p) != before.entry(p)
        ]
        assert changed in ([], [outlined and words(outlined)])

    def change_the_game(self):
        game, rng = self.host.game, self.rng
        number = self.host.now.step.round or min(game.rounds)
        changes = [
            c.SkipRound(number),
            c.RestoreRound(rng.choice(list(game.all_rounds))),
            c.EndNow(),
            c.OneMoreRound(),
        ]
        if game.players:
            player = rng.choice(game.players)
            changes += [
                c.Leave(player.id, number - 1),
                c.ComeBack(player.id, number),
                c.SetAway(player.id, rng.choice(list(game.rounds)), rng.random() < 0.5),
                c.Remove(player.id),
                c.MovePlayer(player.id, rng.choice(list(game.groups))),
                *([c.Join("Newcomer", player.group)] if len(game.players) < 11 else ()),
            ]
        with suppress(InputError):
            self.host.do(rng.choice(changes), c.Reply(yes=True))

    def restart(self):
        """The program starts anew, and a new tab carries on with the same outline."""
        outline = self.host.screen.select(".tile[aria-current]")
        self.host = self.host.with_handler(
            folder=Folder(Path(self.folder.name)), window_id=f"tab {next(self.tabs)}"
        )
        assert self.host.screen.select(".tile[aria-current]") == outline

    def open_or_close_the_projector(self):
        self.host.close_projector() if self.host.handler.two_windows else self.host.open_projector()

    @invariant()
    def every_window_draws(self):
        assert "<h1" in self.host.html
        assert "met a fault" not in self.host.html
        assert "<button" not in self.host.projector

    @invariant()
    def every_revealed_round_counts(self):
        now, stored = self.host.now, self.stored
        self.seen = (self.seen | now.stage.revealed) & stored.all_rounds.keys()
        rounds = [round for number, round in stored.rounds.items() if number in self.seen]
        assert {round.number for round in rounds} <= {round.number for round in stored.played}
        if not (rounds and stored.players):
            return
        for name, table in stored.tables.items():
            totals = Counter()
            for round in rounds:
                totals.update(points_by_the_rulebook(stored, round, table))
            assert self.totals_on_the_wall(now, rounds[-1].number, name) == +totals

    def totals_on_the_wall(self, now, number, table):
        """As the running scores would show them now."""
        stage = replace(now.stage.at(Step("scores", number)), table=table, all_scores=True)
        totals = Counter()
        for page in range(for_the_room(now.game, stage).pages):
            totals.update(totals_in(for_the_room(now.game, replace(stage, page=page)).body))
        return +totals


def totals_in(chart):
    match chart.picture:
        case Race(runners=runners):
            return {runner.name: runner.totals[-1] for runner in runners}
        case Columns(marks=marks):
            return {mark.name: total for total in marks for mark in marks[total]}
    bars = zip(chart.picture.bars, chart.growth.steps[-1].counts, strict=True)
    return {bar.label.split("\u00a0")[-1]: int(total) for bar, total in bars}


TestEvenings = pytest.mark.slow(Evening.TestCase)
TestEvenings.settings = settings(
    max_examples=GAMES,
    stateful_step_count=STEPS_IN_A_GAME,
    phases=[Phase.generate],
    report_multiple_bugs=False,
)


def test_the_checks_hold_after_one_backspace_too_many():
    evening = Evening()
    evening.begin(new_room("colorful", 5, 5, already_played=True))
    for keys in ("→", "bbrgy→", "→→", "⌫"):
        evening.host.type(keys)
        evening.every_revealed_round_counts()
    assert evening.seen == {1}
    evening.teardown()
