"""Other groups on the wall."""

from dataclasses import replace

import pytest

from tests.dashboard.facilitator import Facilitator
from tests.games import colorful
from truehue.audience import for_the_room
from truehue.errors import InputError
from truehue.game.stage import Stage
from truehue.game.steps import Step
from truehue.storage import comparable, summaries
from truehue.storage.folder import Folder
from truehue.storage.saved_game import SavedGame
from truehue_dashboard.control.commands import Back, Compare, GoToResults, Next
from truehue_dashboard.stage import desk

RESULTS = Stage(Step("results"))
HALFWAY = Stage(Step("reveal", 1))


def group(title, hand="Blue Gold"):
    return replace(colorful({"Al": hand, "Bo": hand}, prompts=["Sea", "Jazz"]), title=title)


def shown(teacher):
    now = teacher.handler.look()[0]
    return for_the_room(now.game, now.stage, now.others)


def has_button(teacher):
    return ">Compare<" in desk.one_window(teacher.handler.look()[0])


def test_a_round_shows_only_once_its_group_has_seen_it(tmp_path):
    teacher = Facilitator(tmp_path, group("7A"), RESULTS)
    Folder(tmp_path).add(group("7C"), Stage())
    assert not has_button(teacher)
    other = Facilitator(tmp_path, group("7B", "Blue Red"), HALFWAY)
    assert has_button(teacher)
    assert shown(teacher.do(Compare((other.handler.game_id,)))).screens == 2
    with pytest.raises(InputError, match="rounds to reveal"):
        other.do(Compare((teacher.handler.game_id,)))
    other.do(GoToResults(), GoToResults())
    assert shown(teacher.do(Next(), Next())).sentence == "“Jazz”: 7A says Gold; 7B says Red."
    assert not teacher.do(Back(), Back(), Back()).handler.look()[0].stage.comparing


def test_keys_read_no_other_game_again_and_a_deleted_one_is_left_out(tmp_path, monkeypatch):
    monkeypatch.setattr(summaries, "_COARSEST_FILE_TIME", 0)  # or a new file is read once more
    other = Folder(tmp_path).add(group("7B"), RESULTS)
    teacher = Facilitator(tmp_path, group("7A"), RESULTS).do(Compare((other,)))
    has_button(teacher)
    opened, create = [], SavedGame.__init__
    monkeypatch.setattr(SavedGame, "__init__", lambda self, path: opened.append(path) or create(self, path))
    has_button(teacher.type("→→←"))
    assert {path.stem for path in opened} <= {teacher.handler.game_id}
    Folder(tmp_path).delete(other)
    assert shown(teacher).body.text == "No other group has revealed these subjects"


def test_next_walks_the_pages_of_many_groups(tmp_path):
    ids = tuple(Folder(tmp_path).add(group(f"Class {n}"), RESULTS) for n in range(13))
    teacher = Facilitator(tmp_path, group("7A"), RESULTS).do(Compare(ids))
    pages = [shown(teacher.do(Next())) for _ in range(3)]
    assert [(page.title, len(page.body.picture.bars)) for page in pages] == [
        ("Sea", 7),
        ("Sea", 7),
        ("Jazz", 7),
    ]


def test_games_of_one_title_go_by_their_dates(tmp_path):
    folder = Folder(tmp_path)
    others = comparable.with_ids(folder, [folder.add(group(title), RESULTS) for title in ("7a", "7B")])
    first, second = (game.title for game in comparable.read_games(others, "7A"))
    assert first.startswith(f"7a ({others[0].played.day} ")
    assert second == "7B"
