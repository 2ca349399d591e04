"""Rosters as people have them: typed lists, list builders' exports, and other games' sheets."""

from dataclasses import replace
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest

from bot.cogs.rosters.files import export, faults, grid
from bot.cogs.rosters.files.reading import NoteKind
from bot.cogs.rosters.files.roster import read
from bot.text import words
from rules import book as rulebook
from rules.book import STANDARD
from rules.errors import OutOfRange
from rules.settings import HeroBonus
from rules.skirmish.profile import Profile
from rules.skirmish.soldier import Fate, Soldier
from rules.skirmish.wounds import Wound
from tests.rules.standard import standard_profile

TESTS = Path(__file__).parents[1]
SALTMARSH = rulebook.read((TESTS.parent / "examples/rulebooks/saltmarsh.toml").read_text("utf-8"))
MEN = [("Jörg", "sergeant", 5, ("sword",)), ("Nicolò", "soldier", 0, ("bow",))]
OTHER_GAME = "Name,M,WS,S,Ld\nIvo,5,2,4,9\n"


def paste(text, book, **more):
    return read(text, "", book, **more)


def men(roster):
    return [(man.name, man.role, man.xp, man.gear) for man in roster.members]


def kinds(roster):
    return {note.kind for note in roster.notes}


@pytest.mark.parametrize(
    "text",
    [
        "Jörg (sergeant, 5 XP) - sword\nNicolò – bow",
        "Jörg - sergeant - sword - xp 5\nNicolò: bow",
        "**Heroes**\n**Jörg** (sergeant, 5 XP): sword\nHenchmen\n- **Nicolò**: bow",
    ],
)
def test_a_typed_list_is_read_at_once(text):
    roster = paste(text, STANDARD)
    assert (men(roster), roster.needs_preview) == (MEN, False)


@pytest.mark.parametrize(
    "text",
    [
        "++ Band [90pts] ++\n+ Heroes +\nCaptain [50pts]: Axe\nScouts [40pts]\n"
        ". 2x Scout: 2x Bow, 2x Knife\n++ Total: [90pts] ++\nCreated with BattleScribe",
        "Captain [50pts]\n. Categories: Heroes\n. Equipment: Axe [5pts]\n"
        "Scouts [40pts]: Knife\n. 2x Scout\n. . 2x Bow",
        "Reavers - Mine - [90 gc]\n## Heroes [50 gc]\nCaptain [50 gc]: Axe\n"
        "2x Scout [40 gc]: Bow, Knife",
    ],
)
def test_an_army_list_is_previewed_as_its_models(text):
    roster = paste(text, STANDARD)
    found = [(man.name, man.role, set(man.gear)) for man in roster.members]
    scouts = [(f"Scout {n}", "soldier", {"bow", "Knife"}) for n in (1, 2)]
    assert (found, roster.needs_preview) == ([("Captain", "leader", {"axe"}), *scouts], True)


@pytest.mark.parametrize(
    "text",
    [
        "3 Guards: pike",
        "Guards x3, pike",
        "Guards (3x): 3x pike",
        "2x Guards, pike\n1x Guards, pike",
        "Name,Number,Gear\nGuards,3,pike",
        "Name,Type,Qty,Gear\nGuards,Soldier,3,pike",
        "Name,Type,Qty,Gear\nGuards,Warrior,3,pike",
    ],
)
def test_counted_men_are_numbered_after_a_preview(text):
    roster = paste(text, STANDARD)
    assert [man.gear for man in roster.members] == [("pike",)] * 3
    assert (roster.members[1].name, roster.needs_preview) == ("Guards 2", True)


@pytest.mark.parametrize("heading", ["Type", "Unit", "Rang"])
def test_a_type_is_a_role_or_else_a_note(heading):
    roster = paste(f"Name,{heading}\nIvo,Captain\nLia,Rat catcher", STANDARD)
    found = [(man.role, man.notes) for man in roster.members]
    assert found == [("leader", ()), ("soldier", ("Rat catcher",))]
    assert roster.needs_preview


def test_a_captains_strength_is_not_taken_for_a_troops_size():
    [captain] = paste("Name,Type,S,XP\nIvo,Captain,4,2", STANDARD).members
    assert (captain.role, captain.profile.strength) == ("leader", 4)


def test_another_games_movement_is_not_taken_for_melee():
    roster = paste(OTHER_GAME, STANDARD)
    assert roster.members[0].profile == standard_profile(strength=4)
    assert [note.column for note in roster.notes] == ["B (M)", "C (WS)", "E (Ld)"]


