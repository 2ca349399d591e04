"""A campaign's documents as rows, each read only when something asks for it."""

from collections.abc import Iterable, Iterator, MutableMapping

from bot.store import codec
from rules.documents import DOCUMENTS, Document, Key


class Documents(MutableMapping[Key, Document]):
    def __init__(self, rows: Iterable[tuple[str, int, str]] = ()) -> None:
        self._held: dict[Key, Document | str] = {Key(kind, n): body for kind, n, body in rows}

    def __getitem__(self, key: Key) -> Document:
        found = self._held[key]
        if isinstance(found, str):
            found = self._held[key] = codec.load(DOCUMENTS[key.kind], found)
        return found

    def __setitem__(self, key: Key, document: Document) -> None:
        self._held[key] = document

    def __delitem__(self, key: Key) -> None:
        del self._held[key]

    def __iter__(self) -> Iterator[Key]:
        return iter(self._held)

    def __len__(self) -> int:
        return len(self._held)
