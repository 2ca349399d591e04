"""Captors and hated enemies are remembered by name, as in a roster file. A new name follows."""

from collections.abc import Callable
from dataclasses import replace

from rules import typed
from rules.play.state import Play
from rules.skirmish.captivity import Information
from rules.skirmish.injuries import Blow
from rules.skirmish.wounds import Injury, Wound
from rules.warband import Warband


def follow(play: Play, old: str, new: str) -> None:
    """The names are a warband's, or a member's as `Warband/Name`."""
    rename = _renamer(old, new)
    for band in list(play.campaign.warbands.values()):
        play.put(_renamed(band, rename))


def remembers(band: Warband, name: str) -> bool:
    """Whether this warband knows another by that name, as a captor or an enemy."""
    return _renamed(band, _renamer(name, "")) != band


def _renamer(old: str, new: str) -> Callable[[str], str]:
    depth = old.count("/") + 1

    def rename(name: str) -> str:
        parts = name.split("/")
        if typed.key("/".join(parts[:depth])) != typed.key(old):
            return name
        return "/".join([new, *parts[depth:]])

    return rename


def _renamed(band: Warband, rename: Callable[[str], str]) -> Warband:
    def wound(wound: Wound) -> Wound:
        named = wound.injury in (Injury.CAPTURED, Injury.HATRED)
        return replace(wound, detail=rename(wound.detail)) if named else wound

    def blow(blow: Blow) -> Blow:
        side = blow.attackers_warband
        attacker = rename(f"{side}/{blow.attacker}").removeprefix(f"{rename(side)}/")
        return replace(
            blow, attacker=attacker, enemy=rename(blow.enemy), comrade_in=rename(blow.comrade_in)
        )

    def told(information: tuple[Information, ...]) -> tuple[Information, ...]:
        return tuple(replace(each, captor=rename(each.captor)) for each in information)

    battle = band.battle and replace(
        band.battle,
        postponed=tuple(replace(each, blow=blow(each.blow)) for each in band.battle.postponed),
        information=told(band.battle.information),
    )
    return replace(
        band,
        soldiers=tuple(replace(s, wounds=tuple(map(wound, s.wounds))) for s in band.soldiers),
        decisions=tuple(replace(each, blow=blow(each.blow)) for each in band.decisions),
        betrayed=told(band.betrayed),
        battle=battle,
    )
