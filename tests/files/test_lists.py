"""The first reading of lists as clubs and list builders write them."""

from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from openpyxl import Workbook

from bot.cogs.rosters.files import export
from bot.cogs.rosters.files.grid import TooManyCells
from bot.cogs.rosters.files.roster import read
from rules import book as rulebook
from rules.book import STANDARD
from rules.settings import HeroBonus
from rules.skirmish.soldier import Soldier
from tests.files.test_real_rosters import ods, ods_row

LISTS = Path(__file__).parent / "lists"
FEN = rulebook.read("""
[stats]
Fight = { start = 3, max = 5 }
[roles]
spearman = { gear = ["spear"], advances = "together" }
hero = {}
warden = { leads = true, xp = 20, gear = ["dagger"], profile = { Fight = 4 }, max = { Fight = 7 } }
""")


def described(member):
    if not isinstance(member, Soldier):
        return f"{member.name}: {member.size} {member.quality} {member.kind}"
    role = [member.role] * (member.role != "soldier")
    xp = [f"{member.xp} XP"] * bool(member.xp)
    notes = [f"({note})" for note in member.notes]
    injuries = [wound.injury for wound in member.wounds]
    parts = [*role, *xp, *member.gear, *member.skills, *injuries, *notes]
    return f"{member.name}: {', '.join(parts)}".strip()


def first_reading(source, book=STANDARD):
    return [described(each) for each in read(source, "", book, warband="Iron Wolves").members]


@pytest.mark.parametrize("path", sorted(LISTS.iterdir()), ids=lambda path: path.stem)
def test_a_list_gives_its_fighters_on_the_first_reading(path):
    """Each file is a list, a line of `=`, and the fighters that it holds."""
    text, fighters = path.read_text("utf-8").split("\n=====\n")
    assert first_reading(text) == first_reading(text.encode()) == fighters.splitlines()
    assert read(text, "", STANDARD).needs_preview


@pytest.mark.parametrize(
    ("text", "fighters"),
    [
        ("Aldo - sergeant - mace", ["Aldo: sergeant, mace"]),
        (
            "Leader:\nAldo, sword\nSergeants:\n- Bo, axe",
            ["Aldo: leader, sword", "Bo: sergeant, axe"],
        ),
        ("name,kind,size\n1. Kompanie,militia,20", ["1. Kompanie: 20 regular militia"]),
        ("name\nSoldier 1", ["Soldier 1:"]),
        ("Akara [20XP]", ["Akara: 20 XP"]),
        ("Aldo, leader\nTotal: 250 gold", ["Aldo: leader"]),
        ("Captain, sword", ["Captain: leader, sword"]),
        ("Swift, bow\nT800, pike", ["Swift: bow", "T800: pike"]),
        ('"3 Coins (5)", sword', ["3 Coins (5): sword"]),
        ("3 Musketeers, militia, 3", ["3 Musketeers: 3 regular militia"]),
        ("Name,Weapons,Armour\nAldo,2 daggers,Mail", ["Aldo: dagger, dagger, Mail"]),
    ],
)
def test_a_list_of_known_words_needs_no_preview(text, fighters):
    assert (first_reading(text), read(text, "", STANDARD).needs_preview) == (fighters, False)


@pytest.mark.parametrize(
    ("text", "fighters"),
    [
        ("Leader: Aldo, sword", ["Aldo: leader, sword"]),
        ("Aldo, sargeant, Swfit strike", ["Aldo: sergeant, Swfit strike"]),
        ("Ivo, mercenary, axe", ["Ivo: axe, (mercenary)"]),
        ("Aldo, sword\nBerta", ["Aldo: sword", "Berta:"]),
        ("Aldo, leader\nCaptain Bo, axe", ["Aldo: leader", "Captain Bo: axe"]),
        ("name,role,skills\nUgo,cook,Tough|Juggler", ["Ugo: tough, (cook), (Juggler)"]),
        ("name,gear\nUgo,axe\nugo,bow\nUgo 1,", ["Ugo 2: axe", "ugo 3: bow", "Ugo 1:"]),
        ("name,xp\nUgo,0\n\nSaved on Monday", ["Ugo:"]),
        ("2x Orks, militia, 50", ["Orks 1: 50 regular militia", "Orks 2: 50 regular militia"]),
        ("2 Guards: 2 daggers each", ["Guards 1: dagger, dagger", "Guards 2: dagger, dagger"]),
        ("2x Guard: 1 with Pike, 1 with Bow", ["Guard 1: pike", "Guard 2: bow"]),
        ("Warriors\n- axe\nFighter 2", ["Warriors: axe", "Fighter 2:"]),
        ("Aldo, sword\nHero", ["Aldo: sword"]),
        ("name,type\nAldo,Toll Captain\nBo,Guard Captain", ["Aldo: leader", "Bo:"]),
        (
            "80 militia\n30 Guards (veteran soldiers)",
            ["militia: 80 regular militia", "Guards: 30 veteran soldiers"],
        ),
        ("Aldo, sword\nGold after the game: 25", ["Aldo: sword"]),
        ("Gang Champion (95 cr)\nGang Juve (25 cr)", ["Gang Champion:", "Gang Juve:"]),
        ("Aldo the Bold: 60\nKasse 57 GK, 2 Steine", ["Aldo the Bold:"]),
        ("Vipers (500)\nJinx (90)\nVex (80)\nRoxy (70)", ["Jinx:", "Vex:", "Roxy:"]),
        ("Nino, axe\n1. Thief, bow\n2. Fante, rope", ["Nino: axe", "Thief: bow", "Fante: rope"]),
        ("Army\nThorwaler: Söldner 30", ["Thorwaler: 30 regular mercenaries"]),
        ("name      xp   gear\nIkk the Red  3  axe", ["Ikk the Red: 3 XP, axe"]),
        ("Wolves\n- Aldo\n- Berta", ["Aldo:", "Berta:"]),
    ],
)
def test_a_guess_is_offered_in_a_preview(text, fighters):
    assert (first_reading(text), read(text, "", STANDARD).needs_preview) == (fighters, True)


