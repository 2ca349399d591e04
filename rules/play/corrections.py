"""Changes made by hand: corrections, notes and removals."""

from collections.abc import Iterator, Set
from dataclasses import replace
from enum import StrEnum
from typing import Annotated

from rules import groups, limits, things, typed, warband
from rules.book import Rulebook, StatRule
from rules.bounds import AtMost
from rules.campaign import Campaign
from rules.decision import Player
from rules.errors import Refusal, within
from rules.facts import Fact, Who
from rules.groups import OfGroup
from rules.play import captives, holdings, muster, rolls
from rules.play.state import Play
from rules.skirmish.edit import Edit, ListEdit, reequipped, with_values, with_wounds, wound_to_heal
from rules.skirmish.soldier import MOST_NOTES, NOTE_LENGTH, Note, Soldier
from rules.troops import ranks
from rules.troops.troop import Troop
from rules.warband import Warband

LONGEST_REASON = 200

WARBAND_OPTIONS = {"name", "owner", "coins", "stash", "routed", "kind", "quality", "size"}
TROOP_OPTIONS = {"name", "kind", "quality", "size"}


class NothingToChange(Refusal):
    name: str


class OptionDoesNotApply(Refusal):
    option: str
    name: str


class StashFull(Refusal):
    limit: int


class RemoveInBattle(Refusal):
    warband: str


class RemoveALoss(Refusal):
    """Removing this fallen soldier would lower the count of losses that rout tests depend on."""

    soldier: str


class ReasonTooLong(Refusal):
    limit: int


class BadNote(Refusal):
    length: int
    limit: int


class HasThatNote(Refusal):
    soldier: str


class TooManyNotes(Refusal):
    limit: int


class NoSuchNote(Refusal):
    soldier: str
    typed: str
    count: int


class Detail(StrEnum):
    """What a correction can change."""

    NAME = "name"
    OWNER = "owner"
    COINS = "coins"
    STASH = "stash"
    ROUTED = "routed"
    KIND = "kind"
    QUALITY = "quality"
    SIZE = "size"
    ROLE = "role"
    XP = "xp"
    GEAR = "gear"
    SKILLS = "skills"
    INJURIES = "injuries"
    STATUS = "status"
    CAPTOR = "captor"
    MISSES = "misses"
    STANDING = "standing"
    NOTES = "notes"
    VALUE = "value"
    GROUP = "group"
    PROFILE = "profile"
    """One of his stats."""


Sheet = dict[Detail | StatRule, tuple[str, ...]]


class Corrected(Fact):
    detail: Detail
    before: tuple[str, ...]
    after: tuple[str, ...]
    stat: StatRule | None = None
    """For `Detail.PROFILE`, the stat as the rulebook had it."""
    outright: bool = False
    """True if the value was typed as it is to be, and did not come of a wound or a `+5`."""
    owners: tuple[Player, Player] | None = None
    """The old owner and the new, so that erasure can find their names. None up to format 2."""


class Explained(Fact):
    reason: Annotated[str, AtMost(LONGEST_REASON)]


class Removed(Fact):
    pass


class NoteAdded(OfGroup, Fact):
    note: Note


class NotesRemoved(OfGroup, Fact):
    notes: tuple[Note, ...]


class GaveWay(Removed):
    """An abandoned warband was removed, because a new one needed its place."""


def correct(play: Play, who: Who, edit: Edit) -> None:
    """Apply an edit to a soldier, a troop or a warband, and note each value that it changes."""
    old = play[who.warband]
    member, book = old.member(who.member), play.campaign.rulebook
    noted = len(play.facts)
    for option in edit.given:
        if not _applies(option, member):
            raise OptionDoesNotApply(option, who.name)
    if isinstance(member, Soldier):
        band = _correct_soldier(play, old, member, edit)
    elif member:
        band = _correct_troop(old, member, edit, book)
    else:
        band = _correct_warband(old, edit, book)
        muster.check_admits(play.campaign, band, old)
    if not (differences := list(_differences(old, band, book, edit.outright))):
        raise NothingToChange(who.name)
    muster.check_limits(book, band, old)
    holdings.check_none(book, things.without(band.things, old.things)[0] if book.holdings else ())
    play.put(muster.check_roster(band, old))
    play.facts[noted:noted] = differences  # Ahead of what has followed from them.


def explain(play: Play, who: Who, reason: str) -> None:
    reason = typed.clean(reason)
    if len(reason) > LONGEST_REASON:
        raise ReasonTooLong(LONGEST_REASON)
    if reason:
        play.note(Explained(who, reason))


def remove(play: Play, who: Who) -> None:
    band = play[who.warband]
    play.note(Removed(who))
    if not who.member:
        if band.battle and len(band.battle.sides) > 1:
            raise RemoveInBattle(band.name)
        captives.release_captives(play, band)
        play.strike(band.id)
        return
    band.check_settled(who.member)
    if band.battle:
        if band.opponent and who.member in band.battle.fallen + band.battle.deserted:
            raise RemoveALoss(who.name)
        band = _out_of_battle(band, who.member)
    soldiers = tuple(soldier for soldier in band.soldiers if soldier.id != who.member)
    troops = tuple(troop for troop in band.troops if troop.id != who.member)
    play.put(replace(band, soldiers=soldiers, troops=troops))


