"""Turning what a player has typed into recruits, for `/warband recruit` and for the form."""

from dataclasses import dataclass, replace

from bot.core.change import Change
from bot.text import words
from bot.text.book_words import Term
from rules import groups, things, typed
from rules.book import STANDARD, Rulebook
from rules.errors import Refusal
from rules.play import muster
from rules.skirmish.soldier import Soldier
from rules.warband import Warband


class OtherFaction(Refusal):
    role: str
    faction: str
    warband: str
    own: str


@dataclass(frozen=True, slots=True)
class Hire:
    """The options of `/warband recruit`. It is kept as a draft while a confirmation waits."""

    warband: int
    name: str
    role: str | None = None
    profile: str | None = None
    gear: str | None = None
    cost: int | None = None
    group: str | None = None
    number: int = 1
    rolled: str | None = None

    @classmethod
    def of_line(cls, book: Rulebook, band: Warband, line: str) -> "Hire":
        """Reads `Jory: pilot, cutlass` or `2 Deckhands`. The role may be left out."""
        head, _, rest = line.partition(":")
        number, name = things.leading_count(head.strip())
        role, *gear = words.items(rest) or [""]
        if words.known_gear(role, book) and role not in Term.ROLE.glossary(book):
            role, gear = "", [role, *gear]
        return cls(band.id, name, role or None, gear=", ".join(gear), number=number)


def carry_out(change: Change, hire: Hire, *, of_any_faction: bool = False) -> None:
    band, book = change.warband(hire.warband), change.campaign.rulebook
    change.require_owner(band.id)
    soldier = recruit_of(book, band, hire)
    role = book.role(soldier.role)
    if role not in muster.may_hire(book, band) and not of_any_faction:
        own = muster.faction_of(book, band)
        raise OtherFaction(role.name or role.key, role.faction, band.name, own)
    assumed = not hire.profile
    muster.recruit(change.play, band.id, soldier, hire.cost, assumed=assumed, number=hire.number)


def recruit_of(book: Rulebook, band: Warband, hire: Hire) -> Soldier:
    # Several men make a group of their name, and one who bears a group's name joins it.
    group = hire.group or (hire.name if hire.number > 1 or groups.named(band, hire.name) else "")
    theirs = next((member.role for member in groups.named(band, group)), "")
    role = _role(book, band, hire.role) or theirs or _implied_role(book, band, hire.name)
    soldier = Soldier.fresh(hire.name, book, role, words.gear(hire.gear or "", book, band.things))
    if hire.profile:
        soldier = replace(soldier, profile=words.profile(hire.profile, book=book, role=role))
    return replace(soldier, group=group and typed.name(group))


def _role(book: Rulebook, band: Warband, text: str | None) -> str | None:
    """Reads a role. Where factions have roles of one name, the warband's own is meant."""
    wanted = typed.key(text or "")
    if wanted and text not in book.roles:
        for role in muster.may_hire(book, band):
            if typed.key(role.name) == wanted:
                return role.key
    return Term.ROLE.read(book, text)


def _implied_role(book: Rulebook, band: Warband, name: str) -> str:
    """Returns the role that a name such as `Spearmen` gives, or else the faction's first."""
    if book is STANDARD:
        return ""
    roles = muster.may_hire(book, band)
    named = things.singular(name, {typed.key(each.name or each.key): each.key for each in roles})
    ranks = (each for each in roles if each is book.default_role or not each.leads)
    return named or next(ranks, book.default_role).key
