"""Every example command, in any message or page, is one that Discord's client would take."""

import re
from itertools import product
from pathlib import Path

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse

from bot.locales import examples
from bot.locales.catalogue import sources
from bot.locales.text import Text
from bot.table.errors import Mistake
from bot.table.simulator import locale_of
from rules.settings import Language

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *ROOT.glob("docs/**/*.md")]
GUIDES = {"schnellstart": Language.DE, "guida": Language.IT}
OPEN = "…"
"""Stands for a value that the reader fills in, or that a message is given."""


def wordings(pattern):
    """The pattern's text, often enough for each of its variants to come up."""

    def of(element):
        match element:
            case ftl.TextElement() | ftl.StringLiteral():
                return [element.value]
            case ftl.Placeable():
                return of(element.expression)
            case ftl.SelectExpression():
                return [text for variant in element.variants for text in wordings(variant.value)]
            case ftl.VariableReference() if element.id.name.endswith("_key"):
                return [OPEN]
        return [f"{OPEN}{OPEN}"]

    parts = [of(element) for element in pattern.elements]
    return ["".join(each[n % len(each)] for each in parts) for n in range(max(map(len, parts)))]


def messages(language):
    for source in sources(language).values():
        for entry in parse(source).body:
            if isinstance(entry, ftl.Message | ftl.Term):
                for pattern in filter(None, [entry.value, *(a.value for a in entry.attributes)]):
                    yield from wordings(pattern)


def refusal(tree, example, client):
    """Why the client would not take it. A lone `option:value` may be of any command."""
    try:
        if re.match(r"/\w", example):
            check(tree, example, client)
        elif option := re.match(r"(\w+):", example):
            takers = [c.name for c in tree.commands.values() if option[1] in c.options]
            reasons = [refusal(tree, f"/{name} {example}", client) for name in takers]
            return reasons[0] if reasons and all(reasons) else None
    except Mistake as mistake:
        return f"{example}: {mistake}"[:160]
    return None


def check(tree, example, client):
    if any(f"/{name}".startswith(f"{example.removesuffix(f' {OPEN}')} ") for name in tree.commands):
        return  # A group, named for all its commands.
    command, rest = tree.split(example)
    if set(rest.split()) <= command.options.keys():
        return  # The manual names options so; there is nothing to type.
    for name, value in command.scan(rest):
        option = command.options[name]
        if value.startswith(OPEN * 2) and option.choices:
            raise Mistake("write a fixed choice as its key")
        if value and OPEN not in value:
            option.as_typed(value, locale_of(client))


def spans(text):
    return [span["code"] for span in examples.CODE.finditer(text) if span["code"]]


async def test_every_example_on_a_card_can_be_typed_in_its_language(table):
    tree, refused, checked = table.tree, set(), 0
    for language in Language:
        for wording in set(messages(language)):
            for example in spans(examples.typable(wording, Text(language).plain)):
                checked += example.startswith("/")
                refused.add(refusal(tree, example, language))
    assert refused == {None}, "\n".join(sorted(filter(None, refused)))
    assert checked > 500


async def test_a_hint_that_gives_options_gives_all_that_its_command_needs(table):
    lacking = set()
    for language in Language:
        for wording in set(messages(language)):
            for example in filter(re.compile(r"/[a-z ]+ \w+:").match, spans(wording)):
                command, rest = table.tree.split(example)
                needed = {name for name, option in command.options.items() if option.required}
                if needed - {name for name, _ in command.scan(rest)}:
                    lacking.add(example)
    assert not lacking, "\n".join(sorted(lacking))


async def test_every_example_in_the_manual_can_be_typed_in_its_language(table):
    tree, refused = table.tree, []
    for page in PAGES:
        text = page.read_text("utf-8")
        client = GUIDES.get(re.split(r"\W", page.name)[0], Language.EN)
        lines = re.findall(r"(?m)^(?:> )?(?:as \w+ )?(/[a-z].*?)(?: {2,}.*)?$", text)
        for example in (*spans(text), *lines):
            # Paths of the host's, such as /etc/mettle or /health, are no commands.
            if re.match(r"/(health|metrics|\w+[/.]|data\b)", example):
                continue
            if why := refusal(tree, example, client):
                refused.append(f"{page.name}: {why}")
    assert not refused, "\n".join(refused)


async def test_every_fixed_choice_is_printed_by_the_name_that_the_client_shows(table):
    tree = table.tree
    for command, language in product(tree.commands.values(), Language):
        for option in command.options.values():
            for value in (choice["value"] for choice in option.choices):
                written = f"`/{command.name} {option.name}:{value}`"
                [printed] = spans(examples.typable(written, Text(language).plain))
                typed = command.read(tree.split(printed)[1])[option.name]
                assert option.as_typed(typed, locale_of(language)) == value


async def test_a_client_refuses_a_choices_value_while_a_script_takes_it(table):
    result = table.tree.command("rout").option("result")
    with pytest.raises(Mistake):
        result.as_typed("flee", "de")
    assert result.as_typed("Freiwillig fliehen", "de") == result.convert("flee") == "flee"


async def test_a_bare_command_is_a_mention_that_can_be_clicked(table):
    ids = {command["name"]: command["id"] for command in table.commands}
    seen = await table.run("/warband status")
    assert f"</warband create:{ids['warband']}>" in seen.raw
    assert "`/warband create`" not in seen.raw


async def test_a_name_in_an_example_is_printed_as_it_is_typed_and_stays_in_its_span(table):
    name = Text().escape("A_1 `**x**` `/todo`")
    assert table.bot.poster.mentions.link(f"`/log who:{name}`") == "`/log who:A_1 '**x**' '/todo'`"
    assert table.bot.poster.mentions.link(name) == name
