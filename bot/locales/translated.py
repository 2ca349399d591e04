"""A word that a refusal or a note can carry before anyone knows who will read it."""

from collections.abc import Mapping
from typing import Self

from rules.settings import Language


class Translated(str):
    """In English, but `Text` shows each reader their own."""

    names: Mapping[Language, str]

    def __new__(cls, names: Mapping[Language, str]) -> Self:
        word = super().__new__(cls, names[Language.EN])
        word.names = names
        return word

    def __getnewargs__(self) -> tuple[Mapping[Language, str]]:  # type: ignore[override]
        return (self.names,)
