import tracemalloc
from dataclasses import replace
from datetime import date
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from bot.cogs.rosters.files import faults, grid
from bot.cogs.rosters.files.reading import NoteKind
from bot.cogs.rosters.files.roster import MAX_BYTES, read
from bot.files.encoding import NotText, decode, looks_like_json
from bot.files.faults import FileTooLarge, PictureOfARoster, WrongFileType
from bot.text.glossary import UnknownWord
from bot.text.words import UnreadableProfile
from rules.book import STANDARD
from rules.errors import BadLine, NotANumber, OutOfRange, Refusal
from rules.play.muster import TooManySoldiers, TooManyTroops
from rules.skirmish.skills import Skill
from rules.skirmish.soldier import Fate, Role, ServingAtZero, Soldier, TooMuchGear
from rules.skirmish.wounds import Injury
from rules.troops.troop import Kind, Quality, Troop
from tests.rules.standard import standard_profile, standard_wound

SAMPLES = Path(__file__).parents[2] / "examples" / "rosters"
TABLE = "name,role,gear,xp\nJörg,sergeant,sword,5\nNicolò,,bow,0\n"
MEN = (Soldier("Jörg", Role.SERGEANT, xp=5, gear=("sword",)), Soldier("Nicolò", gear=("bow",)))
GUARD = Troop("Garde", Kind.SOLDIERS, 50, Quality.VETERAN)


def paste(text, book, **more):
    return read(text, "", book, **more)


def sample(name):
    return read((SAMPLES / name).read_bytes(), name, STANDARD)


def at_once(roster):
    assert not roster.needs_preview, roster.notes
    return roster.members


def refusal(data, filename="roster.csv"):
    with pytest.raises(Refusal) as refused:
        read(data.encode() if isinstance(data, str) else data, filename, STANDARD)
    return refused.value


def xlsx(**sheets):
    book, file = Workbook(), BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def with_cells(xml):
    file = BytesIO()
    with ZipFile(BytesIO(xlsx(Men=[["name"]]))) as old, ZipFile(file, "w", ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"</row>", b"</row>" + xml))
    return file.getvalue()


def test_a_german_excel_file_is_the_same_warband_as_the_clean_one():
    assert at_once(sample("gareth-excel-de.csv")) == sample("gareth.csv").members


def test_the_rulebooks_columns_are_read_at_once():
    wolves = tuple(replace(man, wounds=()) for man in sample("wolves.csv").members[:3])
    assert at_once(sample("banda-it.tsv")) == wolves


@pytest.mark.parametrize(
    "encoding",
    [
        "utf-8",
        "utf-8-sig",
        "utf-16",
        "utf-16-be",
        "utf-32",
        "utf-32-le",
        "cp1252",
        "mac_roman",
        "cp850",
    ],
)
def test_any_common_encoding_is_read_at_once(encoding):
    assert at_once(read(TABLE.encode(encoding), "men.csv", STANDARD)) == MEN


@pytest.mark.parametrize("data", ["name\nБорис".encode("cp1251"), "name\nJÃ¶rg".encode()])
def test_a_doubtful_encoding_is_previewed(data):
    roster = read(data, "men.csv", STANDARD)
    assert (roster.needs_preview, roster.notes[0].kind) == (True, NoteKind.ENCODING)


@pytest.mark.parametrize(
    "text",
    [
        *(TABLE.replace(",", separator) for separator in (";", "\t", "|", " , ")),
        *(TABLE.replace("\n", end) for end in ("\r", "\r\n", "\n\n", ",,\n")),
        "sep=:\n" + TABLE.replace(",", ":"),
        "Name:,Wolves\n\n" + TABLE + "Total,,,5\n",
        f"```ansi\n{TABLE}```".replace("Jörg", "\x1b[32mJörg\x1b[0m"),
        "EP;AUSRUESTUNG;Rolle;Name\n5,0;Schwert;Feldwebel;Jörg\n;Bogen;-;Nicolò",
        "|**Name**|Role|Gear|XP|\n|:-|--|--|-:|\n|Jörg|sergeant|sword|5|\n|Nicolò||bow||",
        TABLE.replace("Nicolò", "name,role,gear,xp\nNicolò"),
        "Heroes:\n- Jörg (sergeant), sword, 5 XP\n- Nicolò: bow",
    ],
)
def test_the_shape_of_a_table_makes_no_difference(text):
    assert at_once(paste(text, STANDARD)) == MEN


