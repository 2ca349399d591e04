"""Heavy commands leave the event loop, and no server waits for another."""

import asyncio
import threading
from datetime import UTC, datetime, timedelta
from functools import partial
from types import SimpleNamespace

import discord
import pytest
from sqlalchemy import func, select

from bot.core import workers
from bot.core.call import Call
from bot.core.change import changing
from bot.core.view import viewing
from bot.core.workers import Cost, TooMuchWork, Workers
from bot.store import archive, cache, codec, staging
from bot.store.faults import WriteConflict
from bot.store.journal import Redelivered
from bot.store.schema import campaign, entry
from bot.ui import options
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


@pytest.fixture
def threads(monkeypatch):
    """For each journal entry that is written, whether a worker did it."""
    seen, dump = [], codec.dump_entry

    def noting(made):
        seen.append(threading.current_thread() is not threading.main_thread())
        return dump(made)

    monkeypatch.setattr(codec, "dump_entry", noting)
    return seen


@pytest.mark.parametrize(
    ("cost", "large", "in_worker"),
    [
        (Cost.LIGHT, 0, False),
        (Cost.GROWS, 10**6, False),
        (Cost.GROWS, 0, True),
        (Cost.HEAVY, 10**6, True),
    ],
)
async def test_declaration_and_size_say_where_a_command_runs_once(
    database, run, threads, monkeypatch, cost, large, in_worker
):
    monkeypatch.setattr(workers, "LARGE", large)
    await add_a_coin(call(database))
    await run(call(database), add_a_coin, cost)
    assert threads == [False, in_worker]
    assert await coins(database) == 2


async def test_in_a_demanding_campaign_any_command_runs_in_a_worker(
    battle, dice, threads, monkeypatch
):
    monkeypatch.setattr(cache, "DEMANDING", 0)
    await battle.run("/help")
    dice.load(3)
    await battle.run("/injury who:Vico")
    assert (dice.asked, threads) == ([20], [True])
    [vico] = (each for each in (await warbands(battle))["Wolves"].soldiers if each.name == "Vico")
    assert vico.wounds[-1].injury == "leg"


@pytest.mark.parametrize("demanding", [0, cache.DEMANDING])
async def test_suggestions_do_not_wait_for_heavy_work(rivals, monkeypatch, demanding):
    monkeypatch.setattr(cache, "DEMANDING", demanding)
    await rivals.run("/help")
    bot, done = rivals.bot, threading.Event()
    async with bot.database.reading() as connection:
        server = await connection.scalar(select(campaign.c.guild_id))

    async def toil(_call):
        assert done.wait(20)

    servers = range(server, server + workers.THREADS)
    busy = asyncio.gather(
        *(bot.responder.workers.run(call(bot.database, each), toil, Cost.HEAVY) for each in servers)
    )
    suggested = await rivals.suggest("injury", "who", "Vic")
    done.set()
    await busy
    assert "Vico (Wolves)" in suggested


async def test_slow_suggestions_are_left_out_without_a_traceback(rivals, monkeypatch, caplog):
    monkeypatch.setattr(options, "SUGGEST_WITHIN", 0)
    assert not await rivals.suggest("injury", "who", "Vic")
    assert [record.exc_info for record in caplog.records] == [None]


async def test_suggestions_that_discord_no_longer_takes_log_nothing(rivals, monkeypatch, caplog):
    answer = discord.InteractionResponse.autocomplete

    async def too_late(response, choices):
        await answer(response, choices)
        raise discord.NotFound(SimpleNamespace(status=404, reason=""), {"code": 10062})

    monkeypatch.setattr(discord.InteractionResponse, "autocomplete", too_late)
    await rivals.suggest("injury", "who", "Vic")
    assert not caplog.records


async def test_others_save_while_a_heavy_change_is_at_work(database, run):
    loop, working, done = asyncio.get_running_loop(), asyncio.Event(), threading.Event()

    async def toil():
        loop.call_soon_threadsafe(working.set)
        assert done.wait(20)  # No await: on the event loop, this would stop everything.

    await add_a_coin(call(database))
    heavy = asyncio.create_task(
        run(call(database), partial(add_a_coin, meanwhile=toil), Cost.HEAVY)
    )
    await working.wait()
    await run(call(database, server=2), add_a_coin)
    assert (await coins(database), await coins(database, server=2)) == (1, 1)
    done.set()
    await heavy
    assert await coins(database) == 2


@pytest.mark.sqlite
async def test_a_worker_overwrites_nothing_that_another_process_saved_meanwhile(
    database, database_url, run
):
    async def interfere():
        async with opened(database_url) as other:
            await add_a_coin(call(other))

    await add_a_coin(call(database))
    with pytest.raises(WriteConflict):
        await run(call(database), partial(add_a_coin, meanwhile=interfere), Cost.HEAVY)
    await run(call(database), add_a_coin, Cost.HEAVY)
    assert await coins(database) == 3


async def test_workers_and_the_event_loop_take_turns_on_one_server(database, run):
    costs = [Cost.LIGHT, Cost.HEAVY] * 10
    await asyncio.gather(*(run(call(database), add_a_coin, cost) for cost in costs))
    assert await coins(database) == 20


async def test_a_member_who_keeps_a_worker_busy_must_wait_and_others_need_not(
    database, run, monkeypatch
):
    async def toil(_call):
        pass

    monkeypatch.setattr(workers, "thread_time", partial(next, iter(range(0, 10**6, 20))))
    for _ in range(2):
        await run(call(database), toil, Cost.HEAVY)
    with pytest.raises(TooMuchWork) as refusal:
        await run(call(database), toil, Cost.HEAVY)
    await run(call(database), add_a_coin)
    await run(call(database, player=Player(2, "Ben")), toil, Cost.HEAVY)
    await run(call(database, now=NOW + timedelta(seconds=refusal.value.seconds)), toil, Cost.HEAVY)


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


async def count(database, table):
    async with database.reading() as connection:
        return await connection.scalar(select(func.count()).select_from(table))


async def test_an_import_in_many_steps_leaves_only_the_new_campaign(battle, monkeypatch):
    monkeypatch.setattr(staging, "ROWS_AT_ONCE", 2)
    monkeypatch.setattr(archive, "PAGE", 2)
    before = await warbands(battle)
    await restore(battle, await backup_of(battle))
    assert await warbands(battle) == before
    assert [await count(battle.bot.database, table) for table in (campaign, entry)] == [1, 4]


async def test_an_import_that_fails_or_is_killed_leaves_nothing(database, monkeypatch):
    row = {"number": 1, "player_id": 1, "origin": 1, "dice": "", "document": "{}"}
    with pytest.raises(ValueError, match="refused"):
        async with staging.prepared(database.writing, 1, {entry: [row]}):
            raise ValueError("refused")
    assert await count(database, campaign) == 0

    async with staging.prepared(database.writing, 1, {entry: [row]}):
        await database.open()  # Another process starts meanwhile.
    assert await count(database, entry) == 1
    monkeypatch.setattr(staging, "ABANDONED_AFTER", -1)
    await database.open()
    assert (await count(database, campaign), await count(database, entry)) == (0, 0)
