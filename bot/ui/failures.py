"""Logging a failure, and telling the player truthfully whether anything was saved."""

import logging
import secrets

from bot.core.call import Call, Saved
from bot.store.faults import (
    CommitUnconfirmed,
    DatabaseBusy,
    DatabaseFull,
    DatabaseUnavailable,
    WriteConflict,
)
from bot.text.card import Card, Tone
from rules.campaign import Campaign

log = logging.getLogger(__name__)

_MESSAGES = {
    DatabaseUnavailable: "error-database-unavailable",
    DatabaseBusy: "error-database-busy",
    WriteConflict: "error-database-busy",
    DatabaseFull: "error-database-full",
    CommitUnconfirmed: "error-commit-unconfirmed",
}


def database_card(call: Call, saved: Saved, fault: DatabaseUnavailable) -> Card:
    log.warning("Interaction %s met %r", call.interaction_id, fault)
    t = call.private(Campaign())
    if saved is not Saved.EVERYTHING:
        saved = Saved.PERHAPS if isinstance(fault, CommitUnconfirmed) else Saved.NOTHING
    return Card(t("failure"), [t(_MESSAGES[type(fault)]), t.label(saved)], Tone.BAD, private=True)


def bug_card(call: Call, saved: Saved) -> Card:
    """Log the exception in hand, under a reference that the player can pass on."""
    reference, t = secrets.token_hex(4), call.private(Campaign())
    log.exception("Reference %s: interaction %s failed", reference, call.interaction_id)
    lines = [t.label(saved), t("failure-reference", reference=reference)]
    return Card(t("failure"), lines, Tone.BAD, private=True)
