"""Which standard weapon a piece of gear is, to judge by its name: `Longsword`, `ascia bipenne`.

Gear keeps the name that its owner gave it, so the rules themselves must see through that name.
Only its main noun counts: a sword belt is no sword, and a crossbow no bow.
"""

import re
from functools import lru_cache

from rules import typed

TWO_HANDED = "two-handed"

# English and German put the main noun last, and compound it. Italian puts it first.
_NOUNS = {
    "sword": (
        r"\w*swords?|\w*schwert(er)?|(zwei|bei?den|bi|anderthalb)hander",
        r"spad(a|e|one|oni|ino)",
    ),
    "mace": (r"(war)?maces?|\w*streitkolben", r"mazz[ae]"),
    "axe": (r"\w*axes?|(battle|hand|war)?ax|\w*ae?xte?|\w*beile?", r"asc(ia|e)"),
    "halberd": (r"halberds?|\w*hellebarden?", r"alabard[ae]"),
    "pike": (r"(lang)?pike[sn]?", r"picc(a|he)"),
    "bow": (r"(long|short|war)?bows?|(?!ell)\w*bogen", r"arc(o|hi)"),
    "crossbow": (r"crossbows?|\w*armbruste?", r"balestr[ae]"),
    "arquebus": (r"h?arquebus(es)?|\w*arkebusen?", r"archibugio?"),
    "shield": (r"\w*shields?|\w*schild(er?)?", r"scud[oi]"),
    "horse": (r"(war)?horses?|\w*pferde?", r"cavall[oi]"),
}
KEYS = (*_NOUNS, TWO_HANDED)

# Rosters hold these under their keys, whichever language they were typed in.
_PLAIN = {
    "sword": "schwert spada",
    "mace": "streitkolben mazza",
    "axe": "axt ascia",
    "halberd": "hellebarde alabarda",
    "pike": "picca",
    "bow": "bogen arco",
    "crossbow": "armbrust balestra",
    "arquebus": "arkebuse archibugio",
    "shield": "schild scudo",
    "horse": "pferd cavallo",
    TWO_HANDED: "",
}
_KEY_OF = {name: key for key, names in _PLAIN.items() for name in (key, *names.split())}

_BOTH_HANDS = re.compile(
    r"\b((two|double|2) ?hand|great ?(sword|axe|mace|weapon)|(zwei|bei?den|bi)hand|due mani|spadon)"
)
_AFTER_THE_NOUN = re.compile(r"\(| (?:of|with|from|des|der|aus|von|mit) ")


def plain(gear: str) -> str:
    """Return the key for a standard weapon's bare name, such as `Schwert`, or else the gear."""
    return _KEY_OF.get(typed.key(gear), gear)


@lru_cache(maxsize=4096)
def recognised(gear: str) -> tuple[str, ...]:
    """Return the keys that a piece of gear counts as: mostly one or none, two for a great sword."""
    if gear in KEYS:
        return (gear,)
    name = _AFTER_THE_NOUN.split(gear.lower())[0]
    words = [typed.key(word) for word in re.findall(r"[^\W\d]+|2(?=.?hand)", name)] or [""]
    found = [
        key
        for key, (last, first) in _NOUNS.items()
        if re.fullmatch(last, words[-1]) or re.fullmatch(first, words[0])
    ][:1]
    two_handed = _BOTH_HANDS.search(" ".join(words)) and found not in (["shield"], ["horse"])
    return (TWO_HANDED, *found) if two_handed else tuple(found)
