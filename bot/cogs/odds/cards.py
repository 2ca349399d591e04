"""Chances as bars: one short line for each result, then what they rest on."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import ceil

from bot.locales.text import Markup, Text
from bot.text import effects, fights, figures, heroes, morale, skirmish
from bot.text.card import Card, shortened
from bot.text.figures import dotted, number
from rules.book import Rulebook
from rules.odds import Chances
from rules.odds.ends import TOLERANCE
from rules.odds.fights import FightOdds
from rules.odds.forecasts import InjuryForecast, MoraleForecast, RallyForecast, RoutForecast
from rules.odds.tree import NEVER
from rules.skirmish.injuries import table_for
from rules.skirmish.skills import Skill
from rules.troops.morale import Threat, rule_of
from rules.troops.troop import Kind, Reaction

MOST_BANDS = 6
MOST_TROOPS = 25


def morale_card(
    t: Text,
    book: Rulebook,
    forecasts: Sequence[MoraleForecast],
    threat: Threat | None,
    *,
    private: bool,
) -> Card:
    event = morale.event_name(t, threat.event, threat.label) if threat else t("no-event")
    if len(forecasts) > 1:
        return Card(t("odds-army", event=event), list(_army(t, forecasts)), private=private)
    [forecast] = forecasts
    title = t("odds-morale", troop=forecast.troop.name)
    return Card(title, list(_troop(t, book, forecast)), private=private)


def injury_card(t: Text, forecast: InjuryForecast, *, private: bool) -> Card:
    victim, odds = forecast.victim, forecast.odds
    lines: list[str] = [
        _bar(t, chance, t.label(end)) for end, chance in odds.ends.items() if chance
    ]
    lines += ["", *_blow(t, forecast)]
    if forecast.poisoned:
        chance, kills = _percent(t, forecast.poisoned), _percent(t, forecast.poison_kills)
        lines.append(t("odds-poisoning", chance=chance, kills=kills))
    lines += _rows_assumed(t, forecast)
    if odds.bound > TOLERANCE:
        lines.append(t("odds-too-long", bound=ceil(odds.bound * 1000) / 10))
    elif odds.bound:
        lines.append(t("odds-bound"))
    if not victim.name:
        profile = figures.profile_line(t, victim.profile, forecast.book)
        lines.append(t("odds-assumed-soldier", profile=profile))
    return Card(t("odds-injury", soldier=victim.name), lines, private=private)


def attack_card(t: Text, odds: FightOdds, *, private: bool) -> Card:
    target, attackers = (
        odds.target.soldier.who,
        [each.by for each in odds.strikes[: -1 if odds.duel else None]],
    )
    lines: list[str] = []
    for toll in filter(None, (odds.target, odds.attacker)):
        lines.append(_bar(t, toll.falls, t("odds-falls", soldier=toll.soldier.who)))
        if toll.wounded:
            lines.append(_bar(t, toll.wounded, t("odds-wounded", soldier=toll.soldier.who)))
    lines += ["", t("odds-wins-duel" if odds.duel else "odds-hits", chance=_percent(t, odds.wins))]
    if odds.shield_breaks:
        lines.append(t("odds-shield-breaks", chance=_percent(t, odds.shield_breaks)))
    lines += [
        t("odds-duel-dice", soldier=roll.by, count=roll.count, edges=roll.edges)
        for roll in odds.duel
        if roll.edges
    ]
    lines += [
        t("odds-strike", by=each.by, needs=each.needs, terms=fights.terms(t, each), save=each.save)
        for each in odds.strikes
    ]
    message = "fight-heading" if odds.duel else "shot-heading"
    fight = t(message, attackers=attackers, by=attackers[0], target=target)
    return Card(t("odds-attack", fight=fight), lines, private=private)


def rout_card(t: Text, forecast: RoutForecast, *, private: bool) -> Card:
    nerve, holds = forecast.nerve, forecast.holds
    lines = [
        _bar(t, holds, t("odds-holds")),
        _bar(t, 1 - holds, t("odds-routs")),
        "",
        dotted(t.escape(forecast.leader) or t("the-leader"), skirmish.courage_line(t, nerve)),
        skirmish.needed(t, nerve),
    ]
    if forecast.warband:
        lines.append(t("odds-rout-due", due=forecast.due, all=_percent(t, holds**forecast.due)))
    return Card(t("odds-rout", warband=forecast.warband), lines, private=private)


def rally_card(t: Text, forecast: RallyForecast, *, private: bool) -> Card:
    troop, hero, odds = forecast.troop, forecast.hero, forecast.odds
    after = {forecast.morale + by: chance for by, chance in odds.changes.items()}
    change = round(float(odds.expected_change), 1)
    lines = [
        *(_bar(t, chance, t.label(verdict)) for verdict, chance in odds.check.verdicts.items()),
        "",
        t.bold(t("odds-morale-after", morale=number(forecast.morale))),
        *_spread(t, after, "odds-morale-band"),
        t("odds-average-change", rises=change >= 0, change=abs(change)),
        "",
        dotted(
            heroes.talent_name(t, hero.talent, forecast.edition),
            heroes.stakes(t, hero.attributes, hero.skill, forecast.modifier, forecast.edition),
        ),
    ]
    if not troop.name:
        lines.append(t("odds-assumed-kind", kind=troop.kind, quality=troop.quality))
    return Card(t("odds-rally", hero=hero.name, troop=troop.name), lines, private=private)


def _troop(t: Text, book: Rulebook, forecast: MoraleForecast) -> Iterator[str]:
    troop, odds = forecast.troop, forecast.odds
    size = troop.size - forecast.lost
    if forecast.lost:
        yield t("morale-lost", count=forecast.lost, before=troop.size, after=size)
    if forecast.earlier:
        yield morale.earlier_line(t, forecast.earlier)
    if odds.threat is None or odds.target is None or forecast.morale is None:
        yield t("odds-no-test", reason=_why_no_test(t, forecast))
        return
    for band, chance in odds.bands.items():
        yield _bar(t, chance, morale.band_name(t, band) if band else t("odds-holds"))
    yield ""
    harder = forecast.morale - odds.target
    yield morale.threat_line(t, odds.threat, forecast.morale, harder)
    dice, possible = morale.throw(t, rule_of(book).dice), bool(odds.bands[None])
    yield t("odds-target", dice=dice, target=number(odds.target), possible=possible)
    if odds.expected_deserters:
        yield ""
        yield t.bold(t("odds-deserters", size=size))
        fled = {size - left: chance for left, chance in odds.sizes.items()}
        yield from _spread(t, fled, "odds-deserters-band")
        yield t("odds-average-deserters", count=round(float(odds.expected_deserters), 1))
        if troop.start and 0 < odds.below_half < 1:
            yield t("odds-below-half", chance=_percent(t, odds.below_half))
        if odds.complete:
            yield t("odds-follow-ups", thresholds=troop.start is not None)
    if not odds.complete:
        yield t("odds-first-roll-only")
    if not troop.name:
        sized = troop.start is not None
        yield t(
            "odds-assumed-troop",
            kind=troop.kind,
            quality=troop.quality,
            size=troop.size,
            sized=sized,
        )


def _army(t: Text, forecasts: Sequence[MoraleForecast]) -> Iterator[str]:
    for forecast in forecasts[:MOST_TROOPS]:
        name, reactions = t.escape(shortened(forecast.troop.name)), forecast.odds.reactions
        if reactions:
            yield _bar(t, reactions[Reaction.HOLDS], name)
        else:
            yield t("explained", term=name, effect=_why_no_test(t, forecast))
    if len(forecasts) > MOST_TROOPS:
        yield t("and-more", count=len(forecasts) - MOST_TROOPS)
    yield ""
    yield t("odds-army-next")


def _why_no_test(t: Text, forecast: MoraleForecast) -> Markup:
    if forecast.morale is None:
        return t("odds-undead" if forecast.troop.kind == Kind.UNDEAD else "morale-never")
    if forecast.troop.size == forecast.lost:
        return t("morale-nobody-left")
    return t("odds-already-tested") if forecast.earlier else t("odds-no-line-crossed")


def _blow(t: Text, forecast: InjuryForecast) -> list[Markup]:
    blow = forecast.blow
    if blow.row:
        row = table_for(forecast.victim, forecast.book)[blow.row]
        name = effects.name(t, row) or effects.effects(t, forecast.book, row)
        unused = [t("did.overkill-unused", overkill=blow.overkill, given=True)] * bool(
            blow.overkill
        )
        return [t("odds-row", row=blow.row, injury=name), *unused]
    counted = {
        "odds-sword": blow.sword,
        "odds-mace": blow.mace,
        "odds-overkill": blow.overkill,
        "odds-aimed-blow": blow.aimed_blow,
        "odds-die-hard": Skill.DIE_HARD in forecast.victim.skills,
    }
    factors = [t(message, overkill=blow.overkill) for message, holds in counted.items() if holds]
    assumed = t.label(forecast.odds.policy)
    return [t("odds-counted", factors=factors), assumed] if factors else [assumed]


def _rows_assumed(t: Text, forecast: InjuryForecast) -> Iterator[Markup]:
    tables = forecast.book.tables_from(table_for(forecast.victim, forecast.book).key)
    reached = [row for table in tables for row in table.walk()]
    picked = any(table.if_maxed in ("owner", "opponent") for table in tables)
    chosen, noted = picked or any(row.choose for row in reached), any(row.note for row in reached)
    if chosen or noted:
        yield t("odds-rows-assumed", chosen=chosen, noted=noted)


def _spread(t: Text, chances: Chances[int], message: str) -> Iterator[Markup]:
    """Yields bars, lowest value first. It stands alone, and many others are grouped in bands."""
    lowest, *rest = sorted(chances)
    width = ceil(len(rest) / MOST_BANDS) or 1
    for band in [[lowest], *(rest[first : first + width] for first in range(0, len(rest), width))]:
        low, high = number(band[0]), number(band[-1])
        values = low if low == high else t("odds-band", low=low, high=high)
        label = t(message, values=values, most=band[-1])
        yield _bar(t, sum((chances[value] for value in band), NEVER), label)


def _bar(t: Text, chance: Fraction, label: str) -> Markup:
    bar = figures.bar(float(chance), 1)
    return Markup(f"{bar} {t.bold(_percent(t, chance))} {label}")


def _percent(t: Text, chance: Fraction) -> Markup:
    """Words a chance, and never rounds it to impossible or certain."""
    shown = figures.percent(chance)
    if 0 < chance < 1 and shown in (0, 100):
        return t("odds-nearly-always" if shown else "odds-nearly-never")
    return t("odds-percent", percent=shown)
