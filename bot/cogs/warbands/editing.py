"""`/warband edit`, `advance`, `remove`, `ransom`, `rarity` and `note`."""

from dataclasses import replace

import discord
from discord.ext import commands

from bot.cogs.warbands import cards, edit_options
from bot.core import lookup
from bot.core.call import Call
from bot.core.change import changing
from bot.core.view import viewing
from bot.text import words
from bot.text.book_words import Term
from bot.text.card import Reply
from bot.text.glossary import Glossary
from bot.ui.handlers import slash
from bot.ui.options import (
    AnyName,
    InjuryName,
    KindName,
    QualityName,
    SoldierName,
    WarbandName,
    owner_of,
)
from bot.ui.roster_options import OwnGroup, OwnRole, SoldierOrGroup
from rules import groups, limits, notation, typed
from rules.checks.permissions import NotYourWarband
from rules.errors import Refusal, within
from rules.notation import Total
from rules.play import captives, corrections, experience, treasury
from rules.script import Side
from rules.skirmish.edit import Edit
from rules.skirmish.soldier import Soldier, Status

_ALL_NOTES = Glossary.load("all_notes", str)


class RarityNeedsOneTotal(Refusal):
    pass


class EditingCommands(commands.Cog):
    """The part of `/warband` that changes a warband or one of its members."""

    @slash()
    async def edit(
        self,
        call: Call,
        who: AnyName,
        name: str | None = None,
        role: OwnRole | None = None,
        profile: str | None = None,
        move: int | None = None,
        xp: str | None = None,
        gear: str | None = None,
        take: str | None = None,
        stow: str | None = None,
        skills: str | None = None,
        injure: str | None = None,
        heal: InjuryName | None = None,
        status: Status | None = None,
        captor: WarbandName | None = None,
        misses: int | None = None,
        standing: bool | None = None,
        kind: KindName | None = None,
        quality: QualityName | None = None,
        size: str | None = None,
        coins: str | None = None,
        stash: str | None = None,
        routed: bool | None = None,
        owner: discord.User | None = None,
        reason: str | None = None,
        group: OwnGroup | None = None,
    ) -> Reply:
        """Corrects a warband, soldier or troop by hand."""
        edit = Edit(
            name=name,
            move=move,
            xp=edit_options.amount("xp", xp),
            status=status,
            captor=captor,
            misses=misses,
            standing=standing,
            group=group and ("" if words.means_none(group) else typed.name(group)),
            kind=kind,
            quality=quality,
            size=edit_options.amount("size", size),
            coins=edit_options.amount("coins", coins),
            routed=routed,
            owner=owner_of(owner),
        )
        options = edit_options.RulebookOptions(
            role, profile, skills, injure, heal, gear, take, stow, stash
        )
        async with changing(call) as change:
            target, book = change.find(who), change.campaign.rulebook
            change.require_owner(target.warband)
            member = change.play[target.warband].member(target.member)
            soldier = member if isinstance(member, Soldier) else Soldier.fresh("", book)
            edit = options.added_to(edit, change.play[target.warband], soldier, book)
            if edit.captor:
                edit = replace(edit, captor=change.find_warband(edit.captor).name)
            kind, quality = Term.KIND.read(book, edit.kind), Term.QUALITY.read(book, edit.quality)
            edit = replace(edit, kind=kind, quality=quality)
            corrections.correct(change.play, target, edit)
            corrections.explain(change.play, target, reason or "")
        return change.outcome

    @slash()
    async def advance(self, call: Call, who: SoldierOrGroup, rolled: str | None = None) -> Reply:
        """Rolls an advance for a soldier."""
        async with changing(call, rolled=rolled) as change:
            soldier = change.find(who, lookup.SOLDIERS)
            change.require_owner(soldier.warband)
            member = change.play.soldier(soldier)
            if soldier.name != member.name and not groups.is_together(
                change.campaign.rulebook, member
            ):
                raise lookup.NamesAGroup(soldier.name, member.name)
            experience.request_advance(change.play, soldier)
        return change.outcome

    @slash()
    async def remove(self, call: Call, who: AnyName) -> Reply:
        """Removes a warband, soldier or troop."""
        async with changing(call) as change:
            target = change.find(who)
            change.require_owner(target.warband)
            corrections.remove(change.play, target)
        return change.outcome

    @slash()
    async def ransom(self, call: Call, who: SoldierName, coins: int) -> Reply:
        """Offers a ransom to the other owner. A GM, or the owner of both sides, settles it."""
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

    @slash()
    async def rarity(
        self,
        call: Call,
        warband: WarbandName,
        item: str | None = None,
        dice: str | None = None,
        rolled: str | None = None,
    ) -> Reply:
        """Rolls for a rare item, and records the total in the journal."""
        async with changing(call, rolled=rolled) as change:
            band, script = change.find_warband(warband), change.play.script
            change.require_owner(band.id)
            roll = notation.roll(
                dice or str(treasury.RARITY_DICE), lambda sides: script.roll("rarity", sides)
            )
            if len(roll.results) != 1 or not isinstance(total := roll.results[0], Total):
                raise RarityNeedsOneTotal
            wanted = typed.name(item) if item else roll.label
            treasury.note_rarity(change.play, band.id, wanted, roll.expression, total.value)
        return change.outcome

    @slash()
    async def note(
        self, call: Call, who: SoldierOrGroup, add: str | None = None, remove: str | None = None
    ) -> Reply:
        """Adds or removes a soldier's note. With neither option, it lists his notes."""
        if add is None and remove is None:
            async with viewing(call) as view:
                found = view.find(who, lookup.SOLDIERS)
                notes = corrections.notes_of(view.warband(found.warband), found)
            return cards.notes(call.private(view.campaign), found, notes)
        async with changing(call) as change:
            found, play = change.find(who, lookup.SOLDIERS), change.play
            change.require_owner(found.warband)
            if remove is not None:
                notes = corrections.notes_of(play[found.warband], found)
                if remove not in _ALL_NOTES or remove in notes or not notes:
                    notes = (corrections.find_note(play[found.warband], found, remove),)
                corrections.remove_note(play, found, notes)
            if add is not None:
                corrections.add_note(play, found, add)
        return change.outcome
