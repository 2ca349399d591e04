"""Every message exists in every language, parses, is used, and has the variables it needs."""

import ast
import importlib
import pkgutil
import re
from dataclasses import fields
from enum import Enum
from pathlib import Path
from typing import get_args

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor

import bot
import rules
from bot.locales.catalogue import sources
from bot.locales.text import id_of, kebab
from bot.text.book_words import Term
from bot.text.facts import fact_text
from rules.book import STANDARD
from rules.errors import Refusal
from rules.facts import Fact
from rules.play.deployment import Meeting
from rules.requests import Request
from rules.settings import Language

OTHERS = [language for language in Language if language is not Language.EN]
MODULES = [
    importlib.import_module(found.name)
    for package in (bot, rules)
    for found in pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
    if not found.name.startswith("bot.table")
]


def classes(base):
    found = {
        value for module in MODULES for value in vars(module).values() if isinstance(value, type)
    }
    return {kind for kind in found if issubclass(kind, base) and kind is not base}


def entries(language):
    return [entry for source in sources(language).values() for entry in parse(source).body]


def patterns(language):
    found = {}
    for message in (entry for entry in entries(language) if isinstance(entry, ftl.Message)):
        found |= {f"{message.id.name}.{a.id.name}": a.value for a in message.attributes}
        if message.value:
            found[message.id.name] = message.value
    return found


class Uses(Visitor):
    """The variables, other messages and code spans in a pattern."""

    def __init__(self, pattern):
        self.variables, self.messages, self.text = set(), set(), ""
        self.visit(pattern)

    def visit_VariableReference(self, node):
        self.variables.add(re.sub(r"_(key|count|given)$", "", node.id.name))

    def visit_MessageReference(self, node):
        self.messages.add(".".join(part.name for part in (node.id, node.attribute) if part))

    def visit_TextElement(self, node):
        self.text += node.value


CATALOGUES = {language: patterns(language) for language in Language}
ENGLISH = CATALOGUES[Language.EN]


def variables(catalogue, name):
    uses = Uses(catalogue[name])
    return uses.variables.union(*(variables(catalogue, other) for other in uses.messages))


@pytest.mark.parametrize("language", Language)
def test_every_message_parses_and_stands_once(language):
    assert [entry.content for entry in entries(language) if isinstance(entry, ftl.Junk)] == []
    names = [entry.id.name for entry in entries(language) if isinstance(entry, ftl.Message)]
    assert [name for name in set(names) if names.count(name) > 1] == []


@pytest.mark.parametrize("language", OTHERS)
def test_a_language_has_the_messages_that_english_has(language):
    assert sorted(CATALOGUES[language].keys() ^ ENGLISH.keys()) == []


@pytest.mark.parametrize("language", OTHERS)
def test_a_translation_uses_the_variables_that_english_does(language):
    catalogue = CATALOGUES[language]
    shared = catalogue.keys() & ENGLISH.keys()
    assert sorted(n for n in shared if variables(catalogue, n) != variables(ENGLISH, n)) == []


@pytest.mark.parametrize("language", OTHERS)
def test_a_translation_names_the_commands_that_english_does(language):
    def commands(pattern):
        return set(re.findall(r"`(/[a-z]+)", Uses(pattern).text))

    catalogue = CATALOGUES[language]
    shared = catalogue.keys() & ENGLISH.keys()
    assert sorted(n for n in shared if commands(catalogue[n]) != commands(ENGLISH[n])) == []


def test_every_refusal_and_plain_fact_has_a_message_that_fits_its_fields():
    plain_facts = classes(Fact) - fact_text.registry.keys() - {Meeting}
    # These are never shown: a cog or a subclass stands in for them.
    caught = {"UnderWay", "Joinable", "NeedsConsent", "OffTheField"}
    refusals = {kind for kind in classes(Refusal) if kind.__name__ not in caught}
    wrong = []
    for prefix, kinds in (("error", refusals), ("fact", plain_facts)):
        for kind in kinds:
            own = [name for name in ENGLISH if name.partition(".")[0] == f"{prefix}-{kebab(kind)}"]
            known = {field.name for field in fields(kind)}
            if not own or any(variables(ENGLISH, name) - known for name in own):
                wrong.append(kind.__name__)
    assert sorted(wrong) == []


def test_no_two_refusals_or_facts_share_a_name():
    for base in (Refusal, Fact):
        names = [kind.__name__ for kind in classes(base)]
        assert [name for name in set(names) if names.count(name) > 1] == []


def source_strings():
    """Every string in the bot's source, and in the templates beside it."""
    root = Path(bot.__file__).parent
    for path in root.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                yield node.value
    for path in (*root.rglob("*.html"), *root.rglob("*.jinja")):
        yield from re.findall(r"""["']([\w.-]+)["']""", path.read_text("utf-8"))


def test_no_message_is_unused():
    used = {text.partition(".")[0] for text in source_strings()}
    used |= {name.partition(".")[0] for each in ENGLISH.values() for name in Uses(each).messages}
    used |= {f"error-{kebab(kind)}" for kind in classes(Refusal)}
    used |= {f"fact-{kebab(kind)}" for kind in classes(Fact) - fact_text.registry.keys()}
    used |= {id_of(member) for kind in classes(Enum) for member in kind}
    used |= {f"{term}-{key}" for term in Term for key in term.keys(STANDARD)}
    used |= {
        f"note-{kind}"
        for kind in importlib.import_module("bot.cogs.rosters.files.reading").NoteKind
    }
    used |= {f"request-{kind.__dataclass_fields__['kind'].default}" for kind in get_args(Request)}
    # The command tree's own test covers its descriptions.
    names = {name.partition(".")[0] for name in ENGLISH if not name.startswith("command-")}
    assert sorted(names - used) == []


def test_no_message_that_the_source_names_is_missing():
    missing = set()
    for path in Path(bot.__file__).parent.rglob("*.py"):
        named = re.findall(r'\bt(?:\.plain)?\(\s*"([\w.-]+)"', path.read_text("utf-8"))
        missing |= set(named) - ENGLISH.keys()
    assert sorted(missing) == []


def test_english_gives_nobody_a_gender():
    gendered = re.compile(r"\b(s?he|hi[sm]|hers?|himself|herself)\b", re.IGNORECASE)
    assert sorted(name for name, each in ENGLISH.items() if gendered.search(Uses(each).text)) == []


@pytest.mark.parametrize(
    ("language", "strays"),
    [
        (Language.DE, r"Regelbuch|Aufstieg|Kampagnenzug|Fertigkeit|Moraltest|Fluchttest|Ungesehen"),
        (Language.IT, r"rapporto|copia di sicurezza|[a-z]'[a-zè]"),
    ],
)
def test_a_language_keeps_to_one_word_for_each_thing(language, strays):
    catalogue = CATALOGUES[language]
    assert sorted(name for name in catalogue if re.search(strays, Uses(catalogue[name]).text)) == []
