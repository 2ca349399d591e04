"""Reading a rulebook: merging, what people type, and every check."""

import re
import tomllib
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from rules.book import STANDARD, Amount, Row, faults, read
from rules.book.faults import FaultyRulebook
from rules.errors import Refusal
from rules.skirmish import advancement
from rules.skirmish.results import Occasion
from rules.skirmish.rows import Chain
from rules.skirmish.soldier import Soldier
from tests.rules.playing import asked, soldier

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "examples" / "rulebooks"
BASE = 'base = "standard"\n'
LIMP = '[tables.injury]\n3-4 = { name = "Limp", miss = "d3", worse = "move", lose_gear = true }\n'
ROWS = ", ".join(f"{n} = {{}}" for n in range(1, 102))


def house(text):
    return read(BASE + text)


def found(text):
    with pytest.raises(FaultyRulebook) as refused:
        read(text)
    return refused.value.faults


def rules_of(book):
    return {
        key: value for key, value in vars(book).items() if key in book.__dataclass_fields__
    } | dict.fromkeys(("text", "name", "base"))


def test_the_example_is_the_standard():
    assert read((EXAMPLES / "standard.toml").read_text("utf-8")).text == STANDARD.text
    assert rules_of(house("")) == rules_of(STANDARD)


def test_the_manuals_rulebooks_are_sound():
    blocks = re.findall(r"```toml\n(.*?)```", (ROOT / "docs/rulebook.md").read_text("utf-8"), re.S)
    assert len([read(block) for block in blocks]) == 5


def test_sections_stats_and_roles_merge_key_by_key():
    book = house(
        "stats.attacks.max = 2\nrout.at_percent = 33\nuses = ['mace']\n[roles]\n"
        "all.xp_steps = 6\nsergeant = false\nscout = { advance = false }\n"
        "[morale]\nevents.half = false"
    )
    assert (book.stats["attacks"].start, book.stats["attacks"].max) == (1, 2)
    assert (book.rout.at_percent, book.rout.needs, book.uses) == (33, 10, {"mace"})
    assert {key: (role.xp_steps, role.advance) for key, role in book.roles.items()} == {
        "soldier": (6, "advance"),
        "leader": (6, "advance"),
        "scout": (6, ""),
    }
    assert book.morale.below_percent == {"quarter": 25}


def test_a_row_or_a_band_takes_its_numbers_and_the_old_ones_keep_the_rest():
    book = house("tables.arm.2 = { xp = 1 }\nmorale.bands.2-6 = { name = 'Wary' }")
    assert [row.results for row in book.tables["arm"].rows] == [(1, 3), (2,), (4, 5, 6)]
    assert book.tables["arm"][2] == Row((2,), xp=Amount(1))
    margins = [(band.lowest, band.highest) for band in book.morale.bands]
    assert margins == [(1, 1), (2, 6), (7, 8), (9, 12), (13, None)]


def test_dice_start_a_table_afresh_and_a_d66_has_no_17():
    table = house("[tables.advance]\ndice = 'd66'\n11-15 = {}\n16-21 = {}\n22-66 = {}").tables[
        "advance"
    ]
    assert (table[21].results, table.if_maxed, len(table.dice.results)) == ((16, 21), None, 36)


def test_without_a_base_all_else_is_off():
    book = read("name = 'Bare'")
    assert (book.rout, book.morale, book.tables, book.uses) == (None, None, {}, set())
    assert list(book.roles) == ["soldier"]


@pytest.mark.parametrize(
    ("text", "lowest", "highest"),
    [("3", 3, 3), ('"d3+1"', 2, 4), ('"2d6x10"', 20, 120), ("W6-2", 0, 4)],
)
def test_an_amount(text, lowest, highest):
    start = read(f"money.start = {text}").money.start
    assert (start.lowest, start.highest) == (lowest, highest)


def test_an_options_answer_is_its_stat_else_its_id_else_its_place():
    options = "'melee', { id = 'rest' }, {}, { worse = 'move' }, { better = 'move' }, { id = '3' }"
    book = house(f"tables.advance.1 = {{ choose = [{options}] }}")

    def advance(script):
        chain = Chain(script, book, soldier(), Occasion.ADVANCE)
        return advancement.run(chain, book.tables["advance"])

    question = asked(advance, 1)
    assert question.options == ("melee", "rest", "3", "4", "5", "6")


@pytest.mark.parametrize(
    "typed",
    [
        "\ufeff" + LIMP.replace("\n", "\r\n"),
        LIMP.replace("\n", "\r").replace(" ", "\xa0"),
        LIMP.replace('"Limp"', "“Limp”").replace('"d3"', "„d3“").replace('"move"', "‘move’"),
        LIMP.replace('"', "").replace("3-4", "3 – 4").replace("d3", "W3"),
        LIMP.replace(", ", ",\n  ").replace(" }", ",\n}"),
        LIMP.replace(", ", " # so\n  "),
        LIMP.replace("name", "Name").replace("tables.inj", "Tables.Inj").replace("true", "True"),
        f"```toml\n[tables.injury]\n{LIMP}```",
    ],
)
def test_what_people_type_reads_like_a_clean_file(typed):
    assert rules_of(house(typed)) == rules_of(house(LIMP))


