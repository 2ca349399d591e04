from datetime import UTC, datetime

import pytest
from discord.utils import escape_markdown
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.table.markdown import Reader
from rules.settings import Language

NOW = datetime(2026, 1, 1, tzinfo=UTC)
READER = Reader({7: "@Anna"}, NOW)


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("**Dead** and *gone*, __for__ ~~ever~~", "Dead and gone, for ever"),
        ("***both*** **bold *and* more**", "both bold and more"),
        (r"**\*Star\*** \_x\_", "*Star* _x_"),
        ("die_hard and old_wound, 2 * 3 * 4", "die_hard and old_wound, 2 * 3 * 4"),
        ("`**raw**`\n-# small print", "**raw**\nsmall print"),
        ("<@7>, <@8>, @\u200beveryone, </todo:1>", "@Anna, @unknown, @everyone, /todo"),
        (f"<t:{NOW.timestamp() + 48 * 3600:.0f}:R>", "in 2 days"),
        (f"<t:{NOW.timestamp() - 3600:.0f}:R>", "1 hour ago"),
        (f"<t:{NOW.timestamp():.0f}:d>", "2026-01-01"),
    ],
)
def test_markdown_is_read_as_the_client_shows_it(written, read):
    assert READER.plain(written) == read


@settings(derandomize=True, database=None, deadline=None)
@given(st.text("ab *_~|`\\", min_size=1))
def test_an_escaped_name_reads_as_itself_in_bold(name):
    assert READER.plain(f"**{escape_markdown(name)}**") == name


@pytest.mark.parametrize(
    ("language", "seconds", "read"),
    [
        (Language.EN, -59, "just now"),
        (Language.EN, -14 * 86400, "14 days ago"),
        (Language.DE, 0, "gerade eben"),
        (Language.DE, -2 * 86400, "vor 2 Tagen"),
        (Language.IT, 3600, "tra 1 ora"),
        (Language.IT, -800 * 86400, "2 anni fa"),
    ],
)
def test_a_relative_time_is_in_the_readers_language(language, seconds, read):
    assert Reader({}, NOW, language).plain(f"<t:{NOW.timestamp() + seconds:.0f}:R>") == read
