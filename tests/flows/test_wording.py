"""Cards name the outcome, in the reader's own words."""

import re

import pytest


@pytest.mark.parametrize(
    ("locale", "quality", "skill"),
    [
        ("en-US", "“veteran”", "“Feint”"),
        ("de", "„Veteranen“", "„Finte“"),
        ("it", "«veterani»", "«Finta»"),
    ],
)
async def test_a_slip_in_a_roster_is_corrected_in_the_readers_words(table, locale, quality, skill):
    table.member("Anna", locale=locale)
    form = await table.run("/warband import name:Wolves", by="Anna")
    seen = await table.submit(form, "Garde, Soldaten, Veteranix, 50\nAl, sergente, skills: finnta")
    assert quality in seen.text
    assert skill in seen.text
    await table.press("confirm", by="Anna")
    assert "Garde" in (await table.run("/warband status who:Wolves")).text


async def test_a_misspelt_column_is_named_in_the_readers_words(table):
    table.member("Anna", locale="it")
    form = await table.run("/warband import name:Lupi", by="Anna")
    seen = await table.submit(form, "Nome,Coragio,Equipagiamento\nUgo,4,spada")
    assert "«coraggio»" in seen.text
    assert "«Equipaggiamento»" in seen.text


@pytest.mark.parametrize(
    ("locale", "of_a_skirmish"), [("de", r"Bande|Spiel\b|Hiebe"), ("it", r"band[ae]|partita|colpi")]
)
async def test_an_army_is_no_band_and_its_battle_no_game(table, locale, of_a_skirmish):
    for name in "GM", "Anna", "Ben":
        table.member(name, locale=locale)
    await table.run("/campaign settings consent:ask")
    await table.run("/warband create name:Garde size:50", by="Anna")
    await table.run("/warband create name:Orks size:80", by="Ben")
    await table.run("/battle start warband:Garde against:Orks", by="Anna")
    await table.press("confirm", by="Ben")
    for line in (
        "/battle start warband:Garde against:Orks",
        "/rout who:Garde",
        "/rout who:Garde result:flee",
        "/rout who:Garde result:flee",
        "/warband status who:Garde",
        "/battle end winner:Garde",
        "/battle end",
        "/warband status who:Garde",
        "/warband history who:Garde",
    ):
        await table.run(line, by="Anna")
    await table.run(f"/campaign settings language:{locale}")
    [chronicle] = (await table.run("/campaign chronicle")).files.values()
    story = re.sub(r"(?s)<style.*?</style>|<[^>]*>", "\n", chronicle.decode())
    said = "\n".join([story, *(message.text for message in table.history("Anna"))])
    assert re.findall(f".*(?:{of_a_skirmish}).*", said) == []


async def test_a_rolled_check_states_its_values_once(table):
    table.server(locale="de")
    table.member("GM", locale="de")
    seen = await table.run("/roll dice:14/12/13 TaW 8")
    assert seen.text.splitlines()[1].startswith("14/12/13, TaW 8 → [")


async def test_a_lost_arm_heads_the_card(battle):
    lost = await battle.run("/injury who:Tano row:4 rolled:1 1")
    healed = await battle.run("/injury who:Vico row:4 rolled:6")
    assert "Tano: Right arm lost" in lost.text.splitlines()
    assert "Vico: Arm wound" in healed.text.splitlines()


async def test_privacy_and_consent_have_pages_of_their_own(table):
    for words, command in (
        (("privacy", "Datenschutz", "riservatezza", "erase"), "/privacy"),
        (("consent", "Zustimmung", "consenso", "strangers"), "/campaign settings"),
    ):
        [page] = {(await table.slash("help", topic=word)).text for word in words}
        assert command in page
        assert not page.startswith("The campaign")
