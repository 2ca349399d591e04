"""`/help`: first steps, and every rule by any of its names."""

import re
from pathlib import Path

import pytest

from bot.cogs.help.topics import SUBJECTS, Topic
from bot.table.simulator import locale_of
from rules.settings import Language
from tests.flows import by_post
from tests.flows.club import adopt, next_round
from tests.tabletop import import_roster


def titles(seen):
    return [embed["title"] for message in seen.messages for embed in message.embeds]


def printed(seen):
    """The commands on the cards that leave nothing to fill in."""
    return [each for each in re.findall(r"`(/[a-z ]+ \w+:[^`]+)`", seen.raw) if "…" not in each]


@pytest.mark.parametrize("language", Language)
async def test_the_first_steps_and_their_hints_play_as_printed_for_one_after_another(
    table, dice, language
):
    for by in ("Anna", "GM"):
        table.member(by, locale=locale_of(language))
        for line in printed(await table.run("/morale", by=by)):
            assert not (played := await table.run(line, by=by)).private, played.text
        seen = await table.run("/help", by=by)
        assert seen.private
        roll, *mass_battle, found, fall, end = printed(seen)
        for line in (roll, *mass_battle):
            if line.startswith("/rally"):
                dice.load(5, 5, 5)
                [line] = printed(await table.run(line, by=by))
            assert not (played := await table.run(line, by=by)).private, played.text
        [soldier] = re.findall(r"`(Aldo, .*?)`", seen.raw)
        assert not (await table.submit(await table.run(found, by=by), soldier)).private
        for line in (f"{fall} row:15", end):
            assert not (played := await table.run(line, by=by)).private, played.text


async def test_the_opening_topics_fit_the_campaign_and_the_reader(rivals, dice):
    async def opening(by):
        return (await rivals.run("/help", by=by)).labels

    skirmish = ["The injury roll", "Playing by post", "Battles", "Battle reports", "Rout"]
    assert await opening("Anna") == [*skirmish, "Experience"]
    assert await opening("GM") == ["The campaign", *skirmish]
    await by_post.start(rivals, dice)
    await next_round(rivals)
    assert (await opening("Anna"))[:3] == ["Playing by post", "Fights by post", "A league"]
    await import_roster(rivals, "Gareth")
    assert (await opening("GM"))[2:4] == ["Morale", "The injury roll"]


async def test_a_gms_first_warband_hides_neither_game(gareth):
    text = (await gareth.run("/help")).text
    assert ("A mass battle" in text, "A skirmish campaign" in text) == (True, True)


async def test_nothing_is_offered_that_the_rulebook_switches_off(table):
    await adopt(table, 'uses = ["sword"]')
    first = await table.run("/help")
    assert "/rally" not in first.text
    assert "3. /battle end" in first.text
    page = await table.press("Morale", on=first)
    offered = {*first.labels, *page.labels, *await table.suggest("help", "topic", "")}
    assert {"Rout", "Playing by post"} <= offered
    assert not offered & {"Rallying", "Torture", "Attacks and weapons", "Fights by post"}
    assert "Mace (weapon)" not in await table.suggest("help", "topic", "mace")
    assert "Mace (weapon)" not in (await table.run("/help topic:maace")).labels
    assert "does not use" in (await table.run("/help topic:torture")).text


async def test_the_menu_turns_to_a_topic_even_in_a_direct_message_after_a_restart(table):
    seen = await table.run("/help", channel="dm")
    await table.restart()
    seen = await table.press("Playing by post", on=seen)
    assert titles(await table.press("Torture", on=seen)) == ["Torture"]


async def test_every_topic_has_a_rule_and_names_only_commands_that_exist(table):
    for topic in SUBJECTS:
        seen = await table.slash("help", topic=topic)
        assert seen.private
        assert len(titles(seen)) == 1
        assert seen.text.count("\n") >= 3
        assert not re.search(r"[{}$]|\*\*", seen.text), seen.text
        commands = re.findall(r"[`<]/([a-z]+(?: [a-z]+(?=[ `])| [a-z]+(?=:\d+>))?)", seen.raw)
        assert commands
        assert set(commands) <= set(command_names(table)), topic


