"""Reading and writing a rulebook's file."""

from bot.files import encoding, filetypes, gzip_parts
from bot.files.encoding import Decoded
from rules.book import Rulebook, limits
from rules.errors import Refusal

MAX_BYTES = 4 * limits.BYTES
"""An editor may save four bytes for each letter."""


class NotARulebook(Refusal):
    pass


def read(data: bytes) -> Decoded:
    """Returns the file's text, and refuses what cannot be TOML."""
    try:
        filetypes.refuse_unsupported(data, "")
        decoded = encoding.decode_and_repair(data)
    except Refusal:
        raise NotARulebook from None
    if (
        filetypes.is_zip(data)
        or filetypes.is_compound(data)
        or "\0" in decoded.text
        or encoding.looks_like_json(data)
    ):
        raise NotARulebook
    return Decoded(plain(decoded.text), decoded.doubtful)


def plain(text: str) -> str:
    """Drops a byte-order mark, normalises line ends, and ends the text with one."""
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").rstrip("\n") + "\n"


def write(book: Rulebook) -> dict[str, bytes]:
    return {gzip_parts.file_name(book.name or "rulebook", "toml"): book.text.encode()}
