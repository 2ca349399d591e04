"""One whole warband as a JSON file."""

import re
from collections.abc import Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any

from pydantic_core import from_json, to_json

from bot.files import coherence, envelope, gzip_parts, older, strict
from bot.files.encoding import looks_like_json
from bot.files.envelope import Envelope, FileKind
from bot.files.strict import at
from bot.store import codec
from rules import limits
from rules.battle import Battle, Casualty
from rules.board import Piece
from rules.book import STANDARD, Rulebook
from rules.checks.attackers import HIDDEN_CHOICE
from rules.decision import Decision
from rules.facts import Who
from rules.play.muster import TooManyWarbands
from rules.play.transfer import Transfer
from rules.skirmish.links import Link
from rules.skirmish.soldier import Soldier
from rules.troops.troop import Troop
from rules.warband import Warband

# The fields that hold the id of one of the warband's own members, or a list of such ids.
MEMBER_IDS: dict[type, tuple[str, ...]] = {
    Soldier: ("id",),
    Troop: ("id",),
    Battle: (
        "fielded",
        "recovering",
        "captive",
        "fallen",
        "deserted",
        "takedowns",
        "broken_shields",
    ),
    Piece: ("id",),
    Casualty: ("soldier",),
    Decision: ("soldier", "earners"),
}


def renumbered(band: Warband) -> Warband:
    """Renumbers the warband's ids in their order. An import goes by names, and not by ids."""
    ids = {old: new for new, old in enumerate(sorted(m.id for m in band.members), start=1)}
    if band.last_member == len(ids):
        return band
    numbered: Warband = _with_ids(band, band.id, ids)
    return replace(numbered, last_member=len(ids))


def _with_ids(value: Any, warband_id: int, ids: Mapping[int, int]) -> Any:
    """Replaces the ids in a value. A member who is gone drops out of lists, and is 0 elsewhere."""
    if isinstance(value, Who | Link):
        is_own = value.warband == warband_id
        return replace(value, member=ids.get(value.member, 0)) if is_own else value
    if isinstance(value, tuple):
        return tuple(_with_ids(each, warband_id, ids) for each in value)
    if not is_dataclass(value) or isinstance(value, type):
        return value
    new = {f.name: _with_ids(getattr(value, f.name), warband_id, ids) for f in fields(value)}
    for name in MEMBER_IDS.get(type(value), ()):
        old = new[name]
        if isinstance(old, tuple):
            new[name] = tuple(ids[each] for each in old if each in ids)
        elif old is not None:
            new[name] = ids.get(old, 0)
    return replace(value, **new)


MAX_UNPACKED = 10 * 2**20

_CODE_BLOCK = re.compile(rb"```\w*+(.*)```", re.DOTALL)


def write(transfer: Transfer) -> bytes:
    band = renumbered(transfer.warband)
    band = replace(band, decisions=tuple(map(_answerable, band.decisions)))
    fields = {
        name: envelope.array(map(to_json, value)) if isinstance(value, list) else to_json(value)
        for name, value in from_json(codec.dump(band)).items()
    }
    others = envelope.array(map(codec.dump, transfer.others))
    return envelope.write(FileKind.WARBAND, {"warband": envelope.mapping(fields), "others": others})


def read(data: bytes, book: Rulebook) -> Transfer | None:
    """Reads a warband's file. Returns None if it is not JSON at all, and so may be a roster."""
    data = gzip_parts.unwrap([data], MAX_UNPACKED)
    if fenced := _CODE_BLOCK.fullmatch(data.strip()):
        data = fenced[1]
    if not looks_like_json(data):
        return None
    file, others = Envelope(data, FileKind.WARBAND, "warband", "others"), list[Who]()
    record = file.record("warband")
    if file.format < envelope.FORMAT:
        record = older.warband(record)
    with at("warband"):
        band = strict.load(Warband, record)
        coherence.check(band, standard=book is STANDARD)
    for place, record in file.records("others"):
        with at(place):
            if len(others) == limits.WARBANDS:
                raise TooManyWarbands(limits.WARBANDS)
            others.append(strict.load(Who, record))
    return Transfer(band, tuple(others))


def _answerable(decision: Decision) -> Decision:
    """Hands a hidden attacker's question, which the file leaves out, to a GM."""
    is_hidden = decision.question and decision.question.key == HIDDEN_CHOICE
    return replace(decision, question=coherence.FOR_A_GM) if is_hidden else decision
