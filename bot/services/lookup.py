"""Finding a warband, troop or soldier by id, by a suggestion's label, or by a typed name."""

import re
from collections.abc import Collection, Iterator, Sequence
from heapq import nsmallest

from rapidfuzz import fuzz, process

from bot.services.call import Call
from bot.store import campaigns
from bot.store.directory import Listing, NameIndex, Sort, listings
from rules import typed
from rules.errors import Refusal
from rules.facts import Who

MOST_SUGGESTIONS = 25
LONGEST_LABEL = 100
MOST_NAMED = 5
NEAR_ENOUGH = 60

WARBAND = (Sort.WARBAND,)
SOLDIER = (Sort.SOLDIER,)
FORCE = (Sort.WARBAND, Sort.TROOP)
ANYONE = tuple(Sort)


class NoWarbands(Refusal):
    name: str


class UnknownName(Refusal):
    name: str
    near: tuple[str, ...]


class AmbiguousName(Refusal):
    name: str
    candidates: tuple[str, ...]


class WrongSort(Refusal):
    name: str
    sort: Sort
    wanted: Sort


def find(indexes: Sequence[NameIndex], text: str, sorts: Sequence[Sort]) -> Who:
    name = typed.clean(text)
    if not indexes:
        raise NoWarbands(name)
    named = list(_by_id(indexes, name)) or list(_by_name(indexes, name))
    fitting = [listing for listing in named if listing.sort in sorts]
    if not fitting:
        if named:
            raise WrongSort(named[0].who.name, Sort(named[0].sort), sorts[-1])
        near = _near(indexes, typed.key(name), sorts, MOST_NAMED)
        raise UnknownName(name, tuple(map(full_name, near)))
    best = [each for each in fitting if each.who.name == name] or fitting
    whole = {each.who.warband for each in best if each.sort == Sort.WARBAND}
    best = [e for e in best if not (e.sort == Sort.TROOP and e.who.warband in whole)]
    if len(best) > 1:
        names = (full_name(each) + "/" * (not each.who.member) for each in best[:MOST_NAMED])
        raise AmbiguousName(name, tuple(names))
    return best[0].who


async def suggest(call: Call, text: str, sorts: Sequence[Sort]) -> dict[str, str]:
    """Labels by id: the living before the dead, and this battle's and my own first."""
    if call.guild_id is None:
        return {}
    async with call.database.reading() as connection:
        indexes = await campaigns.indexes(connection, call.address())
    key = typed.key(text)

    def distance(index: NameIndex) -> tuple[bool, bool]:
        return index.battle_channel != call.place.channel, index.owner_id != call.player.id

    def rank(each: Listing) -> tuple[object, ...]:
        return not each.serving, each.key != key, distance(each.index), not each.key.startswith(key)

    found: list[Listing] = []
    part = key.rpartition("/")[2]
    for index in sorted(indexes, key=distance):
        for each in listings([index], part):
            if each.sort in sorts and key in (each.key if part == key else _full_key(each)):
                found.append(each)
        if len(found) >= 4 * MOST_SUGGESTIONS:
            break
    best = nsmallest(MOST_SUGGESTIONS, found, key=rank) or _near(indexes, key, sorts, MOST_NAMED)
    return {f"id:{each.who.warband}.{each.who.member}": label(each) for each in best}


def label(listing: Listing) -> str:
    name = listing.who.name
    if not listing.who.member:
        return name
    return f"{name} ({listing.warband[: LONGEST_LABEL - len(name) - 3]})"


def full_name(listing: Listing) -> str:
    return f"{listing.warband}/{listing.who.name}" if listing.who.member else listing.who.name


def _full_key(listing: Listing) -> str:
    return typed.key(full_name(listing))


def _by_id(indexes: Sequence[NameIndex], name: str) -> Iterator[Listing]:
    if match := re.fullmatch(typed.ID_FORM, name):
        index = [index for index in indexes if index.id == int(match[1])]
        yield from (e for e in listings(index, f"{match[2]}\t") if e.who.member == int(match[2]))


def _by_name(indexes: Sequence[NameIndex], name: str) -> Iterator[Listing]:
    """`Name`, `Warband/Name` or `Name (Warband)`. A name may itself hold a slash or a bracket."""
    key = typed.key(name[: 3 * LONGEST_LABEL])
    parts = {key, key.removesuffix("/")}
    parts.update(key[cut.end() :] for cut in re.finditer("/", key))
    parts.update(key[: cut.start()] for cut in re.finditer(r"\(", key))
    for part in sorted(parts):
        for each in listings(indexes, f"\t{part}\t"):
            if each.key == part and (part == key or key in _other_keys(each)):
                yield each


def _other_keys(listing: Listing) -> tuple[str, ...]:
    """`Warband/` is the warband itself, should somebody else's soldier bear its name."""
    if not listing.who.member:
        return (f"{listing.key}/",)
    return _full_key(listing), typed.key(label(listing))


def _near(
    indexes: Sequence[NameIndex], key: str, sorts: Collection[Sort], most: int
) -> list[Listing]:
    known = [listing for listing in listings(indexes) if listing.sort in sorts]
    wanted = key.rpartition("/")[2][:LONGEST_LABEL]
    keys = [listing.key for listing in known]
    near = process.extract(wanted, keys, scorer=fuzz.WRatio, limit=most, score_cutoff=NEAR_ENOUGH)
    return [known[index] for _, _, index in near]
