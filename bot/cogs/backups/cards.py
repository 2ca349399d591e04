"""Backups and chronicles on their way out, and the question before a backup comes in."""

from collections.abc import Mapping, Sequence

from bot.cogs.backups.writer import Backup, Overwrite
from bot.files import gzip_parts
from bot.locales.text import Text
from bot.text import facts, status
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
    return carrying(t, title, lines, files, private=True)


def chronicled(t: Text, campaign: Campaign, files: Mapping[str, bytes]) -> list[Card]:
    lines = [t("chronicle-how")]
    if len(files) > 1:
        lines.append(t("chronicle-parts", count=len(files)))
    title = t("chronicle-heading", campaign=status.campaign_name(t, campaign))
    return carrying(t, title, lines, files, private=False)


def carrying(
    t: Text, title: str, lines: Sequence[str], files: Mapping[str, bytes], *, private: bool
) -> list[Card]:
    """A card for each file, since the upload limit is for a whole message."""
    if any(map(gzip_parts.is_packed, files.values())):
        lines = [*lines, t("parcel-packed")]
    return [
        Card(title, lines, private=private, files={name: data})
        if number == 1
        else Card(
            t("parcel-part", number=number, count=len(files)), private=private, files={name: data}
        )
        for number, (name, data) in enumerate(files.items(), start=1)
    ]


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
    """Try it: a second list of what each card relies on would drift from the cards."""
    try:
        facts.passage(fact, Text())
    except (LookupError, ValueError, TypeError, ArithmeticError):
        return False
    return True