def test_a_role_brings_what_the_line_does_not_say():
    roster = read("Warden\n2 Spearmen: shield\nHeroes\nIvo, bow", "", FEN)
    spearmen = [f"Spearmen {n}: spearman, spear, shield" for n in (1, 2)]
    assert [*map(described, roster.members)] == [
        "Warden: warden, 20 XP, dagger",
        *spearmen,
        "Ivo: hero, bow",
    ]
    assert [(man.profile["Fight"], man.group) for man in roster.members[:2]] == [
        (4, ""),
        (3, "Spearmen"),
    ]


def test_a_role_that_factions_share_is_the_lists_own_and_anothers_is_previewed():
    book = rulebook.read("""
    [roles]
    hand = {}
    warden = { faction = "Fen", leads = true }
    fen_scout = { faction = "Fen", name = "Scout", gear = ["bow"] }
    reeve = { faction = "Toll", leads = true }
    toll_scout = { faction = "Toll", name = "Scout", gear = ["pike"] }
    eeler = { faction = "Fen" }
    """)
    for leader, scout in (("Warden", "fen_scout, bow"), ("Reeve", "toll_scout, pike")):
        assert first_reading(f"Scout\n{leader}", book)[0] == f"Scout: {scout}"
    reeve = read("Reeve", "", book).members
    assert not read("Ivo, scout", "", book, reeve).needs_preview
    assert [note.meant for note in read("Ivo, eeler", "", book, reeve).notes] == ["Fen"]


def test_an_export_keeps_groups_and_does_not_give_back_what_was_lost():
    sheet = "name,role,group,Fight\nAda,warden,,7\nBo,,Watch,\nCy,,Watch,"
    men = [Soldier("Dan", "spearman", read(sheet, "", FEN).members[1].profile)]
    men += read(sheet, "", FEN).members
    [data] = export.sheets("Fen", men, [], HeroBonus.STACK, FEN).values()
    assert [man.group for man in men] == ["", "", "Watch", "Watch"]
    assert read(data, "fen.csv", FEN).members == tuple(men)


def xlsx(rows, *merged, replacing=()):
    book, plain, file = Workbook(), BytesIO(), BytesIO()
    for row in rows:
        book.active.append(row)
    for cells in merged:
        book.active.merge_cells(cells)
    book.save(plain)
    with ZipFile(plain) as old, ZipFile(file, "w") as new:
        for name in old.namelist():
            content = old.read(name)
            for usual, other in replacing:
                content = content.replace(usual, other)
            new.writestr(name, content)
    return file.getvalue()


def test_a_merged_value_counts_in_all_its_rows():
    rows = [["Army"], ["Name", "Kind", "Quality", "Size"], ["A", "militia", "veteran", 5]]
    troops = ["A: 5 veteran militia", "B: 6 veteran militia"]
    assert first_reading(xlsx([*rows, ["B", "militia", None, 6]], "A1:D1", "C3:C4")) == troops
    spanned = ods_row("A", "militia", "veteran", "5").replace(
        "><text:p>veteran", ' table:number-rows-spanned="2"><text:p>veteran'
    )
    sheet = ods_row(*rows[1]) + spanned + ods_row("B", "militia", "", "6")
    assert first_reading(ods(sheet)) == troops


def test_a_merged_name_is_one_fighter():
    rows = [["Name", "XP", "Gear"], ["Ugo", 3, "sword"], [None, None, "shield"]]
    assert first_reading(xlsx(rows, "A2:A3", "B2:B3")) == ["Ugo: 3 XP, sword, shield"]


def test_a_strict_workbook_with_a_carriage_return_reads_like_any_other():
    strict = [
        (f"schemas.openxmlformats.org/{part}/2006/{name}", f"purl.oclc.org/ooxml/{part}/{name}")
        for part, name in (("spreadsheetml", "main"), ("officeDocument", "relationships"))
    ]
    changes = [(a.encode(), b.encode()) for a, b in [*strict, ("sword", "sword_x000D_")]]
    data = xlsx([["Name", "Gear"], ["Ugo", "sword\nshield"]], replacing=changes)
    assert first_reading(data) == ["Ugo: sword, shield"]


@pytest.mark.parametrize("names", ["Lucà", "Weiß", "Nicolò\nMosè", "Nanà\nPerù", "Mosè\nÜbel"])
@pytest.mark.parametrize("encoding", ["cp850", "mac_roman"])
def test_a_tiny_file_in_an_old_code_page_is_never_misread_in_silence(names, encoding):
    roster = read(f"name\n{names}".encode(encoding), "men.csv", STANDARD)
    assert roster.needs_preview or [man.name for man in roster.members] == names.split()


@pytest.mark.parametrize(
    "text",
    ["Aldo, axe, bow, pike, mace\n" * 2000, "Aldo" + "\n" * 100_000 + "Bo"],
    ids=["parts", "lines"],
)
def test_an_endless_list_is_refused(text):
    with pytest.raises(TooManyCells):
        read(text, "", STANDARD)
