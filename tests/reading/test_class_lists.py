import pytest

from tests.reading.files import refusal, source, workbook
from truehue.reading.class_lists.guests import read_class_list
from truehue.reading.grid import Source

THREE = ["Ida Berg", "Tom Okafor", "Mei Lin Wu"]


def read(content):
    guests = read_class_list(source(content))[0]
    return [f"{guest.name}|{guest.group}" if guest.group is not None else guest.name for guest in guests]


@pytest.mark.parametrize(
    "content",
    [
        "Ida Berg / Tom Okafor /  / Mei Lin Wu",
        "Ida Berg, Tom Okafor, Mei Lin Wu",
        "Ida Berg; Tom Okafor; Mei Lin Wu",
        "Ida Berg\tTom Okafor\tMei Lin Wu",
        "Berg, Ida / Okafor, Tom / Wu, Mei Lin / Student, Test",
        "Name / Berg, Ida / Okafor, Tom / Wu, Mei Lin",
        "Coming tonight: / 1. Ida Berg / 2) Tom Okafor / • Mei Lin Wu",
        "1.\tIda Berg / 2.\tTom Okafor / 3.\tMei Lin Wu",
        "Ida\tBerg / Tom\tOkafor / Mei Lin\tWu",
        "Ida Berg <ida@a.org>; Tom Okafor <tom@a.org>; Mei Lin Wu <mei@a.org>",
        "Ida Berg,ida@a.org,40011 / Tom Okafor,tom@a.org,40012 / Mei Lin Wu,mei@a.org,40013",
        "Ida Berg (40011) / Tom Okafor 40012 / 40013 Mei Lin Wu",
        "Vorname;Name / Ida;Berg / Tom;Okafor / Mei Lin;Wu",
        "Nom;Prénom / Berg;Ida / Okafor;Tom / Wu;Mei Lin",
        "Name,First name / Ida Berg,Ida / Tom Okafor,Tom / Mei Lin Wu,Mei Lin",
        # gradebooks
        'Student,ID,Section,Quiz /   Points Possible,,,5 / "Berg, Ida",1,8A,4 / "Okafor, Tom",2,8A, / '
        '"Wu, Mei Lin",3,8B,5 / "Student, Test",4,8A,',
        "Nachname,Vorname,E-Mail-Adresse,Quiz / Datum,,,1.5. / Punkte,,,5 / "
        "Berg,Ida,i@a.org,4 / Okafor,Tom,t@a.org, / Wu,Mei Lin,m@a.org,5",
        # a ticket office
        "First Name,Last Name,Attendee Status / Ida,Berg,Checked In / Al,Ng,Not Attending / "
        "Tom,Okafor,Attending / Mei Lin,Wu,",
        # attendance logs
        "Topic,User Email,Duration (Minutes),Participants / Quiz,h@a.org,40,4 /  / "
        "Name (Original Name),User Email,Join Time / "
        "Ida Berg,i@a.org,9:00 / "
        "Tom Okafor (iPad),,9:00 / Mei Lin Wu,,9:01 / Tom Okafor,,9:10 / ida berg,i@a.org,9:20",
        "1. Summary / Meeting title\tQuiz, part 1 / 2. Participants / "
        "Name\tFirst Join / Ida Berg\t1/5/26, 9:00 / "
        "Tom Okafor (Guest)\t1/5/26, 9:00 / Mei Lin Wu\t1/5/26, 9:00 / 3. Activities / Name\tJoin Time",
        # a form
        workbook(
            About=[["Spring term"]],
            Form=[["Id", "Name", "What is your name?"], *([1, None, n] for n in THREE)],
        ),
        workbook(List=[[number, name] for number, name in enumerate(THREE, 1)]),
    ],
    ids=lambda content: content[:30] if isinstance(content, str) else "workbook",
)
def test_layouts(content):
    assert read(content) == THREE


@pytest.mark.parametrize(
    "text",
    [
        "Name;Table / Ida Berg;1.0 / Tom;1 / 007;Owls / Nan;",
        "First name,Surname,Groups / Ida,Berg,1 / Tom,,1 / 007,,Owls / Nan,,No groups",
        "Ida Berg\t1 / Tom\t1 / 007\tOwls / Nan",
    ],
)
def test_groups(text):
    assert read(text) == ["Ida Berg|1", "Tom|1", "007|Owls", "Nan"]


def test_a_comma_before_a_table_number_parts_no_name():
    assert read("Ida Berg, 1 / Okafor, Tom, Table 2") == ["Ida Berg|1", "Tom Okafor|Table 2"]


def test_columns_without_headings():
    assert read("Al Ng,Owls / Bo,Owls / Cy,Bats / Di,Bats") == ["Al Ng|Owls", "Bo|Owls", "Cy|Bats", "Di|Bats"]
    assert read("Al\tNg\t1 / Bo\tWu\t1 / Cy\tLi\t2") == ["Al Ng|1", "Bo Wu|1", "Cy Li|2"]
    assert read("Al, Bo, Cy, / Di, Eli") == ["Al", "Bo", "Cy", "Di", "Eli"]


def test_names_that_only_look_like_something_else():
    names = ["None", "007", "Al King, Jr.", "Guest", '"Bo" Ng', "50 Cent", "J. Doe"]
    assert read(" / ".join(names)) == names
    assert read("Berg, Ida") == ["Berg", "Ida"]
    assert read("King, Jr., Al / Ng, Bo") == ["Al King, Jr.", "Bo Ng"]


def test_namesakes_stay_two():
    guests, (note,) = read_class_list(Source.pasted("Sam\nsam\nBo"))
    assert [guest.name for guest in guests] == ["Sam", "sam (2)", "Bo"] and "sam (2)" in note
    assert read("Name,Email,Join time / Sam,a@a.org,9 / Sam,b@a.org,9 / Sam,a@a.org,10") == ["Sam", "Sam (2)"]


@pytest.mark.parametrize("text", ["Ida / tom@a.org / Bo", "Name,Email / ,tom@a.org / Ida, / Bo,"])
def test_an_address_is_never_a_name(text):
    guests, (note,) = read_class_list(source(text))
    assert [guest.name for guest in guests] == ["Ida", "Bo"]
    assert "row 2, which has no name" in note and "@" not in note


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Name,Table", "no names"),
        ("a@a.org / b@a.org", "no names"),
        ("Nr,Email,Table / 1,a@a.org,1", "“name”"),
        ("Email,Table", "no names"),
        ("Ida / " + "x" * 101, "row 2: A name can have at most 100"),
    ],
)
def test_refusals(text, words):
    assert words in refusal(read, text)


def test_a_guest_is_not_always_a_heading():
    assert read("Al, Bo, Guest") == ["Al", "Bo", "Guest"]
    guests, (note,) = read_class_list(source("Class 8A / Student / Al / Bo"))
    assert [guest.name for guest in guests] == ["Al", "Bo"] and "title: “Class 8A”" in note
