"""A campaign's documents as rows, each read only when something asks for it."""

from collections.abc import Mapping
from functools import partial

from bot.store import codec, effort
from bot.store.cache import Cache
from bot.store.overlay import Overlay
from rules.documents import DOCUMENTS, Document, Key

READING = 5
"""A document costs so many times its length when it is first read: a rulebook is checked too."""


class Documents(Overlay[Key, str, Document]):
    def __init__(self, rows: Mapping[Key, str], cache: Cache) -> None:
        super().__init__(rows)
        self._cache = cache

    def _read(self, key: Key, row: str) -> Document:
        return self._cache.parsed(key.kind, row, partial(_parse, DOCUMENTS[key.kind]))


def _parse(kind: type[Document], body: str) -> Document:
    effort.spend(READING * len(body))
    return codec.load(kind, body)
