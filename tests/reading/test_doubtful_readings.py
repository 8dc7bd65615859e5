"""Where a sheet can be read two ways, nobody and nothing is lost without a word."""

import pytest

from truehue.errors import InputError
from truehue.reading.class_lists.guests import ColumnsInDoubt, read_class_list
from truehue.reading.grid import Source
from truehue.reading.results.loading import load_game


def listed(text):
    guests, notes = read_class_list(Source.pasted(text))
    return [guest.name for guest in guests], " ".join(notes)


@pytest.mark.parametrize(
    "after",
    ["03/04/2012 F", "03/04/2012 07700 900123", "- 3 March 2012", "(March 3, 2012)", "3 de marzo de 2012"],
)
def test_a_register_copied_from_a_pdf_gives_names_alone(after):
    assert listed(f"Ana Diaz {after}\nApril May {after}")[0] == ["Ana Diaz", "April May"]


def test_initials_that_may_be_a_lists_letters_are_pointed_out():
    assert "If they are initials" in listed("A. Smith\nB. Jones\nC. Lee")[1]


def test_two_who_go_by_one_first_name_keep_their_whole_names():
    names = ["Ana Maria Diaz", "Ana Sofia Ruiz"]
    assert listed("Name,Nickname\n" + "".join(f"{name},Ana\n" for name in names))[0] == names


def test_groups_under_an_unknown_heading_are_pointed_out():
    assert (
        "If it holds the groups" in listed("Name,Taldea\nAna,Hontzak\nBo,Hontzak\nCy,Azeriak\nDi,Azeriak")[1]
    )


def test_siblings_on_one_address_both_play():
    sheet = "Name,Email,Monday\nDaniel Ruiz,p@home.example,Red\nDaniela Ruiz,p@home.example,Blue"
    assert [player.name for player in load_game(Source.pasted(sheet))[0].players] == [
        "Daniel Ruiz",
        "Daniela Ruiz",
    ]


def test_a_sheet_that_is_sorted_by_an_answer_keeps_that_round():
    rows = (f"P{n},{['Blue', 'Gray', 'Red'][n // 3]},{['Sky', 'Gold'][n % 2]}" for n in range(9))
    assert len(load_game(Source.pasted("Name,Monday,Jazz\n" + "\n".join(rows)))[0].rounds) == 2


def test_a_last_round_in_an_unknown_language_is_pointed_out():
    (note,) = load_game(Source.pasted("Name,Monday,Jazz\nAna,Red,punainen\nBo,Blue,sininen"))[1]
    assert "“Jazz”" in note


def test_a_list_of_nothing_but_words_asks_which_column():
    with pytest.raises(ColumnsInDoubt, match="Mwanafunzi"):
        listed("Mzazi,Mwanafunzi,Mtaa\nJuma Ali,Asha Ali,Kariakoo\nNeema Paul,Baraka Paul,Sinza")


def test_a_terminals_color_codes_are_no_part_of_a_name():
    assert listed("\x1b[32mAna\x1b[0m\nBo")[0] == ["Ana", "Bo"]


def test_a_column_of_groups_alone_is_no_list_of_names():
    with pytest.raises(InputError, match="only a column of groups"):
        listed("Table\nOwls\nFoxes")
