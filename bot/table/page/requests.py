"""What the page may ask of the table. Each request says who is sitting where."""

from typing import Annotated, Literal

from pydantic import Base64Bytes, BaseModel, Field, StringConstraints

from bot.table.simulator import GENERAL, GM
from rules.settings import Language

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=32)]
LONGEST_LINE = 8000


class Request(BaseModel):
    member: Name = GM
    channel: Name = GENERAL
    parent: Name | None = None
    """The channel that `channel` is a thread of."""


class Look(Request):
    do: Literal["look"]


class Suggest(Request):
    do: Literal["suggest"]
    line: Annotated[str, StringConstraints(max_length=LONGEST_LINE)]
    """The part before the caret."""


class Run(Request):
    do: Literal["run"]
    line: str
    picked: dict[str, dict[str, str]] = {}
    """By option: the suggestions that were taken, each label with the value that it stands for."""
    files: list[tuple[str, Base64Bytes]] = []


class Press(Request):
    do: Literal["press"]
    message: int
    control: str
    values: list[str] = []


class Submit(Request):
    do: Literal["submit"]
    form: int
    values: dict[str, str]


class Wait(Request):
    do: Literal["wait"]
    hours: Annotated[float, Field(gt=0, le=366 * 24)]


class Speak(Request):
    do: Literal["speak"]
    language: Language


class Restart(Request):
    do: Literal["restart"]


class StartAfresh(Request):
    do: Literal["afresh"]


AnyRequest = Annotated[
    Look | Suggest | Run | Press | Submit | Wait | Speak | Restart | StartAfresh,
    Field(discriminator="do"),
]