def test_what_was_mended_is_exported_as_toml():
    text = house("[stats] # mine\nStärke = { name = “Kraft”,\n start = 2 }").text
    assert tomllib.loads(text)["stats"] == {"Stärke": {"name": "Kraft", "start": 2}}
    assert "# mine" in text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Our rules", faults.BookUnreadable),
        ("tables.arm.1 = { name = 'a' miss = 1 }", faults.BookOpenQuote),
        ('tables.arm.1 = { name = "a" note = "b" }', faults.BookUnreadable),
        ("tables.arm.1 = { miss = 1", faults.BookOpenBracket),
        ('name = "Ours', faults.BookOpenQuote),
        ('base = "standard"', faults.BookTwice),
        ("stats = { luck = {}, LUCK = {} }", faults.BookTwice),
        ("rout.uses = []", faults.BookMisplaced),
        ("format = 2", faults.BookOutside),
        ("stats.attacks.start = 2", faults.BookOutside),
        ("stats.luck = { min = 3, max = 2 }", faults.BookOutside),
        ("stats.luck.at_zero = 'dead'", faults.BookStartsAtZero),
        ("stats.xp = {}", faults.BookReserved),
        ("stats.'a:b' = {}", faults.BookBadName),
        ("stats.luck = 3", faults.BookWrongShape),
        ("tables.arm.1.miss = 1.5", faults.BookWrongShape),
        ("tables.arm.1.miss = 'd100'", faults.BookOutside),
        ("tables.arm.1 = false", faults.BookGap),
        ("tables.arm = { 1-2 = {}, 2-3 = {} }", faults.BookOverlap),
        ("tables.arm.7 = {}", faults.BookNoSuchResult),
        ("tables.arm.if_maxed = 9", faults.BookNoSuchResult),
        ("tables.loot.1 = {}", faults.BookNotInBase),
        ("tables.loot = { dice = '99d99' }", faults.BookWrongShape),
        ("tables.arm.1 = { roll = 'arm', ignoring = ['1-6'] }", faults.BookIgnoresAll),
        ("tables.loot = { dice = 'd2', 1-2 = { roll = 'loot' } }", faults.BookEndless),
        ("tables.x = { dice = 'none', 1.choose = [{ roll = 'x' }] }", faults.BookEndless),
        ("tables.arm = {1 = {limit = 1, then = 2}, 2 = {limit = 1, then = 1}}", faults.BookCircle),
        ("tables.arm.1.times = 2", faults.BookLacks),
        ("tables.arm.1.trait = 'blood_poisoning'", faults.BookLacks),
        ("tables.arm.1.choose = []", faults.BookEmptyList),
        ("tables.arm.1 = " + "{ limit = 1, then = " * 7 + "{}" + "}" * 7, faults.BookTooDeep),
        ("morale.bands.13-up.retest_easier = 0", faults.BookOutside),
        (f"name = '{'x' * 61}'", faults.BookTooLong),
        (f"rout.note = '{'x' * 201}'", faults.BookTooLong),
        ("stats = {" + ",".join(f"s{n} = {{}}" for n in range(13)) + "}", faults.BookTooMany),
        ("roles = {" + ",".join(f"r{n} = {{}}" for n in range(298)) + "}", faults.BookTooMany),
        ("roles.ogre.profile = { strength = 6 }", faults.BookOutside),
        ("roles.ogre = { profile.melee = 4, max.melee = 3 }", faults.BookOutside),
        ("roles.ogre.profile.defence = 0", faults.BookStartsAtZero),
        ("roles.ogre.gear = '21 x club'", faults.BookTooMany),
        ("prices.relic = { rare = 8 }", faults.BookLacks),
        ("prices.relic = { price = 1, rare = 14 }", faults.BookOutside),
        ("holdings.Ferry = 5", faults.BookWrongShape),
        ("money.sell_percent = 101", faults.BookOutside),
        ("tables.arm.1.gain = '20d6 x amber'", faults.BookOutside),
        ("tables.x = { by = 'size', dice = 'd6', 0-up = {} }", faults.BookTwoWays),
        ("tables.x = { by = 'size', 0-5 = {} }", faults.BookGap),
        ("tables.x = { pool = { keep = 2 }, 1-12 = {} }", faults.BookGap),
        ("tables.x = { pool = { die = '2d6' }, 0-up = {} }", faults.BookWrongShape),
        ("tables.x = { by = 'matches', '1,2' = {} }", faults.BookWrongShape),
        ("tables.x = { by = 'size', 0-up = { roll = 'x' } }", faults.BookNotRolled),
        ("tables.x = { pool = {}, matches = 'arm', 0-up = {} }", faults.BookNoMatches),
        ("after_battle = 'x'\ntables.x = { by = 'matches', '1,1' = {} }", faults.BookOnlyMatches),
        ("tables.x = { dice = 'd101', " + ROWS + " }", faults.BookTooMany),
    ],
)  # fmt: skip
def test_one_slip_is_one_fault_on_its_line(text, cause):
    assert [(type(each.cause), each.line) for each in found(BASE + text)] == [(cause, 2)]