@pytest.mark.parametrize("size", ["1.200", "1,200", "1 200", "1'200", "1.200,00", "1.2E+03"])
def test_a_size_may_be_written_as_spreadsheets_do(size):
    assert at_once(paste(f"name;kind;size\nMob;militia;{size}", STANDARD))[0].size == 1200


@pytest.mark.parametrize("move", ["-2", "−2 cm", "(2)", "2-", "-2,0", "'-2"])
def test_a_minus_may_be_written_as_spreadsheets_do(move):
    assert at_once(paste(f"name;Move (cm)\nTano;{move}", STANDARD))[0].profile.move == -2


def test_one_sheet_may_hold_soldiers_and_troops():
    text = TABLE + "\nHeer\nTrupp,Art,Erfahrung,Stärke\nGarde,Soldaten,Veteranen,50"
    assert at_once(paste(text, STANDARD)) == (*MEN, GUARD)


def test_those_who_lack_part_of_a_profile_are_named():
    roster = paste("name,profile\nUgo,3/4+ 3 3 1 1 3\nMeo,C4\nVico,", STANDARD)
    assert roster.assumed_profile == ("Meo", "Vico")


def test_pasted_lines_need_no_header():
    roster = paste(
        "Bruno, sergeant, sword, C4, xp 5, Duro a morire, arm:left, hand axe\n"
        "Garde, Soldaten, Veteranen, 50\nMob, 30 green militia\nUgo, soldier, dead",
        STANDARD,
    )
    bruno = Soldier("Bruno", Role.SERGEANT, standard_profile(courage=4), 5, ("sword", "hand axe"))
    assert at_once(roster) == (
        replace(bruno, skills=(Skill.DIE_HARD,), wounds=(standard_wound(Injury.ARM, "left"),)),
        GUARD,
        Troop("Mob", Kind.MILITIA, 30, Quality.GREEN),
        Soldier("Ugo", fate=Fate.DEAD),
    )


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Bruno, 3/4+ 3 3", UnreadableProfile),
        ("Bruno, leader, sergeant", faults.TwoValues),
        ("Garde, Soldaten", faults.SizeMissing),
    ],
)
def test_a_wrong_line_is_named(line, cause):
    with pytest.raises(BadLine) as refused:
        paste(f"Ugo\n{line}", STANDARD)
    assert (refused.value.line, type(refused.value.cause)) == (2, cause)


@pytest.mark.parametrize(
    ("text", "kind", "member"),
    [
        ("name,kills\nUgo,3\n,4", NoteKind.SKIPPED_COLUMN, Soldier("Ugo")),
        (
            "name,curage\nUgo,4",
            NoteKind.GUESSED_COLUMN,
            Soldier("Ugo", profile=standard_profile(courage=4)),
        ),
        (
            "name,M\nUgo,04. Apr",
            NoteKind.GUESSED_VALUE,
            Soldier("Ugo", profile=standard_profile(melee=4)),
        ),
        (
            "name,kind,size\nMob,undead,1.000",
            NoteKind.GUESSED_VALUE,
            Troop("Mob", Kind.UNDEAD, 1000),
        ),
        ("name,status\nUgo,recovering", NoteKind.GUESSED_MISSES, Soldier("Ugo", misses=1)),
    ],
)
def test_a_guess_or_an_omission_is_previewed(text, kind, member):
    roster = read(text.encode(), "men.csv", STANDARD)
    assert (roster.needs_preview, roster.notes[0].kind, roster.members) == (True, kind, (member,))


@pytest.mark.parametrize(
    ("text", "column", "cause"),
    [
        ("name;Fo\nUgo;3\nMeo;2,5", "B (Fo)", NotANumber),
        ("name;Fo\nUgo;3\nMeo;6", "B (Fo)", OutOfRange),
        ("name;Fo\nUgo;3\nMeo;0", "B (Fo)", ServingAtZero),
        ("name;M\nUgo;3/4\nMeo;4-Mar", "B (M)", faults.TurnedIntoDate),
        ("name;M;Tiro\n\nMeo;3/4+;5", "C (Tiro)", faults.TwoValues),
        ("name;status\n\nMeo;cook", "B (status)", UnknownWord),
        ("name;gear\n\nMeo;21 swords", "B (gear)", TooMuchGear),
        ("name;gear\n\n#NAME?;bow", "A (name)", faults.SpreadsheetError),
        ("name;gear\n\n;bow", "A (name)", faults.NameMissing),
        ("name,kind,size\n\nMob,militia,1,200", "D", faults.CellBeyondHeader),
        ("name;status;misses\n\nMeo;fit;2", "C (misses)", faults.FitButMissesGames),
        ("name;status;misses\n\nMeo;recovering;0", "C (misses)", faults.RecoveringWithoutMisses),
    ],
)
def test_a_wrong_cell_is_named_by_row_and_column(text, column, cause):
    fault = refusal(text)
    assert (fault.row, fault.column, type(fault.cause)) == (3, column, cause)


