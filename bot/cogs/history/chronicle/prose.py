"""Wording facts for the chronicle with the same messages as the cards."""

import re

from bot.cogs.history.chronicle.annals import Death, Engagement, Key, key
from bot.locales.text import Markup
from bot.text import facts, figures
from bot.text.effects import wound_name
from bot.text.printing import Print
from rules.facts import Fact
from rules.play.aftermath import Convalesced
from rules.play.captives import EscapeTried, Tortured
from rules.play.casualties import Fell, Injured
from rules.play.experience import Advanced
from rules.play.fights import Fought, PartingHits, Shot
from rules.play.muster import Recruited
from rules.play.tables import Drew
from rules.skirmish.soldier import Fate
from rules.teams import Lineup

_BAR = re.compile("[▰▱]")


class Prose(Print):
    def told(self, fact: Fact) -> tuple[str, list[Markup]]:
        """Returns a fact's heading and details, without the bars that the charts replace."""
        if isinstance(fact, Fell):
            return "", [self("chronicle-down", who=fact.who, by=fact.by)]
        if isinstance(fact, Injured):
            return self._injury(fact)
        passage = facts.fact_text(fact, self)
        if isinstance(fact, Advanced | Fought | Shot | PartingHits):
            return Markup(passage.heading), []
        lines = [Markup(line) for line in passage.lines if not _BAR.match(line)]
        return Markup(passage.heading), lines

    def told_of(self, subject: Key, fact: Fact) -> tuple[str, list[Markup]]:
        """Words a fact as part of this soldier's own story."""
        match fact:
            case Fell() if key(fact.who) == subject:
                return "", [self("chronicle-fell", by=fact.by)]
            case Fell():
                return "", [self("chronicle-took-down", victim=fact.who)]
            case Recruited():
                return "", [self("chronicle-joined", warband=fact.warband)]
        return self.told(fact)

    def versus(self, teams: Lineup) -> Markup:
        first, *others = (self.join(team, " + ") for team in teams)
        return self("chronicle-versus", first=first, second=self.join(others))

    def verdict(self, battle: Engagement) -> Markup:
        if not battle.over or battle.cancelled:
            return self("chronicle-cancelled" if battle.over else "chronicle-under-way")
        won = battle.score.winners and self("chronicle-won", sides=battle.score.winners)
        parts = (
            battle.routed and self("chronicle-routed", sides=battle.routed),
            battle.score.forfeits and self("chronicle-forfeited", sides=battle.score.forfeits),
            self("chronicle-drawn") if battle.score.drawn else won,
        )
        return self.join([part for part in parts if part] or [self("chronicle-fought")], " · ")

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
            case Advanced() | Drew():
                return self("chronicle-death-by-a-roll")
        return self("chronicle-death.unknown")

    def _injury(self, fact: Injured) -> tuple[str, list[Markup]]:
        """Words what an injury left him with, and leaves the dice to the log."""
        harm = fact.harm
        wounds = [wound_name(self, mark.wound) for mark in harm.marks if not mark.void]
        lines = [figures.change(self, change) for mark in harm.marks for change in mark.changes]
        if harm.misses:
            lines.append(self("state-misses", games=harm.misses, poisoned=False))
        if harm.fate not in (Fate(mark.wound.effect.fate or "free") for mark in harm.marks):
            lines.append(self.label(harm.fate))
        return self("injury-heading", soldier=fact.who, result=wounds), lines
