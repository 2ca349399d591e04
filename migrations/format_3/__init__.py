"""Converts the JSON of formats 1 and 2 to format 3, for migration 0003 and for imported files.

It works on plain JSON values, so that it outlives any change to the rules' classes.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Container, Hashable, Iterable, Iterator
from datetime import datetime
from functools import cached_property, partial
from importlib import import_module
from itertools import chain, combinations, groupby
from math import inf
from operator import itemgetter
from typing import Any, NamedTuple

from migrations.format_3 import facts, members, standard, warbands
from migrations.format_3.lost_gear import LostGear, Member
from migrations.format_3.standard import Json

MALFORMED = (AttributeError, LookupError, TypeError, ValueError)
"""What JSON of another shape than expected raises here."""

_TRACKED = ("name", "record", "battle", "decisions", "soldiers", "troops")
"""The fields of a warband whose earlier versions the conversion needs."""
_OPENINGS = {"BattleOpened", "BattleStarted", "BattleJoined"}
_PLAY = {
    *_OPENINGS,
    *("Attacked", "BattleEnded", "DayBegan", "FallReported", "Fell", "Injured", "MoraleTested"),
    *("Rallied", "RoundBegan", "Routed", "RoutTested"),
}
_BY_ROUT = {"routed": "lost", "enemy_routed": "won"}
_DEFAULT_POINTS = {"win": 3, "draw": 1, "loss": 0}


class NewDocument(NamedTuple):
    kind: str
    body: Json
    patches: dict[int, Json | None]
    """By entry, what leads from the version that it left to the one that it found."""


class _Line(NamedTuple):
    """One warband's line for a game, from this entry on. Entry 0 is before any undo history."""

    entry: int
    warband: int
    name: str
    fields: Json


def lone_warband(band: Json) -> Json:
    """Converts a warband's own file, which brings all its games along."""
    games = list(map(_past_game, band.get("record", ())))
    new = warbands.converted(_with_rout_tests(band, band), band)
    return new | ({"record": games} if games else {})


def entry(stored: Json) -> Json:
    """Converts a journal entry with its facts."""
    return stored | {"facts": [facts.converted(fact) for fact in stored["facts"]]}


def name_linker(present: Iterable[Json]) -> Callable[[Json], object]:
    """Returns a function that links a snapshot's captors and hated enemies, in place.

    Format 1 knew them only by name. This is the step that migration 0002 takes in a database.
    """
    format_2 = import_module("migrations.versions.0002_format_2")
    return partial(format_2._link, names=format_2._names(present), otherwise=None)


def draft(payload: Any) -> Any:
    """Converts what waits behind a button. Only an import's preview holds soldiers or troops."""
    if isinstance(payload, dict) and (whole := payload.get("whole")):
        return payload | {"whole": whole | {"warband": lone_warband(whole["warband"])}}
    if isinstance(payload, dict) and (roster := payload.get("roster")):
        new = [members.soldier(m) if "profile" in m else m for m in roster["members"]]
        return payload | {"roster": roster | {"members": new}}
    return payload


