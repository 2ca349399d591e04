"""Sets up logging to standard error, with no token and no password in it."""

import logging
import re
from urllib.parse import quote, quote_plus

from bot.config import Settings
from bot.store.url import parse_url, passwords

# An interaction's own token is part of the addresses that errors quote.
_IN_ADDRESS = re.compile(r"(/(?:interactions|webhooks)/\d+/)[\w.-]+")


class Redacting(logging.Formatter):
    """Removes secrets from the formatted text, so it covers tracebacks and every library."""

    def __init__(self, settings: Settings) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        secrets = passwords(parse_url(settings.database_url))
        if settings.discord_token:
            secrets.append(settings.discord_token.get_secret_value().strip())
        spellings = {
            spelling
            for secret in filter(None, secrets)
            for spelling in (secret, quote(secret, safe=""), quote_plus(secret))
        }
        self._secrets = sorted(spellings, key=len, reverse=True)

    def format(self, record: logging.LogRecord) -> str:
        text = _IN_ADDRESS.sub(r"\1***", super().format(record))
        for secret in self._secrets:
            text = text.replace(secret, "***")
        return text


def configure(settings: Settings) -> None:
    level = logging.getLevelNamesMapping()[settings.log_level]
    handler = logging.StreamHandler()
    handler.setFormatter(Redacting(settings))
    logging.basicConfig(level=max(level, logging.WARNING), handlers=[handler])
    logging.getLogger("bot").setLevel(level)
    # Its DEBUG would print every event whole, with all that members typed.
    logging.getLogger("discord.gateway").setLevel(max(level, logging.INFO))
