"""The synced commands against Discord's limits, which neither discord.py nor simcord checks."""

import re

import pytest

from bot.locales.catalogue import sources
from rules.settings import Language

SUBCOMMAND = 1
LANGUAGES = ("de", "it")

# Released names. Add to them freely; never take one away.
INTERFACE = {
    "morale": "who event label lost modifier kind quality size rolled",
    "rally": "who* hero talent attributes skill modifier result rolled",
    "injury": "who by overkill weapon sword row later rolled",
    "rout": "who courage modifier scars fearsome result rolled",
    "attack": "by* target* weapon charge cover rolled",
    "wound": "who* wounds by weapon rolled",
    "turn": "warband",
    "move": "who* to* rolled",
    "orders": "choices",
    "odds attack": "by* target* weapon cover",
    "battle map": "size scale file warband",
    "check": "talent* modifier hero everyone private rolled",
    "hero import": "file* name owner",
    "hero set": "values name edition owner",
    "hero show": "name",
    "hero play": "name*",
    "hero remove": "name*",
    "roll": "dice* label private",
    "odds morale": "who event modifier kind quality size",
    "odds injury": "who by overkill weapon sword",
    "odds rout": "who courage modifier scars fearsome",
    "odds rally": "who hero talent attributes skill modifier",
    "warband create": "name* kind quality size owner",
    "warband recruit": "warband* name* role profile gear cost rolled group number",
    "warband troop": "warband* name* kind* size* quality morale",
    "warband share": "warband* player* remove",
    "troop hide": "who*",
    "troop reveal": "who*",
    "troop split": "who* name* size*",
    "troop merge": "who* into*",
    "troop reinforce": "who* men*",
    "troop regroup": "who* men*",
    "troop morale": "who* value",
    "battle board": "warband",
    "warband import": "name* file owner",
    "warband export": "who* format",
    "warband status": "who",
    "warband history": "who*",
    "warband edit": "who* name role profile move xp gear take stow skills injure heal status "
    "captor misses standing kind quality size coins stash routed owner reason group",
    "warband remove": "who*",
    "warband ransom": "who* coins*",
    "warband rarity": "warband* item dice rolled",
    "warband buy": "who* item* cost rolled",
    "warband sell": "who* item* cost",
    "warband give": "who* to* coins item captive",
    "warband award": "who* xp coins item reason",
    "warband sheet": "who",
    "league standings": "season",
    "league pairings": "",
    "league round": "",
    "league swap": "first* second*",
    "league add": "warband*",
    "league drop": "warband*",
    "league end": "",
    "league export": "season",
    "battle start": "warband* against allies by_post rolled stake",
    "battle join": "warband* against allies rolled",
    "battle end": "warband winner scenario cancel rolled",
    "battle amend": "warband* winner* entry scenario",
    "battle report": "warband* against allies",
    "campaign turn": "warband",
    "campaign settings": "name language gm_role no_gm_role deadline unseen_undead hero_bonus "
    "courage_test consent edition points",
    "campaign new": "name*",
    "campaign move": "name*",
    "campaign export": "",
    "campaign import": "file*",
    "campaign chronicle": "",
    "campaign delete": "",
    "rulebook import": "file",
    "warband note": "who* add remove",
    "warband advance": "who* rolled",
    "rulebook roll": "table* who rolled",
    "rulebook export": "",
    "rulebook show": "table",
    "todo": "",
    "privacy": "",
    "undo": "who entry member",
    "log": "who",
    "help": "topic",
}


def walk(node):
    yield node
    for option in node.get("options", ()):
        yield from walk(option)


def leaves(commands):
    for command in commands:
        children = [each for each in command.get("options", ()) if each["type"] == SUBCOMMAND]
        yield from ((f"{command['name']} {child['name']}", child) for child in children)
        if not children:
            yield command["name"], command


def in_every_language(node, field):
    translations = node.get(f"{field}_localizations", {})
    return [node[field], *(translations[language] for language in LANGUAGES)]


async def test_the_released_commands_and_options_are_all_there(table):
    offered = {
        name: {each["name"] + "*" * each["required"] for each in leaf.get("options", ())}
        for name, leaf in leaves(table.commands)
    }
    assert offered.keys() == INTERFACE.keys()
    for name, options in INTERFACE.items():
        assert set(options.split()) <= offered[name], name


async def test_the_tree_fits_discords_limits_in_every_language(table):
    for command in table.commands:
        characters = 0
        for node in walk(command):
            options, choices = node.get("options", []), node.get("choices", [])
            required = [bool(option.get("required")) for option in options]
            assert re.fullmatch(r"[a-z0-9_-]{1,32}", node["name"])
            assert not node.get("name_localizations")
            assert max(len(options), len(choices)) <= 25
            assert required == sorted(required, reverse=True)
            texts = [in_every_language(node, "description")]
            texts += [in_every_language(choice, "name") for choice in choices]
            assert [text for each in texts for text in each if not 1 < len(text) <= 100] == []
            characters += len(node["name"]) + sum(len(choice["value"]) for choice in choices)
            characters += sum(max(map(len, each)) for each in texts)
        assert characters <= 8000, command["name"]


async def test_no_description_is_left_over_from_a_command_or_option_that_has_gone(table):
    known = {f"command-{command['name']}": set() for command in table.commands}
    for name, leaf in leaves(table.commands):
        known["command-" + name.replace(" ", "-")] = {o["name"] for o in leaf.get("options", ())}
    known["option"] = set().union(*known.values())
    written = re.findall(
        r"(?m)^(command-\S+|option) =.*((?:\n +.*)*)", "\n".join(sources(Language.EN).values())
    )
    assert len(written) == len(known)
    for name, attributes in written:
        assert set(re.findall(r"(?m)^ +\.(\w+) =", attributes)) <= known[name], name


async def test_the_bot_needs_no_privileged_intent(table):
    assert [name for name, wanted in table.bot.intents if wanted] == ["guilds"]


@pytest.mark.parametrize("channel", ["general", "dm"])
async def test_every_command_answers_with_only_its_required_options(table, channel):
    samples = {"string": "1d6", "integer": 1, "user": "Anna", "attachment": ("file.json", b"{}")}
    kinds = {3: "string", 4: "integer", 6: "user", 11: "attachment"}
    for name, leaf in leaves(table.commands):
        options = {
            each["name"].replace("by", "by_"): (
                each["choices"][0]["value"] if each.get("choices") else samples[kinds[each["type"]]]
            )
            for each in leaf.get("options", ())
            if each["required"]
        }
        seen = await table.slash(name, channel=channel, **options)
        assert seen.text or seen.form, name
