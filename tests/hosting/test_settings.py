import logging
import re
from pathlib import Path

from bot.config import Settings
from bot.hosting.logs import Redacting

CHECKOUT = Path(__file__).parents[2]
SECRETS = {"discord_token": "fake.token", "database_url": "postgres://me:p%40ss@localhost/mettle"}


def test_shards_are_read_as_numbers_and_ranges(monkeypatch):
    monkeypatch.setenv("SHARD_IDS", "8, 0-2")
    assert Settings(shard_count=9).shard_ids == [0, 1, 2, 8]


def test_the_example_file_changes_no_default_and_every_setting_is_explained():
    assert Settings(_env_file=CHECKOUT / ".env.example") == Settings()
    for page in (".env.example", "docs/hosting.md"):
        named = set(re.findall(r"[A-Z_]+", (CHECKOUT / page).read_text("utf-8")))
        assert {name.upper() for name in Settings.model_fields} - named == set()


def test_compose_passes_on_every_setting_but_the_address_of_its_own_database(monkeypatch):
    text = (CHECKOUT / "compose.yaml").read_text("utf-8")
    passed = {name.lower() for name in re.findall(r"(\w+): \$\{\1\b", text)}
    assert Settings.model_fields.keys() - passed == {"database_url"}
    defaults = Settings()
    for name in passed:
        monkeypatch.setenv(name.upper(), "")
    assert Settings() == defaults


def test_settings_do_not_show_their_secrets():
    assert not re.search("fake|p%40ss", repr(Settings(**SECRETS)))


def test_a_log_line_and_its_traceback_hold_no_token_and_no_password():
    error = OSError(f"{SECRETS['database_url']} p@ss /webhooks/1/aW50ZXJh-Y3Rpb24/messages")
    record = logging.makeLogRecord(
        {"msg": "Bot %s", "args": ("fake.token",), "exc_info": (OSError, error, None)}
    )
    assert Redacting(Settings(**SECRETS)).format(record).partition(": ")[2].splitlines() == [
        "Bot ***",
        "OSError: postgres://me:***@localhost/mettle *** /webhooks/1/***/messages",
    ]
