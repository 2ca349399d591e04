"""Finds a warband, troop or soldier by id, by a suggestion's label, or by a typed name."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from heapq import nsmallest
from itertools import groupby, islice
from operator import attrgetter

from rapidfuzz import fuzz, process

from bot.core.call import Call
from bot.store.campaigns import OpenCampaign
from bot.store.directory import (
    Directory,
    Listing,
    NameIndex,
    Sort,
    key_of,
    lines,
    listing,
    listings,
    names_of,
    sign_of_warband,
)
from bot.text.card import MOST_OPTIONS
from rules import typed
from rules.checks.visibility import Visibility
from rules.errors import Refusal
from rules.facts import Who

MOST_CONSIDERED = 500
LONGEST_LABEL = 100
MOST_NAMED = 5
SHORTEST_PART = 3
NEAR_ENOUGH = 60

_WORD = re.compile(r"\w+")

WARBAND = (Sort.WARBAND,)
SOLDIER = (Sort.SOLDIER,)
MEMBER = (Sort.TROOP, Sort.SOLDIER)
FORCE = (Sort.WARBAND, Sort.TROOP)
ANYONE = (Sort.WARBAND, Sort.TROOP, Sort.SOLDIER)
SOLDIERS = (Sort.GROUP, *SOLDIER)
OWNERS = (Sort.WARBAND, *SOLDIERS)
"""Those who can own gear."""
ANY_OR_GROUP = (Sort.GROUP, *ANYONE)


class NoWarbands(Refusal):
    name: str


class UnknownName(Refusal):
    name: str
    near: tuple[str, ...]


class AmbiguousName(Refusal):
    name: str
    candidates: tuple[str, ...]


class NamesAGroup(Refusal):
    name: str
    member: str


class WrongSort(Refusal):
    name: str
    sort: Sort
    wanted: Sort


def find(among: Iterable[NameIndex], text: str, sorts: Sequence[Sort]) -> Who:
    """Finds the one that the text names among these warbands, or raises a refusal.

    If nobody bears just that name, it may be some words of one: `Deckard` for Deckard Cain.
    """
    directory = among if isinstance(among, Directory) else Directory({i.id: i for i in among})
    name = typed.clean(text)
    if not directory.by_id:
        raise NoWarbands(name)
    named = list(_by_id(directory, name)) or list(_by_name(directory, name))
    fitting = [each for each in named or _by_words(directory, name, sorts) if each.sort in sorts]
    if not fitting:
        if named and named[0].sort == Sort.GROUP:
            raise NamesAGroup(named[0].who.name, _first_member(named[0]).who.name)
        if named:
            raise WrongSort(named[0].who.name, Sort(named[0].sort), sorts[-1])
        near = _near(directory, typed.key(name), sorts)
        raise UnknownName(name, tuple(map(full_name, near)))
    best = [each for each in fitting if each.who.name == name] or fitting
    whole = {each.who.warband for each in best if each.sort == Sort.WARBAND}
    best = [e for e in best if not (e.sort == Sort.TROOP and e.who.warband in whole)]
    if not named and (groups := [each for each in best if each.sort == Sort.GROUP]):
        # Its members are mostly numbered after it.
        best = groups + [e for e in best if not e.key.startswith(tuple(g.key for g in groups))]
    if len(best) > 1:
        names = (full_name(each) + "/" * (not each.who.member) for each in best[:MOST_NAMED])
        raise AmbiguousName(name, tuple(names))
    return best[0].who


def names_in(stored: OpenCampaign, viewer: Visibility) -> Directory:
    """Returns the campaign's names without those that are hidden from the viewer."""
    directory, rows = stored.warbands.indexes, stored.warbands.rows
    seen = {n: rows[n]._replace(names=names_of(b)) for n, b in viewer.withheld.items() if n in rows}
    return directory.with_fewer_names(seen) if seen else directory


async def suggest(call: Call, text: str, sorts: Sequence[Sort]) -> dict[str, str]:
    """Returns labels by id: the living first, then this battle's and the caller's own."""
    if call.guild_id is None:
        return {}
    async with call.database.reading() as connection:
        stored = await OpenCampaign.open(connection, call.address(), lock=False)
    viewer = Visibility(stored.campaign, call.player, call.is_gm(stored.campaign))
    directory, key = names_in(stored, viewer), typed.key(text)

    def distance(index: NameIndex) -> tuple[bool, bool]:
        return index.battle_channel != call.place.channel, index.owner_id != call.player.id

    def rank(each: Listing) -> tuple[object, ...]:
        return not each.serving, each.key != key, distance(each.index), not each.key.startswith(key)

    def matching(sought: str) -> Iterator[Listing]:
        indexes = directory.containing(sought)
        if before:  # `Warband/Name`: the slash is the one after the warband's name, or in a name.
            indexes = [each for each in indexes if f"{before}/" in _key_and_slashes(each)]
        found = listings(sorted(indexes, key=distance), sought, sorts)
        return (each for each in found if key in (_full_key(each) if slash else each.key))

    before, slash, part = key.rpartition("/")
    exact = islice(matching(f"\t{part}\t"), MOST_OPTIONS if part else 0)
    found = {each.who: each for each in (*exact, *_enough(matching(part)))}
    best = nsmallest(MOST_OPTIONS, found.values(), key=rank) or _near(directory, key, sorts)
    return {_value(each): label(each) for each in best}


