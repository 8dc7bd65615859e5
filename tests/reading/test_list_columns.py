"""Which column of a class list is which, by guess and by choice. The lists are model-written."""

from dataclasses import replace

import openpyxl
import pytest

from tests.reading.files import refusal, saved, source
from truehue.reading.class_lists.guests import preview_class_list, read_class_list, with_name_columns


def written(given):
    guests = read_class_list(given)[0]
    return ", ".join(f"{guest.name}|{guest.group}" if guest.group else guest.name for guest in guests)


def uses(given):
    return {column.index: column.use for column in preview_class_list(given).columns}


TWO = "Ida Berg, Tom Ng"
UNKNOWN_HEADINGS = [
    "Neve;Született;Telefon / Ida Berg;2013.04.01.;+36 20 555 0101 / Tom Ng;2013.05.01.;+36 20 555 0102",
    "出席番号,生徒氏名,性別 / 1,Ida Berg,女 / 2,Tom Ng,男",
    "Klass 7B /  / Barn;Född / Ida Berg;1 april 2013 / Tom Ng;2 maj 2013",
    "Roll,Child,Parent,Town / 1,Ida Berg,Jo Berg,Leeds / 2,Tom Ng,Al Ng,York",
    "Kuka,Rooli,Posti / Ida Berg,Student,i@a.org / Tom Ng,Student,t@a.org",
    "Name (Parent),Name (Child) / Jo Berg,Ida Berg / Al Ng,Tom Ng",
]
PARTS_OF_NAMES = [
    "Nr;Nazwisko;Imię;PESEL / 1;Berg;Ida;13240112345 / 2;Ng;Tom;13240112346",
    "Ad,Soyad,Sınıf / Ida,Berg,7A / Tom,Ng,7A",
    "Name (Last),Name (First) / Berg,Ida / Ng,Tom",
    "Name,Name / Ida,Berg / Tom,Ng",
    "Name,Anzeige,Geb. / iberg01,Ida Berg,1.4.2013 / tng02,Tom Ng,2.4.2013",
    "name,longName,foreName / BergIda,Berg,Ida / NgTom,Ng,Tom",
    "Id,Name,Your name / 1,I. Berg,Ida Berg / 2,Tom Ng,",
]
GOING_BY = [
    "Legal Forename,Legal Surname,Preferred Forename,Preferred Surname / Idalia,Ek,Ida,Berg / Tom,Ng,,",
    "First name,Last name,Nickname / Idalia,Berg,Ida Berg / Tom,Ng,N/A",
    'Student,Preferred name / "Berg, Idalia",Ida / Thomas Ng,Tom',
    "Name;Vorname;Rufname / Berg;Idalia Marie;Ida / Ng;Tom;",
    "Name;Rufname / Berg;Ida / Ng;Tom",
]
WITHOUT_HEADINGS = [
    "Ida Berg,2013-04-01,555 0101 / Tom Ng,2013-04-02,555 0102",
    "Ida Berg\tF\t12 Elm Street / Tom Ng\tM\t3 Oak Road",
    "1. Berg, Ida / 2. Ng, Tom",
    "Ida Berg,iberg / Tom Ng,tng",
    "Berg, Ida, i@a.org / Ng, Tom, t@a.org",
]
NOT_COMING = [
    "name,approval_status / Ida Berg,approved / Al,waitlist / Bo,invited / Tom Ng,approved",
    "Name,Response / Ida Berg,Accepted / Al,Declined / Tom Ng,None",
    'Name,Will you be attending? / Ida Berg,Yes / Al,"Sorry, can\'t make it" / Tom Ng,',
    "Nom;Statut / Ida Berg;Payé / Al;Annulé / Tom Ng;Payé",
    "Name,Status / Ida Berg,Invited / Tom Ng,Invited",
    "Name,Photo consent / Ida Berg,Declined / Tom Ng,No",
]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        *(
            (text, TWO)
            for text in UNKNOWN_HEADINGS + PARTS_OF_NAMES + GOING_BY + WITHOUT_HEADINGS + NOT_COMING
        ),
        (
            "Achternaam;Tussenvoegsel;Voornamen;Roepnaam / Dijk;van;Ida Maria;Ida / Ng;;Tom;",
            "Ida van Dijk, Tom Ng",
        ),
        ("Nombre;Apellido materno;Apellido paterno / Ida;Vera;Roca / Tom;;Paz", "Ida Roca Vera, Tom Paz"),
        ("Name,Nickname / Ana María Ruiz,Anita / Idalia van Dijk,Ida", "Anita, Ida van Dijk"),
        ("Child,Class / Ida,Owls / Tom,Owls / Al,Bats", "Ida, Tom, Al"),
        (
            "Ida,Red House / Tom,Sky House / Al,Sky House / Bo,Sky House",
            "Ida|Red House, Tom|Sky House, Al|Sky House, Bo|Sky House",
        ),
        ("Owls\tIda / Owls\tTom / Bats\tAl / Bats\tBo", "Ida|Owls, Tom|Owls, Al|Bats, Bo|Bats"),
        ("Ida\t1/4/2013\tOwls / Tom\t2/4/2013\tBats", "Ida|Owls, Tom|Bats"),
        ("Berg, Ida / Berg, Tom / Berg, Al / Ng, Bo", "Ida Berg, Tom Berg, Al Berg, Bo Ng"),
        ("Name,First name / iberg,Ida / tng,Tom", "Ida, Tom"),
        ("Mesa, Ana / Key, Bo", "Ana Mesa, Bo Key"),
        (
            "Table 1, / Name,Born / Ida,1.4.2013 / Table 2, / Name,Born / Tom,2.4.2013",
            "Ida|Table 1, Tom|Table 2",
        ),
    ],
)
def test_a_list_reads_as_its_preview_says(text, expected):
    given = source(text)
    assert written(given) == expected
    assert written(replace(given, uses=uses(given))) == expected


