"""Captors and hated enemies are shown by name and followed by id. This keeps the two in step."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from rules import typed
from rules.play.state import Play
from rules.skirmish.captivity import Information
from rules.skirmish.injuries import Blow
from rules.skirmish.links import LOOSE, NOBODY, Link, Mention
from rules.skirmish.soldier import Soldier
from rules.skirmish.wounds import Wound
from rules.warband import Warband

Find = Callable[[str], Warband | None]
Rewrite = Callable[[Mention], Mention]


def review(play: Play) -> None:
    """Link the names that have arrived, and let those that are linked follow a new name."""
    pairs = [(was, play.campaign.get(side)) for side, was in play.before.items()]
    news = [(was, now) for was, now in pairs if _has_new_names(was, now)]
    bands = [now for _, now in pairs if now and LOOSE in now.links]
    if news:
        bands += play.campaign.linked_to(LOOSE)
    for warband_id in dict.fromkeys(band.id for band in bands):
        _link(play, play[warband_id])
    for was, now in news:
        if was and now and _is_renamed(was, now):
            for band in (play[now.id], *play.campaign.linked_to(now.id)):
                play.put(map_mentions(play[band.id], partial(_renamed, was, now)))


def unlinked(band: Warband) -> Warband:
    """Return the warband with names but no links, since ids mean nothing in another campaign."""
    return map_mentions(band, lambda mention: Mention(mention.name))


def with_links_added(band: Warband, find: Find) -> Warband:
    """Link the names in a warband from before links. A captor not found counts as removed."""
    band = map_mentions(
        band, lambda each: Mention(each.name, each.link or _resolve(each.name, find))
    )
    captors = {soldier.captor for soldier in band.captives} | {i.captor for i in band.betrayed}

    def closed(each: Mention) -> Mention:
        return Mention(each.name, NOBODY) if not each.link and each.name in captors else each

    return map_mentions(band, closed)


def map_mentions(band: Warband, rewrite: Rewrite) -> Warband:
    """Return the warband with every name that it remembers put through a function."""

    def wound(old: Wound) -> Wound:
        if not old.names_enemy:
            return old
        name, link = rewrite(Mention(old.detail, old.link))
        return replace(old, detail=name, link=link)

    def soldier(old: Soldier) -> Soldier:
        named = any(each.names_enemy for each in old.wounds)
        return replace(old, wounds=tuple(map(wound, old.wounds))) if named else old

    def blow(old: Blow) -> Blow:
        new = old
        if old.comrade_in:
            side = Link(old.attacker_link.warband) if old.attacker_link else None
            new = replace(new, comrade_in=rewrite(Mention(old.comrade_in, side)).name)
        if old.enemy:
            name, link = rewrite(Mention(old.enemy, old.enemy_link))
            new = replace(new, enemy=name, enemy_link=link)
        if old.attacker and old.attackers_warband:
            full = f"{old.attackers_warband}/{old.attacker}"
            name, link = rewrite(Mention(full, old.attacker_link))
            name = name.removeprefix(f"{new.attackers_warband}/") if name != full else old.attacker
            new = replace(new, attacker=name, attacker_link=link)
        return new

    def information(old: Information) -> Information:
        if not old.captor:
            return old
        name, link = rewrite(Mention(old.captor, old.link))
        return replace(old, captor=name, link=link)

    battle = band.battle and replace(
        band.battle,
        postponed=tuple(replace(each, blow=blow(each.blow)) for each in band.battle.postponed),
        information=tuple(map(information, band.battle.information)),
    )
    return replace(
        band,
        soldiers=tuple(map(soldier, band.soldiers)),
        decisions=tuple(replace(each, blow=blow(each.blow)) for each in band.decisions),
        betrayed=tuple(map(information, band.betrayed)),
        battle=battle,
    )


def _link(play: Play, band: Warband) -> None:
    """Link a warband's loose names. One that fits nobody stays loose: he may be raised next."""
    was = play.before.get(band.id)
    known = {each.name: each.link for each in was.mentions if each.link} if was else {}
    former = {typed.key(each.name): each for each in play.before.values() if each}

    def linked(mention: Mention) -> Mention:
        name = mention.name
        # A name that is taken away in this very change still means its old bearer.
        link = mention.link or known.get(name) or _resolve(name, lambda n: former.get(typed.key(n)))
        return Mention(name, link or _resolve(name, play.campaign.named))

    play.put(map_mentions(band, linked))


def _resolve(name: str, find: Find) -> Link | None:
    """Find a warband, or else a `Warband/Name`. Either name may itself hold a slash."""
    if band := find(name):
        return Link(band.id)
    for side, soldier in _splits(name):
        if band := find(side):
            for member in band.members:
                if typed.key(member.name) == typed.key(soldier):
                    return Link(band.id, member.id)
    return None


def _splits(name: str) -> Iterator[tuple[str, str]]:
    return ((name[:at], name[at + 1 :]) for at, sign in enumerate(name) if sign == "/")


def _renamed(was: Warband, now: Warband, mention: Mention) -> Mention:
    """Return the mention under the new name, if it refers to the renamed warband or member."""
    name, link = mention
    if link is None or link.warband != now.id:
        return mention
    if not link.member:
        return mention if was.name == now.name else Mention(now.name, link)
    old, new = was.member(link.member), now.member(link.member)
    if was.name == now.name and (old and old.name) == (new and new.name):
        return mention
    own = (own for side, own in _splits(name) if typed.key(side) == typed.key(was.name))
    return Mention(f"{now.name}/{new.name if new else next(own, name)}", link)


def _has_new_names(was: Warband | None, now: Warband | None) -> bool:
    if was is None or now is None:
        return True
    same_ranks = was.soldiers is now.soldiers and was.troops is now.troops
    return was.name != now.name or (not same_ranks and _names(was) != _names(now))


def _is_renamed(was: Warband, now: Warband) -> bool:
    old = _names(was)
    return was.name != now.name or any(old.get(n, new) != new for n, new in _names(now).items())


def _names(band: Warband) -> dict[int, str]:
    return {member.id: member.name for member in band.members}
