"""Keeps a value that somebody typed in as it was typed, whatever an undo does before it."""

from dataclasses import replace

from rules.book import Rulebook
from rules.journal import Entry
from rules.play.corrections import Corrected, Detail
from rules.play.muster import RosterImported
from rules.play.transfer import WarbandImported
from rules.skirmish.edit import Edit, ListEdit, NumberEdit, with_values
from rules.skirmish.profile import Stat
from rules.skirmish.soldier import Soldier
from rules.troops import ranks
from rules.troops.troop import Troop
from rules.warband import Warband


def applied(book: Rulebook, entry: Entry, base: Warband, theirs: Warband, band: Warband) -> Warband:
    """Returns `band` with the values that the entry set when it turned `base` into `theirs`."""
    for number, details in _set_by(entry, base).items():
        match base.member(number), theirs.member(number), band.member(number):
            case Soldier() as was, Soldier() as typed, Soldier() as soldier if was != typed:
                band = band.with_soldier(_soldier(book, details, was, typed, soldier))
            case Troop() as was, Troop() as typed, Troop() as troop if was.size != typed.size:
                band = band.with_troop(ranks.resized(troop, typed.size, book))
            case _ if not number:
                if Detail.COINS in details and base.coins != theirs.coins:
                    band = replace(band, coins=theirs.coins)
                if Detail.STASH in details and base.stash != theirs.stash:
                    band = replace(band, stash=theirs.stash)
    return band


def _set_by(entry: Entry, band: Warband) -> dict[int, set[Detail]]:
    """Returns what the entry set, by member (0 is the warband). An import sets all it changes."""
    details: dict[int, set[Detail]] = {}
    for fact in (fact for fact in entry.facts if fact.who.warband == band.id):
        if isinstance(fact, RosterImported | WarbandImported):
            return {number: set(Detail) for number in (0, *(each.id for each in band.members))}
        if isinstance(fact, Corrected) and fact.outright:
            details.setdefault(fact.who.member, set()).add(fact.detail)
    return details


def _soldier(
    book: Rulebook, details: set[Detail], was: Soldier, typed: Soldier, soldier: Soldier
) -> Soldier:
    edit = Edit()
    if Detail.XP in details and was.xp != typed.xp:
        edit = replace(edit, xp=NumberEdit(typed.xp))
    if Detail.GEAR in details and was.gear != typed.gear:
        edit = replace(edit, gear=ListEdit(typed.gear, afresh=True))
    if Detail.SKILLS in details and was.skills != typed.skills:
        edit = replace(edit, skills=ListEdit(typed.skills, afresh=True))
    if Detail.PROFILE in details:
        values = {key: typed.profile.of(stat) for key, stat in book.stats.items()}
        values = {key: n for key, n in values.items() if n != was.profile.of(book.stats[key])}
        profile = soldier.profile.with_values(values)
        edit = replace(edit, profile=profile, move=values.get(Stat.MOVE))
    soldier = with_values(soldier, edit, book)
    # A roster that changes his profile says nothing of how it came about.
    return (
        soldier if typed.changes or was.profile == typed.profile else replace(soldier, changes=())
    )