def add_note(play: Play, who: Who, text: str) -> None:
    """Add a note to a soldier, or to each of a group who lacks it."""
    note, members = typed.clean(text), groups.members(play[who.warband], who)
    if not 0 < len(note) <= NOTE_LENGTH:
        raise BadNote(len(note), NOTE_LENGTH)
    if not (lacking := [s for s in map(play.soldier, members or [who]) if note not in s.notes]):
        raise HasThatNote(who.name)
    for soldier in lacking:
        if len(soldier.notes) >= MOST_NOTES:
            raise TooManyNotes(MOST_NOTES)
        play.put_soldier(who.warband, soldier.noted(note))
    play.note(NoteAdded(who, note, members=members))


def remove_note(play: Play, who: Who, notes: tuple[str, ...]) -> None:
    members = groups.members(play[who.warband], who)
    for soldier in map(play.soldier, members or [who]):
        left = tuple(note for note in soldier.notes if note not in notes)
        play.put_soldier(who.warband, replace(soldier, notes=left))
    play.note(NotesRemoved(who, notes, members=members))


def notes_of(band: Warband, who: Who) -> tuple[str, ...]:
    """Return a soldier's notes, or each that somebody in a group has."""
    soldiers = (band.soldier(each.member) for each in groups.members(band, who) or [who])
    return tuple(dict.fromkeys(note for soldier in soldiers for note in soldier.notes))


def find_note(band: Warband, who: Who, text: str) -> str:
    """Find one of a soldier's notes by its words, its number, or a part that no other has."""
    key, notes = typed.key(text), notes_of(band, who)
    for found in (
        [note for note in notes if note == typed.clean(text)],
        [note for number, note in enumerate(notes, 1) if str(number) == key],
        [note for note in notes if typed.key(note) == key],
        [note for note in notes if key and not key.isdecimal() and key in typed.key(note)],
    ):
        if len(found) == 1:
            return found[0]
    raise NoSuchNote(who.name, text, len(notes))


def is_abandoned(band: Warband) -> bool:
    """Whether it has neither an owner nor a commander."""
    return not band.owner.id and not band.commanders


def make_room(play: Play) -> None:
    """Remove the newest abandoned warband of a full campaign, so that a flood displaces itself."""
    campaign = play.campaign
    if len(campaign.warbands) < limits.WARBANDS:
        return
    for number in sorted(campaign.warbands, reverse=True):
        band = play[number]
        # A battle cannot go on without one of its sides, so they all go together.
        sides = band.battle.sides if band.battle else (number,)
        if all(_can_go(campaign, play[side]) for side in sides):
            for side in sides:
                play.note(GaveWay(play[side].who()))
                captives.release_captives(play, play[side])
                play.strike(side)
            return


def _applies(option: str, member: Soldier | Troop | None) -> bool:
    if isinstance(member, Soldier):
        return option == "name" or option not in WARBAND_OPTIONS
    return option in (TROOP_OPTIONS if member else WARBAND_OPTIONS)


def _correct_warband(band: Warband, edit: Edit, book: Rulebook) -> Warband:
    # A warband and its own troop of the same name are one thing to the player.
    namesake = next((t for t in band.troops if typed.key(t.name) == typed.key(band.name)), None)
    if edit.size and not band.troops:
        raise OptionDoesNotApply("size", band.name)
    if namesake or edit.size:
        troop = namesake or warband.single(band, 0)
        band = _correct_troop(band, troop, edit if namesake else Edit(size=edit.size), book)
    if edit.routed is not None:
        band = replace(band, battle=replace(band.fighting, routed=edit.routed))
    if edit.coins:
        band = replace(band, coins=within("coins", edit.coins.applied_to(band.coins), limits.COINS))
    return replace(
        _restocked(band, edit.stash or ListEdit()),
        name=band.name if edit.name is None else typed.name(edit.name),
        owner=edit.owner or band.owner,
        kind=edit.kind or band.kind,
        quality=edit.quality or band.quality,
    )


def _correct_troop(band: Warband, troop: Troop, edit: Edit, book: Rulebook) -> Warband:
    troop = replace(
        ranks.resized(troop, edit.size.applied_to(troop.size), book) if edit.size else troop,
        name=troop.name if edit.name is None else typed.name(edit.name),
        kind=edit.kind or troop.kind,
        quality=edit.quality or troop.quality,
    )
    return band.with_troop(troop)