@pytest.mark.parametrize(
    "text",
    [
        "a) Ida / b) Tom / c) Al",
        "A. Ida / B. Tom / C. Al",
        "i. Ida / ii. Tom / iii. Al",
        "1 Ida / 2 Tom / 3 Al",
        "☐ Ida / - [x] Tom / -Al",
        "o\tIda / o\tTom / o\tAl",
        "Ida - 555 0101 / Tom (01/04/2013) / 2013-04-01 / Al +44 7700 900123",
        "Coming: Ida, Tom, and Al.",
        "Ida, Tom y Al",
        "Ida、Tom、Al",
    ],
)
def test_clutter_is_dropped(text):
    assert written(source(text)) == "Ida, Tom, Al"


@pytest.mark.parametrize(
    "text",
    [
        "A. Berg / B. Ng / K. Li",
        "Team Red / Team Blue / Quiz Kids",
        "Ida and Tom / Al and Bo",
        "Ana Ruiz, José Ortega y Gasset",
        "Ida / Nev / Zak",
    ],
)
def test_what_only_looks_like_clutter_stays(text):
    assert written(source(text)) == text.replace(" / ", ", ")
    assert preview_class_list(source(text)) is None


@pytest.mark.parametrize(
    "text",
    [
        "Class 7B / Team 1 / Ida / Tom / Team 2 / Al",
        "Team 1: / - Ida / - Tom / **Team 2** / - Al",
        "Team 1: Ida and Tom / Team 2: Al",
        "Team 1\tTeam 2 / Ida\tAl / Tom",
    ],
)
def test_titles_name_the_groups(text):
    assert written(source(text)) == "Ida|Team 1, Tom|Team 1, Al|Team 2"


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        (
            "Mwanafunzi,Mzazi,Simu / Ida Berg,Jo Berg,0712 345678 / Tom Ng,Al Ng,0712 345679",
            "“Mwanafunzi” and “Mzazi”",
        ),
        ("Id,DOB / 1,2013-04-01 / 2,2013-04-02", "“Id” and “DOB”"),
        ("Student,DOB / 100234,2013-04-01 / 100235,2013-04-02", "“Student” and “DOB”"),
        ("Ida Berg\tLeeds / Tom Ng\tYork / Al Li\tHull", "column 1 and column 2"),
    ],
)
def test_doubt_is_a_question_that_a_choice_answers(text, columns):
    given = source(text)
    assert columns in preview_class_list(given).question
    assert columns in refusal(written, given)
    chosen = with_name_columns(given, ["1"])
    assert not preview_class_list(chosen).question
    assert written(chosen).split(", ")[0] in ("Ida Berg", "1", "100234")


REGISTER = source("Name,Prénom,Ukoo,Table,Klas / iberg,Ida,Berg,1,7A / tng,Tom,Ng,2,7B")


@pytest.mark.parametrize(
    ("chosen", "expected"),
    [
        ({2: "family"}, "Ida Berg|1, Tom Ng|2"),
        ({2: "family", 4: "group"}, "Ida Berg|7A, Tom Ng|7B"),
        ({0: "nothing", 3: "nothing"}, "Ida, Tom"),
        ({2: "name"}, "Berg|1, Ng|2"),
    ],
)
def test_a_choice_beats_the_guess(chosen, expected):
    given = replace(REGISTER, uses=chosen)
    assert written(given) == expected
    assert chosen.items() <= uses(given).items()


@pytest.mark.parametrize(
    ("chosen", "words"),
    [({0: "nothing", 1: "nothing"}, "No column"), ({3: "group", 4: "group"}, "Only one column")],
)
def test_a_choice_that_cannot_be_read_is_refused(chosen, words):
    assert words in refusal(written, replace(REGISTER, uses=chosen))


def test_names_are_joined_in_the_order_asked_for():
    assert written(with_name_columns(REGISTER, ["ukoo", "2"])) == "Berg Ida|1, Ng Tom|2"
    assert "2 “Prénom”, 3 “Ukoo”" in refusal(with_name_columns, REGISTER, ["Pupil"])
    assert "no columns" in refusal(with_name_columns, source("Ida / Tom"), ["2"])
    assert written(with_name_columns(source("Name / Ida / Tom"), ["name"])) == "Ida, Tom"


def test_who_is_left_out_is_noted():
    book = openpyxl.Workbook()
    for row in (["Name", "Status"], ["Ida"], ["Al"], ["Bo", "Withdrawn"], ["Tom"]):
        book.active.append(row)
    book.active.row_dimensions[3].hidden = True
    guests, (hidden, withdrawn) = read_class_list(source(saved(book)))
    assert [guest.name for guest in guests] == ["Ida", "Tom"]
    assert "1 hidden row: 3" in hidden and "not coming: Bo" in withdrawn
