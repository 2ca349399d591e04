"""`/battle report`: a form, then a preview of what was typed, then the entry in the journal."""

from dataclasses import replace

from discord.ext import commands

from bot.cogs.reports import cards, entering
from bot.cogs.reports.entering import CheckedReport, ReportDraft
from bot.core import drafts, sides
from bot.core.call import Call
from bot.core.change import changing
from bot.core.previews import Preview, Unconfirmed
from bot.core.view import private_text, viewing
from bot.core.workers import Cost
from bot.text.card import Reply, preview_cards
from bot.ui.handlers import pressed, slash
from bot.ui.options import WarbandName, WarbandNames
from rules.campaign import Campaign
from rules.errors import BadLine, Refusal
from rules.league.rounds import Pairing
from rules.play import league
from rules.requests import ReportRequest


class ReportCommands(commands.Cog):
    """The mixin that adds `report` to `/battle`, with a report's form and buttons."""

    @slash()
    async def report(
        self,
        call: Call,
        warband: WarbandName,
        against: WarbandNames | None = None,
        allies: WarbandNames | None = None,
    ) -> Reply:
        async with viewing(call) as view:
            band = view.find_warband(warband)
            if against or allies:
                teams = sides.teams(view, band, against, allies)
            elif band.battle and band.battle.declared:
                teams = tuple(sorted(band.battle.teams, key=lambda team: band.id not in team))
            else:
                teams = sides.with_paired_opponent(view, band, owed_only=False)
            empty = entering.new_draft(view, teams)
        draft = await drafts.keep(call, empty.campaign, empty)
        return cards.form(await private_text(call), draft)

    @pressed("pairing-report", spend=False)
    async def report_pairing(self, call: Call, campaign: int, first: int, second: int) -> Reply:
        """Opens the form for a league's pairing, if its game is still to be played."""
        async with viewing(call, campaign) as view:
            league.check_owed(view.campaign, Pairing(first, second))
            empty = entering.new_draft(view, sides.pairing(view, (first, second)))
        draft = await drafts.keep(call, empty.campaign, empty)
        return cards.form(call.private(view.campaign), draft)

    @pressed("report", cost=Cost.GROWS)
    async def preview(self, call: Call, draft: int, text: str) -> Reply:
        """Previews a submitted form. A refused text is kept, so that it can be corrected."""
        try:
            filled = replace(await drafts.peek(call, draft, ReportDraft), text=text)
            async with viewing(call, filled.campaign) as view:
                view.include_secrets()
                preview = await entering.preview(view, filled, None)
            kept = await drafts.keep(call, filled.campaign, filled)
        except Refusal as refusal:
            kept = await drafts.amend(call, draft, ReportDraft, lambda old: replace(old, text=text))
            return cards.refused(await private_text(call), refusal, kept, text)
        return _show_preview(call, view.campaign, preview, kept)

    @pressed("rereport", spend=False)
    async def reopen_form(self, call: Call, draft: int) -> Reply:
        t = await private_text(call)
        return cards.form(t, draft, (await drafts.peek(call, draft, ReportDraft)).text)

    @pressed("reported", cost=Cost.GROWS)
    async def confirm(
        self, call: Call, campaign: int, draft: int, digest: str, answer: str = ""
    ) -> Reply:
        """Enters the report, or previews it again if its effects have changed."""
        try:
            async with changing(call, campaign) as change:
                filled = await drafts.claim(call, change.stored.drafts, draft, ReportDraft)
                preview = await entering.preview(change, filled, digest)
                preview.require_confirmed()
                report = preview.content.report
                duplicate = None if answer == cards.ANOTHER else preview.content.duplicate
                bands = sides.bands(change, report.teams)
                own = next((band for band in bands if band.obeys(call.player)), bands[0])
                entering.enter(change, ReportRequest(own.who(), report), duplicate)
        except Unconfirmed:
            return _show_preview(call, change.campaign, preview, draft)
        except BadLine as refusal:
            text = (await drafts.peek(call, draft, ReportDraft)).text
            return cards.refused(await private_text(call), refusal, draft, text)
        return change.outcome


def _show_preview(
    call: Call, campaign: Campaign, preview: Preview[CheckedReport], draft: int
) -> Reply:
    t, checked = call.private(campaign), preview.content
    button = cards.ConfirmRoute(campaign.id, draft, preview.digest)
    if duplicate := checked.duplicate:
        on_record = duplicate.game, duplicate.fallen
        shown = cards.duplicate(
            t, campaign, button, checked.report, on_record, duplicate.new, checked.waits_for
        )
    else:
        shown = cards.preview(t, button, checked.report, checked.waits_for)
    return preview_cards(t, *shown, stale=preview.stale)