def label(listing: Listing) -> str:
    name = listing.who.name
    if not listing.who.member:
        return name
    return f"{name} ({listing.warband[: LONGEST_LABEL - len(name) - 3]})"


def full_name(listing: Listing) -> str:
    return f"{listing.warband}/{listing.who.name}" if listing.who.member else listing.who.name


def _value(listing: Listing) -> str:
    """Returns what a suggestion sends. A group has no id of its own."""
    who = listing.who
    return label(listing) if listing.sort == Sort.GROUP else f"id:{who.warband}.{who.member}"


def _first_member(group: Listing) -> Listing:
    soldiers = listings([group.index], f"{group.who.member}\t", SOLDIER)
    return next(each for each in soldiers if each.who.member == group.who.member)


def _full_key(listing: Listing) -> str:
    return typed.key(full_name(listing))


def _key_and_slashes(index: NameIndex) -> str:
    """Joins everything that can stand before the last slash in a full key of this warband."""
    own = key_of(index.names[: index.names.find("\n")] if "\n" in index.names else index.names)
    slashed = lines(index, "/", ANYONE)
    return " ".join([f"{own}/", *(f"{own}/{key_of(line)}" for line in slashed)])


def _enough(found: Iterator[Listing]) -> Iterator[Listing]:
    """Yields whole warbands' listings until the living ones fill a list of suggestions."""
    living = 0
    for _, theirs in groupby(islice(found, MOST_CONSIDERED), attrgetter("index.id")):
        for each in theirs:
            living += each.serving
            yield each
        if living >= MOST_OPTIONS:
            return


def _by_id(directory: Directory, name: str) -> Iterator[Listing]:
    match = re.fullmatch(typed.ID_FORM, name)
    if match and (index := directory.by_id.get(int(match[1]))):
        found = listings([index], f"{match[2]}\t", ANYONE)
        yield from (each for each in found if each.who.member == int(match[2]))


def _by_name(directory: Directory, name: str) -> Iterator[Listing]:
    """Matches `Name`, `Warband/Name` or `Name (Warband)`. A name may hold a slash or bracket."""
    key = typed.key(name[: 3 * LONGEST_LABEL])
    # Each part that may be the name, with the start of what would then be its warband's.
    parts = {key[cut.end() :]: key[: cut.start()] for cut in re.finditer("/", key)}
    parts |= {key[: cut.start()]: key[cut.end() : -1] for cut in re.finditer(r"\(", key)}
    parts |= {key: "", key.removesuffix("/"): ""}
    for part, warband in sorted(parts.items()):
        sign = sign_of_warband(warband).removesuffix("\t")
        holders = (i for i in directory.containing(f"\t{part}\t") if i.names.startswith(sign))
        for each in listings(holders, f"\t{part}\t"):
            if each.key == part and (part == key or key in _other_keys(each)):
                yield each


def _by_words(directory: Directory, name: str, sorts: Collection[Sort]) -> list[Listing]:
    """Matches whole words of a name, also as `Warband/Words`. The living go before the dead."""
    warband, _, part = name[: 3 * LONGEST_LABEL].rpartition("/")
    key = typed.key(part)
    if len(key) < SHORTEST_PART or key.isdecimal():
        return []
    found = [
        each
        for each in listings(directory.containing(key), key, sorts)
        if _has_words(each.who.name, part) and (not warband or _has_words(each.warband, warband))
    ]
    return [each for each in found if each.serving] or found


def _has_words(name: str, part: str) -> bool:
    def spaced(text: str) -> str:
        return f" {' '.join(map(typed.key, _WORD.findall(text)))} "

    return spaced(part) in spaced(name)


def _other_keys(listing: Listing) -> tuple[str, ...]:
    """Returns a listing's qualified keys. `Warband/` tells a warband from a namesake soldier."""
    if not listing.who.member:
        return (f"{listing.key}/",)
    return _full_key(listing), typed.key(label(listing))


def _near(directory: Directory, key: str, sorts: Collection[Sort]) -> list[Listing]:
    wanted = key.rpartition("/")[2][:LONGEST_LABEL]
    indexes = directory.resembling(wanted, soldiers=Sort.SOLDIER in sorts)
    known = [(index, line) for index in indexes for line in lines(index, "", sorts)]
    keys = [key_of(line) for _, line in known]
    near = process.extract(
        wanted, keys, scorer=fuzz.WRatio, limit=MOST_NAMED, score_cutoff=NEAR_ENOUGH
    )
    return [listing(*known[place]) for _, _, place in near]
