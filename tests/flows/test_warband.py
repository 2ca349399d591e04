import pytest

from tests.tabletop import import_roster, roster, row


async def all_pages(table, seen):
    texts = [seen.text]
    while "Next ▶" in seen.labels:
        seen = await table.press("Next ▶", on=seen)
        texts.append(seen.text)
    return texts


async def test_a_recruit_with_no_profile_gets_the_default_and_the_card_says_so(table):
    await table.run("/warband create name:Wolves", by="Anna")
    seen = await table.run("/warband recruit warband:Wolves name:Otto", by="Anna")
    assert "M 3/4+ S3 D3 A1 W1 C3" in seen.text
    assert "No profile was given" in seen.text


async def test_a_recruit_takes_a_profile_and_gear_in_any_language(table):
    await table.run("/warband create name:Wolves")
    options = {"role": "leader", "profile": "4/3+ 4 5 1 2 6", "gear": "Schwert, scudo; lucky hat"}
    await table.slash("warband recruit", warband="Wolves", name="Otto", **options)
    assert list((await row(table, "Otto")).values())[:12] == [
        *("Otto", "leader", "4", "3", "4", "5", "1", "2", "6", "0", "0", "sword|shield|lucky hat")
    ]


@pytest.mark.parametrize(
    ("line", "by", "cause"),
    [
        ("create name:wolves", "Eve", "already a warband called Wolves"),
        ("create name:Bears owner:Ben", "Eve", "Only a GM"),
        (f"create name:{'x' * 61}", "Eve", "may have 60 characters"),
        ("create name:\u200b", "Eve", "one visible character"),
        ("create name:Bears size:0", "Eve", "from 1 to 100,000"),
        ("recruit warband:Wolves name:Otto", "Ben", "belongs to Anna"),
        ("recruit warband:Wolves name:NICOLO", "Anna", "already has somebody called"),
        ("recruit warband:Wolves name:Otto role:leader", "Anna", "Tancredi already leads"),
        ("recruit warband:Wolves name:Otto profile:C7", "Anna", "from 0 to 6"),
        ("recruit warband:Wolves name:Otto profile:D0", "Anna", "would be dead or retired"),
        ("recruit warband:Wolves name:Otto profile:strong", "Anna", "strong"),
        ("troop warband:Wolves name:Levy kind:militia size:100001", "Anna", "to 100,000"),
        ("troop warband:Wolves name:Levy kind:militia size:5", "Ben", "belongs to Anna"),
    ],
)
async def test_bad_input_is_refused_in_private_and_changes_nothing(rivals, line, by, cause):
    before = (await rivals.run("/warband status")).text
    seen = await rivals.run(f"/warband {line}", by=by)
    assert seen.private
    assert cause in seen.text
    assert (await rivals.run("/warband status")).text == before


async def test_a_warband_has_room_for_200_serving_and_100_troops(table):
    soldiers = "".join(f"S{number},fit\n" for number in range(200))
    troops = "".join(f"T{number},militia,100000\n" for number in range(100))
    await import_roster(table, "Horde", text=f"name,status\nOld,dead\n{soldiers}")
    await import_roster(table, "Horde", text=f"name,kind,size\n{troops}")
    assert "at most 200" in (await table.run("/warband recruit warband:Horde name:More")).text
    more = await table.run("/warband troop warband:Horde name:More kind:militia size:1")
    assert "at most 100" in more.text
    tested = await all_pages(table, await table.run("/morale who:Horde event:demons"))
    assert "".join(tested).count("Demons · morale 4") == 100


@pytest.mark.long
async def test_a_campaign_has_room_for_200_warbands(table):
    for number in range(200):
        await table.run(f"/warband create name:Band {number}")
    assert "at most 200 warbands" in (await table.run("/warband create name:More")).text
    assert len(await table.suggest("warband status", "who", "band")) == 25
    pages = await all_pages(table, await table.run("/warband status"))
    assert "".join(pages).count("Band ") == 200


async def test_a_large_wounded_warband_comes_in_pages(table):
    wounds = "leg|chest|eye|old_wound|weakened|hand|scars|hatred:" + "_" * 60
    names = [f"{number:02}" + "*" * 58 for number in range(60)]
    await import_roster(
        table, "Veterans", text="name,injuries\n" + "\n".join(f"{n},{wounds}" for n in names)
    )
    for name in names[:20]:
        await table.slash("injury", who=name, rolled="2 3 6")
    status = await all_pages(table, await table.run("/warband status who:Veterans"))
    history = await all_pages(table, await table.run("/warband history who:Veterans"))
    assert min(len(status), len(history)) > 1
    assert all(name in "".join(status) for name in names)
    assert all(name in "".join(history) for name in names[:20])


async def test_a_soldiers_card_explains_his_profile(rivals):
    await rivals.run("/injury who:Ugo row:9")
    card = (await rivals.run("/warband status who:Ugo")).text
    assert "M 2/5+ S3 D3 A1 W1 C2" in card
    assert "Joined as M 3/4+ S3 D3 A1 W1 C2" in card
    assert "Hand wound: melee 3 → 2" in card
    assert "Die hard: the owner may shift this soldier's injury roll by 1" in card
    assert "Old wound: a d6 before every game" in card


async def test_a_history_has_dates_and_dice_and_only_its_own(rivals):
    await rivals.run("/injury who:Vico by:Pino rolled:10 2")
    await rivals.run("/injury who:Tano rolled:6")
    await rivals.wait(days=3)
    history = (await rivals.run("/warband history who:Vico", by="Eve")).text
    assert "3 days ago" in history
    assert "🎲 10 Deep wound: 🎲 2, misses 2 games" in history
    assert "Lost eye" not in history
    assert "Vico is down" in (await rivals.run("/warband history who:Pino")).text


async def test_an_empty_campaign_names_the_first_step(table):
    assert "/warband create" in (await table.run("/warband status")).text
    assert "/warband create" in (await table.run("/morale who:Guard")).text
    await table.run("/warband create name:Guard")
    assert "/warband troop" in (await table.run("/morale who:Guard")).text
    assert await roster(table, "Guard") == {}


async def test_a_refusal_names_a_value_in_the_members_language(rivals):
    rivals.member("Anna", locale="de")
    seen = await rivals.run("/warband recruit warband:Wolves name:Otto profile:C7", by="Anna")
    assert "Mut" in seen.text