def _correct_soldier(play: Play, band: Warband, soldier: Soldier, edit: Edit) -> Warband:
    book = play.campaign.rulebook
    if not set(edit.given) <= {"name", "role", "xp", "group"}:
        band.check_settled(soldier.id)
    if edit.standing is not None:
        band = _out_of_battle(band, soldier.id)
        battle = band.fighting
        fallen = battle.fallen if edit.standing else (*battle.fallen, soldier.id)
        battle = replace(battle, fielded=(*battle.fielded, soldier.id), fallen=fallen)
        band = replace(band, battle=battle)
    if edit.heal:
        effect = soldier.wounds[wound_to_heal(soldier, edit.heal)].effect
        coins = max(0, min(band.coins + effect.paid - effect.coins, limits.COINS[-1]))
        band = replace(band, coins=coins)
    healed = captives.revived(play, band.who(soldier), with_wounds(soldier, edit, book))
    healed, stash = reequipped(healed, band.stash)
    band = _restocked(replace(band, stash=stash), ListEdit(edit.stow or (), edit.take or ()))
    corrected = with_values(healed, edit, book).checked(book, was=soldier)
    if edit.role and corrected.serving and book.role(edit.role).leads:
        band = rolls.make_way(band, corrected, book)
    if edit.group and (members := groups.named(band, edit.group)):
        corrected = replace(corrected, group=members[0].group)
    if edit.group and not edit.xp and (veteran := groups.veteran(book, band, corrected)):
        corrected = replace(corrected, xp=veteran.xp, advanced_at=veteran.advanced_at)
    if corrected.xp == soldier.xp:
        return band.with_soldier(corrected)
    return groups.with_shared_xp(book, band, corrected)


def _restocked(band: Warband, change: ListEdit[str]) -> Warband:
    stash = change.applied_to(band.stash)
    if change.add and len(stash) > limits.STASH:
        raise StashFull(limits.STASH)
    return replace(band, stash=stash)


def _out_of_battle(band: Warband, soldier_id: int) -> Warband:
    def without(ids: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(other for other in ids if other != soldier_id)

    battle = band.fighting
    battle = replace(
        battle,
        fielded=without(battle.fielded),
        fallen=without(battle.fallen),
        deserted=without(battle.deserted),
        postponed=tuple(each for each in battle.postponed if each.soldier != soldier_id),
    )
    return replace(band, battle=battle)


def _differences(
    old: Warband, new: Warband, book: Rulebook, outright: Set[str]
) -> Iterator[Corrected]:
    for was, now in zip((*old.members, None), (*new.members, None), strict=True):
        if was is now is not None and old.battle is new.battle:
            continue
        before, after = _sheet(old, was, book), _sheet(new, now, book)
        for detail in before:
            # Two owners may bear one name.
            handed_over = detail is Detail.OWNER and old.owner != new.owner
            if before[detail] != after[detail] or handed_over:
                fact = _corrected(new.who(now), detail, before[detail], after[detail])
                options = {detail} if isinstance(detail, Detail) else {"profile", detail.key}
                owners = (old.owner, new.owner) if handed_over else None
                yield replace(fact, outright=not outright.isdisjoint(options), owners=owners)


def _corrected(
    who: Who, detail: Detail | StatRule, before: tuple[str, ...], after: tuple[str, ...]
) -> Corrected:
    if isinstance(detail, Detail):
        return Corrected(who, detail, before, after)
    return Corrected(who, Detail.PROFILE, before, after, detail)


def _sheet(band: Warband, member: Soldier | Troop | None, book: Rulebook) -> Sheet:
    """Return, as text, every value of a member or a warband that a correction can change."""
    if isinstance(member, Soldier):
        role = book.role(member.role).name or member.role
        return {
            **_as_texts({Detail.NAME: member.name, Detail.ROLE: role, Detail.XP: member.xp}),
            **_as_texts({stat: member.profile.of(stat) for stat in book.stats.values()}),
            Detail.GEAR: member.gear,
            Detail.SKILLS: member.skills,
            Detail.INJURIES: tuple(wound.injury for wound in member.wounds),
            Detail.NOTES: member.notes,
            **_as_texts({Detail.VALUE: member.value}),
            **_as_texts({Detail.STATUS: member.status, Detail.MISSES: member.misses}),
            Detail.GROUP: (member.group,) if member.group else (),
            Detail.CAPTOR: (member.captor,) if member.captor else (),
            **_as_texts({Detail.STANDING: bool(band.battle and member in band.standing)}),
        }
    force = member or band
    sheet = _as_texts({Detail.NAME: force.name, Detail.KIND: force.kind})
    sheet |= _as_texts({Detail.QUALITY: force.quality})
    if member:
        return sheet | _as_texts({Detail.SIZE: member.size})
    routed = bool(band.battle and band.battle.routed)
    own = _as_texts(
        {Detail.OWNER: band.owner.name, Detail.COINS: band.coins, Detail.ROUTED: routed}
    )
    return sheet | own | {Detail.STASH: band.stash}


def _as_texts(values: dict[Detail | StatRule, str | int]) -> Sheet:
    return {detail: (str(value),) for detail, value in values.items()}


def _can_go(campaign: Campaign, band: Warband) -> bool:
    """Whether it is abandoned, and so are all that it has played or holds a captive of."""
    if not is_abandoned(band):
        return False
    met = {who.warband for game in campaign.games_of(band.id) for who in game.warbands}
    met |= {home.id for home, _ in campaign.captives_of(band)}
    return all(map(is_abandoned, filter(None, map(campaign.get, met))))
