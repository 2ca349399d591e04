"""Plays the page's requests one at a time, and converts messages to what the page draws."""

import asyncio
import re
import zlib
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import asdict, replace
from datetime import UTC, datetime, timedelta
from io import BytesIO
from itertools import groupby
from pathlib import Path
from urllib.parse import quote

from discord import AppCommandOptionType as Kind
from PIL import Image

from bot.locales.text import Text
from bot.table import suggestions
from bot.table.commands import QUOTES, Command
from bot.table.errors import Breach, Mistake, Slip
from bot.table.markdown import Reader, Span
from bot.table.page.requests import (
    LONGEST_LINE,
    Look,
    Press,
    Request,
    Restart,
    Run,
    Speak,
    StartAfresh,
    Submit,
    Suggest,
    Wait,
)
from bot.table.screen import Screen
from bot.table.script import SAMPLE_FOLDERS
from bot.table.seat import Seat
from bot.table.seen import Control, Payload, Seen, SeenForm, SeenMessage, SeenPicture
from bot.table.simulator import DM, HOME, Upload, locale_of
from bot.text.card import Tone
from rules.settings import Language

PLAYERS = ("Anna", "Ben")
MESSAGES_SHOWN = 150
FIRST_STEPS = ("/morale", "/injury", "/roll dice:3w20", "/help")
SAMPLE_STEPS = (
    "/morale",
    "/morale who:Bauern event:demons lost:8",
    "/injury who:Bruno by:Rocco",
    "/battle board warband:Otters",
    "/help",
)

_QUOTED = re.compile(f"[{QUOTES}].*?[{QUOTES}]")
_SLASHED = re.compile(r"(?<=[^:\s])\s+/(\w+)")
"""A word that may start a second command, since it is not an option's whole value."""


