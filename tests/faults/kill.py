"""`kill -9` the real process under load, again and again, and check the books each time.

python -m tests.faults.kill 100
python -m tests.postgres python -m tests.faults.kill 20
"""

import asyncio
import random
import sys
from collections import Counter
from contextlib import ExitStack, suppress
from tempfile import TemporaryDirectory

from tests import postgres
from tests.faults import horde
from tests.hosting.program import forked
from tests.hosting.standin import standing_in

SERVERS = range(1, 5)
CALLERS_EACH = 4


async def kill_under_load(url, folder, times):
    sent = []
    async with standing_in() as discord:
        for run in range(times):
            async with forked(discord, folder, database_url=url) as process:
                if run == 0:
                    for server in SERVERS:
                        await discord.run("warband create", server=server, **horde.RAISE)
                await _load_and_kill(discord, process, sent)
            answered = {n: discord.replies[n] for n in sent if n in discord.replies}
            assert [reply for [reply] in answered.values() if reply.private] == []
            saved = await horde.losses(url)
            assert answered.keys() <= saved, "an acknowledged command was lost"
            assert saved <= set(sent)
    return Counter(
        "acknowledged" if n in answered else "saved, unanswered" if n in saved else "never saved"
        for n in sent
    )


async def _load_and_kill(discord, process, sent):
    async def call(server):
        with suppress(ConnectionError):
            while True:
                sent.append(number := await discord.send("morale", server=server, **horde.LOSE_ONE))
                await discord.reply_to(number)

    enough = len(discord.replies) + random.randint(10, 60)
    async with asyncio.TaskGroup() as group:
        callers = [group.create_task(call(s)) for s in SERVERS for _ in range(CALLERS_EACH)]
        await discord.until(lambda: len(discord.replies) >= enough)
        # Not in step with the replies, so that it strikes at every stage of a transaction.
        await asyncio.sleep(random.uniform(0, 0.03))
        process.kill()
        await asyncio.to_thread(process.join)
        for caller in callers:
            caller.cancel()


if __name__ == "__main__":
    with ExitStack() as stack:
        scratch = stack.enter_context(TemporaryDirectory())
        address = f"sqlite:///{scratch}/mettle.db"
        if postgres.SERVER:
            address = stack.enter_context(postgres.private_schema(postgres.SERVER))
        tally = asyncio.run(kill_under_load(address, scratch, int(sys.argv[1])))
    print(f"{sys.argv[1]} kills; none lost, doubled or half applied. Commands: {dict(tally)}")
