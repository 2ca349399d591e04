import pytest
from sqlalchemy import event

from bot.store.journal import Journal
from tests.faults.horde import opened


@pytest.mark.sqlite
@pytest.mark.parametrize(
    "question",
    [
        lambda journal: journal.touches(1),
        lambda journal: journal.last_change(warband=1, player=None),
        lambda journal: journal.last_change(warband=None, player=1),
    ],
    ids=["touches", "by warband", "by player"],
)
async def test_undo_goes_through_the_snapshots_once_and_not_for_each_entry(database_url, question):
    sent = []
    async with opened(database_url) as database, database.reading() as connection:

        @event.listens_for(connection.sync_connection, "before_cursor_execute")
        def note(_connection, _cursor, statement, parameters, *_):
            sent.append((statement, parameters))

        await question(Journal(connection, 1))
        [(statement, parameters)] = sent
        plan = await connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {statement}", parameters)
        outermost, *inner = (step.detail for step in plan)
    assert "snapshot" in outermost
    assert not any("snapshot" in step for step in inner)
    assert any("number=?" in step for step in inner)
