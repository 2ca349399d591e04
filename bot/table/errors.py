"""The simulator's exceptions, and the log handler that collects the bot's errors."""

import logging
import traceback
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Self


class Mistake(Exception):
    """Discord's client would not let a member do this, so the bot never hears of it."""

    @classmethod
    def unknown(cls, what: str, typed: str, known: Iterable[str]) -> Self:
        names = list(dict.fromkeys(known))
        if near := get_close_matches(typed.casefold(), names, n=1, cutoff=0.7):
            return cls(f"There is no {what} '{typed}'. Did you mean '{near[0]}'?")
        hint = f" Choose from: {', '.join(names)}." if names else ""
        return cls(f"There is no {what} '{typed}'.{hint}")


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
