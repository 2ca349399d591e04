"""The three ways a turn at the table goes wrong."""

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
