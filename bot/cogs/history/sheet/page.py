"""The sheet: a card for each soldier who serves, with all that he needs at the table."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from statistics import mode

from bot.files import gzip_parts
from bot.locales.text import Markup, Text
from bot.text import effects, figures, morale, printing, status, warbands
from bot.text.book_words import Term
from bot.text.card import Card
from bot.text.printing import Print, tallied
from rules import groups
from rules.book import Rulebook
from rules.campaign import Campaign
from rules.league.standings import rating
from rules.play import holdings
from rules.skirmish.soldier import Soldier
from rules.warband import Warband

MOST_BOXES = 30
WOUNDS = ("wounds", "W", "HP", "health", "hit points")
"""What a rulebook may call the stat that gives the number of boxes. With none, there is one."""


@dataclass(frozen=True, slots=True)
class Fighter:
    """One man of a card, with whatever sets him apart from the rest of his group."""

    name: str
    remarks: Markup
    wounds: int


@dataclass(frozen=True, slots=True)
class SoldierCard:
    """The card of a soldier, or of a group with what its men have in common."""

    name: str
    role: Markup
    experience: Markup
    absence: Markup
    profile: list[tuple[Markup, Markup]]
    gear: Markup
    rules: list[tuple[str, str]]
    """Each skill, injury and note, with its effect."""
    wounds: int
    men: Sequence[Fighter] = ()


def card(t: Text, campaign: Campaign, band: Warband, now: datetime) -> Card:
    files = {gzip_parts.file_name(band.name, "html"): write(t, campaign, band, now).encode()}
    return Card(t("sheet-heading", warband=band.name), [t("sheet-how")], files=files, private=True)


def write(text: Text, campaign: Campaign, band: Warband, now: datetime) -> str:
    t, book, bonus = Print(text.language), campaign.rulebook, campaign.settings.hero_bonus
    serving = [soldier for soldier in band.soldiers if soldier.serving]
    summary = figures.dotted(
        t("status-soldiers", standing=len(band.standing), serving=len(serving))
        if serving
        else None,
        warbands.coins(t, book, band.coins),
        t("league-rating", rating=rating(book, band)) if serving else None,
    )
    return printing.template(__package__).render(
        t=t,
        band=band,
        dateline=figures.dotted(status.campaign_name(t, campaign), t.date(now)),
        summary=summary,
        stash=tallied(figures.gear(t, band.stash)),
        holdings=tallied(map(t.escape, holdings.of(book, band))),
        cards=[_group_card(t, book, band, men) for men in groups.gathered(serving)],
        troops=[
            (each, morale.kind(t, campaign, each), each.morale(bonus, book=book))
            for each in band.troops
        ],
    )


def _group_card(t: Text, book: Rulebook, band: Warband, men: Sequence[Soldier]) -> SoldierCard:
    own = [_card(t, book, band, man) for man in men]
    if len(own) == 1:
        return own[0]
    common = replace(
        own[0],
        name=men[0].group,
        absence=Markup(),
        experience=mode(each.experience for each in own),
        profile=list(mode(tuple(each.profile) for each in own)),
        gear=mode(each.gear for each in own),
        rules=[rule for rule in own[0].rules if all(rule in each.rules for each in own)],
    )
    return replace(common, men=[Fighter(c.name, _remarks(t, c, common), c.wounds) for c in own])


def _remarks(t: Text, own: SoldierCard, common: SoldierCard) -> Markup:
    """Lists all in which one man differs from his group's card."""
    return figures.dotted(
        own.absence,
        own.experience if own.experience != common.experience else None,
        *(f"{stat} {value}" for stat, value in own.profile if (stat, value) not in common.profile),
        t("gear-line", gear=own.gear or t("nothing")) if own.gear != common.gear else None,
        *(t.join(list(filter(None, rule)), ": ") for rule in own.rules if rule not in common.rules),
    )


def _card(t: Text, book: Rulebook, band: Warband, soldier: Soldier) -> SoldierCard:
    return SoldierCard(
        soldier.name,
        status.role(t, book, soldier),
        status.experience(t, book, soldier),
        figures.dotted(*status.state_of(t, band, soldier)),
        [
            (Term.STAT.label(t, book, key), figures.stat_value(t, stat, soldier.profile.of(stat)))
            for key, stat in book.stats.items()
            if soldier.profile.of(stat) or stat.min >= 0  # A modifier of 0 says nothing.
        ],
        tallied(figures.gear(t, soldier.gear)),
        list(_rules(t, book, soldier)),
        _boxes(book, soldier),
    )


def _rules(t: Text, book: Rulebook, soldier: Soldier) -> Iterator[tuple[str, str]]:
    for skill in soldier.skills:
        yield Term.SKILL.label(t, book, skill), effects.skill_effect(t, skill)
    felt = (each for each in soldier.wounds if effects.lasts(each) or each.turns)
    told = Counter((effects.wound_name(t, each), effects.wound_effect(t, each)) for each in felt)
    for (name, effect), times in told.items():
        yield tallied([name] * times), effect
    for note in status.notes(book, soldier):
        yield "", note


def _boxes(book: Rulebook, soldier: Soldier) -> int:
    keys = filter(None, map(Term.STAT.glossary(book).get, WOUNDS))
    boxes = next((soldier.profile.of(book.stats[key]) for key in keys), 1)
    return max(1, min(boxes, MOST_BOXES))
