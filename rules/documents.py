"""What a campaign keeps beside its warbands, such as its league, its heroes and its rulebook."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple, dataclass_transform

from rules.bounds import Huge

DOCUMENTS: dict[str, type["Document"]] = {}
"""By the name that is stored. A kind enters itself when its class is made."""

WARBAND = "Warband"


class Key(NamedTuple):
    """A document, or with the kind `WARBAND` a warband."""

    kind: str
    id: int


@dataclass_transform(frozen_default=True)
class _Frozen:
    def __init_subclass__(cls) -> None:
        dataclass(cls, frozen=True)


class Document(_Frozen):
    """Subclasses are frozen dataclasses. Their names and fields are stored: keep both."""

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
