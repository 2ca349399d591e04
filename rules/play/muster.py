"""Raising a warband and filling its ranks."""

import itertools
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from rules import groups, limits, things, typed
from rules.book import Amount, RoleRule, Rulebook, StatRule, standard
from rules.book.standard import keep_known
from rules.bounds import Experience, Label
from rules.campaign import Campaign
from rules.decision import Player
from rules.errors import Refusal, within
from rules.facts import Fact
from rules.groups import OfGroup
from rules.play import holdings, leaders, treasury
from rules.play.state import Play
from rules.skirmish.profile import Profile
from rules.skirmish.soldier import MOST_NOTES, Role, Soldier, with_xp_lowered
from rules.troops.ranks import resized
from rules.troops.troop import Kind, Quality, Troop, term
from rules.warband import Warband

AT_ONCE = range(1, limits.SOLDIERS + 1)
"""How many can be recruited together."""


class WarbandNameTaken(Refusal):
    name: str


class MemberNameTaken(Refusal):
    name: str
    warband: str


class TooManyWarbands(Refusal):
    limit: int


class TooManySoldiers(Refusal):
    limit: int


class TooManyTroops(Refusal):
    limit: int


class HasALeader(Refusal):
    leader: str
    warband: str


class RoleFull(Refusal):
    warband: str
    role: str
    limit: int


class GroupOfOthers(Refusal):
    group: str
    role: str


class RareWithRecruit(Refusal):
    item: str


class WarbandRaised(Fact):
    owner: str
    player: Player | None = None
    """The owner, so that erasure can find his name. None up to format 2."""


class Recruited(OfGroup, Fact):
    warband: str
    role: Role | str
    profile: Profile
    assumed: bool
    """Nobody gave a profile, so he has the default one."""
    gear: tuple[str, ...]
    paid: int
    coins: int
    too_late: bool
    """His warband is in a battle that began without him."""
    stats: tuple[StatRule, ...]
    """The stats as the rulebook had them then."""
    money: Label = ""
    group: Label = ""
    xp: Experience = 0

    def __post_init__(self) -> None:
        keep_known(self, "role", Role)


class TroopRaised(Fact):
    warband: str
    kind: Label
    quality: Label
    size: int
    morale: int | None

    def __post_init__(self) -> None:
        object.__setattr__(self, "kind", term(Kind, self.kind))
        object.__setattr__(self, "quality", term(Quality, self.quality))


class MoraleDiffers(Fact):
    """A roster states a morale that the troop does not have. Its owner may adopt it."""

    stated: int
    morale: int


class RosterImported(Fact):
    soldiers: tuple[str, ...]
    troops: tuple[str, ...]
    replaced: int
    too_late: bool


def raise_warband(
    play: Play,
    name: str,
    owner: Player,
    kind: str = Kind.SOLDIERS,
    quality: str = Quality.REGULAR,
    *,
    coins: int | None = None,
) -> Warband:
    """Add a warband, with these `coins` or else with the rulebook's starting money."""
    band = Warband(play.moment.entry, typed.name(name), owner, kind, quality)
    check_admits(play.campaign, band)
    play.put(band)
    play.note(WarbandRaised(band.who(), owner.name, owner))
    treasury.open_books(play, band.id, coins)
    return play[band.id]


def recruit(
    play: Play,
    warband_id: int,
    soldier: Soldier,
    cost: int | None,
    *,
    assumed: bool,
    number: int = 1,
) -> None:
    """Add a soldier, or a number of his like, and pay for them.

    With no `cost`, they and their gear cost what the rulebook says.
    """
    was, book = play[warband_id], play.campaign.rulebook
    role, band = book.role(soldier.role), was
    if role.leads and (leader := leaders.leader_of(book, band)):
        raise HasALeader(leader.name, band.name)
    soldier, prices = _as_newcomer(book, band, soldier)
    for name in _numbered(band, soldier, within("number", number, AT_ONCE)):
        band = _joined(band, replace(soldier, name=name), book)
    check_limits(book, check_roster(band, was), was)
    if cost is None:
        cost, _ = treasury.roll_price(play, band.id, prices * number)
    paid = treasury.pay_for_recruit(play, band.id, within("cost", cost, limits.COINS))
    play.put(band := replace(band, coins=play[band.id].coins))
    new = band.soldiers[-number:]
    play.note(
        Recruited(
            groups.subject(band, new),
            band.name,
            role.name or soldier.role,
            soldier.profile,
            assumed and not (soldier.changes or any(each.stats for each in book.roles.values())),
            soldier.gear,
            paid,
            band.coins,
            too_late=band.battle is not None,
            stats=tuple(book.stats.values()),
            money=book.money.name,
            group=soldier.group,
            xp=soldier.xp,
            members=groups.several(band, new),
        )
    )


