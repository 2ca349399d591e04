"""Finding an earlier `/attack` in the journal."""

from collections.abc import Collection

from sqlalchemy import Select, select

from bot.store import codec
from bot.store.schema import entry, mention
from bot.store.transactions import Transaction
from rules.facts import Fact, Who
from rules.play.aftermath import BattleEnded
from rules.play.casualties import Attacked
from rules.skirmish.weapons import Weapon

MOST_SEARCHED = 50
"""Attacks between the same two soldiers."""


async def last_weapon(
    connection: Transaction,
    campaign_id: int,
    by: Who,
    target: Who,
    *,
    since: int,
    authors: Collection[int],
) -> Weapon | None:
    """The weapon of the last attack that one of `authors` entered after the entry `since`.

    None if there is none, or if the target's warband has ended a battle since.
    """
    query = _entries(campaign_id, Attacked, since, by, target).where(entry.c.player_id.in_(authors))
    for number, document in (await connection.execute(query.limit(MOST_SEARCHED))).all():
        fact = next(each for each in codec.load_entry(document).facts if isinstance(each, Attacked))
        if fact.who.is_same(by) and not fact.attack.ban:
            ends = _entries(campaign_id, BattleEnded, number, Who(target.warband, 0, ""))
            is_over = (await connection.execute(ends.limit(1))).first() is not None
            return None if is_over else fact.attack.weapon
    return None


def _entries(campaign_id: int, kind: type[Fact], since: int, *about: Who) -> Select[int, str]:
    """The entries that still stand, have such a fact and mention all of these. Newest first."""
    query = select(entry.c.number, entry.c.document).where(
        entry.c.campaign_id == campaign_id,
        entry.c.undone_by.is_(None),
        entry.c.document.contains(f'{{"{kind.__name__}":'),
    )
    for who in about:
        mentions = select(mention.c.entry).where(
            mention.c.campaign_id == campaign_id,
            mention.c.warband_id == who.warband,
            mention.c.entry > since,
            mention.c.members.contains(f"[{who.member}]"),
        )
        query = query.where(entry.c.number.in_(mentions))
    return query.order_by(entry.c.number.desc())
