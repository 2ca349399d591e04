"""`/warband create`, `recruit`, `troop` and `share`."""

from dataclasses import replace

import discord
from discord.ext import commands

from bot.core import founding
from bot.core.call import Call
from bot.core.change import changing
from bot.text import words
from bot.text.book_words import Term
from bot.text.card import Reply
from bot.ui.handlers import slash
from bot.ui.options import KindName, QualityName, RoleName, WarbandName, owner_of
from rules import limits
from rules.decision import Player
from rules.errors import Refusal, within
from rules.play import muster, troops
from rules.play.troops import NeverTests
from rules.skirmish.profile import Profile
from rules.skirmish.soldier import Soldier
from rules.troops.troop import Troop


class OnlyOwnerShares(Refusal):
    warband: str
    owner: Player


class RaisingCommands(commands.Cog):
    """The part of `/warband` that raises warbands, soldiers and troops."""

    @slash()
    async def create(
        self,
        call: Call,
        name: str,
        kind: KindName | None = None,
        quality: QualityName | None = None,
        size: int | None = None,
        owner: discord.User | None = None,
        hidden: bool = False,
    ) -> Reply:
        """Raises a warband. With a size, it gets one troop of its own name."""
        player = owner_of(owner)
        async with changing(call) as change:
            band = founding.raise_warband(change, name, player, kind, quality)
            if size is not None:
                muster.raise_troop(
                    change.play, band.id, _troop(name, band.kind, size, band.quality)
                )
            if hidden:
                troops.hide(change.play, band.who())
        return change.outcome

    @slash()
    async def recruit(
        self,
        call: Call,
        warband: WarbandName,
        name: str,
        role: RoleName | None = None,
        profile: str | None = None,
        gear: str | None = None,
        cost: int | None = None,
        rolled: str | None = None,
    ) -> Reply:
        """Adds a named soldier to a warband."""
        async with changing(call, rolled=rolled) as change:
            band, book = change.find_warband(warband), change.campaign.rulebook
            change.require_owner(band.id)
            soldier = Soldier(
                name,
                Term.ROLE.read(book, role) or book.default_role.key,
                words.profile(profile, book=book) if profile else Profile.starting(book),
                gear=words.gear(gear or "", book, band.things),
            )
            muster.recruit(change.play, band.id, soldier, cost, assumed=not profile)
        return change.outcome

    @slash()
    async def troop(
        self,
        call: Call,
        warband: WarbandName,
        name: str,
        kind: KindName,
        size: int,
        quality: QualityName | None = None,
        morale: int | None = None,
        hidden: bool = False,
    ) -> Reply:
        """Adds a troop to a warband."""
        async with changing(call) as change:
            band = change.find_warband(warband)
            change.require_owner(band.id)
            kind, quality = founding.kind_and_quality(change.campaign.rulebook, kind, quality)
            troop = replace(_troop(name, kind, size, quality), hidden=hidden)
            if morale is not None:
                if troop.usual_morale(change.campaign.rulebook) is None:
                    raise NeverTests(name)
                troop = replace(troop, own_morale=within("morale", morale, limits.MODIFIER))
            muster.raise_troop(change.play, band.id, troop)
        return change.outcome

    @slash()
    async def share(
        self, call: Call, warband: WarbandName, player: discord.User, remove: bool = False
    ) -> Reply:
        """Lets another player command a warband, or takes that right away."""
        commander = owner_of(player)
        assert commander is not None
        async with changing(call) as change:
            band = change.find_warband(warband)
            # A commander names no others, but may step down.
            entitled = change.is_me(band.owner) or (remove and change.is_me(commander))
            change.allow(entitled, OnlyOwnerShares(band.name, band.owner))
            (muster.relieve_commander if remove else muster.name_commander)(
                change.play, band.id, commander
            )
        return change.outcome


def _troop(name: str, kind: str, size: int, quality: str) -> Troop:
    return Troop(name, kind, within("size", size, limits.TROOP_SIZE[1:]), quality)
