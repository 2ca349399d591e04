"""Heavy commands leave the event loop, and no server waits for another."""

import asyncio
import threading
from datetime import UTC, datetime, timedelta
from functools import partial

import pytest
from sqlalchemy import func, select

from bot import right_of_way
from bot.locales.text import Text
from bot.services import workers
from bot.services.call import Call
from bot.services.change import changing
from bot.services.view import viewing
from bot.services.workers import TooMuchWork, Workers
from bot.store import archive, backstage, codec, effort
from bot.store.connections import SqliteConnection
from bot.store.journal import Redelivered
from bot.store.schema import campaign, entry
from rules.decision import Place, Player
from rules.warband import Warband
from tests.faults.horde import opened
from tests.flows.archives import backup_of, restore
from tests.flows.stored import warbands

NOW = datetime(2026, 1, 1, tzinfo=UTC)
ANNA = Player(1, "Anna")


@pytest.fixture
async def database(database_url):
    async with opened(database_url) as database:
        yield database


@pytest.fixture
def run():
    pool = Workers()
    yield pool.run
    pool.close()


def call(database, server=1, player=ANNA, now=NOW, interaction=None):
    return Call(database, min, player, server, Place(1, None), now, interaction)


async def add_a_coin(call, meanwhile=None):
    async with changing(call) as change:
        coins = band.coins if (band := change.campaign.get(1)) else 0
        change.play.put(Warband(1, "Wolves", ANNA, coins=coins + 1))
        if meanwhile:
            await meanwhile()


async def coins(database, server=1):
    async with viewing(call(database, server)) as view:
        return view.campaign.get(1).coins


async def test_a_command_that_turns_out_heavy_is_saved_once_with_the_dice_that_it_had(
    battle, dice, monkeypatch
):
    threads, dump = [], codec.dump_entry
    monkeypatch.setattr("bot.store.campaigns.FACT", effort.ALLOWANCE)
    monkeypatch.setattr(
        codec, "dump_entry", lambda made: threads.append(threading.current_thread()) or dump(made)
    )
    dice.load(3)
    await battle.run("/injury who:Vico")
    assert dice.asked == [20]
    assert len(threads) == 1
    assert threads[0] is not threading.main_thread()
    [vico] = (each for each in (await warbands(battle))["Wolves"].soldiers if each.name == "Vico")
    assert vico.wounds[-1].injury == "leg"


async def test_others_save_while_a_heavy_change_is_at_work(database, run):
    loop, working, done = asyncio.get_running_loop(), asyncio.Event(), threading.Event()

    async def toil():
        effort.heavy()
        loop.call_soon_threadsafe(working.set)
        assert done.wait(20)  # No await: on the event loop, this would stop everything.

    await add_a_coin(call(database))
    heavy = asyncio.create_task(run(call(database), partial(add_a_coin, meanwhile=toil)))
    await working.wait()
    await run(call(database, server=2), add_a_coin)
    assert (await coins(database), await coins(database, server=2)) == (1, 1)
    done.set()
    await heavy
    assert await coins(database) == 2


@pytest.mark.parametrize(("pause", "order"), [(60, ["light", "heavy"]), (0, ["heavy", "light"])])
async def test_heavy_work_gives_way_to_a_command_but_not_for_ever(
    database, run, monkeypatch, pause, order
):
    monkeypatch.setattr(right_of_way, "PAUSE", pause)
    begun, passed, done = threading.Event(), threading.Event(), []

    async def toil(_call):
        effort.heavy()
        assert begun.wait(20)
        Text()("erased-member")
        done.append("heavy")
        passed.set()

    async def command(_call):
        begun.set()
        await asyncio.to_thread(passed.wait, 0.2 if pause else 20)
        done.append("light")

    await asyncio.gather(run(call(database), toil), run(call(database, server=2), command))
    assert done == order


async def test_a_member_who_keeps_a_worker_busy_must_wait_and_others_need_not(
    database, run, monkeypatch
):
    async def toil(_call):
        effort.heavy()

    monkeypatch.setattr(workers, "thread_time", partial(next, iter(range(0, 10**6, 20))))
    for _ in range(2):
        await run(call(database), toil)
    with pytest.raises(TooMuchWork) as refusal:
        await run(call(database), toil)
    await run(call(database), add_a_coin)
    await run(call(database, player=Player(2, "Ben")), toil)
    await run(call(database, now=NOW + timedelta(seconds=refusal.value.seconds)), toil)


async def test_a_change_by_another_process_is_seen_and_never_overwritten(
    database, database_url, run
):
    async with opened(database_url) as other:
        for each in (database, other, database):
            await add_a_coin(call(each))
        await asyncio.gather(*(run(call(each), add_a_coin) for each in [database, other] * 10))
        assert (await coins(database), await coins(other)) == (23, 23)


async def test_a_change_that_is_thrown_away_leaves_nothing_in_the_cache(database):
    async def fail():
        raise ValueError("refused")

    await add_a_coin(call(database, interaction=7))
    with pytest.raises(ValueError, match="refused"):
        await add_a_coin(call(database), fail)
    with pytest.raises(Redelivered):
        await add_a_coin(call(database, interaction=7))
    assert await coins(database) == 1


@pytest.mark.sqlite
async def test_waiting_commands_share_a_commit_and_one_that_fails_fails_alone(
    database, monkeypatch
):
    servers, groups, save = range(1, 11), [], SqliteConnection.save
    for server in servers:
        await add_a_coin(call(database, server, interaction=server))
    monkeypatch.setattr(
        SqliteConnection, "save", lambda self, all_: groups.append(len(all_)) or save(self, all_)
    )
    together = asyncio.Barrier(len(servers))
    again = (add_a_coin(call(database, each, interaction=3), together.wait) for each in servers)
    results = await asyncio.gather(*again, return_exceptions=True)
    assert groups[0] > 1
    assert [type(each) for each in results if each] == [Redelivered]
    assert [await coins(database, each) for each in servers] == [2, 2, 1] + [2] * 7


async def count(database, table):
    async with database.reading() as connection:
        return await connection.scalar(select(func.count()).select_from(table))


async def test_an_import_in_many_steps_leaves_only_the_new_campaign(battle, monkeypatch):
    monkeypatch.setattr(backstage, "ROWS_AT_ONCE", 2)
    monkeypatch.setattr(archive, "PAGE", 2)
    before = await warbands(battle)
    await restore(battle, await backup_of(battle))
    assert await warbands(battle) == before
    assert [await count(battle.bot.database, table) for table in (campaign, entry)] == [1, 4]


async def test_an_import_that_fails_or_is_killed_leaves_nothing(database, monkeypatch):
    row = {"number": 1, "player_id": 1, "origin": 1, "dice": "", "document": "{}"}
    with pytest.raises(ValueError, match="refused"):
        async with backstage.prepared(database.writing, 1, {entry: [row]}):
            raise ValueError("refused")
    assert await count(database, campaign) == 0

    async with backstage.prepared(database.writing, 1, {entry: [row]}):
        await database.open()  # Another process starts meanwhile.
    assert await count(database, entry) == 1
    monkeypatch.setattr(backstage, "ABANDONED_AFTER", -1)
    await database.open()
    assert (await count(database, campaign), await count(database, entry)) == (0, 0)
