"""The conversion of profiles, wounds and facts, in cases that the fixtures do not hold."""

import json

import pytest

from bot.cogs.rosters.importing import PendingRoster
from bot.store import codec, patches
from migrations import format_3
from migrations.format_3 import facts, members
from rules.play.casualties import Injured
from rules.play.experience import Advanced
from rules.skirmish.injuries import STANDARD_TABLE, way_to_row
from rules.skirmish.soldier import Remains
from rules.skirmish.wounds import Injury, Wound
from rules.warband import Warband
from tests.rules.standard import standard_profile, standard_wound

WHO = {"warband": 1, "member": 1, "name": "Bruno"}
EIGHT = dict(standard_profile())


def loaded(shape, value):
    return codec.load(shape, json.dumps(value))


def wolves(**soldier):
    bruno = {"name": "Bruno", "id": 1, "profile": EIGHT, **soldier}
    return {"id": 1, "name": "Wolves", "owner": {"id": 7, "name": "Anna"}, "soldiers": [bruno]}


def injured(injury, steps=(), **harm):
    marks = [{"wound": {"injury": injury}}]
    harm = {"marks": marks, "fate": "free", "misses": 0, **harm}
    return {"Injured": {"who": WHO, "steps": list(steps), "harm": harm}}


def versions(present, back, *, journal=(), rulebook=None):
    """Bruno as he is after the conversion, and as each undo patch finds him, newest first."""
    upgrade = format_3.Upgrade()
    for number, fact in journal:
        upgrade.read_entry({"entry": {"number": number, "player": {"id": 7}}, "facts": [fact]})
    if rulebook:
        upgrade.read_rulebook({"text": rulebook})
    upgrade.read_warband(present)
    for number, patch in back.items():
        upgrade.read_patch(1, number, patch)
    bands = [loaded(Warband, upgrade.warband(present))]
    for number, patch in back.items():
        packed = patches.pack(json.dumps(upgrade.patch(1, number, patch)).encode())
        bands.append(patches.applied(Warband, bands[-1], packed))
    return [band.soldiers[0] for band in bands]


@pytest.mark.parametrize(
    ("injury", "detail"), [*((each, "") for each in Injury), ("arm", "left"), ("arm", "right")]
)
def test_a_wound_without_a_record_gets_the_standards_effect(injury, detail):
    wound = loaded(Wound, members.wound({"injury": injury, "detail": detail, "record": None}))
    assert wound == standard_wound(injury, detail)
    assert wound.is_standard


def test_a_patch_of_one_value_or_one_field_of_a_wound_leads_to_the_same_soldier():
    lucky = EIGHT | {"others": [{"stat": "luck", "value": 2}]}
    back = {
        3: {"soldiers": {"0": {"profile": {"others": {"0": {"value": 1}}}}}},
        2: {"soldiers": {"0": {"profile": {"melee": 4}, "wounds": {"0": {"injury": "eye"}}}}},
    }
    now, earlier, first = versions(wolves(profile=lucky, wounds=[{"injury": "leg"}]), back)
    assert (now.profile, earlier.profile) == (standard_profile(luck=2), standard_profile(luck=1))
    assert (earlier.wounds, first.wounds) == ((standard_wound("leg"),), (standard_wound("eye"),))
    assert first.profile == standard_profile(luck=1, melee=4)


@pytest.mark.parametrize(
    ("rulebook", "kept"),
    [
        ("[stats]\nmelee = { start = 1 }", {"melee", "courage"}),
        ('base = "standard"\nstats.move = false', set(EIGHT) - {"move"}),
    ],
)
def test_a_standard_stat_that_he_never_had_is_left_out(rulebook, kept):
    [bruno] = versions(wolves(profile=EIGHT | {"courage": 5}), {}, rulebook=rulebook)
    assert set(bruno.profile) == kept


def test_gear_that_format_1_forgot_is_found_in_the_journal_for_every_version():
    robbed, dead = [{"injury": "robbed"}], [{"injury": "robbed"}, {"injury": "dead"}]
    salvage = {"die": 6, "gear": ["bow"], "recovered": True}
    journal = [(2, injured("robbed")), (3, injured("dead", fate="dead", salvage=salvage))]
    back = {
        4: {"soldiers": {"0": {"fate": "dead", "wounds": {"splice": [1, 1, dead[1:]]}}}},
        3: wolves(wounds=robbed, gear=["bow"]),
        2: wolves(gear=["axe"]),
    }
    revived, killed, alive, unhurt = versions(wolves(wounds=robbed), back, journal=journal)
    assert [each.wounds[0].gear for each in (revived, killed, alive)] == [("axe",)] * 3
    assert killed.remains == Remains(("bow",), stashed=True)
    assert (revived.remains, alive.remains, unhurt.wounds) == (None, None, ())


def test_an_injury_of_format_1_gets_its_way_from_its_steps():
    steps = [
        {"key": "injury", "sides": 20, "face": 3},
        {"key": "sword", "sides": 6, "face": 5},
        {"key": "sword", "choice": "keep"},
        {"key": "mace", "sides": 6, "face": 4},
        {"key": "mace", "choice": "reroll"},
        {"key": "injury.again", "sides": 20, "face": 9},
        {"key": "shift", "choice": "10"},
        {"key": "die_hard", "choice": "10"},
        {"key": "games", "sides": 3, "face": 2},
    ]
    fact = loaded(Injured, facts.converted(injured("deep_wound", steps))["Injured"])
    assert fact.harm.way == tuple(way_to_row(STANDARD_TABLE, fact.steps))
    assert (len(fact.harm.way), fact.harm.marks[0].row) == (8, 10)


@pytest.mark.parametrize(
    ("gain", "rows"),
    [
        ({"die": 6, "skill": "swift"}, [("skill", None)]),
        ({"die": 2, "skill": "swift"}, [("strength", "maxed"), ("skill", None)]),
        ({"die": 2}, [("strength", "maxed")]),
    ],
)
def test_an_advance_of_format_1_gets_its_rows(gain, rows):
    fact = loaded(Advanced, facts.converted({"Advanced": {"who": WHO, "gain": gain}})["Advanced"])
    assert [(mark.wound.injury, mark.void) for mark in fact.gain.marks] == rows
    assert fact.gain.skill == gain.get("skill")


def test_an_import_that_waits_behind_its_preview_is_converted():
    band, draft = wolves(wounds=[{"injury": "leg"}]), {"name": "Wolves", "owner": None}
    whole = loaded(PendingRoster, format_3.draft(draft | {"whole": {"warband": band}})).whole
    listed = loaded(
        PendingRoster, format_3.draft(draft | {"roster": {"members": band["soldiers"]}})
    )
    assert whole.warband.soldiers == listed.roster.members
    assert listed.roster.members[0].wounds == (standard_wound("leg"),)
