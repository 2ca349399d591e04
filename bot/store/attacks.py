"""Finding an earlier `/attack` in the journal."""

from collections.abc import Collection

from sqlalchemy import Select, bindparam, select

from bot.store import codec
from bot.store.schema import entry, mention
from bot.store.transactions import Transaction
from rules.facts import Fact, Who
from rules.play.aftermath import BattleEnded
from rules.play.casualties import Attacked
from rules.skirmish.weapons import Weapon

MOST_SEARCHED = 50
"""Attacks between the same two soldiers."""


def _entries(kind: type[Fact], *roles: str) -> Select[int, str]:
    """Select the entries that stand, have such a fact and mention each role. Newest first."""
    query = select(entry.c.number, entry.c.document).where(
        entry.c.campaign_id == bindparam("of"),
        entry.c.undone_by.is_(None),
        entry.c.document.contains(f'{{"{kind.__name__}":'),
    )
    for role in roles:
        mentions = select(mention.c.entry).where(
            mention.c.campaign_id == bindparam("of"),
            mention.c.warband_id == bindparam(f"{role}_warband"),
            mention.c.entry > bindparam("since"),
            mention.c.members.contains(bindparam(f"{role}_member")),
        )
        query = query.where(entry.c.number.in_(mentions))
    return query.order_by(entry.c.number.desc())


# Built once: composing a statement costs more than SQLite takes to run it.
_ATTACKS = (
    _entries(Attacked, "by", "target")
    .where(entry.c.player_id.in_(bindparam("authors", expanding=True)))
    .limit(MOST_SEARCHED)
)
_BATTLE_END = _entries(BattleEnded, "target").limit(1)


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
    values = {
        "of": campaign_id,
        "since": since,
        "authors": list(authors),
        "by_warband": by.warband,
        "by_member": f"[{by.member}]",
        "target_warband": target.warband,
        "target_member": f"[{target.member}]",
    }
    for number, document in (await connection.execute(_ATTACKS, values)).all():
        fact = next(each for each in codec.load_entry(document).facts if isinstance(each, Attacked))
        if fact.who.is_same(by) and not fact.attack.ban:
            later = values | {"since": number, "target_member": "[0]"}
            is_over = (await connection.execute(_BATTLE_END, later)).first() is not None
            return None if is_over else fact.attack.weapon
    return None
