"""The cards' words, for a page."""

import re
from dataclasses import dataclass
from datetime import datetime

import markupsafe

from bot.cards import facts, figures, injuries
from bot.cards.chronicle.annals import Death, Key, key
from bot.locales.text import Markup, Text
from rules.facts import Fact
from rules.play.aftermath import Convalesced
from rules.play.casualties import Fell, Injured
from rules.play.experience import Advanced
from rules.play.muster import Recruited
from rules.play.prisoners import EscapeTried, Tortured
from rules.skirmish.injuries import FATES
from rules.skirmish.soldier import Fate

_MARKS = re.compile(r"[\\*`]")
_ESCAPED = re.compile(r"\\([\\*`])")
_BOLD = re.compile(r"\*\*(.+?)\*\*")
_BAR = re.compile("[▰▱]")


@dataclass(frozen=True)
class Prose(Text):
    """Messages mark bold with `**` even in plain text, so a user's own stars are set apart."""

    markdown: bool = False

    def escape(self, typed: str) -> Markup:
        return typed if isinstance(typed, Markup) else Markup(_MARKS.sub(r"\\\g<0>", typed))

    def date(self, at: datetime) -> Markup:
        return self("chronicle-date", at=at)

    def short_date(self, at: datetime) -> Markup:
        return self("chronicle-short-date", at=at)

    def told(self, fact: Fact) -> tuple[str, list[Markup]]:
        """A heading and its details. The charts have taken the place of the cards' bars."""
        if isinstance(fact, Fell):
            return "", [self("chronicle-down", who=fact.who, by=fact.by)]
        if isinstance(fact, Injured):
            return self._injury(fact)
        passage = facts.passage(fact, self)
        if isinstance(fact, Advanced):
            return Markup(passage.heading), []
        lines = [Markup(line) for line in passage.lines if not _BAR.match(line)]
        return Markup(passage.heading), lines

    def told_of(self, subject: Key, fact: Fact) -> tuple[str, list[Markup]]:
        """As part of this soldier's own story."""
        match fact:
            case Fell() if key(fact.who) == subject:
                return "", [self("chronicle-fell", by=fact.by)]
            case Fell():
                return "", [self("chronicle-took-down", victim=fact.who)]
            case Recruited():
                return "", [self("chronicle-joined", warband=fact.warband)]
        return self.told(fact)

    def epitaph(self, death: Death | None) -> Markup:
        match death and death.happening.fact:
            case Injured():
                return self("chronicle-death.wounds", by=death and death.by)
            case Tortured():
                return self("chronicle-death.torture")
            case EscapeTried():
                return self("chronicle-death.escape")
            case Convalesced():
                return self("chronicle-death.poison")
        return self("chronicle-death.unknown")

    def _injury(self, fact: Injured) -> tuple[str, list[Markup]]:
        """What he was left with. How the dice got there is for the log."""
        harm = fact.harm
        wounds = [injuries.wound_name(self, mark.wound) for mark in harm.marks]
        lines = [figures.change(self, change) for mark in harm.marks for change in mark.changes]
        if harm.misses:
            lines.append(self("state-misses", games=harm.misses, poisoned=False))
        if harm.fate not in (FATES.get(mark.wound.injury, Fate.FREE) for mark in harm.marks):
            lines.append(self.label(harm.fate))
        return self("injury-heading", soldier=fact.who, result=wounds), lines


def as_html(value: object) -> object:
    """Every value that the template prints passes here, and is escaped before all else."""
    if not isinstance(value, Markup):
        return value
    html = _ESCAPED.sub(lambda mark: f"&#{ord(mark[1])};", str(markupsafe.escape(value)))
    return markupsafe.Markup(_BOLD.sub(r"<b>\1</b>", html).replace("`", ""))
