"""`/battle`."""

from collections.abc import Awaitable

from discord.ext import commands

from bot.cogs.battles import fighting, results
from bot.cogs.board.commands import find, posted
from bot.cogs.reports import cards as report_cards
from bot.cogs.reports.commands import Understood, await_text, confirm, keep_text, kept_text, preview
from bot.core.call import Call
from bot.core.previews import Preview
from bot.core.view import private_text
from bot.core.workers import Cost
from bot.text import previews
from bot.text.board import Spot
from bot.text.card import Reply, previewed
from bot.ui.handlers import pressed, slash
from bot.ui.options import WarbandName, WarbandNames, WinnerName
from rules.decision import CANCEL
from rules.errors import Refusal
from rules.journal import Outcome
from rules.play.reports import BadReportLine
from rules.script import KEEP


async def starting(call: Call, start: Awaitable[Outcome]) -> Reply:
    """A battle that is in the way brings a question, not only a refusal."""
    try:
        return await start
    except fighting.UnderWay as found:
        return [previews.under_way(call.private(found.campaign), found.campaign, found.teams)]
    except fighting.Joinable as found:
        t, campaign_id = call.private(found.campaign), found.campaign.id
        return [previews.joinable(t, campaign_id, found.band, found.host, allied=found.allied)]


class BattleCommands(commands.GroupCog, name="battle"):
    @slash()
    async def start(
        self,
        call: Call,
        warband: WarbandName,
        against: WarbandNames | None = None,
        allies: WarbandNames | None = None,
        rolled: str | None = None,
    ) -> Reply:
        return await starting(call, fighting.start(call, warband, against, allies, rolled))

    @pressed("start")
    async def start_after(self, call: Call, campaign: int, sides: str, choice: str) -> Reply:
        listed = [[side.split(".") for side in team.split("+")] for team in sides.split(",")]
        teams = tuple(tuple(int(warband) for warband, _ in team) for team in listed)
        then = {int(warband): int(battle) for team in listed for warband, battle in team}
        return await fighting.start_after(call, campaign, teams, then, carry_on=choice == KEEP)

    @slash()
    async def join(
        self,
        call: Call,
        warband: WarbandName,
        against: WarbandNames | None = None,
        allies: WarbandNames | None = None,
        rolled: str | None = None,
    ) -> Reply:
        return await fighting.join(call, warband, against, allies, rolled)

    @pressed("join")
    async def join_this(
        self, call: Call, campaign: int, warband: int, host: int, battle: int, allied: int
    ) -> Reply:
        return await fighting.join_this(call, campaign, warband, host, battle, allied=bool(allied))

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
        return await fighting.end(call, warband, winner, scenario, cancel=cancel, rolled=rolled)

    @pressed("result")
    async def name_result(
        self, call: Call, campaign: int, warband: int, game: int, answer: str
    ) -> Reply:
        return await results.name(call, campaign, warband, game, answer)

    @pressed("dispute")
    async def dispute(self, call: Call, campaign: int, warband: int, game: int) -> Reply:
        return await results.dispute(call, campaign, warband, game)

    @slash()
    async def amend(
        self,
        call: Call,
        warband: WarbandName,
        winner: WinnerName,
        entry: int | None = None,
        scenario: str | None = None,
    ) -> Reply:
        return await results.amend(call, warband, winner, entry, scenario)

    @pressed("end", cost=Cost.GROWS)
    async def end_this(
        self, call: Call, campaign: int, warband: int, battle: int, choice: str
    ) -> Reply:
        return await fighting.end_this(call, campaign, warband, battle, cancel=choice == CANCEL)

    @slash()
    async def board(self, call: Call, warband: WarbandName | None = None) -> Reply:
        views, stage = await find(call, warband)
        return posted(call, views, Spot(views.public.id, stage))

    @slash()
    async def report(
        self,
        call: Call,
        warband: WarbandName,
        against: WarbandNames | None = None,
        allies: WarbandNames | None = None,
    ) -> Reply:
        draft = await await_text(call, warband, against, allies)
        return report_cards.form(await private_text(call), draft)

    @pressed("report", cost=Cost.GROWS)
    async def preview_report(self, call: Call, draft: int, text: str) -> Reply:
        try:
            seen = await preview(call, draft, text)
        except Refusal as refusal:
            kept = await keep_text(call, draft, text)
            return report_cards.refused(await private_text(call), refusal, kept, text)
        return _previewed(call, seen)

    @pressed("rereport", spend=False)
    async def report_again(self, call: Call, draft: int) -> Reply:
        return report_cards.form(await private_text(call), draft, await kept_text(call, draft))

    @pressed("reported", cost=Cost.GROWS)
    async def confirm_report(
        self, call: Call, campaign: int, draft: int, digest: str, answer: str = ""
    ) -> Reply:
        another = answer == report_cards.ANOTHER
        try:
            done = await confirm(call, campaign, draft, digest, another=another)
        except BadReportLine as refusal:
            text = await kept_text(call, draft)
            return report_cards.refused(await private_text(call), refusal, draft, text)
        return done if isinstance(done, Outcome) else _previewed(call, done)


def _previewed(call: Call, preview: Preview[Understood]) -> Reply:
    seen = preview.content
    t = call.private(seen.campaign)
    button = report_cards.Pressed(seen.campaign.id, preview.draft, preview.digest)
    if twin := seen.twin:
        cards = report_cards.twin(
            t,
            seen.campaign,
            button,
            seen.report,
            (twin.game, twin.fallen),
            twin.new,
            seen.waits_for,
        )
    else:
        cards = report_cards.preview(t, button, seen.report, seen.waits_for)
    return previewed(t, *cards, stale=preview.stale)