class Session:
    def __init__(
        self,
        seat: Seat,
        screen: Screen,
        *,
        sample: bool,
        start_afresh: Callable[[Language], Awaitable[Seat]] | None = None,
    ) -> None:
        """`start_afresh` closes the table, and opens one with the sample campaign."""
        self._screen = screen
        self._start_afresh = start_afresh
        self._turn = asyncio.Lock()
        self._open(seat, sample=sample)

    def _open(self, seat: Seat, *, sample: bool) -> None:
        self._seat = seat
        self._table = seat.table
        self._steps = SAMPLE_STEPS if sample else FIRST_STEPS
        self._opened = datetime.now(UTC)
        self._ahead = self._table.now - self._opened
        self._causes: dict[int, str] = {}
        self._written_in: dict[tuple[int, str], Language] = {}
        """The language of each message from before a change of language, for its times."""
        self._forms: dict[int, SeenForm] = {}
        for name in PLAYERS:
            self._table.member(name)
        seat.apply_language()

    @property
    def text(self) -> Text:
        return Text(self._seat.language, markdown=False)

    async def answer(self, request: Request) -> Payload:
        async with self._turn:
            try:
                await self._keep_time()
                self._sit(request)
                answer = await self._play(request)
            except Mistake as mistake:
                answer = {"problem": mistake.worded(self.text)}
            except (Breach, TimeoutError) as error:
                answer = {"problem": str(error) or self.text("web-page.not-sent")}
            for logged in self._table.take_errors():
                self._screen.problem(logged)
            return answer if isinstance(request, Suggest) else self._page_state(request) | answer

    def file(self, message_id: int, name: str) -> bytes | None:
        message = self._message(message_id)
        return message.files.get(name) if message else None

    def picture(self, message_id: int, name: str) -> bytes | None:
        pictures = message.pictures if (message := self._message(message_id)) else []
        return next((each.data for each in pictures if each.name == name), None)

    def _message(self, message_id: int) -> SeenMessage | None:
        return next((each for each in self._table.world.history() if each.id == message_id), None)

    async def _keep_time(self) -> None:
        """Brings the simulated clock up to date, since it moves only when told to."""
        behind = datetime.now(UTC) + self._ahead - self._table.now
        if behind >= timedelta(seconds=1):
            await self._table.wait(seconds=behind.total_seconds())

    def _sit(self, request: Request) -> None:
        self._table.member(request.member, locale=locale_of(self._seat.language))
        if request.parent:
            if self._table.channel(request.parent).is_thread:
                raise Slip("web-page.no-thread-here")
            self._table.thread(request.channel, parent=request.parent)
        elif request.channel != DM:
            self._table.channel(request.channel)

    async def _play(self, request: Request) -> Payload:
        match request:
            case Suggest():
                return await self._suggest(request)
            case Run():
                return self._reply(await self._run(request), request.member, request.line)
            case Press():
                return await self._press(request)
            case Submit():
                if (form := self._forms.get(request.form)) is None:
                    raise Slip("web-page.form-gone")
                seen = await self._table.submit(form, request.values, by=request.member)
                del self._forms[request.form]
                return self._reply(seen, request.member, form.title)
            case Wait():
                self._ahead += timedelta(hours=request.hours)
                return self._reply(await self._table.wait(hours=request.hours))
            case Restart():
                return self._reply(await self._table.restart())
            case StartAfresh() if self._start_afresh:
                self._open(await self._start_afresh(self._seat.language), sample=True)
            case Speak():
                self._speak(request.language)
            case Look():
                pass
        return {}

    def _speak(self, language: Language) -> None:
        for message in self._table.world.history():
            self._written_in.setdefault((message.id, message.raw), self._seat.language)
        self._seat.language = language
        self._seat.apply_language()
        self._table.server(community=True)  # Or English would mean the founder's language.

    async def _suggest(self, request: Suggest) -> Payload:
        found = await suggestions.suggest(
            self._table,
            request.line,
            by=request.member,
            channel=request.channel,
            locale=locale_of(self._seat.language),
        )
        option = found.option
        return {
            "typed": found.typed,
            "offers": [asdict(offer) for offer in found.offers],
            "option": option and option.name,
            "wants_file": bool(option and option.kind is Kind.attachment),
        }

    async def _run(self, request: Run) -> Seen:
        if not request.line.lstrip().startswith("/"):
            raise Slip("web-page.no-slash")
        if len(request.line) > LONGEST_LINE:
            raise Slip("slip.too-long", most=LONGEST_LINE)
        command, rest = self._table.tree.split(request.line)
        if {*_SLASHED.findall(_QUOTED.sub("", rest))} & {c["name"] for c in self._table.commands}:
            raise Slip("web-page.one-a-line")
        typed = command.read(rest, allow_empty=True)
        options: dict[str, object] = {
            name: request.picked.get(name, {}).get(text, text)
            for name, text in typed.items()
            if text
        }
        options |= self._attachments(command, typed, request.files)
        spelt = {f"{name}_": value for name, value in options.items()}
        return await self._table.slash(
            command.name, by=request.member, channel=request.channel, server=HOME, **spelt
        )

    def _attachments(
        self, command: Command, typed: dict[str, str], files: Sequence[Upload]
    ) -> dict[str, Upload]:
        """Fills the file options. A typed name is looked up only among the sample's files."""
        slots = [name for name, each in command.options.items() if each.kind is Kind.attachment]
        if len(files) > len(slots):
            raise Slip("web-page.no-file-wanted")
        attached = dict(zip(slots, files, strict=False))
        samples = {path.name: path for folder in SAMPLE_FOLDERS for path in folder.glob("*.*")}
        for slot in slots:
            if typed.get(slot) and slot not in attached:
                if (sample := samples.get(Path(typed[slot]).name)) is None:
                    raise Slip("web-page.attach-first")
                attached[slot] = sample.name, sample.read_bytes()
        return attached

    async def _press(self, request: Press) -> Payload:
        shown = (each for each in self._table.history(request.member) if each.id == request.message)
        if not ((message := next(shown, None)) and (options := message.options(request.control))):
            raise Slip("web-page.button-gone")
        picked = [each for each in options if each.value is None or each.value in request.values]
        if not picked:
            raise Slip("web-page.pick-first")
        answers = [each.value or each.custom_id for each in picked]
        seen = await self._table.pick(
            answers, by=request.member, on=replace(message, controls=options)
        )
        labels = ", ".join(each.label for each in picked)
        reply = self._reply(seen, request.member, labels)
        after = next((each for each in seen.messages if each.id == message.id), None)
        if after and _goes_on(message, picked[0], after):
            reply["asking"] = str(after.id)
        return reply

    def _reply(self, seen: Seen, member: str = "", cause: str = "") -> Payload:
        """Says which messages answer, whether one refuses, and which one asks for the next tap."""
        new = [message for message in seen.messages if not message.edited]
        if new and cause:
            self._causes[new[0].id] = f"{member}: {cause}"
        refusals = {self.text("refused"), self.text("failure")}
        # A later message that pings somebody else, such as the next turn, must not hide the result.
        own = new[:1] + [each for each in new[1:] if not each.pings or member in each.pings]
        asking = (each for each in reversed(own) if each.live and _is_question(each))
        reply: Payload = {
            "reply": [str(message.id) for message in new or seen.messages],
            "refused": any(refusals & {*message.titles} for message in new),
            "asking": next((str(message.id) for message in asking), None),
        }
        if form := seen.form:
            self._forms[form.interaction_id] = form
            reply["form"] = asdict(form) | {"interaction_id": str(form.interaction_id)}
        return reply

    def _page_state(self, request: Request) -> Payload:
        history, language = self._table.history(request.member), self._seat.language
        here = [each for each in history if each.channel.casefold() == request.channel.casefold()]
        return {
            "opened": self._opened.isoformat(),
            "now": self._table.now.isoformat(),
            "language": language,
            "members": self._table.members,
            "channels": self._channels(history),
            "steps": self._steps,
            "messages": [
                _drawn(
                    message,
                    self._written_in.get((message.id, message.raw), language),
                    self._causes.get(message.id, ""),
                )
                for message in here[-MESSAGES_SHOWN:]
            ],
        }

    def _channels(self, history: Sequence[SeenMessage]) -> list[Payload]:
        newest = {message.channel: str(message.id) for message in history}
        places: list[tuple[str | None, str | None]] = []
        for channel in self._table.channels():
            places += [(channel.name, None), *((t.name, channel.name) for t in channel.threads)]
        return [
            {"channel": name, "parent": parent, "newest": newest.get(name or "", "")}
            for name, parent in (*places, (DM, None))
        ]


