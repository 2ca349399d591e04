"""Writing a roster as CSV that spreadsheets open safely and that imports back unchanged."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress

from bot.files.spreadsheet import Row, as_csv
from bot.vocabulary import words
from rules.errors import Refusal
from rules.settings import HeroBonus
from rules.skirmish.profile import Stat
from rules.skirmish.soldier import Soldier
from rules.skirmish.wounds import Wound
from rules.troops.troop import Troop

SOLDIER_HEADER = ("name", "role", *Stat, "xp", "gear", "skills", "injuries", "status", "misses")
TROOP_HEADER = ("name", "kind", "quality", "size", "morale")


def sheets(
    soldiers: Sequence[Soldier], troops: Sequence[Troop], hero_bonus: HeroBonus
) -> dict[str, bytes]:
    """Each file's content by its name. An empty warband gets a header to fill in."""
    files = {}
    if soldiers or not troops:
        files["soldiers.csv"] = as_csv(SOLDIER_HEADER, map(_soldier_row, soldiers))
    if troops:
        rows = ((t.name, t.kind, t.quality, t.size, t.morale(hero_bonus)) for t in troops)
        files["troops.csv"] = as_csv(TROOP_HEADER, rows)
    return files


def _soldier_row(soldier: Soldier) -> Row:
    return (
        soldier.name,
        soldier.role,
        *(soldier.profile[stat] for stat in Stat),
        soldier.xp,
        "|".join(map(_gear, soldier.gear)),
        "|".join(soldier.skills),
        "|".join(map(_wound, soldier.wounds)),
        soldier.status,
        soldier.misses,
    )


def _gear(item: str) -> str:
    return item if _reads_back(item, words.gear, (item,)) else words.quoted(item)


def _wound(wound: Wound) -> str:
    if not (wound.detail or wound.turns):
        return wound.injury
    plain = f"{wound.injury}:{wound.detail or wound.turns}"
    if _reads_back(plain, words.wound, wound):
        return plain
    return f"{wound.injury}:{words.quoted(wound.detail)}"


def _reads_back(text: str, read: Callable[[str], object], value: object) -> bool:
    """Also among other items, which an open quote or bracket would reach into."""
    with suppress(Refusal):
        return not re.search(r'[,;|"]|\([^)]*$', text) and read(text) == value
    return False
