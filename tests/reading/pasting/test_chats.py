"""Each program's way of copying a chat. The samples are model-written, after those programs' layouts."""

import pytest

from tests.reading.pasting.calls import room, understood
from truehue.reading.pasting.proposal import propose
from truehue.reading.pasting.reading import read_text

GAME = room("Ana López", "Bo Chen", "Cy Brown")
ALL_THREE = {"Ana López": "Blue", "Bo Chen": "Red", "Cy Brown": "Green"}

CHATS = {
    "colons": "Ana: blue\nBo:RED\r\nCy : Green\n",
    "dashes": "Ana - blue\nBo – red\nCy-green",
    "spaces": "ana blue\nBo Chen red\nCy Brown green",
    "a list": "1. Ana, blue\n• Bo\tred\n- Cy = g",
    "times": "[10:32] Ana: blue\nBo (10:33 AM): red\n10:34:05 Cy green",
    "times behind": "Ana: blue 10:32\nBo: red (10:33)\nCy green 10:34",
    "names above": "Ana López\nblue\nBo Chen\nhaha\nred\n\nCy Brown\ngreen\nthanks",
    "names above, with colons": "Ana:\nblue\nBo:\nred\nCy:\ngreen",
    "Zoom, saved": """
10:32:01 From Ana López (she/her) to Everyone:
\tblue
10:32:04 From Bo Chen To Ms Hill(Direct Message):
\tReplying to "blue"
\t
\tred
10:32:09 From Cy Brown to Everyone:
\tMy answer: green
10:32:11 From Ana López (she/her) to Everyone:
\tReacted to "red" with ❤️
10:32:12 From Cy Brown to Everyone:
\tRemoved a 👍 reaction from "blue"
""",
    "Zoom, saved on one line": """
10:32:01\t From  Ana López : blue
10:32:04\t From  Bo Chen  to  Ms Hill(Privately) : red
2026-03-02 10:32:09 From Cy Brown to Everyone: green""",
    "Zoom, recorded": "00:01:00\tAna López:\tblue\n00:01:04\tBo Chen:\tred\n00:01:05\tCy Brown:\tgreen\n"
    '00:01:09\tCy Brown:\tReacted to "red" with 👍',
    "Zoom, copied": """
Ana López to Everyone 10:32 AM
AL
blue
From Bo Chen to Me (Direct Message) 10:32 AM
red
From Cy Brown to Everyone:
green""",
    "Zoom in Spanish": """
10:32:01 De Ana López para Todos:
\tblue
10:32:04 De Bo Chen a Todos:
\tRespondiendo a "blue"
\tred
10:32:05 De Cy Brown para Sra. Gil(Mensaje directo):
\tgreen
10:32:06 De Cy Brown para Todos:
\tSe ha reaccionado a "red" con 👍""",
    "Zoom in French": """
10:32:01 De Ana López à Tout le monde :
\tblue
10:32:04 De Bo Chen à Tout le monde :
\tRépondre à "blue"
\tred
10:32:05 De Cy Brown à Mme Roy(Message direct) : green
10:32:06 De Cy Brown à Tout le monde :
\tA réagi à "red" avec 👍""",
    "Zoom in German": """
10:32:01 Von Ana López an Alle:
\tblue
10:32:04 Von Bo Chen an Alle:
\tAntwort auf „blue“
\tred
10:32:05 Von Cy Brown an Frau Ott(Direktnachricht):
\tgreen
10:32:06 Von Cy Brown an Alle:
\tHat auf „red“ mit 👍 reagiert""",
    "Teams": "[10:37 AM] Ana López\n\nblue\n\nlike 1\n\n[10:37 AM] Chen, Bo\n\nred\nsee you at 11:30\n"
    "[3/2 10:38 AM] Cy Brown (Guest)\n\ngreen\nheart 2",
    "Teams, with headings": """
blue by Ana López
Ana López
10:37 AM

blue
❤️
1 Heart reaction.
red by Bo Chen
10:37 AM
Bo Chen

red
green by Cy Brown
Cy Brown
10:38 AM
Edited
green""",
    "Meet": "Ana López\n10:32\u202fAM\nyellow\nblue\nkeep\nPin message\n"
    "Bo Chen10:33 AM\nred\nCy Brown\n10:33\ngreen",
    "Meet, saved": "00:01:02.345,00:01:05.345\nAna López: blue\n\n00:01:04.000,00:01:07.000\nBo Chen: red\n\n"
    "00:01:09.100,00:01:12.100\nCy Brown: green",
    "Webex": "from Ana López to everyone:    10:32 AM\nblue\n"
    "from Bo Chen (Guest) to Everyone:    10:32  AM\nred\n"
    "March 2, 2026 10:33 AM from Cy Brown to Ms Hill (privately): green",
    "Slack": """
Ana López
:palm_tree:  10:32 AM
yellow
10:33
blue (edited)
:red_circle:
2

Bo Chen  [10:33 AM]
:red_circle:
Cy Brown
  10:34 AM
pink
[10:34 AM] green :white_check_mark:
> blue""",
    "Discord": "ana.lopez — Today at 10:32 AM\nblue\nBo — heute um 10:33 Uhr\nred\n@Ana blue\n"
    "Cy — 02/03/2026 10:34\ngreen",
    "WhatsApp, copied": "[10:32, 02/03/2026] Ana López: blue\n[10:32 a. m., 2/3/2026] Bo: red\n"
    "[02/03, 10:33] Cy Brown: hmm\ngreen",
    "WhatsApp, exported": "\u200e[02.03.26, 10:32:01] ~\u202fAna: blue\n2/3/26, 10:32 PM - Bo Chen: red\n"
    "02/03/2026 à 10:33 - Cy: green <This message was edited>\n02/03/2026, 10:34 - Bo Chen: <Media omitted>",
}