def prices_of(book: Rulebook, band: Warband, recruit: Soldier) -> list[Amount]:
    return _as_newcomer(book, band, recruit)[1]


def faction_of(book: Rulebook, band: Warband) -> str:
    """Return the faction of the warband's first soldier who has one, if any has."""
    return next(filter(None, (book.role(soldier.role).faction for soldier in band.soldiers)), "")


def may_hire(book: Rulebook, band: Warband) -> list[RoleRule]:
    """Return the roles of the warband's faction and of none. With no faction yet, that is all."""
    faction = faction_of(book, band)
    return [role for role in book.roles.values() if not faction or role.faction in ("", faction)]


def check_limits(book: Rulebook, band: Warband, was: Warband) -> None:
    """Refuse more soldiers of a role than its limit, unless there were as many before."""
    now, before = (Counter(s.role for s in each.soldiers if s.serving) for each in (band, was))
    for key, count in (now - before).items():
        role = book.role(key)
        if 0 < role.limit < before[key] + count:
            raise RoleFull(band.name, _label(role), role.limit)


def raise_troop(play: Play, warband_id: int, troop: Troop) -> None:
    was = play[warband_id]
    band = check_roster(_joined(was, troop, play.campaign.rulebook), was)
    play.put(band)
    who = band.who(band.troops[-1])
    morale = troop.unrallied_morale(play.campaign.rulebook)
    play.note(TroopRaised(who, band.name, troop.kind, troop.quality, troop.size, morale))


def namesakes(band: Warband, members: Iterable[Soldier | Troop]) -> list[Soldier | Troop]:
    """Return the warband's members whom a roster with these members would overwrite."""
    known = _by_name(band)
    return [known[key] for member in members if (key := typed.key(member.name)) in known]


def enlist(
    play: Play, warband_id: int, members: Sequence[Soldier | Troop], *, keep_notes: bool = False
) -> None:
    """Add a roster. A member of the same name is replaced, and keeps his place and history."""
    band = play[warband_id]
    known = _by_name(band)
    for member in members:
        old = known.get(typed.key(member.name))
        if isinstance(old, Soldier) and isinstance(member, Soldier):
            band.check_settled(old.id)
            band = band.with_soldier(_overwritten(old, member, play.campaign.rulebook, keep_notes))
        elif isinstance(old, Troop) and isinstance(member, Troop):
            renamed = replace(old, name=member.name, kind=member.kind, quality=member.quality)
            band = band.with_troop(resized(renamed, member.size, play.campaign.rulebook))
        elif isinstance(member, Troop):
            band = _joined(band, replace(member, own_morale=None), play.campaign.rulebook)
        else:
            band = _joined(band, member, play.campaign.rulebook)
    band = groups.levelled(play.campaign.rulebook, band)
    check_limits(play.campaign.rulebook, band, play[warband_id])
    play.put(check_roster(band, play[warband_id]))
    soldiers = tuple(member.name for member in members if isinstance(member, Soldier))
    troops = tuple(member.name for member in members if isinstance(member, Troop))
    replaced = sum(typed.key(member.name) in known for member in members)
    too_late = band.battle is not None and any(typed.key(name) not in known for name in soldiers)
    play.note(RosterImported(band.who(), soldiers, troops, replaced, too_late))
    _point_out_morale(play, band, members)


def check_admits(campaign: Campaign, band: Warband, was: Warband | None = None) -> None:
    """Refuse a warband that the campaign has no room for, or whose new name is taken."""
    if was and typed.key(was.name) == typed.key(band.name):
        return
    for namesake in campaign.all_named(band.name):
        if namesake.id != band.id:
            raise WarbandNameTaken(namesake.name)
    others = len(campaign.warbands) - (band.id in campaign.warbands)
    if was is None and others >= limits.WARBANDS:
        raise TooManyWarbands(limits.WARBANDS)


def check_roster(band: Warband, was: Warband | None = None) -> Warband:
    """Return the warband, or refuse too many members or a name twice, if worse than it `was`."""
    was = was or replace(band, soldiers=(), troops=())
    if band.headcount > max(limits.SOLDIERS, was.headcount):
        raise TooManySoldiers(limits.SOLDIERS)
    if len(band.troops) > max(limits.TROOPS, len(was.troops)):
        raise TooManyTroops(limits.TROOPS)
    if duplicates := _duplicate_names(band):
        for key in duplicates - _duplicate_names(was):
            raise MemberNameTaken(_by_name(band)[key].name, band.name)
    return band


