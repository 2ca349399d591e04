"""What is hidden or secret reaches only its own side and the GMs."""

import gzip
import random
import re

import pytest

from bot.table.errors import Mistake
from rules.book import STANDARD
from tests.flows.armies import refusal, troops
from tests.flows.meddling import attempt, commands_of
from tests.flows.stored import warbands
from tests.tabletop import ROSTERS, befriend, import_roster

HORDE = "name,kind,size\nZyxriders,fanatics,7919\nZyxdiggers,militia,6007\nZyxgone,militia,5101\n"
SPIES = "name,role,gear\nZyxcaptain,leader,Zyxdagger\nZyxsneak,soldier,sword\n"
# Every hidden name and size, and the one face that only secret dice show.
SECRET = re.compile(
    r"(?i)zyx|(?<![\w.:#-])(79\d\d|60\d\d|51\d\d|49\d\d|13,?9\d\d|19,?0\d\d)(?![\w.:])"
    r"|🎲 19\b|dice: 19\b|\"(die|face)\": ?19\b|\b20 · 19\b"
)


def everything_in(seen):
    files = (gzip.decompress(d) if d[:2] == b"\x1f\x8b" else d for d in seen.files.values())
    controls = (f"{c.label} {c.placeholder}" for m in seen.messages for c in m.controls)
    form = [field.default for field in seen.form.fields] if seen.form else []
    parts = [seen.text, *seen.files, *(f.decode(errors="replace") for f in files), *controls, *form]
    return re.sub(r"(?<=\d),(?=\d{3})", "", "\n".join(parts))


def leaks(text):
    return [text[max(0, m.start() - 60) : m.end() + 30] for m in SECRET.finditer(text)]


@pytest.fixture
async def siege(table):
    """Anna's Gareth faces the GM's hidden Horde, and Ben's Allies, who have one troop hidden."""
    await import_roster(table, "Gareth", owner="Anna")
    await import_roster(table, "Wolves", owner="Anna")
    for name, text in ("Horde", HORDE), ("Spies", SPIES):
        file = ("roster.csv", text.encode())
        assert (await table.slash("warband import", name=name, file=file, hidden=True)).private
    await table.run("/warband create name:Allies size:30", by="Ben")
    for line, by in (
        ("/warband troop warband:Allies name:Zyxambush kind:fanatics size:4999 hidden:true", "Ben"),
        ("/battle start warband:Horde against:Gareth, Allies", "GM"),
        ("/battle start warband:Spies against:Wolves", "GM"),
        ("/morale who:Zyxriders event:cavalry lost:3 rolled:19", "GM"),
        ("/morale who:Allies event:unseen rolled:1 19", "Ben"),
        ("/morale who:Allies/Allies event:undead private:true rolled:19", "GM"),
        ("/rally who:Allies/Allies hero:Zyxhero result:4 private:true", "Ben"),
        ("/morale who:Allies/Allies event:undead", "Ben"),
        ("/troop split who:Zyxdiggers name:Zyxpart size:2", "GM"),
        ("/troop merge who:Zyxpart into:Zyxriders", "GM"),
        ("/warband remove who:Zyxgone", "GM"),
        ("/morale who:Zyxriders event:undead rolled:19", "GM"),
        ("/undo who:Zyxriders", "GM"),
        ("confirm", "GM"),
        ("/injury who:Vico by:Zyxcaptain rolled:12 1", "GM"),
        ("/injury who:Zyxsneak by:Bruno overkill:1 rolled:19 5", "GM"),
    ):
        seen = await (table.run if line.startswith("/") else table.press)(line, by=by)
        assert not seen.text.startswith("Nothing has changed"), seen.text
    return table


async def test_a_player_who_runs_every_command_and_presses_every_button_learns_nothing(siege):
    chance, found = random.Random(12), []
    names = ["Horde", "Spies", "Allies", "Gareth", "Wolves", "Vico", "Garde", "Horde/riders"]
    names += [f"id:{band.id}.{n}" for band in (await warbands(siege)).values() for n in (1, 2)]
    files = [("roster.csv", b"name,kind,size\nMine,militia,3\n")]

    async def search(action):
        seen = await action
        found.extend(leaks(everything_in(seen)))
        return seen

    async def read_everything():
        for line in "/warband status", "/todo", "/campaign export", "/campaign chronicle":
            await search(siege.run(line, by="Anna"))
        seen = await search(siege.run("/log", by="Anna"))
        while "Next ▶" in seen.labels:
            seen = await search(siege.press("Next ▶", by="Anna"))

    await read_everything()
    for number in range(3, 22):
        await search(siege.run(f"/undo entry:{number}", by="Anna"))
    await search(siege.run("/battle board warband:Gareth", by="Anna"))
    await search(siege.submit(await search(siege.press("losses", by="Anna")), "Horde: 99999"))
    for typed in "", "riders", "Horde/", "Allies, ", "yxambus":
        for command in "morale", "warband status":
            found += leaks(str(await siege.suggest(command, "who", typed, by="Anna")))
    for name in "Horde", "Spies", "Allies":
        for line in ASKING:
            await search(siege.run(line.format(name), by="Anna"))
    for name in "Vico", "yxriders", "Allies/ambush":
        for line in ASKING[:2]:
            await search(siege.run(line.format(name), by="Anna"))
    for command in commands_of(siege):
        if not command.name.startswith("privacy"):
            name, options = attempt(command, chance, names, files, members=["Anna"])
            try:
                seen = await search(siege.slash(name, by="Anna", **options))
            except Mistake:
                continue
            for answer in chance.sample(seen.answers, min(1, len(seen.answers))):
                await search(siege.press(answer, by="Anna", on=seen))
    await search(siege.wait(days=3))
    for name in "Horde", "Spies":
        await siege.run(f"/battle end warband:{name}")
    await read_everything()
    found += leaks("\n".join(message.text for message in siege.history("Anna")))
    assert found == []


