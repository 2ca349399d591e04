"""Cards name the outcome, in the reader's own words."""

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
