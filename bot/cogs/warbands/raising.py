"""`/warband create`, `recruit`, `troop` and `share`."""

from dataclasses import replace

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs.warbands import cards, hiring
from bot.cogs.warbands.hiring import Hire
from bot.core import drafts, founding
from bot.core.call import Call
from bot.core.change import changing
from bot.text.card import Reply
from bot.ui.handlers import pressed, slash
from bot.ui.options import KindName, QualityName, WarbandName, owner_of
from bot.ui.roster_options import OwnGroup, OwnRole
from rules import limits
from rules.decision import Player
from rules.errors import Refusal, within
from rules.play import leaders, muster, troops
from rules.play.troops import NeverTests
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
        role: OwnRole | None = None,
        profile: str | None = None,
        gear: str | None = None,
        cost: int | None = None,
        rolled: str | None = None,
        group: OwnGroup | None = None,
        number: app_commands.Range[int, 1, limits.SOLDIERS] = 1,
    ) -> Reply:
        """Adds a named soldier to a warband, or several as a group."""
        try:
            async with changing(call, rolled=rolled) as change:
                band = change.find_warband(warband)
                hire = Hire(band.id, name, role, profile, gear, cost, group, number, rolled)
                hiring.carry_out(change, hire)
        except hiring.OtherFaction as doubt:
            draft = await drafts.keep(call, change.campaign.id, hire)
            return [
                cards.other_faction(call.private(change.campaign), doubt, change.campaign.id, draft)
            ]
        return change.outcome

    @pressed("hire")
    async def hire_anyway(self, call: Call, campaign: int, draft: int) -> Reply:
        """Recruits a soldier of another faction."""
        rolled = (await drafts.peek(call, draft, Hire)).rolled
        async with changing(call, campaign, rolled=rolled) as change:
            hire = await drafts.claim(call, change.stored.drafts, draft, Hire)
            hiring.carry_out(change, hire, of_any_faction=True)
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
            (leaders.relieve_commander if remove else leaders.name_commander)(
                change.play, band.id, commander
            )
        return change.outcome


def _troop(name: str, kind: str, size: int, quality: str) -> Troop:
    return Troop(name, kind, within("size", size, limits.TROOP_SIZE[1:]), quality)
