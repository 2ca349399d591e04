"""`/todo` and reminders."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.locales.text import Markup, Text
from bot.text import battles, figures, pairings, questions
from bot.text.card import Card, Tone, page_controls
from rules.agenda import Agenda, Urgency
from rules.campaign import Ask, Campaign
from rules.play import deployment
from rules.play.deployment import is_decided
from rules.warband import Warband

QUESTIONS_A_PAGE = 4
QUESTIONS_AHEAD = 5
BATTLES_LISTED = 6
PAGE_CHARACTERS = 4000


def cards(t: Text, agenda: Agenda, page: int = 0) -> list[Card]:
    campaign_id, sheets = agenda.campaign.id, _sheets(t, agenda)
    page = min(page, len(sheets) - 1)
    footer, rows = page_controls(t, page, len(sheets), "agenda", campaign_id)
    ahead = [card.title for sheet in sheets[page + 1 :] for card in sheet]
    lines = [*_summary(t, agenda), *_battles(t, agenda), *footer, *_ahead(t, ahead)]
    *earlier, last = Card(t("todo-heading"), lines), *sheets[page]
    last = replace(last, rows=[*last.rows, *rows])
    return [replace(card, private=True) for card in (*earlier, last)]


def _summary(t: Text, agenda: Agenda) -> Iterator[str]:
    if not agenda.asks and not agenda.battles:
        yield t("todo-only-games" if agenda.pairings else "todo-idle")
        return
    counts = Counter(standing for standing, _ in agenda.asks)
    mine = counts[Urgency.MINE]
    yield t("todo-summary", mine=mine, others=counts.total() - mine)
    if overdue := counts[Urgency.OVERDUE]:
        yield t("todo-overdue", count=overdue)


def _ahead(t: Text, titles: Sequence[str]) -> Iterator[str]:
    for title in titles[:QUESTIONS_AHEAD]:
        yield t("todo-ahead", question=Markup(title))
    if len(titles) > QUESTIONS_AHEAD:
        yield t("and-more", count=len(titles) - QUESTIONS_AHEAD)


def _sheets(t: Text, agenda: Agenda) -> list[list[Card]]:
    """Splits the list into pages of one message each, so that a press can refresh a whole page.

    A message's controls stand at its end, so a question that has any is the last on its page.
    """
    sheets: list[list[Card]] = [[]]
    asked = (_card(t, agenda, standing, ask) for standing, ask in agenda.asks)
    owed = (pairings.todo_card(t, agenda.campaign.id, game) for game in agenda.pairings)
    for card in (*asked, *owed):
        length = sum(len(each.title) + len(each.body) for each in (*sheets[-1], card))
        is_full = len(sheets[-1]) == QUESTIONS_A_PAGE or length > PAGE_CHARACTERS
        if sheets[-1] and (is_full or sheets[-1][-1].rows):
            sheets.append([])
        sheets[-1].append(card)
    return sheets


def _card(t: Text, agenda: Agenda, standing: Urgency, ask: Ask) -> Card:
    campaign_id, named = agenda.campaign.id, len(agenda.asks) > 1
    where = t(
        "todo-where",
        warband=ask.warband.name,
        enemy=(enemy := agenda.campaign.get(ask.decision.opponent)) and enemy.name,
        channel=figures.channel(t, ask.decision.place.channel),
        asked=ask.decision.asked_at,
    )
    if standing is Urgency.MINE or agenda.gm:
        card = questions.card(t, campaign_id, ask, named=named, action="todo")
    elif standing is Urgency.OVERDUE:
        card = questions.overdue_card(t, campaign_id, ask, action="todo")
    else:
        line = t("todo-awaited", due=ask.decision.due_at, choice=questions.default_of(t, ask))
        rows = questions.withdrawal(t, campaign_id, ask, action="todo")
        card = Card(questions.title(t, ask), [line], rows=rows)
    if standing in (Urgency.AWAITED, Urgency.OTHERS):
        waiting = t("todo-waiting-for", decider=questions.name_or_gm(t, ask.decider))
        card = replace(card, lines=[waiting, *card.lines], tone=Tone.PLAIN)
    return replace(card, lines=[where, *card.lines])


def _battles(t: Text, agenda: Agenda) -> Iterator[str]:
    for band in agenda.battles[:BATTLES_LISTED]:
        yield _battle(t, agenda.campaign, band)
    if len(agenda.battles) > BATTLES_LISTED:
        yield t("and-more", count=len(agenda.battles) - BATTLES_LISTED)


def _battle(t: Text, campaign: Campaign, band: Warband) -> Markup:
    sides = [campaign.warbands[side] for side in band.fighting.sides]
    return t(
        "todo-battle",
        teams=battles.lineup(t, deployment.lineup(campaign, band.fighting.teams)),
        channel=figures.channel(t, band.fighting.place.channel),
        over=is_decided(campaign, band.fighting),
        postponed=sum(len(side.fighting.postponed) for side in sides),
    )
