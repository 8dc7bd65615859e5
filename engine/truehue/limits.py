"""The limits on what truehue accepts, and checks that raise `InputError` past them."""

from truehue.errors import InputError
from truehue.words import _, number

PLAYERS = 1_000
ROUNDS = 100
COLORS = 26
NAME_CHARACTERS = 100
PROMPT_CHARACTERS = 500
SHEET_MEGABYTES = 20
UNPACKED_MEGABYTES = 200
PHOTO_MEGABYTES = 50
PHOTO_MEGAPIXELS = 110
PDF_PAGES = 300
FRAME_MEGABYTES = 4
FRAMES_A_SECOND = 15
PASTED_CHARACTERS = 500_000
PASTED_LINES = 20_000
HANDS = 100_000  # for one color in one round

MEGABYTE = 1024 * 1024


def check_players(count: int) -> None:
    if count > PLAYERS:
        raise InputError(
            _(
                "A game can have at most {most} players, and this has {count}. Use fewer.",
                most=number(PLAYERS),
                count=number(count),
            )
        )


def check_rounds(count: int) -> None:
    if count > ROUNDS:
        raise InputError(
            _(
                "A game can have at most {most} rounds, and this has {count}. Use fewer.",
                most=number(ROUNDS),
                count=number(count),
            )
        )


def check_colors(count: int) -> None:
    if count > COLORS:
        raise InputError(
            _(
                "A palette can have at most {most} colors, and this has {count}. Use fewer.",
                most=number(COLORS),
                count=number(count),
            )
        )


def check_kit_players(count: int) -> None:
    if count > PLAYERS:
        raise InputError(
            _(
                "A kit can have at most {most} players, and this has {count}. Use fewer.",
                most=number(PLAYERS),
                count=number(count),
            )
        )


def check_name_length(count: int) -> None:
    if count > NAME_CHARACTERS:
        raise InputError(
            _(
                "A name can have at most {most} characters, and this has {count}. Use fewer.",
                most=number(NAME_CHARACTERS),
                count=number(count),
            )
        )


def check_prompt_length(count: int) -> None:
    if count > PROMPT_CHARACTERS:
        raise InputError(
            _(
                "A subject or question can have at most {most} characters, and this has {count}. Use fewer.",
                most=number(PROMPT_CHARACTERS),
                count=number(count),
            )
        )
