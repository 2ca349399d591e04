"""Hiding troops and warbands, and rolling in secret. `rules.gate.secrecy` says who sees what."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from rules import typed
from rules.errors import Refusal
from rules.facts import Fact, Who
from rules.play.state import Play
from rules.skirmish.soldier import Soldier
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


class Concealed(Fact):
    pass


class Revealed(Fact):
    men: int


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
    """Troops that join a known warband hide by themselves. Anything else hides all of it."""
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
    """One troop steps out of a hidden warband alone. A warband shows all that it has and had."""
    band = play[who.warband]
    shown = [troop for troop in band.troops if who.member in (0, troop.id)]
    if not (band.hidden or any(troop.hidden for troop in shown)):
        raise NotHidden(who.name)
    if who.member and band.hidden and band.soldiers:
        raise RevealAsAWhole(band.name)
    troops = tuple(replace(t, hidden=band.hides(t.id) and t not in shown) for t in band.troops)
    revealed_at = band.revealed_at if who.member else play.moment.entry
    play.put(replace(band, hidden=False, troops=troops, revealed_at=revealed_at))
    soldiers = 0 if who.member else sum(soldier.serving for soldier in band.soldiers)
    play.note(Revealed(who, soldiers + sum(troop.size for troop in shown)))


def keep_secret(play: Play) -> None:
    """Mark the tests and rallies that this change has added to any troop."""
    for was in filter(None, play.before.values()):
        band = play[was.id]
        for troop in band.formations:
            if (marked := _marked(troop, was)) != troop:
                band = band.with_troop(marked)
        play.put(band)


def _marked(troop: Troop, was: Warband) -> Troop:
    old = was.troop(troop.id)
    return replace(
        troop,
        faced=_secret_from(troop.faced, len(old.faced)),
        rallies=_secret_from(troop.rallies, len(old.rallies)),
    )


def _secret_from(results: tuple[Result, ...], first: int) -> tuple[Result, ...]:
    return results[:first] + tuple(replace(each, secret=True) for each in results[first:])
