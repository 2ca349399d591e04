"""Collects the bot's errors, whether it raised them or logged them."""

import logging
import traceback


class ErrorLog(logging.Handler):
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