def _as_newcomer(book: Rulebook, band: Warband, soldier: Soldier) -> tuple[Soldier, list[Amount]]:
    """Return a recruit as he joins his group, and his prices. Gear that has none comes free."""
    role = book.role(soldier.role)
    extras = things.without(soldier.gear, role.gear)[0]
    holdings.check_none(book, extras)
    for item in (item for item in extras if book.ware(item).rare):
        raise RareWithRecruit(item)
    prices = [Amount(role.price), *filter(None, map(book.price, extras))]
    if members := groups.named(band, soldier.group):
        if all(each.role != soldier.role for each in members):
            raise GroupOfOthers(members[0].group, _label(book.role(members[0].role)))
        soldier = replace(soldier, group=members[0].group)
    if veteran := groups.veteran(book, band, soldier):
        soldier = groups.trained(soldier, veteran, book)
        prices.append(Amount(book.money.per_xp * max(0, soldier.xp - role.xp)))
    return soldier, prices


def _numbered(band: Warband, soldier: Soldier, number: int) -> list[str]:
    """Return names for so many recruits. Several, or one named like his group, get numbers."""
    if number == 1 and typed.key(soldier.name) != typed.key(soldier.group):
        return [soldier.name]
    stem, taken = typed.name(soldier.name)[: limits.NAME_LENGTH - 5], _by_name(band)
    names = (f"{stem} {each}" for each in itertools.count(1))
    return list(itertools.islice((name for name in names if typed.key(name) not in taken), number))


def _overwritten(old: Soldier, new: Soldier, book: Rulebook, keep_notes: bool) -> Soldier:
    """Return the roster's soldier with what no roster says, such as dropped stats, kept."""
    profile = old.profile.with_values(
        {key: new.profile.of(stat) for key, stat in book.stats.items()}
    )
    unmatched = list(old.wounds)
    wounds = []
    for wound in new.wounds:
        same = (n for n, his in enumerate(unmatched) if his.on_roster == wound.on_roster)
        index = next(same, None)
        wounds.append(wound if index is None else unmatched.pop(index))
    return replace(
        new,
        group=new.group or (old.group if new.role == old.role else ""),
        id=old.id,
        profile=profile,
        wounds=tuple(wounds),
        changes=old.changes if profile == old.profile else (),
        notes=tuple(dict.fromkeys(old.notes + new.notes))[:MOST_NOTES] if keep_notes else new.notes,
        value=old.value,
        had=old.had,
        searched=old.searched,
        remains=old.remains if new.serving == old.serving else None,
        advanced_at=with_xp_lowered(old, new.xp, book).advanced_at,
    ).checked(book, was=old)


def _point_out_morale(play: Play, band: Warband, members: Iterable[Soldier | Troop]) -> None:
    """Note each morale that the roster states differently, without imposing it.

    The roster may be older than a change of kind.
    """
    known, book, bonus = _by_name(band), play.campaign.rulebook, play.campaign.settings.hero_bonus
    for member in members:
        troop = known[typed.key(member.name)]
        if isinstance(member, Troop) and isinstance(troop, Troop):
            stated, morale = member.own_morale, troop.unrallied_morale(book)
            # What is exported during a battle has the heroes' share in it.
            if morale is not None and stated not in (None, morale, troop.morale(bonus, book=book)):
                play.note(MoraleDiffers(band.who(troop), stated or 0, morale))


def _label(role: RoleRule) -> str:
    return role.name or standard.known(role.key, Role)


def _duplicate_names(band: Warband) -> Counter[str]:
    """Count the surplus bearers of each name. A group is one."""
    names = [typed.key(member.name) for member in band.members]
    names += {typed.key(s.group) for s in band.soldiers if s.group and s.serving}
    return Counter(names) - Counter(set(names)) if len(set(names)) < len(names) else Counter()


def _by_name(band: Warband) -> dict[str, Soldier | Troop]:
    return {typed.key(member.name): member for member in band.members}


def _joined(band: Warband, member: Soldier | Troop, book: Rulebook) -> Warband:
    number, name = band.last_member + 1, typed.name(member.name)
    if isinstance(member, Soldier):
        soldier = replace(member.checked(book), id=number, name=name)
        return replace(band, soldiers=(*band.soldiers, soldier), last_member=number)
    troop = resized(replace(member, id=number, name=name), member.size, book)
    troop = troop.deployed() if band.battle else troop
    return replace(band, troops=(*band.troops, troop), last_member=number)
