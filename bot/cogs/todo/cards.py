"""`/todo`: one message with a line for each thing that waits, and one of them open to answer."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from bot.locales.text import Markup, Text
from bot.text import battles, figures, pairings, questions
from bot.text.card import MOST_ROWS, Card, Menu, Tone, first_lines, fitting_lines, route, shortened
from rules.agenda import Agenda, Urgency
from rules.campaign import Ask, Campaign
from rules.checks.attackers import HIDDEN_CHOICE
from rules.play import deployment
from rules.record import GameRecord
from rules.warband import Warband

TASKS_LISTED = 20
WAITS_LISTED = 12
LONGEST_LINE = 80
MOST_CHARACTERS = 5500
"""Of the list and the open task together. A message has 6,000, and links to commands take some."""
LONGEST_LIST = 3800


@dataclass(frozen=True, slots=True)
class _Task:
    """Something that the reader can act on. Only the task that is open gets its card drawn."""

    key: str
    title: Callable[[Text], str]
    card: Callable[[Text], Card]


def cards(t: Text, agenda: Agenda, key: str = "") -> list[Card]:
    """Draws the list, and below it the task with that key, or else the most urgent one."""
    tasks, waits = list(_tasks(agenda)), _waits(t, agenda)
    if not tasks:
        lines = fitting_lines(t, [t("todo-idle"), *waits], LONGEST_LIST)
        return [Card(t("todo-heading"), lines, private=True)]
    at = next((number for number, task in enumerate(tasks) if task.key == key), 0)
    opened, first = tasks[at].card(t), at - at % TASKS_LISTED
    lines = []
    if len(tasks) > 1:
        lines = [_line(t, task, tasks[at]) for task in tasks[first : first + TASKS_LISTED]]
        if later := tasks[first + TASKS_LISTED :]:
            lines.append(t("and-more", count=len(later)))
        menu = _menu(t.plain, agenda.campaign.id, tasks, first, tasks[at])
        opened = replace(opened, rows=[*opened.rows, menu][:MOST_ROWS])
    room = min(LONGEST_LIST, MOST_CHARACTERS - len(opened.title) - len(opened.body))
    listing = Card(t("todo-heading"), fitting_lines(t, [*lines, *waits], room))
    return [replace(card, private=True) for card in (listing, opened)]


def _tasks(agenda: Agenda) -> Iterator[_Task]:
    """Yields the tasks, the most urgent first."""
    campaign = agenda.campaign
    asks = [each for each in agenda.asks if _can_act(agenda, *each)]
    yield from (_question(agenda, urgency, ask) for urgency, ask in asks if urgency.is_due)
    for band in agenda.battles:
        if deployment.is_decided(campaign, band.fighting):
            title = partial(_ending_title, campaign, band)
            yield _Task(f"battle-{band.id}", title, partial(_ending_card, campaign, band))
    for game in agenda.unnamed:
        title = partial(_result_title, game)
        yield _Task(f"game-{game.id}", title, partial(_result_card, campaign, game))
    for fixture in agenda.pairings:
        card = partial(pairings.todo_card, campaign.id, fixture)
        yield _Task(f"pairing-{fixture.first.id}", partial(pairings.todo_title, fixture), card)
    yield from (_question(agenda, urgency, ask) for urgency, ask in asks if not urgency.is_due)


def _can_act(agenda: Agenda, urgency: Urgency, ask: Ask) -> bool:
    if ask.question.key == HIDDEN_CHOICE and urgency is not Urgency.OVERDUE:
        return False
    return urgency.is_due or agenda.gm or ask.decision.is_offer


def _line(t: Text, task: _Task, opened: _Task) -> str:
    title = t.escape(shortened(task.title(t.plain), LONGEST_LINE))
    return f"▸ {t.bold(title)}" if task is opened else f"• {title}"


def _menu(t: Text, campaign_id: int, tasks: Sequence[_Task], first: int, opened: _Task) -> Menu:
    """Offers the other tasks on the screen, and the screens before and after it."""
    last = first + TASKS_LISTED
    offered = [
        *([(tasks[first - TASKS_LISTED], t("button-previous"))] if first else []),
        *((task, task.title(t)) for task in tasks[first:last] if task is not opened),
        *((task, t("button-next")) for task in tasks[last : last + 1]),
    ]
    labels = {f"{task.key}:open": label for task, label in offered}
    return Menu(t("todo-menu"), route("task", campaign_id, ""), labels)


def _waits(t: Text, agenda: Agenda) -> list[str]:
    """Lists what the reader can only wait for: others' choices, and battles under way."""
    lines = [
        t(
            "todo-awaited",
            question=shortened(questions.title(t.plain, ask), LONGEST_LINE),
            due=ask.decision.due_at,
        )
        for urgency, ask in agenda.asks
        if not _can_act(agenda, urgency, ask)
    ]
    lines += [
        t(
            "todo-battle",
            teams=_lineup(t, agenda.campaign, band),
            channel=figures.channel(t, band.fighting.place.channel),
        )
        for band in agenda.battles
        if not deployment.is_decided(agenda.campaign, band.fighting)
    ]
    return ["", *first_lines(t, lines, WAITS_LISTED)] if lines else []


