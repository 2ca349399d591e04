from pathlib import Path

import pytest

from bot.cogs.heroes import files
from bot.cogs.rosters.files.roster import read
from bot.files import filetypes
from bot.files.encoding import Decoded, NotText, decode, decode_and_repair
from bot.files.faults import PictureOfARoster, WrongFileType
from rules.book import STANDARD

EXAMPLES = Path(__file__).parents[2] / "examples"
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252", "mac_roman", "cp850"])
@pytest.mark.parametrize("name", ["Jörg", "Käthe", "Nicolò"])
def test_a_roster_with_one_accent_is_read_in_every_documented_encoding(name, encoding):
    [soldier] = read(f"name\n{name}".encode(encoding), "men.csv", STANDARD).members
    assert soldier.name == name


def test_a_tie_between_code_pages_goes_to_windows_and_is_doubtful():
    assert decode_and_repair("Bo\nÖzlem".encode("cp1252")) == Decoded("Bo\nÖzlem", doubtful=True)


def test_a_file_in_two_encodings_is_doubtful():
    assert decode_and_repair("Jörg\n".encode() + "Käthe\n".encode("cp1252")).doubtful


def test_a_hero_in_windows_1252_keeps_her_name():
    text = (EXAMPLES / "heroes" / "yasinde.json").read_text("utf-8")
    assert files.read(text.encode("cp1252")) == files.read(text.encode())


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_an_accent_at_the_end_of_a_long_file_is_read(encoding):
    text = "Bruno,soldier\n" * 50_000 + "Jörg,leader\n"
    assert decode(text.encode(encoding)) == text


def test_garbled_accents_are_repaired_unless_the_file_has_a_byte_order_mark():
    assert decode_and_repair("SÃ¶ldner".encode()) == Decoded("Söldner", doubtful=True)
    assert decode_and_repair("SÃ¶ldner".encode("utf-8-sig")) == Decoded("SÃ¶ldner")


def test_a_file_cut_off_inside_a_letter_is_refused():
    with pytest.raises(NotText):
        decode("name\nJörg\n".encode("utf-16")[:-1])


@pytest.mark.parametrize(
    ("start", "file_type"),
    [
        (b"%PDF-1.7", "PDF"),
        (b"\x89PNG\r\n\x1a\n", "PNG"),
        (b"\xff\xd8\xff\xe0", "JPEG"),
        (b"GIF89a", "GIF"),
        (b"RIFF\x10\0\0\0WEBP", "WebP"),
        (b"\0\0\0\x18ftypheic", "HEIC"),
        (b"\0\0\0\x18ftypmif1", "HEIC"),
        (b"II*\0", "TIFF"),
        (b"BM\x46\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\1\0\0\0\1\0\0\0\1\0\x18\0", "BMP"),
        (b"\x1f\x8b\x08", "gzip"),
        (b"Rar!\x1a\x07\0", "RAR"),
        (b"7z\xbc\xaf\x27\x1c", "7z"),
        (b"{\\rtf1", "RTF"),
        (b"\xef\xbb\xbf <!DOCTYPE html>", "HTML"),
        (b'<?xml version="1.0"?>', "XML"),
    ],
)
def test_an_unsupported_file_is_refused_by_its_type(start, file_type):
    with pytest.raises((PictureOfARoster, WrongFileType)) as refused:
        filetypes.refuse_unsupported(start + bytes(64), "men.csv")
    assert refused.value.file_type == file_type


@pytest.mark.parametrize("name", ["BMW", "MZ", "OTTO"])
def test_a_name_that_looks_like_a_file_signature_is_a_name(name):
    assert read(f"{name}, leader".encode(), "men.txt", STANDARD).members[0].name == name


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman", "cp850"])
@pytest.mark.parametrize("file", ["rosters/wolves.csv", "heroes/rondriane.xml"])
def test_a_few_accents_among_much_ascii_are_read_without_doubt(file, encoding):
    text = (EXAMPLES / file).read_text("utf-8-sig") + "Jörg"
    assert decode_and_repair(text.encode(encoding)) == Decoded(text)


def test_a_lone_accent_that_could_be_another_is_shown_for_checking():
    assert decode_and_repair("name\nMosè".encode("cp850")).doubtful


def test_a_tiny_file_may_end_as_dos_ends_it():
    assert read(b"name\r\nBo\r\n\x1a", "men.csv", STANDARD).members[0].name == "Bo"
