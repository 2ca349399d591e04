"""Cards that carry files."""

from collections.abc import Mapping, Sequence

from bot.locales.text import Text
from bot.text.card import Card


def file_cards(
    t: Text,
    title: str,
    lines: Sequence[str],
    files: Mapping[str, bytes],
    *,
    private: bool,
    packed: bool,
) -> list[Card]:
    """Returns one card for each file, since the upload limit is for a whole message.

    If the files are `packed`, the first card says how to open them.
    """
    if packed:
        lines = [*lines, t("parcel-packed")]
    return [
        Card(title, lines, private=private, files={name: data})
        if number == 1
        else Card(
            t("parcel-part", number=number, count=len(files)), private=private, files={name: data}
        )
        for number, (name, data) in enumerate(files.items(), start=1)
    ]
