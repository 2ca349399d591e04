"""What a campaign keeps beside its warbands, such as its league, its heroes and its rulebook."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple, dataclass_transform

from rules.bounds import Huge

DOCUMENTS: dict[str, type["Document"]] = {}
"""Every kind of document, by its stored name. A subclass registers itself."""

WARBAND = "Warband"


class Key(NamedTuple):
    """Identifies a document, or with the kind `WARBAND` a warband."""

    kind: str
    id: int


@dataclass_transform(frozen_default=True)
class _FrozenDocument:
    def __init_subclass__(cls) -> None:
        dataclass(cls, frozen=True)


class Document(_FrozenDocument):
    """The base of all documents, which are frozen dataclasses.

    Their class names and fields are stored, so neither may be renamed.
    """

    id: Huge
    """Tells it from others of its kind: the entry that made it, a member's id, or 0."""

    undoable: ClassVar[bool] = True
    """False for what must stay once it is there, because others refer to it."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        DOCUMENTS[cls.__name__] = cls

    @property
    def key(self) -> Key:
        return Key(type(self).__name__, self.id)
