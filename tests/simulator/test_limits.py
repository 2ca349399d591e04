import pytest

from bot.table.limits import file_breaches, request_breaches
from bot.table.seen import SeenMessage, SeenPicture


def row(*items):
    return {"components": list(items)}


def command(**changes):
    return [{"name": "roll", "description": "Rolls"} | changes]


def option(name="dice", **changes):
    return {"name": name, "description": "d" * 100} | changes


@pytest.mark.parametrize(
    ("message", "breach"),
    [
        ({"embeds": [{"title": "x" * 257}]}, "embed title"),
        ({"embeds": [{"description": "x" * 4097}]}, "embed description"),
        ({"embeds": [{"description": "x" * 3001}] * 2}, "text of all embeds"),
        ({"embeds": [{"fields": [{"name": "a", "value": "x" * 1025}]}]}, "field value"),
        ({"components": [row()] * 6}, "rows"),
        ({"components": [row({"custom_id": "x" * 101})]}, "custom_id"),
        ({"components": [row({"custom_id": "a"}, {"custom_id": "a"})]}, "custom_id"),
        ({"components": [row({"custom_id": "a", "label": "x" * 81})]}, "button label"),
    ],
)
def test_an_oversized_message_is_named(message, breach):
    [found] = request_breaches("/channels/1/messages", message)
    assert found.startswith(breach)


def test_a_message_at_the_limits_passes():
    message = {"content": "x" * 2000, "embeds": [{"title": "x" * 256, "description": "x" * 4096}]}
    assert list(request_breaches("/channels/1/messages", message)) == []


@pytest.mark.parametrize(
    ("name", "alts", "breach"),
    [
        ("map.png", [], "0 attachments are named"),
        ("map.png", ["old", "new"], "2 attachments are named"),
        ("map.png", ["x" * 1025], "alt text: 1025"),
        ("città.png", ["A town"], "not the plain name"),
    ],
)
def test_a_picture_is_checked(name, alts, breach):
    embeds = [{"image": {"url": f"attachment://{name}"}}]
    pictures = [SeenPicture(name, alt, b"data") for alt in alts]
    message = SeenMessage(1, 1, "general", "", embeds, [], {}, pictures, [], None, False, None)
    [found] = file_breaches(message)
    assert breach in found


def test_a_form_is_checked():
    form = {"title": "x" * 46, "custom_id": "a", "components": [row({"label": "Rows"})]}
    [found] = request_breaches("/interactions/1/t/callback", {"type": 9, "data": form})
    assert found.startswith("form title")


@pytest.mark.parametrize(
    ("synced", "breach"),
    [
        (command(name="Roll"), "lower-case"),
        (command(description_localizations={"de": "x" * 101}), "description: 101"),
        (command(options=[option(), option("label", required=True)]), "required option follows"),
        (command(options=[option(options=[option()] * 25)] * 4), "limit of 8000"),
    ],
)
def test_synced_commands_are_checked_in_every_language(synced, breach):
    [found] = request_breaches("/applications/1/commands", synced)
    assert breach in found
