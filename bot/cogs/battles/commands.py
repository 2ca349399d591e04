"""`/battle`: starting, joining and ending battles, and naming their results."""

from contextlib import suppress

from discord.ext import commands

from bot.cogs.battles import fighting, results
from bot.cogs.board.commands import BoardCommands
from bot.cogs.reports.commands import ReportCommands
from bot.core import sides
from bot.core.battles import BattleOver, WhichBattle, battle_meant, check_battle
from bot.core.call import Call
from bot.core.change import changing
from bot.core.previews import Preview, Unconfirmed
from bot.core.view import viewing
from bot.core.workers import Cost
from bot.text import previews
from bot.text.book_words import Term
from bot.text.card import Reply, preview_cards
from bot.ui.handlers import pressed, slash
from bot.ui.options import WarbandName, WarbandNames, WinnerName
from bot.ui.roster_options import HoldingName
from rules import typed
from rules.checks.by_post import ByHandByPost, is_on_trust
from rules.decision import CANCEL
from rules.errors import Refusal
from rules.league.rounds import Pairing
from rules.play import deployment, disputes, league, turns
from rules.play.results import UNSAID, StatedResult
from rules.script import KEEP
from rules.teams import Teams


class CancelledHasNoResult(Refusal):
    pass


class NoGameYet(Refusal):
    warband: str


class BattleSubcommands(commands.Cog):
    """The first subcommands of `/battle`. They are a mixin, since those of mixins come first."""

    @slash()
    async def start(
        self,
        call: Call,
        warband: WarbandName,
        against: WarbandNames | None = None,
        allies: WarbandNames | None = None,
        by_post: bool = False,
        rolled: str | None = None,
        stake: HoldingName | None = None,
    ) -> Reply:
        try:
            async with changing(call, rolled=rolled) as change:
                own = change.find_warband(warband)
                change.require_owner(own.id)
                teams = sides.teams(change, own, against, allies)
                if not against and not allies:
                    teams = sides.with_paired_opponent(change, own, owed_only=True)
                if by_post and rolled:  # Now, and not when the other side accepts.
                    change.allow(is_on_trust(change.campaign), ByHandByPost(own.name))
                holding = Term.HOLDING.read(change.campaign.rulebook, stake) or ""
                fighting.start(change, teams, by_post=by_post, stake=holding)
        except (fighting.UnderWay, fighting.Joinable) as other_battle:
            return _ask_about(call, other_battle)
        return change.outcome

    @slash()
    async def join(
        self,
        call: Call,
        warband: WarbandName,
        against: WarbandNames | None = None,
        allies: WarbandNames | None = None,
        rolled: str | None = None,
    ) -> Reply:
        """Adds a warband to a battle. With no `allies`, it fights for itself."""
        async with changing(call, rolled=rolled) as change:
            band = change.find_warband(warband)
            change.require_owner(band.id)
            teams = sides.teams(change, band, against, allies)
            hosts = sides.bands(change, teams)[1:] or [battle_meant(change, but=band)]
            if any(host.fighting.id != hosts[0].fighting.id for host in hosts):
                raise WhichBattle(tuple(host.name for host in hosts))
            fighting.join(change, band, hosts[0], allied=bool(allies))
        return change.outcome

    @slash(cost=Cost.GROWS)
    async def end(
        self,
        call: Call,
        warband: WarbandName | None = None,
        winner: WinnerName | None = None,
        scenario: str | None = None,
        cancel: bool = False,
        rolled: str | None = None,
    ) -> Reply:
        """Ends or cancels a battle, or names the winner of one that has just ended."""
        if cancel and (winner or scenario):
            raise CancelledHasNoResult
        async with changing(call, rolled=rolled) as change:
            verdict = sides.verdict(change, winner)
            scenario = typed.name(scenario) if scenario else ""
            band = change.find_warband(warband) if warband else fighting.battle_won(change, verdict)
            if verdict != UNSAID and (game := fighting.just_ended(change, band)):
                results.name_result(change, game, verdict, scenario or None)
            elif cancel:
                fighting.cancel(change, band)
            else:
                sides.end_battle(change, band, verdict, scenario)
        return change.outcome

    @slash()
    async def amend(
        self,
        call: Call,
        warband: WarbandName,
        winner: WinnerName,
        entry: int | None = None,
        scenario: str | None = None,
    ) -> Reply:
        async with changing(call) as change:
            change.require_gm()
            band = change.find_warband(warband)
            played = list(change.campaign.games_of(band.id))
            if not played:
                raise NoGameYet(band.name)
            if entry is None:
                game = played[0]
            else:
                game = await results.game_at(change, band, played, entry)
            verdict = sides.verdict(change, winner)
            disputes.amend(change.play, game, verdict, scenario and typed.name(scenario))
        return change.outcome


