"""Every message in the source can be extracted and translated."""

import ast
from functools import cache
from string import Formatter

import polib
import pygame
import pytest

from assets.fonts import FILES, covers, face_for, font, has_glyph
from assets.system_fonts import DRAWN_SIGNS
from game.text.languages import TAGS
from game.text.messages import context_msg, msg
from game.text.numbers import points
from tools import catalogue
from tools.pseudo_language import LOOK_ALIKES, disguised, pseudo_language

LITERALS = {"msg": 1, "plural_msg": 2, "context_msg": 2}  # how many arguments come as literal English


@cache
def sources():
    return {
        path.relative_to(catalogue.ROOT).as_posix(): ast.parse(path.read_text("utf-8"))
        for path in catalogue.source_files()
    }


def name_of(node):
    return getattr(node, "id", None) or getattr(node, "attr", None)


def calls(tree):
    return [node for node in ast.walk(tree) if isinstance(node, ast.Call) and name_of(node.func) in LITERALS]


def is_literal(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def wrong_values(tree):
    """Lines of messages that are not literal, or whose placeholders are not exactly their named values."""
    for call in calls(tree):
        kind = name_of(call.func)
        literals = call.args[: LITERALS[kind]]
        if not all(map(is_literal, literals)):
            yield call.lineno
            continue
        forms = literals[1:] if kind == "context_msg" else literals
        fields = [field for form in forms for field in Formatter().parse(form.value) if field[1] is not None]
        named = {name for _, name, _, _ in fields} - ({"count"} if kind == "plural_msg" else set())
        has_format = any(spec or conversion for _, _, spec, conversion in fields)
        if has_format or named != {keyword.arg for keyword in call.keywords}:
            yield call.lineno


@cache
def makers_of_messages():
    """The constants, functions and ".methods" that give a message, in every module that has that name."""
    always = {}
    for tree in sources().values():
        for node in ast.walk(tree):
            if isinstance(node, ast.FunctionDef):
                name = node.name if node in tree.body else f".{node.name}"
                always[name] = always.get(name, True) and name_of(node.returns) in ("Message", "Text")
        for node in tree.body:
            if isinstance(node, ast.Assign) and (name := name_of(node.targets[0])):
                holds = isinstance(node.value, ast.Call) and name_of(node.value.func) in LITERALS
                always[name] = always.get(name, True) and holds
    return {name for name, is_message in always.items() if is_message}


def is_message(node):
    match node:
        case ast.IfExp(body=body, orelse=orelse):
            return is_message(body) or is_message(orelse)
        case ast.Call(func=ast.Attribute(attr=method)):
            return f".{method}" in makers_of_messages()
        case ast.Call(func=ast.Name(id=name)):
            return name in makers_of_messages()
    return isinstance(node, ast.Name) and node.id.isupper() and node.id in makers_of_messages()


def messages_in_f_strings(tree):
    """The command line, which stays English, says so with `!s`."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FormattedValue) and node.conversion != ord("s") and is_message(node.value):
            yield node.lineno


def is_text(node):
    if isinstance(node, ast.List | ast.Tuple):
        return any(map(is_text, node.elts))
    return is_literal(node) or isinstance(node, ast.JoinedStr) or is_message(node)


def is_condition(node):
    if isinstance(node, ast.Call):
        return name_of(node.func) in ("bool", "any", "all", "isinstance")
    return isinstance(node, ast.Compare | ast.BoolOp) or isinstance(getattr(node, "op", None), ast.Not)


def has_words(node):
    """A row of spaces or signs may be multiplied by a number. Words never are."""
    literals = [each.value for each in ast.walk(node) if is_literal(each)]
    return is_message(node) or any(sum(map(str.isalpha, text)) > 1 for text in literals)


def multiplied_text(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult):
            for text, factor in ((node.left, node.right), (node.right, node.left)):
                may_be_a_flag = isinstance(factor, ast.Name | ast.Attribute) and has_words(text)
                if is_text(text) and (is_condition(factor) or may_be_a_flag):
                    yield node.lineno


@pytest.mark.parametrize("check", [wrong_values, messages_in_f_strings, multiplied_text])
def test_the_source_is_free_of(check):
    assert [f"{path}:{line}" for path, tree in sources().items() for line in check(tree)] == []


@pytest.mark.parametrize(
    ("check", "fault"),
    [
        (wrong_values, 'msg("{name} wins.", player=name)'),
        (wrong_values, 'msg("You win.", name=name)'),
        (wrong_values, 'msg("{share:.0%}", share=share)'),
        (wrong_values, 'msg(f"{name} wins.")'),
        (wrong_values, 'plural_msg("{count} card", "{cuont} cards", 2)'),
        (wrong_values, 'context_msg("button", label)'),
        (messages_in_f_strings, "f\"{msg('Paused')}.\""),
        (messages_in_f_strings, 'f"You lose {chips(3)}."'),
        (messages_in_f_strings, 'f"{NOT_YOUR_TURN} Wait."'),
        (multiplied_text, '"s" * (count > 1)'),
        (multiplied_text, '", assisted" * match.assisted'),
        (multiplied_text, '[msg("Late")] * bool(arrivals)'),
    ],
)
def test_each_check_finds_its_fault(check, fault):
    assert list(check(ast.parse(fault))) == [1]


def translated(english, text):
    made = catalogue.new_catalogue("fr")
    made.append(polib.POEntry(msgid=english, msgstr=text))
    return made


@pytest.mark.parametrize(
    "text, fault",
    [
        ("", "missing"),
        ("{nom}, <enter>", "wrong placeholder"),
        ("{name}, <entrée>", "wrong placeholder"),
        ("{name} {, <enter>", "wrong placeholder"),
        ("<enter>", "wrong placeholder"),
        ("<enter>, {name}", None),
    ],
)
def test_a_translation_must_be_there_and_keep_its_placeholders(text, fault):
    found = [each.partition(":")[0] for each in catalogue.faults(translated("{name}, <enter>", text))]
    assert found == ([fault] if fault else [])


def test_updating_keeps_a_translation_and_drops_what_the_source_no_longer_says():
    old = translated("Paused", "En pause")
    old.append(polib.POEntry(msgid="Not in the source", msgstr="Disparu"))
    new = catalogue.updated(old, catalogue.extract())
    assert [each.msgstr for each in new.translated_entries()] == ["En pause"]
    assert new.find("{count} point").msgid_plural == "{count} points"


@pytest.mark.parametrize("tag", TAGS[1:])
def test_each_language_has_every_message_with_its_placeholders(tag):
    brought_up_to_date = catalogue.updated(polib.pofile(catalogue.path_of(tag)), catalogue.extract())
    assert list(catalogue.faults(brought_up_to_date)) == [], f"Run: python -m tools.catalogue {tag}"


def test_a_language_with_three_plural_forms_is_asked_for_the_third():
    old = catalogue.new_catalogue("pl")
    old.append(
        polib.POEntry(msgid="{count} point", msgid_plural="{count} points", msgstr_plural={0: "a", 1: "b"})
    )
    old.metadata["Plural-Forms"] = "nplurals=3; plural=(n == 1 ? 0 : n < 5 ? 1 : 2);"
    new = catalogue.updated(old, catalogue.extract())
    assert new.find("{count} point").msgstr_plural == {0: "a", 1: "b", 2: ""}
    assert "missing: '{count} point'" in catalogue.faults(new)


@pytest.mark.parametrize("tag", TAGS[1:])
def test_every_letter_of_a_translation_is_drawn_in_the_games_own_fonts(tag):
    pygame.font.init()
    entries = polib.pofile(catalogue.path_of(tag))
    written = "".join(text for each in entries for text in (each.msgstr, *each.msgstr_plural.values()))
    letters = set(written + written.upper()) - set(DRAWN_SIGNS + "\n\N{NO-BREAK SPACE}")
    drawn = {(face_for(each, face), each) for face in FILES for each in letters}
    assert [
        (face, each) for face, each in drawn if not (covers(each) and has_glyph(font(face, 24), each))
    ] == []


def test_the_pseudo_language_is_longer_and_leaves_values_and_keys_alone():
    assert disguised("Press <pad a>, {name}.") == "Ṗŕééšš <pad a>, {name}."
    word = pseudo_language().word
    assert (word(points(1)), word(points(2))) == ("1 ṗóííñţ", "2 ṗóííñţšš")
    assert word(context_msg("button", "Back")) == "Ḃáççķ"
    assert word(msg("Not in the catalogue")) == "Not in the catalogue"


def test_every_font_has_the_pseudo_languages_letters():
    pygame.font.init()
    letters = LOOK_ALIKES + LOOK_ALIKES.upper()
    assert [(face, each) for face in FILES for each in letters if not has_glyph(font(face, 24), each)] == []