class Upgrade:
    """Converts one campaign. Call the `read` methods for all of it first, then the others."""

    def __init__(self) -> None:
        self._present: dict[int, Json] = {}
        self._patches: defaultdict[int, dict[int, Json | None]] = defaultdict(dict)
        self._settings_changes: list[tuple[int, Json, Json]] = []
        self._battles: list[set[int]] = []
        """The players who acted in each."""
        self._fighting: dict[int, set[int]] = {}
        """By warband, the players of the battle that it is in."""
        self._rolled_in: dict[int, list[set[int]]] = {}
        """By entry, the players of the battles that it belongs to."""
        self._lost_gear = LostGear(self._gear_before)
        self._rulebook_stats: list[set[str]] = []
        """For each of its own rulebooks, the standard's stats that it has."""

    def read_entry(self, stored: Json) -> None:
        """Takes the entries that still stand, oldest first."""
        entry = stored["entry"]
        told = [(kind, fields) for fact in stored["facts"] for kind, fields in fact.items()]
        battles = list(self._rolled_in.get(entry.get("origin", 0), ()))
        for kind, fields in told:
            self._lost_gear.read(entry["number"], kind, fields)
            if kind == "SettingsChanged":
                self._settings_changes.append((entry["number"], fields["before"], fields["after"]))
            if kind in _OPENINGS:
                self._open_battle(fields)
            players = self._fighting.get(fields["who"]["warband"]) if kind in _PLAY else None
            if players is not None and not fields.get("cancelled"):
                battles.append(players)
            if kind == "BattleEnded":
                for side in _sides(fields):
                    self._fighting.pop(side, None)
        if battles:
            self._rolled_in[entry["number"]] = battles
        if entry["player"]["id"] and not entry.get("as_gm"):
            for players in battles:
                players.add(entry["player"]["id"])

    def read_rulebook(self, revision: Json) -> None:
        self._rulebook_stats.append(members.stats_of(revision["text"]))

    def read_warband(self, band: Json) -> None:
        self._present[band["id"]] = _tracked(band)

    def read_patch(self, warband: int, entry: int, patch: Json | None) -> None:
        self._patches[warband][entry] = None if patch is None else _tracked(patch)

    def settings(self, settings: Json) -> Json:
        """`trust` was the default, so it stays only where a GM has chosen it."""
        changes = self._settings_changes
        chosen = any(old.get("consent") != new.get("consent") for _, old, new in changes)
        is_default = settings.get("consent", "trust") == "trust" and not chosen
        return settings | {"consent": "once"} if is_default else settings

    def warband(self, band: Json) -> Json:
        return self._converted(band["id"], band, band, before=inf)

    def patch(self, warband: int, entry: int, patch: Json | None) -> Json | None:
        found = self._histories[warband].found.get(entry)
        return self._converted(warband, patch, found, entry) if patch and found else patch

    def final_table(self, table: Json, settings: Json) -> Json:
        """It keeps who took part and what a game was worth. The figures follow from the games."""
        later = (old for number, old, _ in self._settings_changes if number > table["id"])
        return {
            "id": table["id"],
            "entrants": [{"who": r["who"], "rating": r["rating"]} for r in table["standings"]],
            "points": next(later, settings).get("points", _DEFAULT_POINTS),
        }

    def new_documents(self) -> Iterator[NewDocument]:
        in_time = sorted(self._games.values(), key=lambda lines: _ended(lines[0].fields))
        for ordinal, lines in enumerate(in_time, 1):
            known: dict[int, _Line] = {}
            body, patches = None, dict[int, Json | None]()
            for entry, changed in groupby(sorted(lines, key=itemgetter(0, 1)), itemgetter(0)):
                known |= {line.warband: line for line in changed}
                patches[entry], body = body, _game_record(ordinal, known, entry, self._present)
            patches.pop(0, None)
            assert body is not None
            yield NewDocument("GameRecord", body, patches)
        pairs = {pair for players in self._battles for pair in combinations(sorted(players), 2)}
        if pairs:
            yield NewDocument("Acceptances", {"id": 0, "accepted": sorted(pairs)}, {})

    def _open_battle(self, fact: Json) -> None:
        """A battle that is joined, or carried on, keeps its players."""
        sides = _sides(fact)
        players = set(chain(*(self._fighting.get(side, ()) for side in sides)))
        self._battles.append(players)
        self._fighting |= dict.fromkeys(sides, players)

    def _converted(self, warband: int, part: Json, whole: Json, before: float) -> Json:
        """`part` is a warband, or a patch that leads to one.

        `whole` is that warband, as it was before the entry with the number `before`.
        """

        def soldier(old: Json) -> Json:
            new = members.soldier(old, self._unused_stats)
            return self._lost_gear.completed(warband, new, before)

        part = warbands.converted(_with_rout_tests(part, whole), whole, soldier)
        if "record" not in part:
            return part
        lines = _keyed(warband, _unnumbered(whole["record"]))
        foreign = (line for key, line in lines if not self._is_known(warband, key, line))
        return part | {"record": list(map(_past_game, foreign))}

    @cached_property
    def _unused_stats(self) -> set[str]:
        """The standard's stats that none of its own rulebooks has."""
        books = self._rulebook_stats
        return set(standard.STATS).difference(*books) if books else set()

    def _gear_before(self, member: Member, entry: int) -> list[str]:
        history = self._histories.get(member[0])
        band = history.found.get(entry) if history else None
        soldiers = band.get("soldiers", ()) if band else ()
        return next((each.get("gear", []) for each in soldiers if each.get("id") == member[1]), [])

    def _is_known(self, warband: int, key: Hashable, line: Json) -> bool:
        """A file may have brought back a game of this campaign, but without its entry numbers."""
        return key in self._games or _meeting(warband, line) in self._met

    @cached_property
    def _met(self) -> set[Hashable]:
        return {_meeting(line.warband, line.fields) for line in chain(*self._games.values())}

    @cached_property
    def _histories(self) -> dict[int, "_History"]:
        known = sorted({*self._present, *self._patches})
        return {n: _History(n, self._present.get(n), self._patches.get(n, {})) for n in known}

    @cached_property
    def _games(self) -> dict[Hashable, list[_Line]]:
        """The lines of each game that was played here, whenever one appeared or changed."""
        games = defaultdict[Hashable, list[_Line]](list)
        for warband, history in self._histories.items():
            known: dict[Hashable, Json] = {}
            for entry, name, lines in reversed(history.changes):
                for key, line in _keyed(warband, lines):
                    if known.get(key) != line:
                        known[key] = line
                        games[key].append(_Line(entry, warband, name, line))
        return {key: lines for key, lines in games.items() if self._is_borne_out(lines)}

    def _is_borne_out(self, lines: list[_Line]) -> bool:
        """A line with no entry numbers is a game here, unless its opponent's record lacks it."""
        first = lines[0].fields
        if first.get("encounter") or len({line.warband for line in lines}) > 1:
            return True
        return bool(first.get("opponent")) and first["opponent"] not in self._histories


