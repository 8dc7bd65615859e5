"""Every sentence can be translated: Babel finds it, its places are filled, and it is made when needed."""

import ast
from io import BytesIO
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.extract import extract

from tests.catalogs import KEYWORDS

ROOT = Path(__file__).parent.parent
SENTENCES_TAKEN = {"_": slice(1), "ngettext": slice(2), "pgettext": slice(1, 2)}


def is_call(node):
    return isinstance(node, ast.Call) and name_of(node) in SENTENCES_TAKEN


def name_of(call):
    return ast.unparse(call.func).removeprefix("words.")


def calls(source):
    return [node for node in ast.walk(ast.parse(source)) if is_call(node)]


def sentences(call):
    """None stands for one that is no literal."""
    given = call.args[SENTENCES_TAKEN[name_of(call)]]
    return tuple(node.value if isinstance(node, ast.Constant) else None for node in given)


def places(sentence):
    return {name for _text, name, _format, _conversion in Formatter().parse(sentence) if name is not None}


def not_extracted(source):
    """Besides a sentence that is no literal, Babel misses one in an f-string before Python 3.12."""
    found = extract("python", BytesIO(source.encode()), keywords=KEYWORDS)
    extracted = {(message,) if isinstance(message, str) else message for _line, message, *_rest in found}
    return [call.lineno for call in calls(source) if sentences(call) not in extracted]


def keys_of(name, call, source):
    """Those of the dict that is written out for `**name`, last before the call."""
    assigned = [
        node
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Assign | ast.AnnAssign) and node.lineno <= call.lineno
        if name in map(ast.unparse, getattr(node, "targets", None) or [node.target])
    ]
    match max(assigned, key=lambda node: node.lineno).value if assigned else None:
        case ast.Dict(keys):
            return {key.value for key in keys if isinstance(key, ast.Constant)}
        case ast.Call(ast.Name("dict"), keywords=keywords):
            return {keyword.arg for keyword in keywords}
    return set()


def with_wrong_places(source):
    def is_wrong(call):
        used = set().union(*(places(sentence) for sentence in sentences(call) if sentence))
        named = {keyword.arg for keyword in call.keywords if keyword.arg}
        # A sentence may do without these: the count, as in “one vote”, and what it shares with others.
        optional = {"count"} if name_of(call) == "ngettext" else set()
        for shared in (keyword.value for keyword in call.keywords if not keyword.arg):
            optional |= keys_of(ast.unparse(shared), call, source)
        return bool(named - used or used - named - optional)

    return [call.lineno for call in calls(source) if is_wrong(call)]


def made_at_import(source):
    def run_at_import(node):
        """All but the bodies of functions. Their decorators and defaults do run."""
        yield node
        is_function = isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda)
        children = (
            [node.args, *getattr(node, "decorator_list", [])] if is_function else ast.iter_child_nodes(node)
        )
        for child in children:
            yield from run_at_import(child)

    return [node.lineno for node in run_at_import(ast.parse(source)) if is_call(node)]


CHECKS = [not_extracted, with_wrong_places, made_at_import]


@pytest.mark.parametrize("check", CHECKS)
@pytest.mark.parametrize("package", ["engine", "dashboard"])
def test_no_sentence_is(package, check):
    sources = {path: path.read_text(encoding="utf-8") for path in sorted((ROOT / package).rglob("*.py"))}
    assert any(map(calls, sources.values()))
    faults = [
        f"{path.relative_to(ROOT)}:{line}" for path, source in sources.items() for line in check(source)
    ]
    assert faults == []


@pytest.mark.parametrize(
    ("check", "source"),
    [
        (not_extracted, "_(sentence)"),
        (not_extracted, '_(f"{name} leads")'),
        (not_extracted, '_("Ana " + "leads")'),
        (not_extracted, '_("Won" if won else "Lost")'),
        (not_extracted, 'ngettext("{count} vote", many, 2)'),
        (with_wrong_places, '_("{name} leads")'),
        (with_wrong_places, '_("{name} leads", player="Ana")'),
        (with_wrong_places, '_("Ana leads", name="Ana")'),
        (with_wrong_places, '_("{} leads", name="Ana")'),
        (with_wrong_places, '_("{count} votes")'),
        (with_wrong_places, 'ngettext("{name} has a vote", "{names} have votes", 2, name="Ana")'),
        (with_wrong_places, 'values = {"player": "Ana"}; _("{name} leads", **values)'),
        (made_at_import, 'TITLE = _("Scores")'),
        (made_at_import, 'class Screen: title = words._("Scores")'),
        (made_at_import, 'def show(title=_("Scores")): ...'),
        (made_at_import, '@dialog(_("Scores"))\ndef show(): ...'),
    ],
)
def test_a_bad_sample_is_caught(check, source):
    assert check(source) == [1]


@pytest.mark.parametrize("check", CHECKS)
def test_a_good_sample_passes(check):
    source = """
def lead(name, votes):
    values = {"name": name}
    title = lambda: _("{name} won", **values)
    return _("{name} leads, " "at last.", name=name), ngettext("One vote", "{count} votes", votes)
"""
    assert check(source) == []