def _question(agenda: Agenda, urgency: Urgency, ask: Ask) -> _Task:
    return _Task(
        f"{ask.warband.id}-{ask.decision.id}",
        partial(_question_title, urgency, ask),
        partial(_question_card, agenda, urgency, ask),
    )


def _question_title(urgency: Urgency, ask: Ask, t: Text) -> str:
    title = questions.title(t, ask)
    if urgency is Urgency.MINE:  # The reader needs no telling of his own name.
        name = figures.capital(questions.name_or_gm(t, ask.decider))
        return figures.capital(figures.capital(title).removeprefix(f"{name}: "))
    return t("todo-overdue", question=title) if urgency is Urgency.OVERDUE else title


def _question_card(agenda: Agenda, urgency: Urgency, ask: Ask, t: Text) -> Card:
    campaign_id = agenda.campaign.id
    if urgency is Urgency.MINE or agenda.gm:
        card = questions.card(t, campaign_id, ask, action="todo")
    elif urgency is Urgency.OVERDUE:
        card = questions.overdue_card(t, campaign_id, ask, action="todo")
    else:
        rows = questions.withdrawal(t, campaign_id, ask, action="todo")
        card = Card(questions.title(t, ask), rows=rows)
    if not urgency.is_due:
        waiting = t("todo-waiting-for", decider=questions.name_or_gm(t, ask.decider))
        card = replace(card, lines=[waiting, *card.lines], tone=Tone.PLAIN)
    where = t(
        "todo-where",
        warband=ask.warband.name,
        enemy=(enemy := agenda.campaign.get(ask.decision.opponent)) and enemy.name,
        channel=figures.channel(t, ask.decision.place.channel),
    )
    return replace(card, lines=[where, *card.lines])


def _ending_title(campaign: Campaign, band: Warband, t: Text) -> Markup:
    return t("todo-ending", teams=_lineup(t, campaign, band))


def _ending_card(campaign: Campaign, band: Warband, t: Text) -> Card:
    postponed = sum(len(side.fighting.postponed) for side in campaign.sides(band))
    lines = [t("todo-ending.why", postponed=postponed)]
    rows = [[battles.end_button(t, campaign.id, band)]]
    return Card(_ending_title(campaign, band, t), lines, Tone.QUESTION, rows)


def _result_title(game: GameRecord, t: Text) -> Markup:
    return t("todo-result", teams=battles.lineup(t, game.teams))


def _result_card(campaign: Campaign, game: GameRecord, t: Text) -> Card:
    lines = [figures.dotted(t.escape(game.scenario), t("todo-result.ended", ended=game.ended))]
    rows = battles.result_controls(t.plain, campaign, game)
    return Card(_result_title(game, t), lines, Tone.QUESTION, rows)


def _lineup(t: Text, campaign: Campaign, band: Warband) -> Markup | None:
    return battles.lineup(t, deployment.lineup(campaign, band.fighting.teams))
