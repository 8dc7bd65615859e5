"""A text file's bytes, as the text that was meant."""

import codecs
import re
from contextlib import suppress

from truehue.errors import InputError
from truehue.text import shortened, tidy
from truehue.words import _

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_WIDE = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
# The Latin encodings, commonest first, each with the accented letters of the languages that it serves.
_WESTERN = ("àâæçéèêëîïôœùûü", "áéíñóúüï", "áàâãçéêíóôõú", "äöüßé", "æøåäöé", "àèéìòù", "áéíóúýšž")
_LATIN = {
    "cp1252": _WESTERN,
    "mac_roman": _WESTERN,
    "cp1254": ("çğıi̇öşüâî",),
    "cp1250": ("ąćęłńóśźż", "áčďéěíňóřšťúůýžäľĺôŕ", "áéíóöőúüű", "čćđšž", "ăâîşţ"),
    "cp1257": ("āčēģīķļņšūž", "ąčęėįšųūž", "äöõüšž"),
}
_OTHERS = ["cp1251", "cp1253", "cp1255", "cp1256", "cp874", "cp932", "gb18030", "cp949", "cp950", "euc_jp"]
_AS_BROWSERS_READ = {"iso8859-1": "cp1252", "gb2312": "gb18030", "shift_jis": "cp932", "euc_kr": "cp949"}
_SAMPLE = 8192
_CONTROL = re.compile("[\x00-\x08\x0e-\x1a]")


def decode(data: bytes, declared: str | None = None) -> tuple[str, list[str]]:
    """The text, and a note if its encoding had to be guessed. `declared` is what a web page names."""
    marked = next((name for mark, name in _MARKS.items() if data.startswith(mark)), None)
    encoding = marked or _wide_encoding(data[:_SAMPLE]) or "utf-8"
    sample = data[:_SAMPLE].decode("latin-1")
    if encoding == "utf-8" and len(_CONTROL.findall(sample)) > max(4, len(sample) // 20):
        raise InputError(_("This file is neither text nor a workbook. Save it as “CSV UTF-8” or as .xlsx."))
    try:
        return data.decode(encoding), []
    except UnicodeDecodeError as error:
        if encoding != "utf-8":
            raise InputError(
                _("The text in this file is damaged or cut short. Save it as “CSV UTF-8” or as .xlsx.")
            ) from None
        start = max(0, error.start - 200)
    if declared and (as_declared := _as_declared(data, declared)):
        return as_declared, []
    # Only the words that are not plain ASCII tell one encoding from another.
    words = [word for word in re.split(rb"[\0-?]+", data[start : start + 16 * _SAMPLE]) if not word.isascii()]
    words = list(dict.fromkeys(words))[:500]
    for encoding in _likely_encodings(words):
        with suppress(UnicodeDecodeError):
            text = data.decode(encoding)
            example = shortened(tidy(b", ".join(words[:3]).decode(encoding, "replace")), 40)
            note = _(
                "Its encoding was taken to be {encoding}, which gives “{example}”. "
                "If that is wrong, save the file as “CSV UTF-8”.",
                encoding=encoding,
                example=example,
            )
            return text, [note]
    raise InputError(_("The encoding of this file cannot be told. Save it as “CSV UTF-8” or as .xlsx."))


def _as_declared(data: bytes, declared: str) -> str | None:
    """None if the encoding is unknown, or cannot be right."""
    with suppress(LookupError, ValueError):
        name = codecs.lookup(declared).name
        text = data.decode(_AS_BROWSERS_READ.get(name, name))
        return text if "<" in text and not name.startswith("utf") else None
    return None


def _wide_encoding(start: bytes) -> str | None:
    """UTF-16 or UTF-32 without a mark. The right one turns the zero bytes into ASCII."""
    if start.count(0) < 2:
        return None
    texts = {encoding: start.decode(encoding, "replace") for encoding in _WIDE}
    plain = {encoding: len(re.findall("[\t-\r -~]", text)) for encoding, text in texts.items()}
    fit = [name for name, text in texts.items() if plain[name] > len(text) / 8 and not _CONTROL.search(text)]
    return max(fit, key=plain.__getitem__, default=None)


def _likely_encodings(words: list[bytes]) -> list[str]:
    """Encodings, the likeliest first. A few accented names are too little for charset-normalizer."""
    odd = {name: sum(_is_odd(word.decode(name, "replace"), name) for word in words) for name in _LATIN}
    latin = sorted(_LATIN, key=odd.__getitem__)
    if odd[latin[0]] <= len(words) / 4 or all(re.search(b"[A-Za-z]{2}", word) for word in words):
        return latin
    from charset_normalizer import from_bytes

    def lacks_capitals(text: str) -> bool:
        return text.lower() != text.upper() and not any(map(str.istitle, text.split()))

    matches = from_bytes(b" ".join(words), cp_isolation=_OTHERS)
    return [match.encoding for match in sorted(matches, key=lambda match: lacks_capitals(str(match)))] + latin


def _is_odd(word: str, encoding: str) -> bool:
    """Whether no language of this encoding would spell a word like this."""
    parts = re.split("[’–—…\xa0_]", word.lstrip("“„‘«¿¡").rstrip("”“»°€£"))
    return not all(part.isascii() or _is_plausible(part, _LATIN[encoding]) for part in parts)


def _is_plausible(word: str, alphabets: tuple[str, ...]) -> bool:
    lower = word.lower()
    is_of_one_language = any(re.fullmatch(f"[a-z{accented}]+", lower) for accented in alphabets)
    has_usual_case = word[1:].islower() or word.isupper() or len(word) == 1
    has_too_many_accents = re.search("[^A-Za-z]{5}|^[^A-Za-z]{2,}$", lower)
    has_no_vowel = re.fullmatch("[b-df-hj-np-tv-xzšž]+", lower)
    return is_of_one_language and has_usual_case and not has_too_many_accents and not has_no_vowel
