"""The record of one finding, and the topics that findings are grouped under."""

from dataclasses import dataclass
from typing import Literal

from truehue.results.pictures import Picture
from truehue.words import _

Topic = Literal["ties", "close calls", "alike", "ourselves", "beside"]


def topic_heading(topic: Topic) -> str:
    headings: dict[Topic, str] = {
        "ties": _("Ties"),
        "close calls": _("Close calls"),
        "alike": _("How alike?"),
        "ourselves": _("Ourselves"),
        "beside": _("Side by side"),
    }
    return headings[topic]


@dataclass(frozen=True)
class Finding:
    topic: Topic
    title: str
    sentence: str
    picture: Picture
    detail: str = ""  # who stood where, or how to read the picture
    title_in_python: str = ""  # the title in `Results.findings`, if programs know it by another
