"""Formats numbers, dice, stats and gear for cards."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from enum import Enum
from fractions import Fraction
from functools import lru_cache

from bot.locales.text import Markup, Text
from rules.book import STANDARD, Amount, Rulebook, StatRule, Throw
from rules.skirmish.profile import Profile, Stat, name_of
from rules.skirmish.soldier import StatChange
from rules.skirmish.weapons import ARMS, HORSE, SHIELD, Weapon

BAR_CELLS = 10
MOST_ENTRIES = 10


def number(value: int) -> Markup:
    """Writes a number with a real minus sign, which also keeps Discord from seeing a list."""
    return Markup(str(value).replace("-", "−"))


def signed(value: int) -> Markup:
    return Markup(f"{value:+}".replace("-", "−"))


def faces(thrown: Iterable[int], between: str = ", ") -> Markup:
    return Markup(between.join(map(str, thrown)))


def dice(t: Text, notation: Amount | Throw | str) -> Markup:
    """Writes dice notation in the reader's language: `2d6` is `2W6` in German."""
    return Markup(lettered(str(notation), t("die-letter")).replace("x", "×").replace("-", "−"))


def lettered(notation: str, letter: str) -> str:
    """Writes dice notation with that letter for a die, and a bare `w` as a d6."""
    return re.sub(r"(?<![A-Za-z])d(?=[\d%])", letter, notation.replace("w", "d6"))


def percent(chance: Fraction) -> float:
    return round(float(chance) * 100, 1)


def bar(part: float, whole: float) -> Markup:
    """Draws a bar that is never empty while something is left, nor full once something is gone."""
    cells = int(BAR_CELLS * part / whole + 0.5) if whole else 0
    if 0 < part < whole:
        cells = max(1, min(cells, BAR_CELLS - 1))
    return Markup("▰" * min(cells, BAR_CELLS) + "▱" * (BAR_CELLS - cells))


def difficulty(t: Text, harder: int) -> Markup:
    return t("harder", by=harder) if harder > 0 else t("easier", by=-harder)


def dotted(*parts: str | None) -> Markup:
    """Joins the parts that are not empty with middle dots."""
    return Markup(" · ".join(filter(None, parts)))


def channel(t: Text, channel_id: int) -> Markup:
    return Markup(f"<#{channel_id}>" if t.markdown else f"#{channel_id}")


def stat_value(t: Text, stat: StatRule, value: int) -> Markup:
    """Writes a stat's value. A stat that can be negative is a modifier, and shows its sign."""
    shown = signed(value) if stat.min < 0 and value else number(value)
    return Markup(f"{shown}{'+' * stat.lower_is_better} {t.escape(stat.unit)}".rstrip())


def change(t: Text, moved: StatChange) -> Markup:
    before, after = (stat_value(t, moved.rule, value) for value in (moved.before, moved.after))
    message = "stat-unchanged" if moved.before == moved.after else "stat-changed"
    return t(message, stat=name_of(moved.rule), before=before, after=after)


@lru_cache(maxsize=2048)  # With twenty stats, it is most of the work on a warband's status.
def profile_line(t: Text, profile: Profile, book: Rulebook) -> Markup:
    return stats_line(t, profile, book.stats.values())


def stats_line(t: Text, profile: Profile, stats: Collection[StatRule]) -> Markup:
    if not is_abbreviated(stats):
        values = ((word(t, name_of(s)), stat_value(t, s, profile.of(s))) for s in stats)
        return dotted(*(f"{name} {value}" for name, value in values))
    numbers = {stat.key: profile.of(stat) for stat in stats}
    move = numbers.pop(Stat.MOVE)
    moves = t("profile-move", move=stat_value(t, STANDARD.stats[Stat.MOVE], move)) if move else None
    return dotted(t("profile", **numbers), moves)


def is_abbreviated(stats: Iterable[StatRule]) -> bool:
    """Checks that these are the standard's stats, which have a short form."""
    return list(map(_look, stats)) == _STANDARD_LOOK


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def word(t: Text, term: str) -> Markup:
    """Translates a standard word, and shows a GM's own as typed."""
    return t.label(term) if isinstance(term, Enum) else t.escape(term)


def _look(stat: StatRule) -> tuple[object, ...]:
    return stat.key, stat.name, stat.unit, stat.lower_is_better


_STANDARD_LOOK = list(map(_look, STANDARD.stats.values()))


def gear(t: Text, items: Iterable[str]) -> list[Markup]:
    """Lists each thing once, with its count if there are several: `2 × dagger`."""
    counts = Counter(thing(t, item) for item in items)
    return [Markup(f"{count} × {name}") if count > 1 else name for name, count in counts.items()]


def thing(t: Text, item: str) -> Markup:
    if item in ARMS:
        return t.label(Weapon(item))
    other = {SHIELD: "gear-shield", HORSE: "gear-horse"}
    return t(other[item]) if item in other else t.escape(item)


def entries(t: Text, numbers: Sequence[int]) -> list[Markup]:
    """Lists entry numbers. A long list ends with how many more there are."""
    if len(numbers) <= MOST_ENTRIES:
        return [Markup(f"#{number}") for number in numbers]
    shown = numbers[: MOST_ENTRIES - 2]
    return [*entries(t, shown), t("more-entries", count=len(numbers) - len(shown))]
