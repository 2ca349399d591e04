"""Founding a warband, for `/warband create` and for an import under a new name."""

from bot.core.change import Change
from bot.text.book_words import Term
from rules.book import Rulebook
from rules.decision import Player
from rules.play import corrections, muster
from rules.troops.morale import STANDARD_RULE
from rules.warband import Warband


def raise_warband(
    change: Change,
    name: str,
    owner: Player | None,
    kind: str | None = None,
    quality: str | None = None,
    coins: int | None = None,
) -> Warband:
    """Raises a warband for the caller, or for somebody else if the caller is a GM."""
    if owner and not change.is_me(owner):
        change.require_gm()
    sort = kind_and_quality(change.campaign.rulebook, kind, quality)
    corrections.make_room(change.play)
    return muster.raise_warband(change.play, name, owner or change.call.player, *sort, coins=coins)


def kind_and_quality(book: Rulebook, kind: str | None, quality: str | None) -> tuple[str, str]:
    """Reads a troop's kind and quality, and fills in the rulebook's defaults."""
    kind, quality = Term.KIND.read(book, kind), Term.QUALITY.read(book, quality)
    rule = book.morale or STANDARD_RULE
    return kind or rule.default_kind, quality or rule.default_quality