def test_every_sheet_with_a_header_is_read():
    data = xlsx(
        Men=[["Wolves"], [], *(line.split(",") for line in TABLE.splitlines())],
        Troops=[
            [None, "Nome", "Tipo", "Qualità", "Numero"],
            [None, "Garde", "soldati", "veterani", 50.0],
        ],
        Notes=[["Bring dice"]],
    )
    roster = read(data, "misnamed.csv", STANDARD)
    assert roster.members == (*MEN, GUARD)
    assert (roster.notes[0].kind, roster.notes[0].typed) == (NoteKind.SKIPPED_SHEET, "Notes")


def test_a_fault_in_one_of_several_sheets_names_the_sheet():
    fault = refusal(xlsx(Old=[["name"], ["Ugo"]], New=[["name", "M"], ["Meo", date(2026, 3, 4)]]))
    assert (fault.sheet, type(fault.cause.cause)) == ("New", faults.TurnedIntoDate)


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        (b"", faults.EmptyRoster),
        (b"name,role\r\n,\r\n", faults.EmptyRoster),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", faults.DamagedWorkbook),
        (b"%PDF-1.7", PictureOfARoster),
        (b"\x89PNG\r\n\x1a\n", PictureOfARoster),
        (b"<html><table>", WrongFileType),
        (b"PK\3\4 cut off", faults.DamagedWorkbook),
        (bytes(range(256)), NotText),
        (b'name,gear\nUgo,"sword\nMeo,bow\n', faults.UnclosedQuote),
        (b"name role\nUgo leader", faults.NoSeparators),
        (b"name,kind\nMob,militia", faults.MissingColumn),
    ],
)
def test_a_file_that_is_no_roster_is_refused_with_its_cause(data, fault):
    assert type(refusal(data)) is fault


def test_the_dead_do_not_count_toward_the_limit():
    rows = [f"Man {n},{'fit' if n < 200 else 'dead'}" for n in range(250)]
    assert len(paste("\n".join(["name,status", *rows]), STANDARD).members) == 250


@pytest.mark.parametrize(
    ("build", "fault"),
    [
        (lambda: b"x" * (MAX_BYTES + 1), FileTooLarge),
        (lambda: "name\n" + "".join(f"M{n}\n" for n in range(201)), TooManySoldiers),
        (lambda: "".join(f"T{n},militia,5\n" for n in range(101)), TooManyTroops),
        (lambda: "name\n" + "x\n" * 400_000, grid.TooManyCells),
        (lambda: ("Ugo," + "sargeant," * 1000 + "\n") * 100, grid.TooManyCells),
        (lambda: "name\n" + "x" * 900_000, grid.CellTooLong),
        (lambda: with_cells(b" " * 11 * 2**20), faults.WorkbookTooLarge),
        (lambda: with_cells(b"<row>" + b"<c/>" * 500_000 + b"</row>"), grid.TooManyCells),
        (lambda: with_cells(b'<row><c r="XFD2"/></row>' * 5000), grid.TooManyCells),
    ],
)
def test_a_limit_refuses_in_little_memory(build, fault):
    data = build()
    read(TABLE.encode(), "men.csv", STANDARD)  # The first file of a process loads chardet's models.
    tracemalloc.start()
    try:
        assert type(refusal(data)) is fault
        assert tracemalloc.get_traced_memory()[1] < 40 * 2**20
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_json_is_recognised_and_decoded_in_any_encoding(encoding):
    text = '\n{"name": "Wölfe"}'
    assert looks_like_json(text.encode(encoding))
    assert decode(text.encode(encoding)) == text
    assert not looks_like_json("[GM] Wölfe\nname".encode(encoding))
