"""Words recruits, corrections, settings and coins."""

from collections import Counter
from dataclasses import asdict, fields
from enum import StrEnum

from bot.locales.text import Markup, Text
from bot.text import figures, requests
from bot.text.book_words import Term
from bot.text.card import FactText
from bot.text.requests import RequestWording
from rules.book import STANDARD, Rulebook
from rules.book.standard import known
from rules.campaign import Ask
from rules.journal import SettingsChanged
from rules.play.corrections import Corrected, Detail
from rules.play.muster import Recruited
from rules.play.treasury import Purse, RarityRolled
from rules.requests import Gift, Succession
from rules.settings import Points, Settings
from rules.skirmish.profile import name_of
from rules.skirmish.skills import Skill
from rules.skirmish.soldier import Role, Status
from rules.skirmish.wounds import Injury

TERMS: dict[Detail, type[StrEnum]] = {
    Detail.ROLE: Role,
    Detail.SKILLS: Skill,
    Detail.INJURIES: Injury,
    Detail.STATUS: Status,
}
LISTS = (Detail.GEAR, Detail.STASH, Detail.SKILLS, Detail.INJURIES, Detail.NOTES)


def recruited(fact: Recruited, t: Text) -> FactText:
    profile = figures.stats_line(t, fact.profile, fact.stats)
    role = figures.word(t, fact.role)
    lines = [figures.dotted(role, t("xp-alone", xp=fact.xp) if fact.xp else None, profile)]
    if fact.members:
        lines.insert(0, t.join(fact.members))
    elif fact.group:
        lines.insert(0, t("recruit-group", group=fact.group))
    if fact.assumed:
        lines.append(t("recruit-assumed"))
    if fact.gear:
        lines.append(t("gear-line", gear=figures.gear(t, fact.gear)))
    if fact.paid:
        lines.append(t("recruit-paid", paid=fact.paid, coins=fact.coins, money=fact.money))
    message = "recruits-heading" if fact.members else "recruit-heading"
    heading = t(message, soldier=fact.who, warband=fact.warband, members=fact.members)
    return FactText(lines, heading, next_step=t("recruit-next", late=fact.too_late))


def rarity_rolled(fact: RarityRolled, t: Text) -> FactText:
    dice = Markup(figures.faces(fact.dice[:40]) + "…" * (len(fact.dice) > 40))
    expression = t.escape(figures.lettered(fact.expression, t("die-letter")))
    roll = t("rarity-roll", expression=expression, dice=dice, dealer=fact.dealer)
    if not fact.needed:
        return FactText(
            [roll], t("rarity-roll.heading", who=fact.who, item=fact.item, total=fact.total)
        )
    found, item = fact.total >= fact.needed, figures.thing(t, fact.item)
    lines = [figures.dotted(roll, t("rare-search", total=fact.total, needed=fact.needed))]
    heading = t("rare-search.heading", who=fact.who, item=item, found=found)
    return FactText(lines if found else [*lines, t("rare-search.spent", who=fact.who)], heading)


def corrected(fact: Corrected, t: Text) -> FactText:
    if stat := fact.stat:
        before, after = (figures.stat_value(t, stat, int(n)) for [n] in (fact.before, fact.after))
        detail = name_of(stat)
        return FactText([t("corrected", name=fact.who, detail=detail, before=before, after=after)])
    if fact.detail not in LISTS:
        before, after = (_values(t, fact.detail, each) for each in (fact.before, fact.after))
        return FactText(
            [t("corrected", name=fact.who, detail=fact.detail, before=before, after=after)]
        )
    was, now = Counter(fact.before), Counter(fact.after)
    differences = (("corrected-added", now - was), ("corrected-removed", was - now))
    return FactText(
        [
            t(message, name=fact.who, detail=fact.detail, items=_values(t, fact.detail, items))
            for message, difference in differences
            if (items := tuple(difference.elements()))
        ]
    )


def settings_changed(fact: SettingsChanged, t: Text) -> FactText:
    before, after = (settings_lines(t, each, league=True) for each in (fact.before, fact.after))
    lines = [line for line in after if line not in before]
    return FactText(
        lines or [t("settings-same")], t("settings-changed"), next_step=t("settings-next")
    )


def settings_lines(t: Text, settings: Settings, *, league: bool = False) -> list[Markup]:
    values = {field.name: getattr(settings, field.name) for field in fields(settings)}
    role = settings.gm_role
    values["gm_role"] = role and Markup(f"<@&{role}>" if t.markdown else role)
    del values["founder_language"], values["language_offered"]  # No GM sets these.
    points = values.pop("points")
    lines = [t(f"settings.{name}", value=value or None) for name, value in values.items()]
    # Only those who run a league hear of one.
    return (
        [*lines, t("settings-points", **asdict(points))] if league or points != Points() else lines
    )


def purse(t: Text, moved: Purse | None) -> Markup | None:
    if moved is None:
        return None
    return t("purse", before=moved.before, after=moved.after, money=moved.money)


def coins(t: Text, book: Rulebook, count: int) -> Markup:
    name = book.money.name
    return t("named-coins", count=count, money=name) if name else t("coins", count=count)


def _values(t: Text, detail: Detail, values: tuple[str, ...]) -> Markup:
    if not values:
        return t("nothing")
    if detail in (Detail.GEAR, Detail.STASH):
        return t.join(figures.gear(t, values))
    if detail in (Detail.KIND, Detail.QUALITY):
        return Term(detail).label(t, STANDARD, values[0])
    if detail in (Detail.ROUTED, Detail.STANDING):
        return t("yes-or-no", value=values[0] == str(True))
    return t.join([known(value, TERMS[detail]) for value in values] if detail in TERMS else values)


@requests.wording.register
def _gift(gift: Gift, t: Text, ask: Ask) -> RequestWording:
    return requests.from_message(gift, t, ask, gear=figures.gear(t, gift.gear))


@requests.wording.register
def _succession(request: Succession, t: Text, ask: Ask) -> RequestWording:
    plain = requests.from_message(request, t, ask)
    names = {str(each.member): t.escape(each.name) for each in request.candidates}
    return plain._replace(labels={**plain.labels, **names})
