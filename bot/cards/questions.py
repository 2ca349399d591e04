"""Open decisions: the question, its stakes, its deadline and its buttons."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.cards import figures, injury_choices, requests
from bot.cards.card import Button, Card, Menu, Row, Tone, route
from bot.locales.text import Markup, Text
from rules.campaign import Ask
from rules.decision import MISFIT, Matter, Player
from rules.script import Die, Question, Side
from rules.skirmish import rout
from rules.skirmish.advancement import Advance
from rules.skirmish.profile import Stat, improvement
from rules.skirmish.skills import SKILLS, Category
from rules.skirmish.soldier import Cause, Soldier
from rules.skirmish.wounds import TABLE

MOST_AT_ONCE = 8
BUTTONS_IN_A_ROW = 5


def cards(
    t: Text, campaign_id: int, asks: Sequence[Ask], present: Player | None = None
) -> list[Card]:
    """Whoever must act is pinged, unless they are the one looking at the screen."""

    def pings(*chosen: Ask) -> list[int]:
        return [
            a.decider.id
            for a in chosen
            if a.decider and not (present and present.id == a.decider.id)
        ]

    shown, rest = asks[:MOST_AT_ONCE], asks[MOST_AT_ONCE:]
    made = [replace(card(t, campaign_id, a, named=len(asks) > 1), pings=pings(a)) for a in shown]
    return [*made, more_card(t, len(rest), pings(*rest))] if rest else made


def more_card(t: Text, count: int, pings: Sequence[int]) -> Card:
    return Card("", [t("more-decisions", count=count)], Tone.QUESTION, pings=pings)


def card(
    t: Text, campaign_id: int, ask: Ask, *, named: bool = False, action: str = "answer"
) -> Card:
    """`named` puts the subject on each button, for a message with several questions."""
    base = _route(action, campaign_id, ask)
    labels = {option: label(t.plain, ask, option) for option in ask.question.options}
    row = controls(t, base, ask.question, labels, subject(ask) if named else "")
    return Card(title(t, ask), [*_stakes(t, ask), _deadline(t, ask)], Tone.QUESTION, [row])


def overdue_card(t: Text, campaign_id: int, ask: Ask, *, action: str = "answer") -> Card:
    default = default_of(t, ask)
    text = t.plain("button-default", subject=subject(ask), choice=default)
    button = Button(text, _route(action, campaign_id, ask) + ask.question.default, primary=True)
    line = t("overdue", decider=name_or_gm(t, ask.decider), question=title(t, ask), choice=default)
    return Card(t("overdue-heading", waiting=ask.waiting), [line], Tone.QUESTION, [[button]])


def withdrawal(t: Text, campaign_id: int, ask: Ask, *, action: str) -> list[Row]:
    """Whoever made an offer need not wait for the deadline to take it back."""
    if not ask.decision.is_offer:
        return []
    text = t.plain("button-withdraw", subject=subject(ask))
    return [[Button(text, _route(action, campaign_id, ask) + ask.question.default)]]


def controls(
    t: Text, base: str, question: Question, labels: dict[str, str], about: str = ""
) -> Row:
    if question.key in injury_choices.SHIFTS:
        labels[question.default] = t.plain("option-default", label=Markup(labels[question.default]))
    if len(labels) > BUTTONS_IN_A_ROW:
        return Menu(t.plain("menu-placeholder", subject=about), base, labels)
    prefix = f"{about[:20]}: " if about else ""
    return [
        Button(prefix + text, base + option, primary=option == question.default)
        for option, text in labels.items()
    ]


def title(t: Text, ask: Ask) -> Markup:
    if request := ask.decision.request:
        return requests.wording(request, t, ask).title
    return t(
        f"question.{ask.question.key.replace('.', '_')}",
        decider=name_or_gm(t, ask.decider),
        subject=subject(ask),
    )


def label(t: Text, ask: Ask, option: str) -> str:
    decision, key = ask.decision, ask.question.key
    if decision.request:
        return requests.wording(decision.request, t, ask).labels[option]
    if key == MISFIT:
        return t("button-misfit", choice=option)
    if decision.matter is Matter.INJURY:
        return injury_choices.label(t, _soldier(ask), decision.steps, option)
    if decision.matter is Matter.RANSOM:
        return t("button-ransom", choice=option)
    if decision.matter is Matter.ADVANCE and key != "category" and option in tuple(Stat):
        raised = _soldier(ask).shifted({Stat(option): improvement(Stat(option))}, Cause.ADVANCE)
        return _capital(figures.change(t, raised.changes[-1]))
    return _capital(t("choice", choice=option))


def default_of(t: Text, ask: Ask) -> str:
    """For the one who made an offer, declining it is withdrawing it. A row is also named."""
    default = ask.question.default
    if ask.question.key in injury_choices.SHIFTS:
        return t.join([default, TABLE[int(default)]])
    if ask.decision.is_offer:
        return "withdraw"
    return label(t.plain, ask, default) if ask.decision.request else default


def subject(ask: Ask) -> str:
    return ask.warband.who(ask.warband.member(ask.decision.soldier)).name


def name_or_gm(t: Text, player: Player | None) -> Markup:
    return t.escape(player.name) if player else t("a-gm")


def _route(action: str, campaign_id: int, ask: Ask) -> str:
    return route(action, campaign_id, ask.warband.id, ask.decision.id, "")


def _soldier(ask: Ask) -> Soldier:
    return ask.warband.soldier(ask.decision.soldier)


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _stakes(t: Text, ask: Ask) -> Iterator[str]:
    band, decision, question = ask.warband, ask.decision, ask.question
    if question.key == MISFIT:
        dice = [step.face for step in decision.steps if isinstance(step, Die)]
        yield t("stakes-misfit", dice=figures.faces(dice))
        return
    match decision.matter:
        case Matter.INJURY:
            mine = question.side is Side.OWNER
            opponent = name_or_gm(t, ask.waiting if mine else ask.decider)
            yield from injury_choices.stakes(
                t, _soldier(ask), decision.blow, decision.steps, question, opponent
            )
        case Matter.REQUEST if decision.request:
            yield from requests.wording(decision.request, t, ask).stakes
        case Matter.ADVANCE:
            yield from _advance_stakes(t, ask)
        case Matter.TORTURE:
            yield t("stakes-torture", soldier=subject(ask), warband=band.name)
        case Matter.RANSOM:
            yield t("stakes-ransom", coins=decision.coins, warband=band.name)
        case Matter.ROUT:
            leader = rout.leader_of(band.standing)
            yield t(
                "stakes-rout",
                losses=band.losses,
                fielded=len(band.fighting.fielded),
                leader=leader.name,
                courage=leader.profile.courage,
                due=len(band.pending(Matter.ROUT)),
            )


def _advance_stakes(t: Text, ask: Ask) -> Iterator[str]:
    for step in ask.decision.steps:
        if isinstance(step, Die):
            yield t("advance-roll", die=step.face, advance=list(Advance)[step.face - 1])
    if ask.question.side is Side.OPPONENT:
        yield t("stakes-maximum")
    elif ask.question.key == "category":
        yield t("stakes-category")
        for option in ask.question.options:
            yield t("stakes-skills", choice=option, skills=SKILLS[Category(option)])
    yield figures.profile_line(t, _soldier(ask).profile)


def _deadline(t: Text, ask: Ask) -> Markup:
    same = ask.waiting and ask.decider and ask.waiting.id == ask.decider.id
    waiting = name_or_gm(t, None if same else ask.waiting)
    return t("deadline", due=ask.decision.due_at, waiting=waiting, choice=default_of(t, ask))