@pytest.mark.parametrize(
    ("text", "nearest"),
    [
        ("tabels = {}", "tables"),
        ("tables.arm.1.wrose = 'move'", "worse"),
        ("tables.arm.1.worse = { curage = 1 }", "courage"),
        ("tables.arm.1.roll = 'injuries'", "injury"),
        ("tables.arm.1.role = 'sargeant'", "sergeant"),
        ("tables.arm.1.trait = 'scar'", "scars"),
        ("tables.arm.1.id = 'robed'", "robbed"),
        ("after_battle = ['arms']", "arm"),
        ("roles.ogre.profile = { strenght = 4 }", "strength"),
        ("roles.ogre.skills = ['mele']", "melee"),
        ("roles.ogre.advances = 'togther'", "together"),
        ("roles.ogre.fraction = 'Orcs'", "faction"),
        ("prices.amber = { sells = 1, rar = 3 }", "rare"),
        ("holdings.Ferry = { incom = 3 }", "income"),
        ("tables.x = { by = 'rating gab', 0-up = {} }", "rating_gap"),
        ("tables.x = { pool.each = ['leeder'], 0-up = {} }", "leader"),
        ("roles.sergent = false", "sergeant"),
        ("counts_as.club = 'mase'", "mace"),
        ("morale.below_percent.halve = 40", "half"),
    ],
)
def test_an_unknown_word_is_answered_with_the_nearest(text, nearest):
    assert [each.cause.nearest for each in found(BASE + text)] == [nearest]


def test_all_faults_come_at_once_with_what_the_standard_then_lacks():
    text = "[stats]\nmove = false\n[tables.injury]\n1 = { name = 'x\n2 = { mis = 1 }\n21 = {}\n"
    assert [(each.line, each.place) for each in found(BASE + text)] == [
        (5, ()),
        (6, ("tables", "injury", "2", "mis")),
        (7, ("tables", "injury", "21")),
        (0, ("skills", "speed")),
        (0, ("tables", "injury", "3", "worse")),
    ]


@pytest.mark.parametrize(
    ("size", "cause"), [(500_000, faults.BookEmpty), (500_001, faults.BookTooLarge)]
)
def test_an_empty_or_a_huge_file_is_refused_whole(size, cause):
    with pytest.raises(cause):
        read("#" * size)


@pytest.mark.parametrize(
    "line", ["x\n", "{\n", "tables.t{} = {{ dice = 'd2', a = 1, b = 1, c = 1 }}\n"]
)
def test_reading_stops_after_hundreds_of_faults(line):
    with pytest.raises(FaultyRulebook) as refused:
        read("".join(line.format(n) if "t" in line else line for n in range(400)))
    assert (len(refused.value.faults), refused.value.more) == (300, True)


def test_a_mangled_rulebook_is_read_or_refused():
    random, text, sound = Random(1), (EXAMPLES / "house-rules.toml").read_text("utf-8"), 0
    for _ in range(100):
        at, slip = random.randrange(len(text)), random.choice([*"{}[]=,.\"'“\n#-0", "false", ""])
        with suppress(Refusal):
            book = read(text[:at] + slip + text[at + random.randrange(4) :])
            sound += rules_of(read(book.text)) == rules_of(book) or pytest.fail(book.text)
    assert 10 < sound < 90


def test_a_standard_row_without_a_base_is_told_what_it_lacks():
    [fault] = found("tables.injury.18.miss = 2")
    assert isinstance(fault.cause, faults.BookLacksDice)


def test_an_array_may_have_any_number_of_lines():
    book = house("roles.all.xp_steps = [\n2,\n" + "# More to come.\n" * 3000 + "5]\nname = 'Long'")
    assert (book.default_role.xp_steps, book.name) == ((2, 5), "Long")


def test_a_role_brings_its_own_start_bounds_and_gear():
    book = house(
        "prices.dagger = 2\n"
        "[roles.elf]\nxp = 9\ngear = '2 Daggers'\n"
        "profile.melee = 6\nmax = { melee = 7, shooting = 3 }"
    )
    elf, stats = Soldier.fresh("Ilya", book, "elf", ["bow", "dagger"]), book.stats_of("elf")
    assert (elf.xp, elf.profile.melee, elf.gear) == (9, 6, ("dagger", "dagger", "bow"))
    assert (stats["melee"].max, stats["shooting"].min, book.stats["melee"].max) == (7, 3, 5)
