"""Raising and changing warbands."""

from dataclasses import replace

from bot.cogs.warbands import edits
from bot.core import lookup
from bot.core.call import Call
from bot.core.change import Change, changing
from bot.core.view import viewing
from bot.text import words
from bot.text.book_words import Term
from bot.text.glossary import Glossary
from rules import limits, notation, typed
from rules.book import Rulebook
from rules.campaign import Campaign
from rules.checks.permissions import NotYourWarband
from rules.decision import Player
from rules.errors import Refusal, within
from rules.journal import Outcome
from rules.notation import Total
from rules.play import captives, corrections, muster, treasury, troops
from rules.play.troops import NeverTests
from rules.script import Side
from rules.skirmish.edit import Edit
from rules.skirmish.profile import Profile
from rules.skirmish.soldier import Soldier
from rules.troops.morale import STANDARD_RULE
from rules.troops.troop import Troop
from rules.warband import Warband

RARITY_DICE = "2d6"


class RarityNeedsOneTotal(Refusal):
    pass


def raise_for(
    change: Change,
    name: str,
    owner: Player | None,
    kind: str | None = None,
    quality: str | None = None,
) -> Warband:
    """Anyone may raise a warband of their own; a GM may raise one for somebody else."""
    if owner and not change.is_me(owner):
        change.require_gm()
    sort = _kind_and_quality(change.campaign.rulebook, kind, quality)
    corrections.make_room(change.play)
    return muster.raise_warband(change.play, name, owner or change.call.player, *sort)


async def create(
    call: Call,
    name: str,
    *,
    kind: str | None,
    quality: str | None,
    size: int | None,
    owner: Player | None,
    hidden: bool,
) -> Outcome:
    async with changing(call) as change:
        band = raise_for(change, name, owner, kind, quality)
        if size is not None:
            muster.raise_troop(change.play, band.id, _troop(name, band.kind, size, band.quality))
        if hidden:
            troops.hide(change.play, band.who())
    return change.outcome


async def recruit(
    call: Call,
    warband: str,
    name: str,
    *,
    role: str | None,
    profile: str | None,
    gear: str | None,
    cost: int | None,
    rolled: str | None,
) -> Outcome:
    async with changing(call, rolled=rolled) as change:
        band, book = change.find_warband(warband), change.campaign.rulebook
        change.require_owner(band.id)
        soldier = Soldier(
            name,
            Term.ROLE.read(book, role) or book.default_role.key,
            words.profile(profile, book=book) if profile else Profile.starting(book),
            gear=words.gear(gear or ""),
        )
        muster.recruit(change.play, band.id, soldier, cost, assumed=not profile)
    return change.outcome


async def add_troop(
    call: Call,
    warband: str,
    name: str,
    *,
    kind: str,
    size: int,
    quality: str | None,
    morale: int | None,
    hidden: bool,
) -> Outcome:
    async with changing(call) as change:
        band = change.find_warband(warband)
        change.require_owner(band.id)
        kind, quality = _kind_and_quality(change.campaign.rulebook, kind, quality)
        troop = replace(_troop(name, kind, size, quality), hidden=hidden)
        if morale is not None:
            if troop.usual_morale(change.campaign.rulebook) is None:
                raise NeverTests(name)
            troop = replace(troop, own_morale=within("morale", morale, limits.MODIFIER))
        muster.raise_troop(change.play, band.id, troop)
    return change.outcome


async def correct(
    call: Call, who: str, edit: Edit, typed: edits.Words, reason: str | None
) -> Outcome:
    async with changing(call) as change:
        target, book = change.find(who), change.campaign.rulebook
        change.require_owner(target.warband)
        member = change.play[target.warband].member(target.member)
        soldier = member if isinstance(member, Soldier) else Soldier.fresh("", book)
        edit = typed.added_to(edit, soldier, book)
        if edit.captor:
            captor = change.find_warband(edit.captor)
            edit = replace(edit, captor=captor.name)
        kind, quality = Term.KIND.read(book, edit.kind), Term.QUALITY.read(book, edit.quality)
        edit = replace(edit, kind=kind, quality=quality)
        corrections.correct(change.play, target, edit)
        corrections.explain(change.play, target, reason or "")
    return change.outcome


async def remove(call: Call, who: str) -> Outcome:
    async with changing(call) as change:
        target = change.find(who)
        change.require_owner(target.warband)
        corrections.remove(change.play, target)
    return change.outcome


async def ransom(call: Call, who: str, coins: int) -> Outcome:
    """One owner's word is an offer to the other. A GM's, or the owner's of both, settles it."""
    within("coins", coins, limits.COINS)
    async with changing(call) as change:
        captive = change.find(who, lookup.SOLDIER)
        band, soldier = change.play[captive.warband], change.play.soldier(captive)
        captives.check_held(soldier)
        captor = captives.captor_of(change.campaign, soldier)
        owns, holds = change.is_me(band.owner), change.is_me(captor.owner if captor else None)
        # A GM who plays one of the two sides bargains like any player.
        if owns != holds and (captor or not change.is_gm):
            captives.offer_ransom(
                change.play, captive, coins, Side.OWNER if holds else Side.OPPONENT
            )
        else:
            change.allow(owns and holds, NotYourWarband(band.name, band.owner))
            captives.ransom(change.play, captive, coins)
    return change.outcome


async def rarity(
    call: Call, warband: str, item: str | None, dice: str | None, rolled: str | None
) -> Outcome:
    async with changing(call, rolled=rolled) as change:
        band, script = change.find_warband(warband), change.play.script
        change.require_owner(band.id)
        roll = notation.roll(dice or RARITY_DICE, lambda sides: script.roll("rarity", sides))
        if len(roll.results) != 1 or not isinstance(total := roll.results[0], Total):
            raise RarityNeedsOneTotal
        wanted = typed.name(item) if item else roll.label
        treasury.note_rarity(change.play, band.id, wanted, roll.expression, total.value)
    return change.outcome


def _kind_and_quality(book: Rulebook, kind: str | None, quality: str | None) -> tuple[str, str]:
    """The rulebook's first, unless another was typed."""
    kind, quality = Term.KIND.read(book, kind), Term.QUALITY.read(book, quality)
    rule = book.morale or STANDARD_RULE
    return kind or rule.default_kind, quality or rule.default_quality


def _troop(name: str, kind: str, size: int, quality: str) -> Troop:
    return Troop(name, kind, within("size", size, limits.TROOP_SIZE[1:]), quality)


_ALL = Glossary.load("all_notes", str)


async def read(call: Call, who: str) -> tuple[Campaign, Soldier]:
    async with viewing(call) as view:
        found = view.find(who, lookup.SOLDIER)
        return view.campaign, view.warband(found.warband).soldier(found.member)


async def write(call: Call, who: str, add: str | None, remove: str | None) -> Outcome:
    async with changing(call) as change:
        found, play = change.find(who, lookup.SOLDIER), change.play
        change.require_owner(found.warband)
        if remove is not None:
            soldier = play.soldier(found)
            every = remove in _ALL and remove not in soldier.notes and soldier.notes
            corrections.remove_note(play, found, every or (corrections.find_note(soldier, remove),))
        if add is not None:
            corrections.add_note(play, found, add)
    return change.outcome
