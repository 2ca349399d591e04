"""A campaign's rulebooks as it stores them: the text of each, and which is in force."""

from functools import cached_property
from typing import Annotated

from rules.book import limits
from rules.book.reading.sections import read
from rules.book.rulebook import Rulebook
from rules.bounds import AtMost, Huge, Verbatim
from rules.documents import Document
from rules.errors import Refusal

STANDARD_REVISION = 0


class Revision(Document):
    """Its id is the entry that brought it. It stays, for the decisions that began under it."""

    text: Annotated[str, AtMost(limits.BYTES), Verbatim]

    undoable = False

    @cached_property
    def rulebook(self) -> Rulebook:
        return read(self.text)

    @property
    def possible(self) -> bool:
        try:
            read(self.text)
        except Refusal:
            return False
        return self.id != STANDARD_REVISION


class InForce(Document):
    """A campaign has one at most, with the id 0. Without it, the standard is in force."""

    revision: Huge
