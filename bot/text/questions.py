"""Draws open decisions: the question, its stakes, deadline and buttons, and its reminders."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.locales.text import Markup, Text
from bot.text import choices, figures, requests, skirmish, turns, warbands
from bot.text.card import MOST_OPTIONS, Button, Card, Menu, Row, Tone, route, shortened
from bot.text.choices import Context
from rules.campaign import Ask
from rules.checks.attackers import HIDDEN_CHOICE
from rules.decision import MISFIT, DecisionKind, Player
from rules.play import casualties, orders, routing
from rules.play.experience import GO_ON
from rules.play.turns import END, FIRST_TURN, TURN
from rules.script import KEEP, WRITE, Die, Question, Side
from rules.settings import CourageTest
from rules.skirmish.fight import has_fight
from rules.skirmish.injuries import SHIFTS
from rules.skirmish.rout import Pressure, has_dread

MOST_AT_ONCE = 8
BUTTONS_IN_A_ROW = 5


def cards(
    t: Text, campaign_id: int, asks: Sequence[Ask], gm: int | None, present: Player | None = None
) -> list[Card]:
    """Draws a card for each question, and pings whoever must answer unless he is `present`."""

    def pings(*chosen: Ask) -> list[int]:
        deciders = (ask.decider.id if ask.decider else gm for ask in chosen)
        return [each for each in deciders if each and not (present and present.id == each)]

    def asking(ask: Ask) -> Card:
        made = card(t, campaign_id, ask, named=len(asks) > 1)
        unheard = [] if ask.decider or gm else [t("tell-a-gm")]
        return replace(made, lines=[*made.lines, *unheard], pings=pings(ask))

    # The game waits for a turn, so it is shown however many choices come with it.
    urgent = sorted(asks, key=lambda ask: ask.decision.matter is not DecisionKind.TURN)
    rest = urgent[MOST_AT_ONCE:]
    made = [asking(ask) for ask in asks if ask in urgent[:MOST_AT_ONCE]]
    return [*made, _more_card(t, len(rest), pings(*rest))] if rest else made


def card(
    t: Text, campaign_id: int, ask: Ask, *, named: bool = False, action: str = "answer"
) -> Card:
    """Draws one question. `named` puts its subject on each button, to tell several apart."""
    base, context = _route(action, campaign_id, ask), choices.context_of(ask)
    if ask.question.key == HIDDEN_CHOICE:
        where = t("stakes-hidden", player=name_or_gm(t, ask.decider))
        return Card(title(t, ask), [where, _deadline(t, ask, context)], Tone.QUESTION)
    labels = {option: _label(t.plain, ask, context, option) for option in ask.question.options}
    rows = controls(t, base, ask.question, labels, subject(ask) if named else "")
    if END in labels:
        rows = [turns.buttons(t, campaign_id, ask.warband, action=action, named=named)]
    elif ask.warband.is_by_post and orders.covers(ask):
        always = _route("orders", campaign_id, ask) + orders.Choices.BEST
        rows.append([Button(t.plain("button-orders", choices=orders.Choices.BEST), always)])
    if WRITE in labels:
        form = Button(labels.pop(WRITE), _route("skill", campaign_id, ask) + WRITE, primary=True)
        rows = [[form, *(Button(text, base + answer) for answer, text in labels.items())]]
    lines = [*_stakes(t, ask, context), _deadline(t, ask, context)]
    return Card(title(t, ask), lines, Tone.QUESTION, rows)


def overdue_card(t: Text, campaign_id: int, ask: Ask, *, action: str = "answer") -> Card:
    default = default_of(t, ask)
    text = t.plain("button-default", subject=subject(ask), choice=default)
    button = Button(text, _route(action, campaign_id, ask) + ask.question.default, primary=True)
    line = t("overdue", decider=name_or_gm(t, ask.decider), question=title(t, ask), choice=default)
    return Card(t("overdue-heading", waiting=ask.waiting), [line], Tone.QUESTION, [[button]])


def withdrawal(t: Text, campaign_id: int, ask: Ask, *, action: str) -> list[Row]:
    """Returns the button by which an offer is taken back before its deadline."""
    if not ask.decision.is_offer:
        return []
    text = t.plain("button-withdraw", subject=subject(ask))
    return [[Button(text, _route(action, campaign_id, ask) + ask.question.default)]]


def controls(
    t: Text, base: str, question: Question, labels: dict[str, str], about: str = ""
) -> list[Row]:
    """Returns a question's answers as buttons, or as menus if they do not fit in a row."""
    if question.key in SHIFTS:
        labels[question.default] = t.plain("option-default", label=Markup(labels[question.default]))
    if len(labels) > BUTTONS_IN_A_ROW:
        return _menus(t.plain("menu-placeholder", subject=about), base, labels)
    prefix = f"{shortened(about, 20)}: " if about else ""
    return [
        [
            Button(prefix + text, base + option, primary=option == question.default)
            for option, text in labels.items()
        ]
    ]


