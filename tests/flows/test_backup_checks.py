"""A backup is refused with its fault's place, or else play can go on from it.

For a long run: METTLE_MUTANTS=5000 pytest tests/flows/test_backup_checks.py -k mutated
"""

import gzip
import json
import os
import tracemalloc
from functools import reduce
from operator import getitem
from random import Random

import pytest

from bot.cogs.backups import writer
from bot.files import envelope, gzip_parts
from bot.files.envelope import Envelope, FileKind
from rules.errors import Refusal
from tests.flows.archives import BACKUP, answer_everything, backup_of, download, restore
from tests.flows.test_upgrade import undo

MUTANTS = int(os.environ.get("METTLE_MUTANTS", "6"))
GONE = object()


def paths(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from paths(value[key], (*path, key))


def changed(path, value, original=BACKUP):
    file = json.loads(original)
    holder = reduce(getitem, path[:-1], file)
    if value is GONE:
        del holder[path[-1]]
    else:
        holder[path[-1]] = value
    return file


def written(path):
    return "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in path)[1:]


FILE = json.loads(BACKUP)
PATHS = list(paths(FILE))[1:]


def first(*ending, under):
    """The first path in that field of the file which ends so."""
    return next(path for path in PATHS if path[0] == under and path[-len(ending) :] == ending)


FOXES = ("warbands", 4)
SOLDIER = (*FOXES, "soldiers", 0)
INJURY = first("steps", 1, "face", under="warbands")[:-3]
BAD_VALUES = [
    (("colour",), "red", "no such field"),
    (("journal",), GONE, "missing"),
    (("settings", "deadline_hours"), 0, "from 1 to 2,160"),
    (("settings", "language"), "fr", "not one of the words"),
    ((*FOXES, "id"), 2**31, "from 1 to"),
    ((*FOXES, "owner", "id"), 2**63, "from 0 to"),
    ((*FOXES, "coins"), "20", "not the kind of value"),
    ((*FOXES, "coins"), True, "not the kind of value"),
    ((*FOXES, "stash", 0), " ", "visible character"),
    ((*SOLDIER, "name"), "x" * 61, "60 characters"),
    ((*SOLDIER, "name"), "Tab\there", "invisible character"),
    ((*SOLDIER, "luck"), 1, "no such field"),
    ((*SOLDIER, "gear"), ["rope"] * 21, "limit of 20"),
    ((*SOLDIER, "id"), 99, "refers to something"),
    ((*FOXES, "soldiers", 1, "id"), 1, "twice"),
    ((*FOXES, "battle", "began"), "2026-01-01T12:00:00", "with its zone"),
    ((*FOXES, "battle", "began"), "9999-12-31T23:00:00-05:00", "with its zone"),
    ((*FOXES, "battle", "sides"), [FILE["warbands"][0]["id"]], "sides of a battle"),
    ((*FOXES, "battle", "fielded"), [1, 99], "refers to something"),
    ((*INJURY, "soldier"), 99, "refers to something"),
    ((*INJURY, "id"), "1.0:keep", "not the kind of value"),
    (("journal", 3, "entry", "origin"), 9, "refers to something"),
    (("journal", 3, "entry", "number"), 2, "order"),
    (("undo", 0, "before", "coins"), -1, "from 0 to"),
]
BAD_WHOLES = [
    ((*INJURY, "steps", 1, "face"), 1, INJURY, "could not be answered"),
    ((*INJURY, "steps", 1, "face"), 7, INJURY, "cannot go together"),
    ((*INJURY, "question", "options"), ["keep", "0"], INJURY, "could not be answered"),
    ((*INJURY, "origin"), 999, INJURY, "refers to something"),
    ((*SOLDIER, "profile", "defence"), 0, SOLDIER, "Tancredi"),
    ((*SOLDIER, "name"), "UGO", FOXES, "Ugo"),
    ((*FOXES, "name"), "wolves", FOXES, "wolves"),
    (FOXES, GONE, ("warbands", 3), "sides of a battle"),
    (first("gain", "die", under="journal"), 7, ("journal",), "cannot go together"),
    (("journal", 3, "facts"), [{"Exploded": {}}], ("journal", 3), "not one of the words"),
    (("undo", 0, "before"), None, ("undo", 0), "missing"),
]


async def test_a_bad_value_is_refused_by_its_place_and_nothing_changes(rivals):
    before = await download(rivals)
    for path, value, place, words in [*((p, v, p, w) for p, v, w in BAD_VALUES), *BAD_WHOLES]:
        seen = await restore(rivals, changed(path, value))
        assert seen.private, (path, value)
        assert written(place) in seen.text, (path, value)
        assert words in seen.text, (path, value)
        await rivals.wait(seconds=3)
    assert await download(rivals) == before


async def test_a_file_that_is_no_backup_is_refused_by_its_cause(table):
    head = b'{"mettle": "campaign", "format": 1, '
    for content, words in [
        (b"", "not a campaign backup"),
        (b"name,role\nBruno,sergeant\n", "not a campaign backup"),
        (b"\x89PNG\r\n\x1a\n\0\0\0", "not a campaign backup"),
        ({"format": 1}, "not a campaign backup"),
        ({"mettle": "campaign", "format": 4, "novelty": []}, "format 4"),
        (BACKUP[: len(BACKUP) // 2], "cut off, at line"),
        (BACKUP + b"{}", "cut off, at line"),
        (gzip.compress(BACKUP)[:-20], "damaged or incomplete"),
        (head + b'"format": 1}', "twice"),
        (head + b'"journal": ' + b"[" * 100_000, "far larger"),
        (head + b'"\\ud800": 1}', "no such field"),
        (b" " * (writer.MAX_BYTES + 1), "limit of 10 MiB"),
    ]:
        assert words in (await restore(table, content)).text, content[:40]
    assert "no campaign yet" in (await table.run("/campaign export")).text


def peak_while_refusing(read):
    tracemalloc.start()
    try:
        with pytest.raises(Refusal):
            read()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def test_unpacking_stops_at_the_limit():
    gigabyte = gzip.compress(bytes(2**24), 1) * 64
    peak = peak_while_refusing(lambda: gzip_parts.unwrap([gigabyte], writer.MAX_UNPACKED))
    assert peak < 1.3 * writer.MAX_UNPACKED


def test_an_endless_record_is_never_parsed_whole():
    data = b'{"journal": [["' + b"x" * 2**25
    peak = peak_while_refusing(lambda: Envelope(data, FileKind.CAMPAIGN))
    assert peak < 4 * envelope.LARGEST_RECORD


ODDITIES = [GONE, None, 0, -1, 1, 2, 21, 2**31, 10**30, 1.5, True, "", "**@everyone**", [], {}]


def mutant(random):
    """One value replaced: mostly by one that the same field has elsewhere, which may well pass."""
    section = random.choice(("warbands", "warbands", "warbands", "journal", "undo"))
    within = [path for path in PATHS if path[0] == section]
    if section != "journal" and random.random() < 0.6:
        within = [path for path in within[:3000] if {"battle", "decisions"} & set(path)]
    return mutation(random, random.choice(within), FILE, PATHS)


def mutation(random, path, file, everywhere):
    if random.random() < 0.3:
        return path, random.choice(ODDITIES)
    old = reduce(getitem, path, file)
    alike = (reduce(getitem, other, file) for other in everywhere if other[-1] == path[-1])
    return path, random.choice([value for value in alike if value != old] or ODDITIES)


async def test_a_mutated_backup_is_refused_or_can_be_played_on(table, record_property):
    accepted = 0
    for seed in range(MUTANTS):
        path, value = mutant(Random(seed))
        await table.wait(seconds=10)
        seen = await restore(table, changed(path, value))
        if "Campaign restored" in seen.text:
            accepted += 1
            await play_on(table)
        else:
            assert "Nothing has changed" in seen.text, (seed, path, value)
        assert not table.take_errors(), (seed, path, value)
    record_property("accepted", accepted)
    assert 0 < accepted < MUTANTS


async def play_on(table):
    for line in ("/warband status", "/warband status who:Foxes", "/log", "/campaign chronicle"):
        await table.run(line)
    if "confirm" in (await table.run("/undo who:Ravens")).answers:
        await table.press("confirm")
    await answer_everything(table)
    await table.run("/battle end warband:Foxes")


@pytest.fixture
async def with_undos(battle):
    """A backup in which 7 took back 5, the end of a battle, and 8 took back 4, a fall in it."""
    await battle.run("/injury who:Bruno later:true")
    await battle.run("/battle end winner:Ravens")
    await battle.run("/warband edit who:Wolves coins:+3")
    assert [await undo(battle, 5), await undo(battle, 4)] == [7, 8]
    await battle.run("/battle end winner:Wolves")
    return await backup_of(battle)


async def test_what_an_undo_set_aside_must_fit_that_undo(with_undos, table):
    def row(**wanted):
        rows = enumerate(with_undos["undo"])
        return "undo", next(n for n, each in rows if wanted.items() <= each.items())

    aside, earlier = row(entry=5, set_aside_by=7), row(kind="Entry", entry=7)
    for place, field, value, words in [
        (aside, ("set_aside_by",), 99, "refers to something"),
        (aside, ("set_aside_by",), 6, "refers to something"),
        (aside, ("set_aside_by",), 0, "refers to something"),
        (aside, ("entry",), 4, "order"),
        (earlier, ("set_aside_by",), 8, "refers to something"),
        (earlier, ("id",), 4, "refers to something"),
        (earlier, ("patch",), None, "not the kind of value"),
        (earlier, ("patch", "facts"), [{"Exploded": {}}], "not one of the words"),
        (("journal", 6), ("facts", 0, "Undone", "entries"), [], "order"),
    ]:
        seen = await restore(table, changed((*place, *field), value, json.dumps(with_undos)))
        assert written(place) in seen.text, (field, value)
        assert words in seen.text, (field, value)


async def test_a_backup_with_mutated_undos_and_games_is_refused_or_plays_on(with_undos, table):
    everywhere = list(paths(with_undos))[1:]
    rows = [p for p in everywhere if p[0] == "undo" and len(p) < 6]
    games = [p for p in everywhere if p[0] == "documents" or "Undone" in p or "undone_by" in p]
    accepted = 0
    for seed in range(MUTANTS):
        random = Random(seed)
        path = random.choice(random.choice((rows, rows, games)))
        _, value = mutation(random, path, with_undos, everywhere)
        await table.wait(seconds=30)
        seen = await restore(table, changed(path, value, json.dumps(with_undos)))
        if "Campaign restored" in seen.text:
            accepted += 1
            lines = [f"/undo entry:{number}" for number in (9, 8, 7, 5, 3)]
            for line in (*lines[seed % 3 :], "/league standings", "/campaign chronicle"):
                if "confirm" in (seen := await table.run(line)).answers:
                    await table.press("confirm", on=seen)
        else:
            assert "Nothing has changed" in seen.text, (seed, path, value)
        assert not table.take_errors(), (seed, path, value)
    assert 0 < accepted < MUTANTS
