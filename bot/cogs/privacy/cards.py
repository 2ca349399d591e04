"""`/privacy`."""

from collections.abc import Sequence

from bot.locales.text import Text
from bot.text.card import Card, Tone, confirmation


def nothing_kept(t: Text) -> Card:
    return Card(t("privacy-nothing"), [t("privacy-nothing.why")], private=True)


def kept(
    t: Text,
    member: int,
    digest: str,
    *,
    names: Sequence[str],
    owned: Sequence[str],
    commanded: Sequence[str],
    sheets: int,
    entries: int,
    drafts: int,
) -> Card:
    items = {
        "owned": owned,
        "commanded": commanded,
        "sheets": sheets,
        "entries": entries,
        "drafts": drafts,
    }
    lines = [
        t("privacy-kept.identity", id=str(member), names=names),
        *(t(f"privacy-kept.{item}", what=what) for item, what in items.items() if what),
        "",
        t("privacy-kept.erasing"),
    ]
    row = confirmation(t, "button-erase-me", "forget", digest, danger=True)
    return Card(t("privacy-kept"), lines, Tone.WARNING, [row], private=True)


def erased(t: Text) -> Card:
    return Card(t("privacy-erased"), [t("privacy-erased.beyond")], Tone.GOOD, private=True)