class BattleCommands(
    ReportCommands, BoardCommands, BattleSubcommands, commands.GroupCog, name="battle"
):
    """The group `/battle` and its buttons. Discord lists the last mixin's subcommands first."""

    @pressed("pairing-start", spend=False, cost=Cost.GROWS)
    async def start_pairing(self, call: Call, campaign: int, first: int, second: int) -> Reply:
        """Starts the game of a league's pairing, if it is still to be played."""
        async with viewing(call, campaign) as view:
            league.check_owed(view.campaign, Pairing(first, second))
        try:
            async with changing(call, campaign) as change:
                fighting.start(change, sides.pairing(change, (first, second)))
        except (fighting.UnderWay, fighting.Joinable) as other_battle:
            return _ask_about(call, other_battle)
        return change.outcome

    @pressed("start")
    async def start_after(
        self, call: Call, campaign: int, lineup: str, digest: str, choice: str = ""
    ) -> Reply:
        return await _start_after(call, campaign, lineup, digest, choice, by_post=False)

    @pressed("start-post")
    async def start_by_post_after(
        self, call: Call, campaign: int, lineup: str, digest: str, choice: str
    ) -> Reply:
        return await _start_after(call, campaign, lineup, digest, choice, by_post=True)

    @pressed("post", spend=False)
    async def play_by_post(self, call: Call, campaign: int, warband: int, battle: int) -> Reply:
        async with changing(call, campaign) as change:
            check_battle(change.warband(warband), battle)
            change.require_side(warband)
            turns.begin(change.play, warband)
        return change.outcome

    @pressed("join")
    async def join_this(
        self,
        call: Call,
        campaign: int,
        warband: int,
        host: int,
        battle: int,
        allied: int,
        digest: str = "",
    ) -> Reply:
        """Joins the battle, or offers it again if its sides or their players have changed."""
        with suppress(Unconfirmed):
            async with changing(call, campaign) as change:
                change.require_owner(warband)
                band, other = change.warband(warband), change.warband(host)
                check_battle(other, battle)
                deployment.check_may_join(change.campaign, band, other)
                offer = fighting.Joinable(change.campaign, band, other, allied=bool(allied))
                preview = offer.preview(digest)
                preview.require_confirmed()
                fighting.join(change, band, other, allied=offer.allied)
            return change.outcome
        return _offer_to_join(call, preview)

    @pressed("end", cost=Cost.GROWS)
    async def end_this(
        self, call: Call, campaign: int, warband: int, battle: int, choice: str
    ) -> Reply:
        async with changing(call, campaign) as change:
            band = change.warband(warband)
            check_battle(band, battle)
            if choice == CANCEL:
                fighting.cancel(change, band)
            else:
                sides.end_battle(change, band)
        return change.outcome

    @pressed("result")
    async def name_result(
        self, call: Call, campaign: int, warband: int, entry: int, answer: str
    ) -> Reply:
        async with changing(call, campaign) as change:
            game = results.game_of_button(change, warband, entry)
            results.name_result(change, game, StatedResult.of_answer(answer, game.teams))
        return change.outcome

    @pressed("dispute")
    async def dispute(self, call: Call, campaign: int, warband: int, entry: int) -> Reply:
        async with changing(call, campaign) as change:
            game = results.game_of_button(change, warband, entry)
            disputes.dispute(change.play, game, results.require_player(change, game).who())
        return change.outcome


async def _start_after(
    call: Call, campaign: int, lineup: str, digest: str, choice: str, *, by_post: bool
) -> Reply:
    """Starts a battle once the caller has chosen to end or keep those that were under way."""
    teams = _read_lineup(lineup)
    with suppress(Unconfirmed):
        async with changing(call, campaign) as change:
            bands = sides.bands(change, teams)
            change.require_owner(bands[0].id)
            deployment.check_may_start(bands)
            if not any(band.battle for band in bands):
                raise BattleOver
            preview = fighting.UnderWay(change.campaign, teams, by_post).preview(digest)
            preview.require_confirmed()
            fighting.start_after(change, teams, carry_on=choice == KEEP, by_post=by_post)
        return change.outcome
    return _offer_to_carry_on(call, preview)


def _ask_about(call: Call, other: fighting.UnderWay | fighting.Joinable) -> Reply:
    """Asks the caller what to do about a battle that is in the way of a new one."""
    if isinstance(other, fighting.UnderWay):
        return _offer_to_carry_on(call, other.preview(None))
    return _offer_to_join(call, other.preview(None))


def _offer_to_carry_on(call: Call, preview: Preview[fighting.UnderWay]) -> Reply:
    offer = preview.content
    t = call.private(offer.campaign)
    card = previews.under_way(t, offer.campaign, offer.teams, preview.digest, by_post=offer.by_post)
    return preview_cards(t, card, stale=preview.stale)


def _offer_to_join(call: Call, preview: Preview[fighting.Joinable]) -> Reply:
    offer = preview.content
    t = call.private(offer.campaign)
    card = previews.joinable(
        t, offer.campaign, offer.band, offer.host, preview.digest, allied=offer.allied
    )
    return preview_cards(t, card, stale=preview.stale)


def _read_lineup(lineup: str) -> Teams:
    """Reads `1+2,3`. On a button of format 2, a dot and a battle's id follow each warband's."""
    teams = (team.split("+") for team in lineup.split(","))
    return tuple(tuple(int(side.partition(".")[0]) for side in team) for team in teams)
