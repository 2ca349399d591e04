"""The values that an undo works with: its target, each entry's steps, and what it would do."""

from dataclasses import dataclass

from rules.campaign import Campaign
from rules.decision import Player
from rules.journal import Entry
from rules.warband import Version


@dataclass(frozen=True, slots=True)
class Step:
    """One entry's change to one warband or document."""

    entry: Entry
    before: Version
    after: Version


@dataclass(frozen=True, slots=True)
class Target:
    """What an undo is asked to take back."""

    entry: int
    share: int = 0
    """The one warband that it is taken back for, if not for all."""
    member: int = 0
    """With `share`, the one soldier whose fall is taken out of a report."""
    player: int = 0
    """In place of all those: the id of a member, all of whose entries are taken back."""

    @property
    def part(self) -> tuple[int, int]:
        return self.share, self.member

    @property
    def only_for(self) -> int:
        """The id of the one warband that the undo is for, or 0 if it is not limited to one."""
        return 0 if self.member else self.share


@dataclass(frozen=True, slots=True)
class Undoing:
    """What an undo would do, as the caller may read it."""

    campaign: Campaign
    target: Target
    entries: tuple[Entry, ...]
    dependent: tuple[Entry, ...]
    reinstated: tuple[Entry, ...]
    ends: tuple[Entry, ...]
    staying: tuple[int, ...]
    """The entries that were made under a rulebook that goes, and keep what it gave."""
    consent: tuple[Player, ...] | None
    """Who else must agree, if anybody must. With no player named, it takes a GM."""
