"""`/campaign chronicle`."""

import re
from html.parser import HTMLParser

from tests.flows.archives import BACKUP, download, restore
from tests.flows.club import adopt
from tests.tabletop import import_roster


class Page(HTMLParser):
    def __init__(self, data):
        super().__init__()
        self.html, self.tags, self._words = data.decode(), [], []
        self.feed(self.html.partition("</style>")[2])
        self.text = " ".join(" ".join(self._words).split())

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self._words.append(data)

    def values(self, attribute):
        return [attrs[attribute] for _, attrs in self.tags if attribute in attrs]

    def between(self, start, end):
        return self.text.partition(start)[2].partition(end)[0]


async def chronicle(table, **where):
    return Page(await download(table, "/campaign chronicle", **where))


async def test_the_chronicle_tells_of_battles_rosters_lives_and_the_fallen(table):
    await restore(table, BACKUP)
    page = await chronicle(table, by="Cleo")
    assert "Ravens against Wolves Routed: Wolves" in page.text
    assert "Foxes against Orks Still under way" in page.text
    assert "Bauern 19 of 60 60 45 34 25 19 fallen: 15 · deserted: 26" in page.text
    assert "Ottavia leader M 5/2+" in page.text
    bruno = page.between("Their stories", "Tano 1 enemy").partition(" Bruno ")[2]
    assert re.search("Battle 2 Felled by Pino.*Captured by Ravens.*talks.*is back", bruno)
    assert "Meo soldier · Ravens Slain by Tancredi" in page.between("The fallen", "Written by")


async def test_the_page_needs_nothing_from_outside_and_its_links_lead_somewhere(table):
    await restore(table, BACKUP)
    page = await chronicle(table)
    assert not re.search(r"<script|<link|<img|<iframe|url\(|@import|https?:|\*\*", page.html)
    assert {link.removeprefix("#") for link in page.values("href")} <= set(page.values("id"))


async def test_names_stay_text(table):
    name = r"""<script>x</script> "a' **b** `c` \* {{7*7}} &lt;"""
    await table.slash("campaign settings", name=name)
    await table.slash("warband create", name=name, size=10)
    await table.slash("warband recruit", warband=name, name=f"<i>{name}", gear="<u>")
    await table.slash("morale", who=name, event="other", label=name, rolled="1")
    page = await chronicle(table)
    assert not {"script", "u"} & {tag for tag, _ in page.tags}
    assert page.text.count("<script>") == page.text.count(name) > 6
    assert f"{name}: from 10 to 10" in page.values("aria-label")


async def test_what_was_undone_or_called_off_is_left_out(battle):
    await battle.run("/injury who:Vico by:Meo row:1")
    assert "Slain by Meo" in (await chronicle(battle)).text
    await battle.run("/undo")
    await battle.press("confirm")
    await battle.run("/battle end cancel:true")
    page = await chronicle(battle)
    assert "No named soldier has died" in page.text
    assert "No battle has been fought" in page.text
    assert "Felled" not in page.text


async def test_the_dead_are_remembered_when_struck_from_the_roster_but_not_when_revived(battle):
    for name in ("Vico", "Tano"):
        await battle.run(f"/injury who:{name} by:Meo row:1")
    await battle.run("/battle end")
    await battle.run("/warband remove who:Vico")
    await battle.run("/warband edit who:Tano status:fit")
    fallen = (await chronicle(battle)).between("The fallen", "Written by")
    assert "Vico Wolves Slain by Meo" in fallen
    assert "Tano" not in fallen


async def test_two_battles_that_opened_by_themselves_are_carried_on_as_one(table):
    for name, lost in (("Reds", 3), ("Blues", 4)):
        await table.run(f"/warband create name:{name} size:20")
        await table.run(f"/morale who:{name} lost:{lost}")
    await table.run("/battle start warband:Blues against:Reds")
    await table.press("keep")
    page = await chronicle(table)
    assert "1 battle " in page.text
    assert page.values("aria-label") == ["Reds: from 20 to 17", "Blues: from 20 to 16"]


async def test_an_injury_settled_after_the_battle_still_belongs_to_it(battle):
    await battle.run("/injury who:Bruno rolled:3 5")
    await battle.run("/battle end")
    await battle.press("keep")
    assert "Bruno: Leg wound" in (await chronicle(battle)).between("The battles", "The warbands")


async def test_the_chronicle_is_in_the_campaigns_language(table):
    await import_roster(table, "Gareth")
    await table.run("/campaign settings language:de")
    page = await chronicle(table)
    assert '<html lang="de">' in page.html
    assert "Miliz" in page.text


async def test_its_totals_agree_with_the_story(battle):
    await battle.run("/injury who:Vico by:Pino row:14")
    await battle.run("/battle end")
    await battle.run("/warband edit who:Vico status:fit")
    hoard = [f"thing{number:03}{'y' * 46}" for number in range(100)]
    await battle.slash("warband edit", who="Wolves", stash=", ".join(hoard))
    await battle.run("/warband create name:Guard size:100")
    await battle.run("/morale who:Guard lost:30")
    page = await chronicle(battle)
    assert "30 fallen" in page.text
    assert all(item in page.text for item in hoard)
    assert "Captured" not in page.between("The warbands", "Their stories")


async def test_a_mass_battle_is_told_by_day_and_round(table):
    await table.run("/warband create name:Guard size:100")
    await table.run("/battle start warband:Guard")
    await table.run("/morale who:Guard lost:10")
    await table.run("/troop split who:Guard name:Wing size:20")
    await table.run("/battle board")
    await table.press("round")
    await table.run("/morale who:Wing lost:5")
    await table.press("day", on=await table.run("/battle board"))
    await table.run("/troop merge who:Wing into:Guard")
    await table.run("/troop reinforce who:Guard men:7")
    await table.run("/battle end")
    page = await chronicle(table)
    assert re.findall(r"Day \d, round \d", page.text) == [
        "Day 1, round 1",
        "Day 1, round 2",
        "Day 2, round 1",
    ]
    assert "15 fallen" in page.text


async def test_the_story_reads_the_same_under_another_rulebook(table):
    await restore(table, BACKUP)
    before = (await chronicle(table)).between("The battles", "The warbands")
    await adopt(table, '[tables.injury]\n1-20 = { name = "Scratch" }\n[morale.kinds]\nmilitia = 1')
    assert (await chronicle(table)).between("The battles", "The warbands") == before