ASKING = (
    "/warband status who:{}",
    "/warband history who:{}",
    "/warband export who:{}",
    "/warband export who:{} format:JSON",
    "/warband sheet who:{}",
    "/odds morale who:{} event:undead",
    "/morale who:{} lost:99999",
    "/rally who:{} result:failed",
    "/undo who:{}",
)


async def test_its_own_side_and_a_gm_see_it_all_in_private(siege):
    for line, by, secret in (
        ("/warband status", "Ben", "5,029"),
        ("/warband status who:Zyxambush", "Ben", "Zyxambush"),
        ("/warband status who:Allies/Allies", "Ben", "Zyxhero"),
        ("/warband history who:Horde", "GM", "Zyxgone"),
        ("/odds morale who:Zyxriders", "GM", "Zyxriders"),
        ("/log who:Allies", "Ben", "🎲 19"),
        ("/morale who:Zyxambush event:cavalry", "Ben", "Zyxambush"),
        ("/morale private:true", "Eve", "🎲"),
        ("/todo", "GM", "Zyxsneak"),
    ):
        seen = await siege.run(line, by=by)
        assert (seen.private, secret in seen.text, seen.pings) == (True, True, []), line
    assert "Zyxriders" not in (await siege.run("/warband status who:Horde", by="Ben")).text
    assert "Zyxriders" in everything_in(await siege.run("/campaign export"))
    assert not (await siege.run("/warband status who:Garde")).private


async def test_a_hidden_question_is_reminded_of_by_who_should_look(table):
    file = ("s.csv", SPIES.encode())
    await table.slash("warband import", by="Eve", name="Spies", file=file, hidden=True)
    await table.run("/injury who:Zyxsneak rolled:5 6", by="Eve")
    reminder = await table.wait(hours=25)
    assert (reminder.pings, reminder.answers, "/todo" in reminder.text) == (["Eve"], [], True)
    assert (leaks(reminder.text), "Spies" in reminder.text) == ([], False)


async def test_whoever_sees_more_gets_a_private_board_and_runs_the_round_from_it(siege):
    assert len((await siege.run("/battle board warband:Gareth", by="Anna")).messages) == 1
    public, own = (await siege.run("/battle board warband:Gareth")).messages
    assert (public.private, own.private, "Horde" in public.text) == (False, True, True)
    await siege.pick(["Zyxdiggers", "Garde"], on=own)
    await siege.restart()
    renewed, result, told = (await siege.press("surrounded")).messages
    assert (renewed.id, result.private, told.private) == (own.id, True, False)
    assert ("Zyxdiggers" in result.text, "Garde" in told.text) == (True, True)
    form = await siege.press("losses", on=renewed)
    assert (await siege.submit(form, "Zyxriders: 5")).private
    assert [m.private for m in (await siege.press("round", on=renewed)).messages] == [
        True,
        False,
        True,
    ]
    await siege.run("/morale who:Garde event:cavalry")
    _, told, fresh, _ = (
        await siege.submit(await siege.press("losses"), "Garde: 1\nZyxriders: 1")
    ).messages
    assert ("show" in [c.answer for c in told.live], bool(fresh.control("day"))) == (True, True)
    assert leaks("\n".join(everything_in_one(m) for m in siege.history("Eve"))) == []


def everything_in_one(message):
    return " ".join([message.text, *(control.label for control in message.controls)])


async def test_hiding_covers_the_past_and_revealing_uncovers_it(gareth):
    await gareth.run("/morale who:Garde event:cavalry")
    assert (await gareth.run("/troop hide who:Garde", by="Eve")).private
    assert (await gareth.run("/troop hide who:Garde")).private
    assert "Garde" not in (await gareth.run("/log", by="Eve")).text
    assert refusal(await gareth.run("/campaign export", by="Eve"), "backup-holds-secrets")
    assert not (await gareth.run("/troop reveal who:Garde")).private
    assert "Garde: HOLDS" in (await gareth.run("/log", by="Eve")).text
    assert (await gareth.run("/campaign export", by="Eve")).files
    assert refusal(await gareth.run("/troop reveal who:Gareth"), "not-hidden", name="Gareth")


