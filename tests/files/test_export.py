import csv
import re
from dataclasses import replace
from io import StringIO
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.cogs.rosters.files import export, roster
from rules import limits, typed
from rules.book import STANDARD
from rules.settings import HeroBonus
from rules.skirmish.skills import Skill
from rules.skirmish.soldier import Fate, Role, Soldier
from rules.skirmish.weapons import ARMS, HORSE, SHIELD
from rules.skirmish.wounds import Injury
from rules.troops.troop import Kind, Quality, Troop
from tests.rules.standard import standard_profile, standard_wound

KNOWN_GEAR = (*(weapon.value for weapon in ARMS), SHIELD, HORSE)

SAMPLES = Path(__file__).parents[2] / "examples" / "rosters"
RELEASED_HEADER = (
    "name,role,melee,shooting,strength,defence,attacks,wounds,courage,move,"
    "xp,gear,skills,injuries,status,misses"
)
AWKWARD = [
    *("Total", "name", "none", "-", "---", "Schwert", "2 swords", "0 axes", "alle", "sep=;", "# x"),
    *("=1+1", "'=1", "'t Hooft", "@everyone", "+1", "a;=1", '="x"', "#N/A", "007", "2026-03-04"),
    *("a|b", "a, b", "a: b", '"a"', 'a "b', "(a", "b)", "**Bo**", "SÃ¶ldner", "\ufffd", "```"),
    *("3x Orks", "2 with Bow", "- Bo", "Bo (60)", "Heroes", "Captain", "Grey Wolves", "Gold"),
]


def within(bounds):
    return st.integers(bounds[0], bounds[-1])


def storable(text):
    return typed.key(text) and len(text) <= limits.NAME_LENGTH and typed.clean(text) == text


texts = st.sampled_from(AWKWARD) | st.text("ab1 |,;:\"'=-+@#()/\\ö", max_size=8) | st.text()
names = texts.map(typed.clean).filter(storable)
wounds = st.one_of(
    st.builds(standard_wound, st.sampled_from(Injury)),
    st.builds(standard_wound, st.just(Injury.ARM), st.sampled_from(["right", "left"])),
    st.builds(standard_wound, st.sampled_from([Injury.CAPTURED, Injury.HATRED]), names),
    st.builds(standard_wound, st.just(Injury.HATRED), st.builds("{}/{}".format, names, names)),
    st.builds(standard_wound, st.just(Injury.BLOOD_POISONING), turns=st.integers(0, 3)),
)


def as_the_rules_leave_him(soldier, fate):
    misses = max([soldier.misses, *(wound.turns for wound in soldier.wounds)])
    soldier = replace(soldier, misses=misses).meeting(fate)
    vital = [key for key, stat in STANDARD.stats.items() if stat.at_zero]
    floor = {stat: 1 for stat in vital if soldier.serving and not soldier.profile[stat]}
    return replace(soldier, profile=soldier.profile.with_values(floor))


soldiers = st.builds(
    as_the_rules_leave_him,
    st.builds(
        Soldier,
        names,
        st.sampled_from(Role),
        st.builds(standard_profile, *(within(stat.bounds) for stat in STANDARD.stats.values())),
        within(limits.EXPERIENCE),
        st.lists(names | st.sampled_from(KNOWN_GEAR), max_size=4).map(tuple),
        st.lists(st.sampled_from(Skill), max_size=3, unique=True).map(tuple),
        st.lists(wounds, max_size=4).map(tuple),
        misses=within(limits.MISSES),
    ),
    st.sampled_from(Fate),
)
troops = st.builds(
    Troop, names, st.sampled_from(Kind), within(limits.TROOP_SIZE), st.sampled_from(Quality)
)


def several(members):
    return st.lists(members, min_size=1, max_size=3, unique_by=lambda each: typed.key(each.name))


def assert_round_trip(men, units):
    files = export.sheets("Grey Wolves", men, units, HeroBonus.STACK, STANDARD)
    for filename, members in (("grey-wolves-soldiers.csv", men), ("grey-wolves-troops.csv", units)):
        read = roster.read(files[filename], filename, STANDARD, warband="Grey Wolves")
        assert (read.members, read.states_notes) == (tuple(members), members is men)
        assert (read.needs_preview, read.assumed_profile) == (False, ())
        for separator in ",;":
            rows = csv.reader(StringIO(files[filename].decode("utf-8-sig")), delimiter=separator)
            live = [cell for row in rows for cell in row if cell.startswith(tuple("=+-@"))]
            assert all(re.fullmatch(r"-\d+", cell) for cell in live)


@settings(derandomize=True, deadline=None, max_examples=80, suppress_health_check=list(HealthCheck))
@given(several(soldiers), several(troops))
def test_any_warband_imports_back_identically_and_holds_no_formula(men, units):
    assert_round_trip(men, units)


@pytest.mark.parametrize("text", AWKWARD)
def test_an_awkward_text_survives_as_name_gear_and_detail(text):
    marks = (standard_wound(Injury.HATRED, text), standard_wound(Injury.CAPTURED, text))
    man = Soldier(text, gear=(text, "sword", text), wounds=marks, notes=(text, "Slow, but sure"))
    assert_round_trip(
        [man, Soldier("Ivo"), Soldier("Lia", group=text + "s")], [Troop(text, Kind.UNDEAD, 0)]
    )


@pytest.mark.parametrize("sample", ["wolves.csv", "ravens.csv", "gareth.csv"])
def test_the_samples_are_what_an_export_writes(sample):
    data = (SAMPLES / sample).read_bytes()
    members = roster.read(data, sample, STANDARD).members
    both = ([], members) if isinstance(members[0], Troop) else (members, [])
    [written] = export.sheets("Grey Wolves", *both, HeroBonus.STACK, book=STANDARD).values()
    released = [re.sub(rb",(notes)?$", b"", line) for line in written.splitlines()]
    assert (released if both[0] else written.splitlines()) == (b"\xef\xbb\xbf" + data).splitlines()


def test_an_empty_warband_gets_a_header_to_fill_in():
    [(filename, data)] = export.sheets("Grey Wolves", [], [], HeroBonus.STACK, STANDARD).items()
    assert filename == "grey-wolves-soldiers.csv"
    assert data.decode("utf-8-sig").splitlines() == [RELEASED_HEADER + ",notes"]
