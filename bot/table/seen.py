"""What members see of the bot. These are snapshots: a later edit does not change them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from bot.table.markdown import Reader

Payload = dict[str, Any]
"""A JSON object of Discord's API."""


@dataclass(frozen=True)
class Control:
    """A button, or one option of a select."""

    custom_id: str
    label: str
    value: str | None = None
    style: int = 2
    disabled: bool = False
    row: int = 0
    placeholder: str = ""
    most: int = 1
    """How many of the select's options can be picked at once."""
    chosen: bool = False

    @property
    def answer(self) -> str:
        return self.custom_id.rpartition(":")[2] if self.value is None else self.value

    def gives(self, answer: str) -> bool:
        if self.value is None:
            return f":{self.custom_id}".endswith(f":{answer}")
        return self.value == answer

    @classmethod
    def all_in(cls, rows: Sequence[Payload]) -> Iterator[Self]:
        items = ((n, item) for n, row in enumerate(rows) for item in row.get("components", ()))
        for row, item in items:
            disabled = item.get("disabled", False)
            if "options" in item:
                for option in item["options"]:
                    yield cls(
                        item["custom_id"],
                        option["label"],
                        option["value"],
                        disabled=disabled,
                        row=row,
                        placeholder=item.get("placeholder") or "",
                        most=item.get("max_values", 1),
                        chosen=option.get("default", False),
                    )
            elif "custom_id" in item:
                label = item.get("label") or item.get("emoji", {}).get("name", "")
                yield cls(item["custom_id"], label, None, item.get("style", 2), disabled, row)


@dataclass(frozen=True)
class SeenPicture:
    """An attachment that an embed shows."""

    name: str
    alt: str
    data: bytes = field(repr=False)


@dataclass(frozen=True, repr=False)
class SeenMessage:
    id: int
    channel_id: int
    channel: str
    content: str
    embeds: list[Payload]
    controls: list[Control]
    files: dict[str, bytes]
    pictures: list[SeenPicture]
    pings: list[str]
    only_for: str | None
    edited: bool
    reader: Reader

    @property
    def private(self) -> bool:
        return self.only_for is not None

    @property
    def raw(self) -> str:
        """Returns the content and embeds as the bot wrote them."""
        return "\n".join(self._parts())

    @property
    def text(self) -> str:
        """Returns the content and embeds as a member reads them."""
        return "\n".join(map(self.reader.plain, self._parts()))

    @property
    def live(self) -> list[Control]:
        return [control for control in self.controls if not control.disabled]

    @property
    def titles(self) -> list[str]:
        return [embed.get("title", "") for embed in self.embeds]

    def control(self, wanted: str) -> Control | None:
        """Finds the live control with that answer, or else with that label."""
        by_answer = (c for c in self.live if c.gives(wanted))
        by_label = (c for c in self.live if c.label.casefold() == wanted.casefold())
        return next(by_answer, None) or next(by_label, None)

    def options(self, custom_id: str) -> list[Control]:
        return [control for control in self.controls if control.custom_id == custom_id]

    def picture_in(self, embed: Payload) -> SeenPicture | None:
        return next((each for each in self.pictures if each.name == picture_name(embed)), None)

    def _parts(self) -> list[str]:
        parts = [self.content, *(text for embed in self.embeds for text in embed_texts(embed))]
        return [part for part in parts if part]

    def __repr__(self) -> str:
        marks = " private" * self.private + " edited" * self.edited
        return f"<Message{marks} {self.text!r} {[control.answer for control in self.live]}>"


@dataclass(frozen=True)
class Field:
    custom_id: str
    label: str
    required: bool
    multiline: bool
    default: str
    placeholder: str
    longest: int


@dataclass(frozen=True)
class SeenForm:
    interaction_id: int
    member: str
    custom_id: str
    title: str
    fields: list[Field]

    @classmethod
    def of(cls, interaction_id: int, member: str, modal: Payload) -> Self:
        fields = [
            Field(
                custom_id=item["custom_id"],
                label=row.get("label") or item.get("label") or item["custom_id"],
                required=item.get("required", True),
                multiline=item.get("style") == 2,
                default=item.get("value") or "",
                placeholder=item.get("placeholder") or "",
                longest=item.get("max_length", 4000),
            )
            for row in modal["components"]
            for item in form_inputs(row)
        ]
        return cls(interaction_id, member, modal["custom_id"], modal["title"], fields)

    def field(self, name: str) -> Field | None:
        """Finds the field with that id or label."""
        wanted = name.casefold()
        named = (f for f in self.fields if wanted in (f.custom_id.casefold(), f.label.casefold()))
        return next(named, None)


@dataclass(frozen=True)
class Seen:
    """Everything the bot sent, edited or deleted because of one action."""

    messages: list[SeenMessage] = field(default_factory=list)
    deleted: list[SeenMessage] = field(default_factory=list)
    form: SeenForm | None = None
    requests: int = 0
    tidied: list[SeenMessage] = field(default_factory=list)
    """Other messages, from which the bot took buttons that no longer work."""
    options_shown: bool = False
    """The command's first response was public, so anyone there could read its options."""

    @property
    def text(self) -> str:
        return "\n".join(message.text for message in self.messages)

    @property
    def raw(self) -> str:
        return "\n".join(message.raw for message in self.messages)

    @property
    def private(self) -> bool:
        """Checks that there are new messages, and that only the actor sees them."""
        new = [message for message in self.messages if not message.edited]
        return bool(new) and all(message.private for message in new)

    @property
    def pings(self) -> list[str]:
        return [name for message in self.messages for name in message.pings]

    @property
    def answers(self) -> list[str]:
        return [control.answer for message in self.messages for control in message.live]

    @property
    def labels(self) -> list[str]:
        return [control.label for message in self.messages for control in message.live]

    @property
    def files(self) -> dict[str, bytes]:
        return {name: data for message in self.messages for name, data in message.files.items()}

    @property
    def pictures(self) -> list[SeenPicture]:
        return [picture for message in self.messages for picture in message.pictures]


def picture_name(embed: Payload) -> str:
    """Returns the name of the attachment that an embed shows, or an empty text."""
    return str(embed.get("image", {}).get("url", "")).removeprefix("attachment://")


def embed_texts(embed: Mapping[str, Any]) -> Iterator[str]:
    """Returns an embed's texts from top to bottom; absent ones are empty."""
    yield embed.get("author", {}).get("name", "")
    yield embed.get("title", "")
    yield embed.get("description", "")
    for item in embed.get("fields", ()):
        yield item["name"]
        yield item["value"]
    yield embed.get("footer", {}).get("text", "")


def form_inputs(row: Payload) -> list[Payload]:
    """Unwraps a form's inputs from their labels or action rows."""
    return [row["component"]] if "component" in row else row.get("components", [])
