"""First steps, and each rule with our rulings and the command that applies it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.cogs.help import house_rules, topics
from bot.cogs.help.games import Game, switched_off
from bot.cogs.help.topics import Standard, Subject, TableTopic, Topic, UnknownTopic
from bot.locales.text import Markup, Text, id_of
from bot.text import figures, quick
from bot.text.book_words import Term
from bot.text.card import Button, Card, Menu, Row, refusal_card, route
from rules import limits
from rules.book import STANDARD, BuiltIn, Rulebook
from rules.campaign import Campaign
from rules.settings import Settings
from rules.skirmish.profile import Profile
from rules.skirmish.skills import SKILLS, Skill
from rules.skirmish.soldier import Role
from rules.skirmish.weapons import AGAINST_CAVALRY, AXE_BREAKS_ON, REROLL_ON, Weapon
from rules.skirmish.wounds import TABLE, Injury
from rules.troops import morale
from rules.troops.morale import STANDARD_BANDS, STANDARD_RULE, Threat
from rules.troops.troop import FAILURE_COSTS, Event, Kind, Quality, Reaction

NUMBERS = {
    "retest": STANDARD_BANDS[Reaction.GREAT_PANIC].retest_easier,
    "failure": FAILURE_COSTS,
    "reroll": REROLL_ON,
    "breaks": AXE_BREAKS_ON,
    "dead_gear": STANDARD.salvage.dead,
    "retired_gear": STANDARD.salvage.retired,
    "xp": STANDARD.default_role.xp_steps,
    "soldiers": limits.SOLDIERS,
    "troops": limits.TROOPS,
}


@dataclass(frozen=True, slots=True)
class _Page:
    rule: Sequence[str]
    rulings: str
    """A line each."""
    command: str


def first_steps(
    t: Text, campaign: Campaign, games: Sequence[Game], opening: Sequence[Topic]
) -> Card:
    """Returns the opening page. If only one game is played, the other gets a single line."""
    book, both = campaign.rulebook, len(games) > 1
    parts: list[str] = [t("help-first-steps")] if both else []
    if book is not STANDARD:
        parts.append(t("help-first-steps.house", name=book.name))
    for game in games:
        name = quick.example_name(t, campaign, game)
        parts.append(t(f"help-first-steps.{game}", name=name, **_examples(t, book)))
    parts.append(t("help-first-steps.any-time"))
    if not both and book is STANDARD:
        parts[-1] += "\n" + t("help-first-steps.other", game=games[0].value)
    menu = Menu(t.plain("help-menu"), route("help", ""), _labels(t, book, opening))
    return Card(t("help-first-steps.heading"), ["\n\n".join(parts)], rows=[menu], private=True)


def cards(t: Text, book: Rulebook, subjects: Sequence[Subject], settings: Settings) -> list[Card]:
    *others, last = [_card(t, book, subject, settings) for subject in subjects]
    return [*others, replace(last, rows=_menus(t, book))]


def unknown(t: Text, book: Rulebook, refusal: UnknownTopic) -> Card:
    """Says that a topic is unknown, and offers the nearest pages and the menus of all topics."""
    near = (
        Button(topics.label(t.plain, topics.subject_of(page, book), book), route("help", page))
        for page in refusal.near
        if page not in switched_off(book)
    )
    card = refusal_card(t, refusal, *near)
    return replace(card, title=t("help-unknown"), rows=[*card.rows, *_menus(t, book)])


def _menus(t: Text, book: Rulebook) -> list[Row]:
    """Returns two menus, as the topics are too many for one. Campaign topics begin the second."""
    every = list(Topic)
    cut = every.index(Topic.BATTLES)
    return [
        Menu(t.plain("help-menu"), route("help", ""), _labels(t, book, every[:cut])),
        Menu(t.plain("help-menu-campaign"), route("topic", ""), _labels(t, book, every[cut:])),
    ]


def _labels(t: Text, book: Rulebook, listed: Sequence[Topic]) -> dict[str, str]:
    off = switched_off(book)
    return {id_of(topic): t.plain.label(topic) for topic in listed if id_of(topic) not in off}


def _examples(t: Text, book: Rulebook) -> dict[str, object]:
    """Picks example words that this rulebook has: the standard's, or else its own first."""
    rule = book.morale or STANDARD_RULE
    role = Role.SERGEANT if Role.SERGEANT in book.roles else book.default_role.key
    event = Event.DEMONS if Event.DEMONS in rule.events else next(iter(rule.events), "…")
    return {
        "role": Term.ROLE.label(t.plain, book, role),
        "kind": Term.KIND.label(t.plain, book, rule.default_kind),
        "event": Term.EVENT.label(t.plain, book, event),
        "rally": BuiltIn.RALLY in book.uses,
        "rout": book.rout is not None,
    }


