"""The card that carries a backup, and the question before a backup overwrites a campaign."""

from collections.abc import Mapping

from bot.cogs.backups.writer import Backup, Overwrite
from bot.files import gzip_parts
from bot.locales.text import Text
from bot.text import facts, status
from bot.text.attachments import file_cards
from bot.text.card import Card, Tone, confirmation
from rules.campaign import Campaign
from rules.facts import Fact


def exported(t: Text, campaign: Campaign, made: Backup, files: Mapping[str, bytes]) -> list[Card]:
    lines = [t("backup-contents", warbands=len(campaign.warbands), entries=made.entries)]
    lines.append(t("backup-how"))
    if made.left_out:
        lines.append(t("backup-cut", count=made.left_out))
    if made.undoable < made.changes:
        lines.append(t("backup-undo", count=made.undoable))
    if len(files) > 1:
        lines.append(t("backup-parts", count=len(files)))
    title = t("backup-heading", campaign=status.campaign_name(t, campaign))
    return file_cards(t, title, lines, files, private=True, packed=gzip_parts.any_packed(files))


def overwrite(t: Text, plan: Overwrite, draft: int, digest: str) -> Card:
    campaign = plan.campaign
    lines = [
        t("restore-erases", warbands=len(campaign.warbands), entries=plan.erased),
        t("restore-brings", name=plan.name, warbands=plan.warbands, entries=plan.entries),
        "",
        *([t("restore-server-wide")] if plan.server_wide else []),
        t("restore-effects"),
    ]
    row = confirmation(t, "button-replace", "restore", campaign.id, draft, digest, danger=True)
    title = t("restore-heading", campaign=status.campaign_name(t, campaign))
    return Card(title, lines, Tone.QUESTION, [row], private=True)


def is_legible(fact: Fact) -> bool:
    """Checks that a fact from a file can be shown, by trying to word it."""
    try:
        facts.fact_text(fact, Text())
    except (LookupError, ValueError, TypeError, ArithmeticError):
        return False
    return True
