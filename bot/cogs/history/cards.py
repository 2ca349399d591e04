"""The card that carries a chronicle."""

from collections.abc import Mapping

from bot.files import gzip_parts
from bot.locales.text import Text
from bot.text import status
from bot.text.attachments import file_cards
from bot.text.card import Card
from rules.campaign import Campaign


def chronicled(t: Text, campaign: Campaign, files: Mapping[str, bytes]) -> list[Card]:
    lines = [t("chronicle-how")]
    if len(files) > 1:
        lines.append(t("chronicle-parts", count=len(files)))
    title = t("chronicle-heading", campaign=status.campaign_name(t, campaign))
    return file_cards(t, title, lines, files, private=False, packed=gzip_parts.any_packed(files))