def _is_question(message: SeenMessage) -> bool:
    return any(embed.get("color") == Tone.QUESTION for embed in message.embeds)


def _goes_on(before: SeenMessage, pressed: Control, after: SeenMessage) -> bool:
    """Checks whether a press has brought the next step of a task, rather than a page to read."""
    is_same_page = after.titles[:1] == before.titles[:1] and pressed.answer != "page"
    offers_more = {each.custom_id for each in after.live} - {each.custom_id for each in before.live}
    return bool(offers_more) and (_is_question(after) or is_same_page)


def _drawn(message: SeenMessage, language: Language, cause: str) -> Payload:
    """Converts a message to plain spans of text, never HTML."""
    reader = replace(message.reader, language=language)
    return {
        "id": str(message.id),  # JavaScript would round a number of this size.
        "cause": cause,
        "private": message.private,
        "content": _spans(message.content, reader),
        "cards": [_card(message, embed, reader) for embed in message.embeds],
        "rows": [
            [asdict(control) for control in row]
            for _, row in groupby(message.controls, key=lambda control: control.row)
        ],
        "files": {name: f"files/{message.id}/{quote(name, safe='')}" for name in message.files},
    }


def _card(message: SeenMessage, embed: Payload, reader: Reader) -> Payload:
    picture = message.picture_in(embed)
    return {
        "colour": f"#{embed.get('color') or 0:06x}",
        "title": _spans(embed.get("title", ""), reader),
        "body": _spans(embed.get("description", ""), reader),
        "picture": picture and _picture(message, picture),
    }


def _picture(message: SeenMessage, picture: SeenPicture) -> Payload:
    """Describes an `img`. With its size known, nothing moves when it has loaded."""
    width, height = Image.open(BytesIO(picture.data)).size
    # The checksum gives an edited message's picture a new address.
    address = f"pictures/{message.id}/{picture.name}?{zlib.crc32(picture.data)}"
    return {"src": address, "alt": picture.alt, "width": width, "height": height}


def _spans(markdown: str, reader: Reader) -> list[Payload]:
    first, *quoted = re.split(r"(?m)^> ", markdown)
    spans = list(reader.spans(first))
    for part in quoted:
        spans += [Span(" ", ("quote",)), *reader.spans(part)]
    return [asdict(span) for span in spans if span.text]