def title(t: Text, ask: Ask) -> Markup:
    if request := ask.decision.request:
        text = requests.wording(request, t, ask).title
    elif ask.question == TURN:
        number = ask.warband.fighting.turn
        text = t(
            "question-turn", decider=name_or_gm(t, ask.decider), subject=subject(ask), number=number
        )
    elif ask.question.key == HIDDEN_CHOICE:
        text = t("question-hidden", decider=name_or_gm(t, ask.decider), subject=subject(ask))
    else:
        text = choices.title(t, ask.question, name_or_gm(t, ask.decider), subject(ask))
    return text if ask.decider else Markup(text[:1].upper() + text[1:])  # "a GM"


def default_of(t: Text, ask: Ask) -> str:
    return _default(t, ask, choices.context_of(ask))


def subject(ask: Ask) -> str:
    return ask.decision.group or ask.warband.who(ask.warband.member(ask.decision.soldier)).name


def name_or_gm(t: Text, player: Player | None) -> Markup:
    return t.escape(player.name) if player else t("a-gm")


def reminder_cards(t: Text, campaign_id: int, asks: Sequence[Ask], gm: int | None) -> list[Card]:
    head = Card(t("reminder-heading"), [t("reminder", count=len(asks))], Tone.WARNING)
    return [head, *cards(t, campaign_id, asks, gm)]


def overdue_cards(t: Text, campaign_id: int, asks: Sequence[Ask]) -> list[Card]:
    def pings(*chosen: Ask) -> list[int]:
        return [ask.waiting.id for ask in chosen if ask.waiting]

    shown, rest = asks[:MOST_AT_ONCE], asks[MOST_AT_ONCE:]
    made = [replace(overdue_card(t, campaign_id, a), pings=pings(a)) for a in shown]
    return [*made, _more_card(t, len(rest), pings(*rest))] if rest else made


def hidden_reminder(t: Text, asks: Sequence[Ask], gm: int | None, *, overdue: bool) -> Card:
    """Names only who should look into `/todo`: not the warband, the matter or how many."""
    players = dict.fromkeys(ask.waiting if overdue else ask.decider for ask in asks)
    message = "overdue-hidden" if overdue else "reminder-hidden"
    lines = [t(message, player=name_or_gm(t, player)) for player in players]
    pings = list(filter(None, (player.id if player else gm for player in players)))
    return Card(t("reminder-heading"), lines, Tone.WARNING, pings=pings)


def _more_card(t: Text, count: int, pings: Sequence[int]) -> Card:
    return Card("", [t("more-decisions", count=count)], Tone.QUESTION, pings=pings)


def _default(t: Text, ask: Ask, context: Context | None) -> str:
    """Words the default answer. For an offer, that is to withdraw it."""
    default = ask.question.default
    if context:
        return choices.default(t, context, ask.question)
    if ask.decision.is_offer:
        return "withdraw"
    if ask.question.key == HIDDEN_CHOICE:
        return KEEP
    if ask.decision.matter is DecisionKind.TURN:
        return "skip" if default == END else _label(t.plain, ask, context, default)
    if ask.question.key == casualties.ENEMY:
        return casualties.suspect(ask.decision.blow, default).name
    return _label(t.plain, ask, context, default) if ask.decision.request else default