def test_a_rulebooks_stats_are_its_columns():
    book = rulebook.read("[stats]\nM = {}\nWS = {}\nS = {}\nLd = {}")
    roster = paste(OTHER_GAME, book)
    assert [roster.members[0].profile[key] for key in book.stats] == [5, 2, 4, 9]
    assert not roster.needs_preview


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("name,courage\nIvo,n/a", NoteKind.NO_VALUE),
        ("name,profile\nIvo,-", NoteKind.NO_VALUE),
        (f"name,notes\nIvo,{'x' * 201}", NoteKind.NOTES_CUT),
    ],
)
def test_a_guess_is_previewed(text, kind):
    assert kinds(paste(text, STANDARD)) == {kind}


@pytest.mark.parametrize(
    ("gear", "arms"),
    [
        ("Longsword, Langschwert, Sword of Kings", ["sword"] * 3),
        ("wooden shield, ascia bipenne, Long bow", ["shield", "axe", "bow"]),
        ("spadone", ["two-handed", "sword"]),
        ("sword and dagger, 2x light crossbow", ["sword", "crossbow", "crossbow"]),
        ("sword belt, crossbow bolts, elbow, fodero della spada, hammer", []),
    ],
)
def test_gear_counts_as_what_its_name_says(gear, arms):
    assert STANDARD.arms(words.gear(gear)) == arms


def ods(rows):
    """`rows` is the XML inside one sheet."""
    urn, file = "urn:oasis:names:tc:opendocument:xmlns", BytesIO()
    spaces = " ".join(f'xmlns:{each}="{urn}:{each}:1.0"' for each in ("office", "table", "text"))
    with ZipFile(file, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="Men">{rows}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return file.getvalue()


def ods_row(*texts, rows=1, columns=1):
    cells = "".join(
        f'<table:table-cell office:value-type="string" table:number-columns-repeated="{columns}">'
        f"<text:p>{text}</text:p></table:table-cell>"
        for text in texts
    )
    return f'<table:table-row table:number-rows-repeated="{rows}">{cells}</table:table-row>'


def test_an_ods_is_read_like_any_table():
    lines = "name,role,gear,xp", "Jörg,sergeant,sword,5", "Nicolò,,bow,0"
    assert (
        men(read(ods("".join(ods_row(*line.split(",")) for line in lines)), "a.ods", STANDARD))
        == MEN
    )


def test_an_xls_is_read_without_its_hidden_sheet():
    roster = read((TESTS / "fixtures/rosters/men.xls").read_bytes(), "men.xls", STANDARD)
    assert (men(roster), kinds(roster)) == (MEN, {NoteKind.SKIPPED_SHEET})


def test_a_small_ods_that_stands_for_millions_of_cells_is_refused():
    with pytest.raises(grid.TooManyCells):
        read(ods(ods_row("x", rows=5_000, columns=16_000)), "a.ods", STANDARD)


def test_a_soldier_of_another_game_and_an_earlier_rulebook_imports_back():
    profile = Profile.starting(SALTMARSH).with_values({"Nerve": 12})
    named = (("Powder burn", ""), ("Netted", "Ravens"), ("arm", "left"), ("none", ""))
    wounds = tuple(Wound.named(name, SALTMARSH, detail) for name, detail in named)
    man = Soldier("Ivo", "pilot", profile, skills=("Sure feet", "swift"), wounds=wounds)
    man = replace(man, notes=("Slow, but sure", "a|b"))
    [data] = export.sheets("Band", [man], [], HeroBonus.STACK, SALTMARSH).values()
    assert read(data, "a.csv", SALTMARSH, [man]).members == (man,)
    with pytest.raises(faults.BadCell) as refused:  # Only he may be past the bound.
        read(data, "a.csv", SALTMARSH)
    assert type(refused.value.cause) is OutOfRange


def test_a_wound_from_a_row_without_a_name_imports_with_its_trait():
    book = rulebook.read("[tables.woe]\ndice = 'none'\n1 = { trait = 'blood_poisoning', miss = 2 }")
    wound = words.wound('"woe 1":2', book)
    assert (wound.effect.trait, wound.turns) == ("blood_poisoning", 2)


def test_an_export_too_long_for_one_roster_comes_in_parts_that_import(monkeypatch):
    monkeypatch.setattr(grid, "MAX_ROWS", 20)
    dead = [Soldier(f"Man {n}", fate=Fate.DEAD) for n in range(45)]
    files = export.sheets("Band", dead, [], HeroBonus.STACK, STANDARD)
    assert [
        man for name, data in files.items() for man in read(data, name, STANDARD).members
    ] == dead
    assert len(files) == 3
