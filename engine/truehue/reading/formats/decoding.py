"""A text file's bytes, as the text that was meant."""

import re
from itertools import islice

from truehue.errors import InputError
from truehue.text import shortened, tidy
from truehue.words import _

_UNICODE = "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be".split()
_OLDER = (
    "cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256 cp1257 cp874 mac-roman cp932 euc_jp gb18030 cp949 cp950"
).split()
_DECLARED = 0.9  # chardet is at least so sure of an encoding that a web page names


def decode(data: bytes, *, is_a_web_page: bool = False) -> tuple[str, list[str]]:
    """The text, and a note if its encoding had to be guessed. A web page may name any encoding."""
    import chardet

    found = chardet.detect(
        data,
        include_encodings=None if is_a_web_page else _UNICODE + _OLDER,
        max_bytes=len(data) + 1,
        prefer_superset=True,
        compat_names=False,
    )
    if not (encoding := found["encoding"]):
        raise InputError(_("This file is neither text nor a workbook. Save it as “CSV UTF-8” or as .xlsx."))
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        raise InputError(
            _("The text in this file is damaged or cut short. Save it as “CSV UTF-8” or as .xlsx.")
        ) from None
    if encoding in _UNICODE or found["confidence"] > _DECLARED:
        return text, []
    words = (word[0] for word in re.finditer(r"[^\0-?]+", text) if not word[0].isascii())
    note = _(
        "Its encoding was taken to be {encoding}, which gives “{example}”. "
        "If that is wrong, save the file as “CSV UTF-8”.",
        encoding=encoding,
        example=shortened(tidy(", ".join(islice(words, 3))), 40),
    )
    return text, [note]