@pytest.mark.parametrize("chat", CHATS.values(), ids=CHATS)
def test_everybody_has_their_own_answer(chat):
    assert understood(GAME, chat) == ALL_THREE
    assert all(each.is_settled for each in propose(GAME, read_text(chat, GAME), 1).speakers)


@pytest.mark.parametrize("chat", CHATS.values(), ids=CHATS)
def test_a_strangers_answer_goes_to_nobody_else(chat):
    game = room("Ana López", "Cy Brown")
    assert understood(game, chat) == {"Ana López": "Blue", "Cy Brown": "Green"}
    (asked,) = (each for each in propose(game, read_text(chat, game), 1).speakers if not each.is_settled)
    assert "Bo" in asked.name


@pytest.mark.parametrize(
    ("said", "color"),
    [
        ("I think blue!", "Blue"),
        ("def. sky blue", "Sky"),
        ("LIGHT-BLUE", "Sky"),
        ("grey", "Gray"),
        ("no wait, blue", "Blue"),
        ("no wait blue", "Blue"),
        ("red -> blue", "Blue"),
        ("blue like the sea", "Blue"),
        ("b", "Blue"),
        ("K.", "Black"),
        ("🟣", "Purple"),
        ("💚💚", "Green"),
        ("blue ❤️", "Blue"),
        ("blue, blue, blue", "Blue"),
        ("red, because that is how my alarm clock looks every single morning", "Red"),
    ],
)
def test_an_answer_with_chatter_round_it(said, color):
    assert understood(GAME, f"Ana: {said}") == {"Ana López": color}


@pytest.mark.parametrize(
    ("said", "doubt"),
    [
        ("blue or green", "too many"),
        ("sky, blue", "too many"),
        ("not blue", "negation"),
        ("it isn’t red", "negation"),
        ("blue?", "question"),
        ("can I say gold?", "question"),
        ("sorry, I have to go and move my mum's old red car", "in passing"),
        ("Bo said red lol", "in passing"),
        ("yay blue won", "in passing"),
        ("my screen went black", "in passing"),
        ("blue... no", "negation"),
        ("teal", "no color"),
        ("I agree", "no color"),
        (":D", "no color"),
        ("thanks ❤️", "no color"),
        ("https://example.org/blue", "no color"),
    ],
)
def test_what_is_in_doubt_is_listed_and_not_guessed(said, doubt):
    proposal = propose(GAME, read_text(f"Ana: {said}", GAME), 1)
    assert proposal.answers == []
    assert [(line.name, line.text, line.doubt) for line in proposal.unread] == [("Ana", said, doubt)]


def test_a_color_without_a_name_is_nobodys():
    assert understood(GAME, "red\nAna: blue\ngreen") == {"Ana López": "Blue"}


def test_double_colors_takes_two():
    game = room("Ana", "Bo", "Cy", "Di", double=True)
    chat = "Ana: sky blue and red\nBo: b+r\nCy: red or blue\nDi: red, blue, pink"
    assert understood(game, chat) == {"Ana": "Sky+Red", "Bo": "Blue+Red"}


@pytest.mark.parametrize(
    "chat",
    [
        "Violet: red\nSky: blue\nAna: violet",
        "Violet red\nSky - blue\nAna violet",
        "Violet\nred\nSky\nblue\nAna\nViolet",
        "Violet\n10:32\nred\nSky\n10:32\nblue\nAna\n10:33\nViolet",
    ],
)
def test_players_who_are_named_after_colors(chat):
    assert understood(room("Violet", "Sky", "Ana"), chat) == {"Violet": "Red", "Sky": "Blue", "Ana": "Purple"}
