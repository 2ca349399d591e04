"""What every part of the reading of one roster goes by, and adds to."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.cogs.rosters.files.notes import Note
from bot.text.book_words import Term
from bot.text.glossary import Glossary
from rules.book import STANDARD, Rulebook, StatRule
from rules.skirmish.soldier import Soldier


@dataclass(frozen=True, slots=True)
class RosterReading:
    book: Rulebook
    present: Mapping[str, Soldier] = field(default_factory=dict)
    """The soldiers whom the warband has already, by the keys of their names."""
    notes: list[Note] = field(default_factory=list)

    def words(self, term: Term) -> Glossary[str]:
        """Under a rulebook without morale, troops keep the standard's kinds unseen."""
        of_troops = term in (Term.KIND, Term.QUALITY)
        return term.glossary(STANDARD if of_troops and not self.book.morale else self.book)

    def stat(self, word: str) -> StatRule | None:
        return self.book.stats.get(self.words(Term.STAT).get(word) or "")
