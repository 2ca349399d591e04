"""Changing a campaign's rulebook: always by way of a preview."""

from contextlib import suppress
from dataclasses import dataclass, replace

from bot.services import drafts
from bot.services.call import Call
from bot.services.change import changing
from bot.services.previews import Preview, Unconfirmed, digest
from bot.services.view import viewing
from rules.book import Rulebook, read
from rules.campaign import Campaign
from rules.journal import Outcome
from rules.play import rule_changes
from rules.play.rule_changes import Reassigned


@dataclass(frozen=True, slots=True)
class Proposal:
    """A rulebook's text, as it waits behind a preview or a list of its faults."""

    text: str
    doubtful: bool = False
    """The file's encoding was guessed."""


@dataclass(frozen=True, slots=True)
class Adoption:
    old: Rulebook
    new: Rulebook
    reassigned: list[Reassigned]
    doubtful: bool


async def campaign_for_gm(call: Call, campaign_id: int | None = None) -> Campaign:
    async with viewing(call, campaign_id or None) as view:
        view.require_gm()
    return view.campaign


async def campaign_shown(call: Call, campaign_id: int) -> Campaign:
    async with viewing(call, campaign_id or None) as view:
        return view.campaign


async def propose(call: Call, campaign_id: int, proposal: Proposal) -> Preview[Adoption]:
    preview, _ = await _adopt(call, campaign_id, proposal)
    return replace(preview, draft=await drafts.keep(call, campaign_id, proposal))


async def keep(call: Call, campaign_id: int, text: str) -> int:
    return await drafts.keep(call, campaign_id, Proposal(text))


async def kept(call: Call, draft: int) -> str:
    return (await drafts.peek(call, draft, Proposal)).text


async def confirm(
    call: Call, campaign_id: int, draft: int, confirmed: str
) -> tuple[Preview[Adoption], Outcome | None]:
    """There is no outcome if the preview was stale."""
    await campaign_for_gm(call, campaign_id)
    proposal = await drafts.peek(call, draft, Proposal)
    return await _adopt(call, campaign_id, proposal, draft, confirmed)


async def _adopt(
    call: Call, campaign_id: int, proposal: Proposal, draft: int = 0, confirmed: str | None = None
) -> tuple[Preview[Adoption], Outcome | None]:
    book = read(proposal.text)
    with suppress(Unconfirmed):
        async with changing(call, campaign_id or None) as change:
            change.require_gm()
            if draft:
                await drafts.claim(call, change.stored.drafts, draft, Proposal)
            old, revision = change.campaign.rulebook, change.campaign.revision
            reassigned = rule_changes.adopt(change.play, proposal.text)
            change.rehearse()
            adoption = Adoption(old, book, reassigned, proposal.doubtful)
            preview = Preview(adoption, digest(revision, reassigned), confirmed, draft)
            preview.require_confirmed()
        return preview, change.outcome
    return preview, None
