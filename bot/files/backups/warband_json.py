"""One whole warband as a JSON file."""

import re
from dataclasses import replace

from pydantic_core import from_json, to_json

from bot.files.backups import coherence, envelope, gzip_parts, older, strict
from bot.files.backups.envelope import Envelope, FileKind
from bot.files.backups.renumbering import renumbered
from bot.files.backups.strict import at
from bot.files.encoding import looks_like_json
from bot.store import codec
from rules import limits
from rules.book import STANDARD, Rulebook
from rules.checks.attackers import HIDDEN_CHOICE
from rules.decision import Decision
from rules.facts import Who
from rules.play.muster import TooManyWarbands
from rules.play.transfer import Transfer
from rules.warband import Warband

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
    """None if it is not JSON at all, and so may be a roster."""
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
    """A hidden attacker's question is not in the file, so a GM settles that roll on arrival."""
    is_hidden = decision.question and decision.question.key == HIDDEN_CHOICE
    return replace(decision, question=coherence.FOR_A_GM) if is_hidden else decision