class _History:
    """One warband's earlier versions, found by stepping back from the present one.

    A step reads only the end of the record that it changes, and the lines with no entry numbers.
    """

    def __init__(self, warband: int, version: Json | None, patches: dict[int, Json | None]) -> None:
        self.found: dict[int, Json | None] = {}
        """By entry, the version that it found. Its record has only the unnumbered lines."""
        self.changes: list[tuple[int, str, list[Json]]] = []
        """Newest first: an entry, the warband's name, and the lines that it may have written."""
        unnumbered = _unnumbered(_record(version))
        for entry in sorted(patches, reverse=True):
            patch = patches[entry]
            try:
                earlier, start = _applied(version, patch), _first_change(patch, _record(version))
                left, found = _record(version)[start:], _record(earlier)[start:]
                _check(warband, earlier, patch or {}, found)
            except MALFORMED:
                break  # An edited backup brought it. No undo can get past it either.
            if version and left:
                numbered = [line for line in left if line.get("encounter")]
                self.changes.append((entry, version["name"], [*unnumbered, *numbered]))
            if _unnumbered([*left, *found]):
                unnumbered = _unnumbered(_record(earlier))
            self.found[entry] = earlier and earlier | {"record": unnumbered}
            version = earlier
        if version:
            self.changes.append((0, version["name"], _record(version)))


def _record(band: Json | None) -> list[Json]:
    return band.get("record", []) if band else []


def _unnumbered(record: list[Json]) -> list[Json]:
    """The lines that are of format 1, or came in a warband's file."""
    return [line for line in record if not line.get("encounter")]


def _first_change(patch: Json | None, record: list[Json]) -> int:
    """The place of the first line of the record that this patch touches."""
    change = [] if patch is None else patch.get("record", {})
    if not isinstance(change, dict):
        return 0
    places = change["splice"][:2] if "splice" in change else map(int, change)
    return max(0, min(places, default=len(record)))


def _tracked(band: Json) -> Json:
    return {name: band[name] for name in _TRACKED if name in band}


def _check(warband: int, version: Json | None, patch: Json, lines: list[Json]) -> None:
    """Raises one of `MALFORMED` unless this version, and these lines of it, can be converted."""
    if version is not None:
        warbands.converted(_with_rout_tests(patch, version), version)
        for _, line in _keyed(warband, lines):
            _ended(line), _participant(_Line(0, warband, version["name"], line))


def _sides(meeting: Json) -> list[int]:
    named = chain(*meeting.get("teams", ()), [meeting["who"], meeting.get("against")])
    return [who["warband"] for who in named if who]


def _applied(have: Any, patch: Any) -> Any:
    """Applies a patch as `bot.store.patches` describes it."""
    if isinstance(patch, dict) and isinstance(have, dict):
        return have | {name: _applied(have.get(name), part) for name, part in patch.items()}
    if isinstance(patch, dict) and isinstance(have, list):
        if "splice" in patch:
            start, stop, items = patch["splice"]
            return [*have[:start], *items, *have[stop:]]
        return [
            _applied(old, patch[str(n)]) if str(n) in patch else old for n, old in enumerate(have)
        ]
    return patch


