"""Changing a campaign's rulebook: always by way of a preview."""

from contextlib import suppress
from dataclasses import dataclass

from bot.services import drafts
from bot.services.call import Call
from bot.services.change import changing
from bot.services.view import viewing
from bot.store import effort
from rules.book import Rulebook, read
from rules.campaign import Campaign
from rules.errors import Refusal
from rules.journal import Outcome
from rules.play import rule_changes
from rules.play.rule_changes import Reassigned


@dataclass(frozen=True, slots=True)
class Proposal:
    """A rulebook's text, as it waits behind a preview or a list of its faults."""

    text: str
    replaces: int


@dataclass(frozen=True, slots=True)
class Preview:
    draft: int
    book: Rulebook
    reassigned: list[Reassigned]


class RulebookPreviewOutdated(Refusal):
    pass


class _Rehearsed(Exception):
    """Leaves the transaction, which has by then shown what the change would do."""


async def campaign_for_gm(call: Call, campaign_id: int | None = None) -> Campaign:
    async with viewing(call, campaign_id or None) as view:
        view.require_gm()
    return view.campaign


async def campaign_shown(call: Call, campaign_id: int) -> Campaign:
    async with viewing(call, campaign_id or None) as view:
        return view.campaign


async def propose(call: Call, campaign: Campaign, text: str) -> Preview:
    effort.heavy()
    book = read(text)
    with suppress(_Rehearsed):
        async with changing(call, campaign.id or None) as change:
            reassigned = rule_changes.adopt(change.play, text)
            change.rehearse()
            raise _Rehearsed
    return Preview(await keep(call, campaign, text), book, reassigned)


async def keep(call: Call, campaign: Campaign, text: str) -> int:
    return await drafts.keep(call, campaign.id, Proposal(text, campaign.revision))


async def kept(call: Call, draft: int) -> str:
    return (await drafts.peek(call, draft, Proposal)).text


async def adopt(call: Call, campaign_id: int, draft: int) -> tuple[Outcome, Rulebook]:
    """Also returns the rulebook that it has replaced."""
    async with changing(call, campaign_id or None) as change:
        change.require_gm()
        proposal = await drafts.claim(call, change.stored.drafts, draft, Proposal)
        if proposal.replaces != change.campaign.revision:
            raise RulebookPreviewOutdated
        earlier = change.campaign.rulebook
        rule_changes.adopt(change.play, proposal.text)
    return change.outcome, earlier
