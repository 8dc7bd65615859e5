"""Random events, undos and reopenings from two programs, against a stack of plain dicts."""

import tempfile
from copy import deepcopy
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from tests.games import colorful
from truehue.game.events import Entered, PlayersSet, PromptSet, RoundAdded, RoundSkipped
from truehue.game.records import Entry, Player
from truehue.game.stage import Stage
from truehue.storage.saved_game import SavedGame

programs, picks = st.integers(0, 1), st.integers(0, 99)


def pick(items, number):
    return list(items)[number % len(items)]


class SavedGameMachine(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.path = Path(self.folder.name, "game.truehue")
        self.programs = [
            SavedGame.create(self.path, colorful({"Ana": "?", "Bo": "?"}), Stage()),
            SavedGame(self.path),
        ]
        self.states = [{"names": {1: "Ana", 2: "Bo"}, "prompts": {1: None}, "cards": {}, "skipped": set()}]

    def record(self, program, *events):
        with self.programs[program].edit() as edit:
            edit.record(events)
        self.states.append(deepcopy(self.states[-1]))
        return self.states[-1]

    @rule(
        program=programs, cards=st.lists(st.tuples(picks, picks, st.integers(0, 14)), min_size=1, max_size=3)
    )
    def lay(self, program, cards):
        now = self.states[-1]
        laid = {
            (pick(now["prompts"], round), pick(now["names"], player)): color for round, player, color in cards
        }
        events = (Entered(round, {player: Entry((color,))}) for (round, player), color in laid.items())
        self.record(program, *events)["cards"].update(laid)

    @rule(program=programs, player=picks, name=st.text("abé王", min_size=1, max_size=4))
    def join_or_rename(self, program, player, name):
        id = player % (len(self.states[-1]["names"]) + 1) + 1
        self.record(program, PlayersSet((Player(id, name, id, place=id),)))["names"][id] = name

    @rule(program=programs, prompt=st.text(max_size=5))
    def add_round(self, program, prompt):
        number = len(self.states[-1]["prompts"]) + 1
        self.record(program, RoundAdded(number), PromptSet(number, prompt))["prompts"][number] = prompt

    @rule(program=programs, round=picks)
    def skip_or_bring_back(self, program, round):
        now = self.states[-1]
        if (number := pick(now["prompts"], round)) > 1:
            self.record(program, RoundSkipped(number, number not in now["skipped"]))["skipped"] ^= {number}

    @rule(program=programs)
    def undo(self, program):
        with self.programs[program].edit() as edit:
            if undoing := edit.history.undoing():
                edit.record(undoing)
            assert bool(undoing) == (len(self.states) > 1)
        self.states = self.states[:-1] or self.states

    @rule(program=programs)
    def reopen(self, program):
        self.programs[program] = SavedGame(self.path)

    @rule(program=programs)
    def look(self, program):
        self.check(self.programs[program])

    @invariant()
    def the_file_says_the_same(self):
        self.check(SavedGame(self.path))

    def check(self, saved):
        game, _ = saved.read()
        rounds = game.all_rounds
        assert self.states[-1] == {
            "names": {player.id: player.name for player in game.players},
            "prompts": {number: round.prompt for number, round in rounds.items()},
            "cards": {(n, id): entry.colors[0] for n in rounds for id, entry in rounds[n].entries.items()},
            "skipped": set(rounds) - set(game.rounds),
        }

    def teardown(self):
        self.folder.cleanup()


TestSavedGame = SavedGameMachine.TestCase
TestSavedGame.settings = settings(max_examples=40, stateful_step_count=30)