def _with_rout_tests(part: Json, whole: Json) -> Json:
    """A battle counted the tests that had fallen due. Now it counts those that were taken."""
    battle = whole.get("battle")
    if not battle or part.keys().isdisjoint(("battle", "decisions")):
        return part
    waiting = sum(each["matter"] == "rout" for each in whole.get("decisions", ()))
    taken = battle.get("rout_tests", 0) - waiting
    kept = {name: value for name, value in part.get("battle", {}).items() if name != "rout_tests"}
    counts = {"rout_tests_taken": max(taken, 0), "rout_tests_waived": min(taken, 0)}
    return part | {"battle": kept | counts}


def _ended(line: Json) -> datetime:
    return datetime.fromisoformat(line["ended"])


def _past_game(line: Json) -> Json:
    return {name: value for name, value in line.items() if name != "encounter"}


def _meeting(warband: int, line: Json) -> Hashable:
    """What a line keeps when it travels in a file."""
    return warband, line.get("opponent_name", ""), _ended(line)


def _keyed(warband: int, record: list[Json]) -> Iterator[tuple[Hashable, Json]]:
    """Each line with a key that the other sides' lines for the same game share."""
    seen = Counter[Hashable]()
    for line in record:
        if encounter := line.get("encounter"):
            yield (encounter["ended"], encounter["teams"][0][0]["warband"]), line
        else:
            # With no entries to go by, games that ended in the same instant are matched in order.
            key = _ended(line), frozenset((warband, line.get("opponent")))
            seen[key] += 1
            yield (key, seen[key]), line


def _game_record(
    ordinal: int, lines: dict[int, _Line], entry: int, present: Container[int]
) -> Json:
    """The game as this entry left it."""
    first = next(iter(lines.values()))
    if encounter := first.fields.get("encounter"):
        teams = encounter["teams"]
        number = encounter["ended"] << 30 | teams[0][0]["warband"]
    else:
        names = {line.warband: line.name for line in lines.values()}
        names |= {each.fields["opponent"]: each.fields["opponent_name"] for each in lines.values()}
        teams = [[{"warband": side, "member": 0, "name": names[side]}] for side in sorted(names)]
        number, encounter = ordinal, {}
    participants = {side: _participant(line) for side, line in lines.items()}
    sides = [who["warband"] for who in chain(*teams)]
    latest = [line for line in lines.values() if line.entry == entry]
    for side in sides:
        # A removed warband's line missed later amendments, and a backup may not reach back to it.
        is_behind = side not in lines or (side not in present and lines[side].entry < entry)
        if is_behind and (result := _implied(side, teams, latest)):
            own = participants.get(side) or _participant_like(side, latest[0])
            is_told = _BY_ROUT.get(own["ending"]) == result
            participants[side] = own | {"named": None if is_told else result}
    return {
        "id": number,
        "ended": first.fields["ended"],
        "teams": teams,
        "participants": [participants[side] for side in sides if side in participants],
        "began": encounter.get("began", 0),
        "scenario": first.fields.get("scenario", ""),
        "revision": encounter.get("revision", 0),
    }


def _implied(side: int, teams: list[list[Json]], others: list[_Line]) -> str | None:
    """A warband's result, as far as the lines of the others tell it."""
    allies = next(ids for team in teams if side in (ids := [who["warband"] for who in team]))
    results = [(line.warband in allies, _result(line.fields)) for line in others]
    if (True, "won") in results:
        return "won"
    if (False, "won") in results:
        return "lost"
    if len(teams) == 2 and (False, "drawn") in results:
        return "drawn"
    if len(teams) == 2 and set(results) == {(False, "lost")}:
        return "won"
    return None


def _result(line: Json) -> str | None:
    return line.get("named") or _BY_ROUT.get(line["ending"])


def _participant_like(side: int, other: _Line) -> Json:
    """For a warband whose own line is lost."""
    return {"id": side, "ending": "fought", "played": other.fields.get("played", True)}


def _participant(line: _Line) -> Json:
    fields = line.fields
    return {
        "id": line.warband,
        "ending": fields["ending"],
        "named": fields.get("named"),
        "played": fields.get("played", True),
        "winnings": fields.get("winnings", 0),
        "contenders": (fields.get("encounter") or {}).get("contenders", []),
    }
