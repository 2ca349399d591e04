"""Finding people by name, and keeping what users type as text."""

import re

import pytest

from tests.tabletop import import_roster, roster, row


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("D’Arco", "D'Arco"),
        ("d'arco", "D'Arco"),
        ("D´Arco", "D'Arco"),
        ("nicolo", "Nicolò"),
        ("ＢＲＵＮＯ", "Bruno"),
        ("wolves / tan credi", "Tancredi"),
        ("Bruno (Wolves)", "Bruno"),
    ],
)
async def test_case_accents_spacing_and_apostrophes_do_not_matter(rivals, typed, name):
    assert (await row(rivals, typed))["name"] == name


async def test_an_exact_name_wins_over_a_longer_one(rivals):
    for name in ("Daniel", "Dan"):
        await rivals.slash("warband recruit", warband="Wolves", name=name)
    assert (await row(rivals, "Dan"))["name"] == "Dan"
    assert "Did you mean Wolves/Daniel" in (await rivals.run("/injury who:Danie")).text


async def test_a_clash_lists_the_ways_to_settle_it(rivals):
    await rivals.run("/warband recruit warband:Ravens name:Bruno gear:bow")
    await rivals.run("/warband recruit warband:Ravens name:Wolves")
    seen = await rivals.run("/injury who:Bruno")
    assert seen.private
    assert "Wolves/Bruno, Ravens/Bruno" in seen.text
    assert (await row(rivals, "Ravens/Bruno"))["gear"] == "bow"
    assert "Wolves/, Ravens/Wolves" in (await rivals.run("/warband status who:Wolves")).text
    assert len(await roster(rivals, "Wolves/")) == 6


async def test_a_warband_and_its_own_troop_are_no_clash(table):
    await table.run("/warband create name:Guard size:40")
    await table.run("/warband troop warband:Guard name:Archers kind:militia size:10")
    await table.run("/morale who:Guard lost:4")
    assert [each["size"] for each in (await roster(table, "Guard")).values()] == ["36", "10"]


async def test_a_suggestions_value_and_its_label_both_work(table):
    warband, soldier = "W/" + "w" * 58, "(S) " + "s" * 56
    await table.slash("warband create", name=warband)
    await table.slash("warband recruit", warband=warband, name=soldier)
    [(label, value)] = (await table.suggest("injury", "who", "sss")).items()
    for typed in (label, value, soldier, f"{warband}/{soldier}"):
        assert (await row(table, typed))["name"] == soldier


async def test_this_battles_and_my_own_are_suggested_first(rivals):
    await import_roster(rivals, "Bears", text="name\nBaldo", owner="Carla")
    assert next(iter(await rivals.suggest("injury", "who", by="Carla"))) == "Baldo (Bears)"
    await rivals.run("/battle start warband:Ravens")
    assert next(iter(await rivals.suggest("injury", "who", by="Carla"))) == "Ottavia (Ravens)"
    assert list(await rivals.suggest("rout", "who", "wol")) == ["Wolves"]
    assert "Tancredi (Wolves)" in await rivals.suggest("injury", "who", "tankredi")


@pytest.mark.parametrize(
    "name",
    [
        *("@everyone", "<@1>", "**Bo\\", "[x](y)", "=1+1", "# Big", "- item", "1. first", "`x`"),
        *("https://example.org", ":skull:", "||x||", "> quote", "a_b_c", "{ $who }", "'; DROP--"),
    ],
)
async def test_a_name_is_shown_as_typed(table, name):
    await table.slash("warband create", name="Band")
    for command, options in [
        ("warband recruit", {"warband": "Band", "name": name}),
        ("injury", {"who": name, "overkill": 1}),
        ("warband status", {"who": "Band"}),
        ("warband history", {"who": name}),
        ("todo", {}),
    ]:
        seen = await table.slash(command, **options)
        assert name in seen.text
        assert seen.pings == []
        unescaped = seen.raw.replace(f"\\{name}", "")
        if name[0] in "#-":  # These are markup only where a line's text begins.
            assert not re.search(rf"(?m)^[-> ]*{re.escape(name)}", unescaped)
        else:
            assert name not in unescaped or name in INERT


INERT = ("=1+1", "{ $who }", "'; DROP--")


async def test_threads_and_forum_posts_share_their_channels_campaign(rivals):
    await rivals.run("/injury who:Vico rolled:3", channel=rivals.thread("siege"))
    await rivals.run("/injury who:Ugo row:5", channel=rivals.forum_post("ambush"))
    assert "2 of 6 lost" in (await rivals.run("/warband status")).text


async def test_servers_never_see_each_others_data(rivals):
    [value] = (await rivals.suggest("injury", "who", "Bruno")).values()
    await rivals.run("/warband create name:Wolves", server="Other")
    assert await rivals.suggest("injury", "who", server="Other") == {}
    for who in ("Bruno", value):
        assert "do not know" in (await rivals.slash("injury", who=who, server="Other")).text
    assert "Ravens" not in (await rivals.run("/log", server="Other")).text


async def test_warbands_need_a_server(rivals):
    assert "live on a server" in (await rivals.run("/injury who:Bruno", channel="dm")).text
    assert await rivals.suggest("injury", "who", channel="dm") == {}