def _label(t: Text, ask: Ask, context: Context | None, option: str) -> str:
    decision, key = ask.decision, ask.question.key
    if decision.request:
        return requests.wording(decision.request, t, ask).labels[option]
    if context:
        return choices.label(t, context, ask.question, option)
    if key == casualties.ENEMY:
        return t.escape(casualties.suspect(decision.blow, option).name)
    if key == FIRST_TURN:
        return t.escape(next(each.name for each in ask.sides if str(each.id) == option))
    if key == MISFIT:
        return t("button-misfit", choice=option)
    if key == GO_ON.key:
        return t("button-row-answer", choice=option)
    if decision.matter is DecisionKind.RANSOM:
        return t("button-ransom", choice=option)
    return figures.capital(t("choice", choice=option))


def _menus(placeholder: str, base: str, labels: dict[str, str]) -> list[Row]:
    """Spreads the answers over menus.

    A message's controls need distinct ids, so each menu puts one more zero before the first number.
    """
    answers, (mark, action, parts) = list(labels), base.split(":", 2)
    groups = (answers[n : n + MOST_OPTIONS] for n in range(0, len(answers), MOST_OPTIONS))
    return [
        Menu(
            placeholder,
            f"{mark}:{action}:{'0' * number}{parts}",
            {answer: labels[answer] for answer in group},
        )
        for number, group in enumerate(groups)
    ]


def _route(action: str, campaign_id: int, ask: Ask) -> str:
    return route(action, campaign_id, ask.warband.id, ask.decision.id, "")


def _stakes(t: Text, ask: Ask, context: Context | None) -> Iterator[str]:
    band, decision, question = ask.warband, ask.decision, ask.question
    if question.key == MISFIT:
        dice = [step.face for step in decision.steps if isinstance(step, Die)]
        yield t("stakes-misfit", dice=figures.faces(dice))
        return
    match decision.matter:
        case _ if context:
            mine = question.side is Side.OWNER
            opponent = name_or_gm(t, ask.waiting if mine else ask.decider)
            yield from choices.stakes(t, context, question, opponent)
        case DecisionKind.REQUEST if decision.request:
            yield from requests.wording(decision.request, t, ask).stakes
        case DecisionKind.INJURY if question.key == casualties.ENEMY:
            yield t("stakes-enemy", soldier=subject(ask))
        case DecisionKind.TURN:
            yield from turns.stakes(t, ask)
        case DecisionKind.ADVANCE:
            yield t("stakes-advances-endless")
        case DecisionKind.TORTURE:
            yield t("stakes-torture", soldier=subject(ask), warband=band.name)
        case DecisionKind.RANSOM:
            price = warbands.coins(t, ask.book, decision.coins)
            yield t("stakes-ransom", coins=decision.coins, price=price, warband=band.name)
        case DecisionKind.ROUT:
            leader, nerve = routing.next_test(ask.book, band, CourageTest.TWO_D6, Pressure())
            yield t(
                "stakes-rout",
                losses=band.losses,
                fielded=len(band.fighting.fielded),
                leader=leader.name,
                value=skirmish.value(t, nerve),
                due=len(band.pending(DecisionKind.ROUT)),
            )
            if has_dread(ask.book) and not (band.is_by_post and has_fight(ask.book)):
                yield t("stakes-dread")


def _deadline(t: Text, ask: Ask, context: Context | None) -> Markup:
    same = ask.waiting and ask.decider and ask.waiting.id == ask.decider.id
    waiting = name_or_gm(t, None if same else ask.waiting)
    return t("deadline", due=ask.decision.due_at, waiting=waiting, choice=_default(t, ask, context))
