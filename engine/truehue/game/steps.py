"""The steps of a game, in order."""

from dataclasses import dataclass

from truehue.game.model import KINDNESS_FROM, Game
from truehue.game.records import Phase, Round

OPENING: tuple[Phase, ...] = ("welcome", "seating", "removal")
BOARDS: tuple[Phase, ...] = ("guesses", "counts", "entry")  # those that have a tile for each player


@dataclass(frozen=True)
class Step:
    phase: Phase = "seating"  # a saved game leaves this default out, so it never changes
    round: int = 0


def colors_to_remove(game: Game) -> int:
    """How many color cards go out of the game. Where the rules remove none but some are out, so many."""
    planned = sum(not round.encore for round in game.rounds.values())
    by_the_rules = game.rules.colors_to_remove(planned, len(game.palette), game.settings)
    is_chosen_here = game.way.has_color_cards and not game.settings.already_played
    return by_the_rules or (len(game.removed) if is_chosen_here else 0)


def boards(game: Game) -> tuple[Phase, ...]:
    return game.rules.boards(game.settings)


def is_laid_ahead(game: Game, round: Round) -> bool:
    """Whether a round's prompt comes before the first reveal, so that its cards wait face down."""
    return game.rules.lays_ahead(game.settings) and not round.encore


def is_laying(game: Game, step: Step) -> bool:
    """Whether this step is still before the first board of a game that lays its cards ahead."""
    if step.phase == "prompt" and step.round in game.all_rounds:
        return is_laid_ahead(game, game.all_rounds[step.round])
    return step.phase in OPENING


def _has_something_to_find(game: Game) -> bool:
    """Whether a player must find a table, a color, or among more cards than two boxes have, their own."""
    has_numbered_hands = game.way.has_color_cards and len(game.players) >= KINDNESS_FROM
    return len(game.groups) > 1 or game.way.has_voting_cards or has_numbered_hands


def steps(game: Game) -> list[Step]:
    order = [Step("welcome"), *([Step("seating")] if _has_something_to_find(game) else [])]
    if colors_to_remove(game):
        order.append(Step("removal"))
    order += [Step("prompt", number) for number, round in game.rounds.items() if is_laid_ahead(game, round)]
    phases: tuple[Phase, ...] = (*boards(game), "reveal", "scores")
    for number, round in game.rounds.items():
        if not (is_laid_ahead(game, round) or game.settings.already_played):
            order.append(Step("prompt", number))
        order += [Step(phase, number) for phase in phases]
    # The last round's scores would give the winner away.
    return [*order[:-1], Step("results")]
