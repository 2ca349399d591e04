"""Putting another rulebook in force. Nothing is earned or lost in retrospect."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from rules.book import STANDARD, Rulebook, read
from rules.book.revisions import STANDARD_REVISION, InForce, Revision
from rules.bounds import Count, Label
from rules.facts import NOBODY, Fact, Who
from rules.play.state import Play
from rules.warband import Warband

What = Literal["role", "kind", "quality"]


class RulebookChanged(Fact):
    name: Label
    reassigned: Count
    """How many soldiers and troops, hidden ones aside, had a role, kind or quality it lacks."""


@dataclass(frozen=True, slots=True)
class Reassigned:
    """Those whose role, kind or quality has been dropped, and the default that they take."""

    what: What
    old: str
    new: str
    names: tuple[str, ...]


def adopt(play: Play, text: str) -> list[Reassigned]:
    """Put the rulebook with this text in force, and return who was reassigned to fit it."""
    campaign, book = play.campaign, read(text)
    earlier = campaign.rulebook
    play.save(InForce(0, _revision(play, text)))
    moved: dict[tuple[What, str, str], list[str]] = defaultdict(list)
    public: set[Who] = set()
    for band in list(campaign.warbands.values()):
        play.put(fitted := _fitted(band, book, earlier))
        for what, old, new, who in _reassignments(band, fitted):
            moved[what, old, new].append(f"{band.name}/{who.name}")
            if not band.hides(who.member):
                public.add(who)
    play.note(RulebookChanged(NOBODY, book.name, len(public)))
    return [Reassigned(*change, tuple(names)) for change, names in moved.items()]


def _revision(play: Play, text: str) -> int:
    """Return the id of the revision with this text, which is stored if it is new."""
    if text == STANDARD.text:
        return STANDARD_REVISION
    if known := next((each for each in play.campaign.all(Revision) if each.text == text), None):
        return known.id
    play.save(Revision(play.moment.entry, text))
    return play.moment.entry


def _fitted(band: Warband, book: Rulebook, earlier: Rulebook) -> Warband:
    return replace(
        band,
        soldiers=tuple(soldier.fitted(book, earlier) for soldier in band.soldiers),
        troops=tuple(troop.under(book) for troop in band.troops),
    )


def _reassignments(before: Warband, after: Warband) -> Iterator[tuple[What, str, str, Who]]:
    for was, soldier in zip(before.soldiers, after.soldiers, strict=True):
        if was.role != soldier.role:
            yield "role", was.role, soldier.role, after.who(soldier)
    for old, troop in zip(before.troops, after.troops, strict=True):
        if old.kind != troop.kind:
            yield "kind", old.kind, troop.kind, after.who(troop)
        if old.quality != troop.quality:
            yield "quality", old.quality, troop.quality, after.who(troop)
