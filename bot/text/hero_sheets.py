"""Words a hero's values, for the card that saves them and for `/hero show`."""

from collections.abc import Iterator, Sequence

from bot.locales.text import Markup, Text
from bot.text import talents
from bot.text.card import Card, FactText, Tone, page_of
from bot.text.figures import dotted, number
from bot.text.glossary import fold
from rules.campaign import Campaign
from rules.play import heroes
from rules.play.heroes import HeroSaved
from rules.troops.hero import AttributeScore, Hero, SheetTalent

SCORES_IN_A_LINE = 4
TALENTS_IN_A_LINE = 12


def saved(fact: HeroSaved, t: Text) -> FactText:
    given = fact.given
    lines = [dotted(t.label(given.edition), t("hero-of", player=fact.player))]
    lines += _scores(given.scores)
    if given.talents:
        lines.append(t.join([_talent(t, each, in_full=True) for each in given.talents]))
    if fact.imported:
        lines.append(t("hero-talents-read", count=fact.imported))
    if fact.kept:
        lines.append(t("hero-talents-kept", talents=[_talent(t, each) for each in fact.kept]))
    if fact.spells_left_out:
        lines.append(t("hero-spells-left-out", count=fact.spells_left_out))
    return FactText(lines, t("hero-saved", hero=fact.hero), Tone.GOOD, t("hero-saved.next"))


def sheet(t: Text, campaign: Campaign, hero: Hero | None, page: int = 0) -> Card:
    others = [
        t("hero-with-player", hero=each.name, player=each.player)
        for each in campaign.all(Hero)
        if each != hero
    ]
    party: list[str] = ["", t("hero-others", heroes=others)] if others else []
    if hero is None:
        return Card(t("hero-none"), [t("hero-how-to"), *party], private=True)
    groups: list[Sequence[str]] = [
        [_standing(t, campaign, hero), *_scores(hero.sheet.scores)],
        *_talents(t, hero),
    ]
    closing = ["", t("hero-show-next")]
    lines, rows = page_of(t, [*groups, party, closing], page, "hero", campaign.id, hero.id)
    return Card(t.escape(hero.name), lines, rows=rows, private=True)


def _standing(t: Text, campaign: Campaign, hero: Hero) -> Markup:
    if not hero.id:
        return t("hero-remembered")
    played = heroes.played_by(campaign, hero.player) == hero
    whose = t("hero-played-by" if played else "hero-of", player=hero.player)
    return dotted(t.label(hero.sheet.edition), whose)


def _scores(scores: Sequence[AttributeScore]) -> list[Markup]:
    each = [f"{score.attribute} {score.value}" for score in scores]
    starts = range(0, len(each), SCORES_IN_A_LINE)
    return [dotted(*each[at : at + SCORES_IN_A_LINE]) for at in starts]


def _talents(t: Text, hero: Hero) -> Iterator[list[str]]:
    each = sorted((_talent(t, learned) for learned in hero.sheet.talents), key=fold)
    for at in range(0, len(each), TALENTS_IN_A_LINE):
        yield ["", t.join(each[at : at + TALENTS_IN_A_LINE])]


def _talent(t: Text, learned: SheetTalent, *, in_full: bool = False) -> Markup:
    name = talents.title(t, learned) if in_full else talents.label(t, learned.name)
    return Markup(f"{name} {t.bold(number(learned.value))}")
