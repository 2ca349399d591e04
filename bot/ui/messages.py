"""Converts cards to Discord messages, as few as its limits allow."""

import asyncio
import logging
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from io import BytesIO
from typing import Any, Self

import discord

from bot.text.card import LONGEST_PASTE, MOST_ROWS, Button, Card, Form, Menu, Row, Tone, shortened
from bot.ui.mentions import Mentions
from rules.decision import CONFIRM, ERASED

MOST_EMBEDS = 10
MOST_CHARACTERS = 6000
MOST_PINGS = 50
LONGEST_TITLE = 256
LONGEST_BODY = 4096
LONGEST_LABEL = 80
LONGEST_OPTION = 100
LONGEST_ALT = 1024

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Message:
    cards: Sequence[Card]
    image: bytes | None = None
    """The picture of the one card that may have one, once it has been drawn."""

    @property
    def private(self) -> bool:
        return self.cards[0].private

    @property
    def pings(self) -> list[int]:
        users = (user for card in self.cards for user in card.pings if user != ERASED.id)
        return list(dict.fromkeys(users))[:MOST_PINGS]

    async def drawn(self) -> Self:
        """Draws the picture off the event loop. If that fails, the words are still sent."""
        if picture := next((card.picture for card in self.cards if card.picture), None):
            try:
                return replace(self, image=await asyncio.to_thread(picture.draw))
            except Exception:
                log.exception("Could not draw %s", picture.name)
        return self

    def parts(self) -> dict[str, Any]:
        """Builds the keyword arguments to send it. Call it for each try, as a file is read once."""
        embeds, files = [_embed(card) for card in self.cards], []
        for card, embed in zip(self.cards, embeds, strict=True):
            files += [discord.File(BytesIO(data), name) for name, data in card.files.items()]
            if card.picture and self.image:
                alt = shortened(card.picture.alt, LONGEST_ALT)
                files.append(discord.File(BytesIO(self.image), card.picture.name, description=alt))
                embed.set_image(url=f"attachment://{card.picture.name}")
        parts: dict[str, Any] = {"embeds": embeds}
        if rows := [row for card in self.cards for row in card.rows]:
            parts["view"] = view(rows)
        if pings := self.pings:
            parts["content"] = " ".join(f"<@{user}>" for user in pings)
            users = [discord.Object(user) for user in pings]
            parts["allowed_mentions"] = discord.AllowedMentions(
                everyone=False, roles=False, users=users
            )
        if files:
            parts["files"] = files
        return parts

    def edit(self) -> dict[str, Any]:
        """Builds the keyword arguments that turn another message into this one."""
        parts = {"content": None, "view": None} | self.parts()
        parts["attachments"] = parts.pop("files", [])
        return parts


def pack(cards: Iterable[Card], mentions: Mentions | None = None) -> list[Message]:
    groups: list[list[Card]] = []
    for card in (_linked(each, mentions) if mentions else each for each in cards):
        if groups and _may_follow(groups[-1], card) and _fit([*groups[-1], card]):
            groups[-1].append(card)
        else:
            groups.append([card])
    return [Message(group) for group in groups]


def modal(form: Form) -> discord.ui.Modal:
    made = discord.ui.Modal(title=form.title, custom_id=form.route)
    for name, box in zip(("text", "second"), form.boxes, strict=False):
        text_input = discord.ui.TextInput[Any](
            custom_id=name,
            style=discord.TextStyle.paragraph,
            placeholder=box.placeholder,
            default=box.text or None,
            required=box.required,
            max_length=LONGEST_PASTE,
        )
        made.add_item(discord.ui.Label(text=box.label, component=text_input))
    made.stop()
    return made


def without(message: discord.Message, pressed: str | None) -> discord.ui.View | None:
    """Returns the message's controls without the row that was pressed."""
    if (
        message.flags.ephemeral
        and len(message.embeds) == 1
        and str(pressed).endswith(f":{CONFIRM}")
    ):
        return None  # A preview that is accepted has no more use for its other controls.
    view = discord.ui.View.from_message(message, timeout=None)
    spent = [item.row for item in view.children if getattr(item, "custom_id", None) == pressed]
    for item in view.children:
        if item.row in spent:
            view.remove_item(item)
    view.stop()
    return view if view.children else None


def view(rows: Sequence[Row]) -> discord.ui.View:
    made = discord.ui.View(timeout=None)
    for number, row in enumerate(rows):
        for item in [_select(row)] if isinstance(row, Menu) else map(_button, row):
            item.row = number
            made.add_item(item)
    # A stopped view is never stored. Presses are routed by id, so they outlive any restart.
    made.stop()
    return made


def _linked(card: Card, mentions: Mentions) -> Card:
    """Makes a card's commands clickable, unless the longer text would not fit."""
    body = mentions.link(card.body)
    return replace(card, lines=[body]) if len(card.title) + len(body) < LONGEST_BODY else card


def _may_follow(earlier: Sequence[Card], card: Card) -> bool:
    """Checks whether a card may share a message with the earlier ones.

    Controls stand below all of a message's cards, so a public question shares them with no other.
    """
    asking = any(each.rows and each.tone is Tone.QUESTION for each in earlier)
    crowded = card.rows and card.tone is Tone.QUESTION and any(each.rows for each in earlier)
    alone = earlier[0].renews or card.renews
    return not (alone or (not card.private and (asking or crowded)))


def _fit(cards: Sequence[Card]) -> bool:
    return (
        cards[0].private == cards[-1].private
        and len(cards) <= MOST_EMBEDS
        and sum(len(card.rows) for card in cards) <= MOST_ROWS
        and sum(len(card.title) + len(card.body) for card in cards) <= MOST_CHARACTERS
        and sum(card.uploads for card in cards) <= 1
    )


def _embed(card: Card) -> discord.Embed:
    title, body = card.title, card.body
    if len(title) > LONGEST_TITLE:  # Two long names, both full of escapes.
        title, body = "", f"**{title}**\n{body}"
    body = shortened(body, LONGEST_BODY)
    return discord.Embed(title=title or None, description=body or None, colour=card.tone.value)


def _button(button: Button) -> discord.ui.Item[Any]:
    style = discord.ButtonStyle.primary if button.primary else discord.ButtonStyle.secondary
    return discord.ui.Button(
        label=shortened(button.label, LONGEST_LABEL),
        custom_id=button.route,
        style=discord.ButtonStyle.danger if button.danger else style,
    )


def _select(menu: Menu) -> discord.ui.Item[Any]:
    options = [
        discord.SelectOption(
            label=shortened(text, LONGEST_OPTION), value=key, default=key in menu.chosen
        )
        for key, text in menu.labels.items()
    ]
    return discord.ui.Select(
        custom_id=menu.route,
        placeholder=menu.placeholder,
        options=options,
        max_values=min(menu.most, len(options)),
    )
