"""The simulator's exceptions, and the log handler that collects the bot's errors."""

import logging
import traceback
from collections.abc import Iterable
from difflib import get_close_matches

from bot.locales.text import Text


class Mistake(Exception):
    """Discord's client would not let a member do this, so the bot never hears of it."""

    def worded(self, t: Text) -> str:
        return str(self)

    @staticmethod
    def unknown(what: str, typed: str, known: Iterable[str]) -> "Slip":
        names = list(dict.fromkeys(map(str, known)))
        near = "".join(get_close_matches(typed.casefold(), names, n=1, cutoff=0.7))
        return Slip("slip.unknown", what=what, typed=typed, near=near, known=names)


class Slip(Mistake):
    """A mistake that can be made on the page, and so has a message in each language."""

    def __init__(self, message: str, /, **values: object) -> None:
        self._message, self._values = message, values
        super().__init__(self.worded(Text(markdown=False)))

    def worded(self, t: Text) -> str:
        return t(self._message, **self._values)


class Breach(AssertionError):
    """The bot did something that Discord would refuse."""


class BotFailed(AssertionError):
    """The bot raised or logged errors that nobody took."""


class ErrorLog(logging.Handler):
    """Collects the bot's errors, whether it raised them or logged them."""

    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self._errors: dict[object, str] = {}

    def emit(self, record: logging.LogRecord) -> None:
        # Keyed by the exception, because one that is raised is often logged as well.
        error = record.exc_info[1] if record.exc_info else None
        self._errors[error or record] = self.format(record)

    def add(self, error: BaseException) -> None:
        self._errors.setdefault(error, "".join(traceback.format_exception(error)))

    def take(self) -> list[str]:
        errors, self._errors = self._errors, {}
        return list(errors.values())