def command_names(table):
    for command in table.commands:
        yield command["name"]
        yield from (f"{command['name']} {each['name']}" for each in command.get("options", ()))


async def test_a_topic_is_found_in_any_language_by_label_or_by_row(table):
    found = {
        "die-hard": ["Die hard (skill)"],
        "Die hard (skill)": ["Die hard (skill)"],
        "DAEMONEN": ["Demons (morale event)"],
        "sangue guasto": ["Blood poisoning (injury 19)"],
        "row 14": ["Captured (injury 14)"],
        "risultato 14": ["Captured (injury 14)"],
        "Fernspiel": ["Playing by post"],
        "Lösegeld": ["Ransom"],
        "ferite di scarto": ["The injury roll"],
        "Untote": ["Attacked by undead (morale event)", "Undead (kind of troop)"],
    }
    for typed, expected in found.items():
        assert titles(await table.slash("help", topic=typed)) == expected


async def test_a_near_miss_is_offered_as_a_button(table):
    seen = await table.run("/help topic:helbard")
    assert "+1 against cavalry" in (await table.press("Halberd (weapon)", on=seen)).text
    assert "topic-morale" in (await table.run("/help topic:xyzzy")).answers
    assert "from 1 to 20" in (await table.run("/help topic:21")).text


async def test_suggestions_start_with_the_rules_and_narrow_in_any_language(table):
    assert list(await table.suggest("help", "topic", ""))[:2] == ["Morale", "Rallying"]
    assert next(iter(await table.suggest("help", "topic", "Streitk"))) == "Mace (weapon)"
    assert next(iter(await table.suggest("help", "topic", "14"))) == "Captured (injury 14)"
    assert "Sword (weapon)" in await table.suggest("help", "topic", "swrod")


async def test_rulings_are_marked_as_ours_and_follow_the_settings(table):
    rule, _, rulings = (await table.run("/help topic:unseen")).text.partition("Our rulings")
    assert "4 easier" in rule
    assert "unseen_undead" in rulings
    await table.run("/campaign settings unseen_undead:harder deadline:12")
    assert "The test is 4 harder" in (await table.run("/help topic:unseen")).text
    assert "12 hours" in (await table.run("/help topic:deadlines")).text


async def test_any_word_of_a_card_or_of_the_rules_finds_a_page(table):
    found = {
        "corpo a corpo": "Attacks and weapons",
        "shocked": "Morale",
        "chronicle": "The campaign",
        "language": "The campaign",
        "terreno accidentato": "Skirmisher (skill)",
    }
    for typed, expected in found.items():
        assert titles(await table.slash("help", topic=typed)) == [expected]


async def test_the_first_steps_are_those_of_the_game_that_is_played(gareth):
    text = (await gareth.run("/help", by="Anna")).text
    assert ("A mass battle" in text, "A skirmish campaign" in text) == (True, False)


async def test_the_pages_follow_the_rulebook(table):
    rules = Path(__file__).parents[2] / "examples/rulebooks/saltmarsh.toml"
    await table.run("/rulebook import", files={"file": (rules.name, rules.read_bytes())})
    await table.press("confirm")
    assert "A mass battle" not in (await table.run("/help")).text
    for typed, words in {
        "21": "Marsh fever",
        "bonesetter": "Broken ankle",
        "Nerve": "starts at 6",
        "rout": "≤ Nerve",
        "demons": "does not use",
        "shillings": "cutlass",
    }.items():
        assert words in (await table.slash("help", topic=typed)).text, typed
    assert next(iter(await table.suggest("help", "topic", "Nett"))) == "Netted (Mishaps 41)"
    for topic in Topic:
        assert "{" not in (await table.slash("help", topic=f"topic-{topic}")).text
