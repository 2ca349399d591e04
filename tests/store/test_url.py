import pytest
from sqlalchemy import make_url, text

from bot.store.faults import DatabaseUnavailable
from bot.store.url import BadAddress, parse_url, shown
from tests.faults.horde import opened


def with_options(url, **options):
    return make_url(url).update_query_dict(options).render_as_string(hide_password=False)


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+asyncpg"])
def test_every_spelling_of_postgresql_gets_our_driver(scheme):
    assert parse_url(f"{scheme}://me:secret@localhost/mettle").drivername == "postgresql+psycopg"


@pytest.mark.parametrize(
    "address",
    [
        "secret.db",
        "sqlite://secret.db",
        "mysql://me:secret@localhost/mettle",
        "postgres://me:very@secret@localhost/mettle",
        "postgres://me@localhost:secret/mettle",
    ],
)
def test_a_bad_address_is_refused_without_being_quoted(address):
    with pytest.raises(BadAddress) as refusal:
        parse_url(address)
    assert "secret" not in str(refusal.value)


def test_an_address_is_shown_without_its_passwords():
    url = parse_url("postgres://me:secret@localhost/mettle?sslpassword=secret")
    assert shown(url) == "postgresql://me:***@localhost/mettle"


@pytest.mark.postgres
async def test_the_options_that_hosts_add_are_understood(database_url):
    options = {"sslmode": "prefer", "channel_binding": "prefer", "connect_timeout": "30"}
    url = with_options(database_url, application_name="dice", **options)
    async with opened(url) as database, database.reading() as connection:
        assert await connection.scalar(text("SHOW application_name")) == "dice"


@pytest.mark.postgres
@pytest.mark.parametrize("option", [{"sslmode": "require"}, {"ssl": "true"}])
async def test_a_demand_for_tls_is_not_dropped(database_url, option):
    with pytest.raises(DatabaseUnavailable, match="SSL"):
        async with opened(with_options(database_url, **option)):
            pass
