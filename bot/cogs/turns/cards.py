"""The form for a turn, and the card that shows a player's standing order."""

from bot.locales.text import Text
from bot.text.card import Box, Button, Card, Form, route
from rules.decision import Decision
from rules.play import turns
from rules.play.orders import Choices
from rules.warband import Warband

NAMES_ROOM = 2400
"""A form holds 4,000 characters. The rest is room for the orders."""


def form(
    t: Text,
    campaign_id: int,
    band: Warband,
    turn: Decision,
    lines: str | None = None,
    story: str = "",
) -> Form:
    """Builds the form. Unless it gets `lines` back, it lists who is on the field."""
    t, placing = t.plain, turn.question == turns.DEPLOY
    if lines is None:
        listed = "".join(f"{each.name} \n" for each in band.on_the_field)
        lines = listed[: listed.rfind("\n", 0, NAMES_ROOM)]
    mapped = bool(band.fighting.grid)
    return Form(
        route("turn-played", campaign_id, band.id, turn.id),
        t("turn-form.title", placing=placing, number=band.fighting.turn),
        t("turn-form.label", placing=placing, mapped=mapped),
        t("turn-form.placeholder"),
        lines,
        required=False,
        second=Box(t("turn-form.story"), t("turn-form.story-hint"), story),
    )


def orders(t: Text, campaign_id: int, now: Choices) -> Card:
    other = Choices.ASK if now is Choices.BEST else Choices.BEST
    switch = Button(
        t.plain("button-orders", choices=other), route("orders", campaign_id, 0, 0, other)
    )
    return Card(
        t("orders-heading"), [t("orders-state", choices=now)], rows=[[switch]], private=True
    )
