"""Numbers, dice and gear as cards write them."""

from collections.abc import Iterable
from fractions import Fraction

from bot.locales.text import Markup, Text
from rules.skirmish.profile import Profile, Stat
from rules.skirmish.soldier import Change
from rules.skirmish.weapons import ARMS, HORSE, SHIELD, Weapon

BAR_CELLS = 10


def number(value: int) -> Markup:
    """With a real minus, which also keeps Discord from seeing a list."""
    return Markup(str(value).replace("-", "−"))


def signed(value: int) -> Markup:
    return Markup(f"{value:+}".replace("-", "−"))


def faces(dice: Iterable[int], between: str = ", ") -> Markup:
    return Markup(between.join(map(str, dice)))


def percent(chance: Fraction) -> float:
    return round(float(chance) * 100, 1)


def bar(part: float, whole: float) -> Markup:
    """Never empty while something is left, and never full once something is gone."""
    cells = int(BAR_CELLS * part / whole + 0.5) if whole else 0
    if 0 < part < whole:
        cells = max(1, min(cells, BAR_CELLS - 1))
    return Markup("▰" * min(cells, BAR_CELLS) + "▱" * (BAR_CELLS - cells))


def difficulty(t: Text, harder: int) -> Markup:
    return t("harder", by=harder) if harder > 0 else t("easier", by=-harder)


def dotted(*parts: str | None) -> Markup:
    return Markup(" · ".join(filter(None, parts)))


def channel(t: Text, channel_id: int) -> Markup:
    return Markup(f"<#{channel_id}>" if t.markdown else f"#{channel_id}")


def stat_value(stat: Stat, value: int) -> Markup:
    if stat is Stat.MOVE:
        return Markup(f"{signed(value) if value else 0} cm")
    return Markup(f"{value}+" if stat is Stat.SHOOTING else value)


def change(t: Text, moved: Change) -> Markup:
    before, after = (stat_value(moved.stat, value) for value in (moved.before, moved.after))
    message = "stat-unchanged" if moved.before == moved.after else "stat-changed"
    return t(message, stat=moved.stat, before=before, after=after)


def profile_line(t: Text, profile: Profile) -> Markup:
    line = t("profile", **{stat.value: profile[stat] for stat in Stat if stat is not Stat.MOVE})
    move = t("profile-move", move=stat_value(Stat.MOVE, profile.move)) if profile.move else None
    return dotted(line, move)


def gear(t: Text, items: Iterable[str]) -> list[Markup]:
    other = {SHIELD: "gear-shield", HORSE: "gear-horse"}
    return [
        t.label(Weapon(item))
        if item in ARMS
        else t(other[item])
        if item in other
        else t.escape(item)
        for item in items
    ]
