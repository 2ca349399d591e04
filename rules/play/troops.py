"""Troops that split, merge, are reinforced or are hidden."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from rules import limits, typed, warband
from rules.bounds import Men
from rules.errors import Refusal, within
from rules.facts import Fact, Who
from rules.play import muster
from rules.play.state import Play
from rules.skirmish.soldier import Soldier
from rules.troops import morale, ranks
from rules.troops.troop import Faced, Rally, Troop
from rules.warband import Warband

Result = TypeVar("Result", Faced, Rally)


class HiddenAlready(Refusal):
    name: str


class NotHidden(Refusal):
    name: str


class RevealAsAWhole(Refusal):
    """Soldiers are hidden only with their warband."""

    warband: str


class HasNoTroops(Refusal):
    warband: str


class MergeAcrossWarbands(Refusal):
    troop: str
    into: str


class NeverTests(Refusal):
    troop: str


class MoraleIsThatAlready(Refusal):
    troop: str
    morale: int


class Concealed(Fact):
    pass


class Revealed(Fact):
    men: int


class TroopSplit(Fact):
    part: Who
    men: Men
    size: Men
    """The size of the troop that is left."""


@dataclass(frozen=True, slots=True)
class MergedMorale:
    """The morale of the two parts before a merge, and of the whole after it."""

    host: int
    joined: int
    whole: int


class TroopsMerged(Fact):
    joined: Who
    men: Men
    size: Men
    morale: MergedMorale | None = None
    """None for those who never test."""
    seeming: MergedMorale | None = None
    """What outsiders are told, where a secret rally has a share in the true figures."""


class Reinforced(Fact):
    men: Men
    size: Men


class Regrouped(Fact):
    men: Men
    size: Men


class MoraleSet(Fact):
    """A troop's morale, before any rally, was set by hand."""

    before: int
    morale: int
    own: bool
    """False if it is back at what its kind and quality give."""


def hide(play: Play, who: Who) -> None:
    band = play[who.warband]
    if band.hides(who.member):
        raise HiddenAlready(who.name)
    if who.member:
        play.put(band.with_troop(replace(band.troop(who.member), hidden=True)))
    else:
        play.put(replace(band, hidden=True))
    play.note(Concealed(who))


def hide_newcomers(play: Play, warband_id: int, members: Sequence[Soldier | Troop]) -> None:
    """Hide new members: troops that join a known warband by themselves, or else all of it."""
    band = play[warband_id]
    is_known = play.before.get(warband_id, band) is not None
    if band.hidden:
        return
    if not (is_known and all(isinstance(member, Troop) for member in members)):
        hide(play, band.who())
        return
    names = {typed.key(member.name) for member in members}
    troops = (replace(t, hidden=t.hidden or typed.key(t.name) in names) for t in band.troops)
    play.put(replace(band, troops=tuple(troops)))


def reveal(play: Play, who: Who) -> None:
    """Reveal one troop, or a warband with all the members that it has and had."""
    band = play[who.warband]
    shown = [troop for troop in band.troops if who.member in (0, troop.id)]
    if not (band.hidden or any(troop.hidden for troop in shown)):
        raise NotHidden(who.name)
    if who.member and band.hidden and band.soldiers:
        raise RevealAsAWhole(band.name)
    troops = tuple(replace(t, hidden=band.hides(t.id) and t not in shown) for t in band.troops)
    revealed_at = band.revealed_at if who.member else play.moment.entry
    play.put(replace(band, hidden=False, troops=troops, revealed_at=revealed_at))
    soldiers = 0 if who.member else band.headcount
    play.note(Revealed(who, soldiers + sum(troop.size for troop in shown)))


def keep_secret(play: Play) -> None:
    """Mark as secret the tests and rallies that this change has added to any troop."""
    for was in filter(None, play.before.values()):
        band = play[was.id]
        for troop in band.formations:
            if (marked := _with_new_results_secret(troop, was)) != troop:
                band = band.with_troop(marked)
        play.put(band)


def split(play: Play, who: Who, name: str, men: int) -> None:
    band, troop = play[who.warband], _troop(play, who)
    rest, part = ranks.split(troop, men)
    part = replace(part, id=band.last_member + 1, name=typed.name(name))
    place = band.troops.index(troop)
    troops = (*band.troops[:place], rest, part, *band.troops[place + 1 :])
    play.put(muster.check_roster(replace(band, troops=troops, last_member=part.id), band))
    play.note(TroopSplit(band.who(rest), band.who(part), men, rest.size))


def merge(play: Play, who: Who, into: Who) -> None:
    band, troop, host = play[who.warband], _troop(play, who), _troop(play, into)
    if who.warband != into.warband:
        raise MergeAcrossWarbands(troop.name, host.name)
    book = play.campaign.rulebook
    whole = ranks.merged(troop, host, book)
    others = tuple(each for each in band.troops if each.id != troop.id)
    play.put(replace(band, troops=others).with_troop(whole))
    real = _morale(play, host, troop, whole)
    seen = _morale(play, host.redacted(book), troop.redacted(book), whole.redacted(book))
    seeming = None if seen == real else seen
    play.note(TroopsMerged(band.who(whole), band.who(troop), troop.size, whole.size, real, seeming))
    if whole.hidden and not band.hides(host.id):
        play.note(Concealed(band.who(whole)))


def reinforce(play: Play, who: Who, men: int) -> None:
    band, troop = play[who.warband], ranks.reinforced(_troop(play, who), men)
    play.put(band.with_troop(troop))
    play.note(Reinforced(band.who(troop), men, troop.size))


def regroup(play: Play, who: Who, men: int) -> None:
    band, troop = play[who.warband], ranks.regrouped(_troop(play, who), men)
    play.put(band.with_troop(troop))
    play.note(Regrouped(band.who(troop), men, troop.size))


def set_morale(play: Play, who: Who, value: int | None) -> None:
    """Set a troop's morale. With None or the usual value, it follows kind and quality again."""
    band, troop, book = play[who.warband], _troop(play, who), play.campaign.rulebook
    morale.rule_of(book)
    before, usual = troop.unrallied_morale(book), troop.usual_morale(book)
    if before is None or usual is None:
        raise NeverTests(troop.name)
    after = usual if value is None else within("value", value, limits.MODIFIER)
    changed = replace(troop, own_morale=None if after == usual else after)
    if changed == troop:
        raise MoraleIsThatAlready(troop.name, after)
    play.put(band.with_troop(changed))
    play.note(MoraleSet(band.who(troop), before, after, own=after != usual))


def _with_new_results_secret(troop: Troop, was: Warband) -> Troop:
    old = was.troop(troop.id)
    return replace(
        troop,
        faced=_secret_from(troop.faced, len(old.faced)),
        rallies=_secret_from(troop.rallies, len(old.rallies)),
    )


def _secret_from(results: tuple[Result, ...], first: int) -> tuple[Result, ...]:
    return results[:first] + tuple(replace(each, secret=True) for each in results[first:])


def _morale(play: Play, *troops: Troop) -> MergedMorale | None:
    bonus, book = play.campaign.settings.hero_bonus, play.campaign.rulebook
    values = [value for troop in troops if (value := troop.morale(bonus, book=book)) is not None]
    return MergedMorale(*values) if values else None


def _troop(play: Play, who: Who) -> Troop:
    band = play[who.warband]
    if not band.troops:
        raise HasNoTroops(band.name)
    return warband.single(band, who.member)
