"""A request in words. Most need only their message, `request-<kind>`."""

from collections.abc import Mapping, Sequence
from functools import singledispatch
from typing import NamedTuple

from bot.locales.text import Markup, Text
from rules.campaign import Ask
from rules.requests import Request


class Wording(NamedTuple):
    title: Markup
    stakes: Sequence[str]
    labels: Mapping[str, str]
    """By answer."""


@singledispatch
def wording(request: Request, t: Text, ask: Ask) -> Wording:
    return plainly(request, t, ask)


def plainly(request: Request, t: Text, ask: Ask, **more: object) -> Wording:
    """The message is the title. `.stakes` is the text, and `.<answer>` a button's own label.

    They get the request's fields, and `decider`, `asker`, `subject` and `warband`.
    """
    message, band = f"request-{request.kind}", ask.warband
    values = {name: getattr(request, name) for name in request.__dataclass_fields__} | more
    values |= {"decider": ask.decider or t("a-gm"), "asker": ask.decision.asker}
    values |= {"subject": band.who(band.member(ask.decision.soldier)), "warband": band.name}
    labels = {
        option: t(f"{message}.{option}", **values)
        if t.has(f"{message}.{option}")
        else t("button-ransom", choice=option)
        for option in ask.question.options
    }
    return Wording(t(message, **values), t(f"{message}.stakes", **values).splitlines(), labels)