async def test_one_troop_steps_out_of_a_hidden_army_alone(siege):
    await siege.run("/troop reveal who:Zyxriders")
    shown = (await siege.run("/warband status who:Horde", by="Anna")).text
    assert ("Zyxriders" in shown, "Zyxdiggers" in shown) == (True, False)
    past = (await siege.run("/warband history who:Horde", by="Anna")).text
    assert ("Zyxriders" in past, "Zyxgone" in past, "Zyxpart" in past) == (True, False, False)
    await siege.run("/troop reveal who:Horde")
    assert "Zyxgone" in (await siege.run("/warband history who:Horde", by="Anna")).text


async def test_troops_imported_as_hidden_into_a_known_army_hide_by_themselves(gareth):
    form = await gareth.run("/warband import name:Gareth hidden:true")
    assert (await gareth.submit(form, "name,kind,size\nZyxlate,militia,9")).private
    assert [name for name, troop in (await troops(gareth)).items() if troop.hidden] == ["Zyxlate"]
    assert "Zyxlate" not in (await gareth.run("/log", by="Eve")).text


async def test_what_was_hidden_stays_so_once_it_is_removed_and_in_a_restored_backup(siege):
    await siege.run("/battle end warband:Horde")
    await siege.run("/warband remove who:Horde")
    assert "Horde" not in await warbands(siege)
    [(name, data)] = (await siege.run("/campaign export")).files.items()
    await siege.slash("campaign import", file=(name, data))
    await siege.press("confirm")
    seen, text = await siege.run("/log", by="Anna"), ""
    while "Next ▶" in seen.labels:
        text, seen = text + seen.text, await siege.press("Next ▶", by="Anna")
    assert ("Gareth" in text, leaks(text + seen.text)) == (True, [])


async def test_a_hidden_warbands_new_name_is_told_and_nothing_else_of_the_edit(gareth):
    await gareth.run("/troop hide who:Gareth")
    own, told = (await gareth.run("/warband edit who:Gareth name:Punin coins:7950")).messages
    assert (own.private, told.private, "Punin" in told.text) == (True, False, True)
    assert leaks(told.text) == []


async def test_a_new_rulebook_does_not_count_the_hidden_in_public(table):
    await table.slash("warband import", name="Spies", file=("s.csv", SPIES.encode()), hidden=True)
    book = (ROSTERS.parent / "rulebooks" / "saltmarsh.toml").read_bytes()
    await table.slash("rulebook import", file=("rules.toml", book))
    told = (await table.press("confirm")).messages[-1]
    assert (told.private, bool(told.files), re.findall(r"\d", told.text)) == (False, False, [])


async def test_a_hero_who_joins_in_secret_is_not_remembered_and_leaves_in_secret(gareth):
    await befriend(gareth, "GM", "Eve")
    await gareth.run("/troop hide who:Bauern")
    values = "attributes:12 12 12 skill:9"
    await gareth.run(f"/rally who:Bauern hero:Zyxchief {values}")
    await gareth.run(f"/rally who:Garde hero:Zyxspy {values} private:true")
    assert await gareth.suggest("rally", "hero", by="Eve") == {}
    guess = await gareth.run("/rally who:Garde hero:Zyxspy result:leaves", by="Eve")
    assert refusal(guess, "hero-not-there", hero="Zyxspy", troop="Garde")
    await gareth.run("/rally who:Garde hero:zyxchief result:2", by="Eve")
    own, told = (await gareth.run("/morale who:Garde event:cavalry")).messages
    assert ("18" in own.text, re.findall(r"\d+", told.text)) == (True, ["50", "50"])
    assert [(await troops(gareth))[name].morale(book=STANDARD) for name in ("Garde", "Bauern")] == [
        18,
        5,
    ]
    assert (await gareth.run("/rally who:Garde hero:Zyxspy result:leaves")).private
    await gareth.run("/troop reveal who:Bauern")
    await gareth.run("/battle end")
    assert "Zyxspy" not in (await gareth.run("/log", by="Eve")).text


async def test_a_report_that_names_hidden_members_can_be_accepted_without_them(rivals):
    await rivals.run("/campaign settings consent:ask")
    await rivals.slash("warband import", by="Eve", name="Spies", file=("s.csv", SPIES.encode()))
    await rivals.run("/troop hide who:Spies", by="Eve")
    form = await rivals.run("/battle report warband:Spies against:Wolves", by="Eve")
    await rivals.submit(form, "Spies won\nZyxsneak down\nVico down by Zyxcaptain")
    told = (await rivals.press("confirm", by="Eve")).messages[-1]
    waiting = await rivals.run("/todo", by="Anna")
    assert (told.private, "Vico" in told.text, "Vico" in waiting.text) == (False, True, True)
    accepted = await rivals.press("confirm", by="Anna")
    assert (await warbands(rivals))["Spies"].soldiers[1].wounds
    log = await rivals.run("/log", by="Anna")
    assert leaks(told.text + waiting.text + accepted.text + log.text) == []
