"""What one entry did to one warband or document."""

from dataclasses import dataclass

from rules.journal import Entry
from rules.warband import Version


@dataclass(frozen=True, slots=True)
class Step:
    entry: Entry
    before: Version
    after: Version