def _card(t: Text, book: Rulebook, subject: Subject, settings: Settings) -> Card:
    if (own := house_rules.rule(t, book, subject)) is not None or isinstance(subject, TableTopic):
        lines = own or [t("help-house.lacking")]
        command = t.label(subject, "command") if own and isinstance(subject, Topic) else ""
        page = _Page(lines, "", " ".join(filter(None, (command, t("help-house.command")))))
    else:
        page = _page(t, subject, settings)
        lines = [*filter(None, page.rule), *house_rules.addition(t, book, subject)]
    if rulings := [f"• {line}" for line in page.rulings.splitlines() if line]:
        lines += ["", t.bold(t("help-rulings")), *rulings]
    return Card(topics.label(t, subject, book), [*lines, "", page.command], private=True)


def _page(t: Text, subject: Standard, settings: Settings) -> _Page:
    match subject:
        case Topic():
            return _topic(t, subject, settings)
        case Event():
            rule = t("help-event", event=subject, difficulty=_difficulty(t, subject, settings))
            rulings = t("help-event.rulings", event=subject, setting=settings.unseen_undead)
            return _Page([rule], rulings, t("help-event.command", event=subject))
        case Kind():
            rule = t("help-kind", kind=subject, morale=STANDARD_RULE.kinds[subject], **_qualities())
            rulings = t("help-kind.rulings", kind=subject)
            return _Page([rule], rulings, t("help-kind.command", kind=subject))
        case Quality():
            rule = t(
                "help-quality",
                quality=subject,
                change=figures.signed(STANDARD_RULE.qualities[subject]),
            )
            return _Page([rule], "", t("help-quality.command", quality=subject))
        case Injury():
            values = {"injury": subject, "row": topics.row_of(subject), **NUMBERS}
            rule = t("help-injury", effect=t.label(subject, "effect"), **values)
            rulings, command = (
                t("help-injury.rulings", **values),
                t("help-injury.command", **values),
            )
            return _Page(rule.splitlines(), rulings, command)
        case Weapon():
            strength, wounds = AGAINST_CAVALRY.get(subject, (0, 0))
            rule = t("help-weapon", weapon=subject, strength=strength, wounds=wounds, **NUMBERS)
            rulings = t("help-weapon.rulings", weapon=subject)
            return _Page([rule], rulings, t("help-weapon.command", weapon=subject))
        case Skill():
            category, row = next((c, row) for c, row in SKILLS.items() if subject in row)
            effect, die = t.label(subject, "effect"), row.index(subject) + 1
            rule = t("help-skill", skill=subject, effect=effect, choice=category.value, die=die)
            rulings = t("help-skill.rulings", skill=subject)
            return _Page(rule.splitlines(), rulings, t("help-skill.command", skill=subject))


def _topic(t: Text, topic: Topic, settings: Settings) -> _Page:
    values = {
        **NUMBERS,
        "profile": figures.profile_line(t, Profile.starting(STANDARD), STANDARD),
        "hours": settings.deadline_hours,
        "hero_bonus": settings.hero_bonus,
        "courage_test": settings.courage_test,
    }
    rule, command = t.label(topic, "rule", **values), t.label(topic, "command")
    rulings = t.label(topic, "rulings", **values) if t.has(f"{id_of(topic)}.rulings") else ""
    return _Page([rule, *_table(t, topic, settings)], rulings, command)


def _table(t: Text, topic: Topic, settings: Settings) -> list[Markup]:
    """Words a topic's table from the same data that the dice are read against."""
    match topic:
        case Topic.MORALE:
            values = {kind: STANDARD_RULE.kinds[kind] for kind in Kind}
            kinds = [Markup(f"{t.label(kind)} {n}") for kind, n in values.items() if n is not None]
            events = [
                t("explained", term=event, effect=_difficulty(t, event, settings))
                for event in Event
                if event is not Event.OTHER
            ]
            return [*_margins(t), t("help-morale-values", kinds=kinds, **_qualities()), *events]
        case Topic.INJURY_TABLE:
            return [
                t("mark", rolled=False, row=row, injury=injury, effect=t.label(injury, "effect"))
                for row, injury in TABLE.items()
            ]
        case Topic.SKILLS:
            return [t("stakes-skills", choice=c.value, skills=row) for c, row in SKILLS.items()]
    return []


def _margins(t: Text) -> list[Markup]:
    return [
        t(
            "help-margin",
            low=band.lowest,
            high=band.highest,
            reaction=reaction,
            actions=band.lose_actions,
            percent=band.desert_percent,
            retest=band.retest_easier,
        )
        for reaction, band in STANDARD_BANDS.items()
    ]


def _difficulty(t: Text, event: Event, settings: Settings) -> Markup:
    harder = morale.difficulty(Threat(event), settings, book=STANDARD)
    return figures.difficulty(t, harder) if harder else t("help-unmodified")


def _qualities() -> dict[str, Markup]:
    return {key: figures.signed(change) for key, change in STANDARD_RULE.qualities.items()}
