"""Plays typed lines at the simulator, and tracks who is typing them and where."""

import itertools
import re
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

from bot.table.commands import QUOTES
from bot.table.errors import BotFailed, Mistake
from bot.table.screen import Screen
from bot.table.seen import Control, Field, Seen, SeenForm, SeenMessage
from bot.table.simulator import DM, GENERAL, GM, Table, locale_of
from rules.settings import Language

_END_OF_TEXT = "."
_SECONDS = {"m": 60, "h": 3600, "d": 86400, "w": 7 * 86400}
_SPAN = re.compile(r"(\d{1,4}(?:\.\d+)?)\s*(m(?:in(?:ute)?s?)?|h(?:ours?)?|d(?:ays?)?|w(?:eeks?)?)")

Ask = Callable[[str], Awaitable[str | None]]
"""Shows a prompt and gives the next line, or None at the end of input."""


class ButtonNumbers:
    """Numbers the buttons of the latest reply that had any."""

    def __init__(self) -> None:
        self.keys: dict[str, tuple[SeenMessage, Control]] = {}

    def update(self, seen: Seen) -> None:
        changed = {message.id for message in (*seen.messages, *seen.deleted, *seen.tidied)}
        kept = {key: pair for key, pair in self.keys.items() if pair[0].id not in changed}
        self.keys = _numbered(seen.messages) or kept

    def of(self, message: SeenMessage) -> dict[Control, str]:
        return {control: key for key, (on, control) in self.keys.items() if on.id == message.id}


@dataclass(frozen=True)
class Verb:
    argument: str
    meaning: str
    act: Callable[[str], Awaitable[None]]


class Seat:
    def __init__(
        self,
        table: Table,
        screen: Screen,
        language: Language,
        dice: Random | None = None,
        *,
        saves_files: bool = True,
    ) -> None:
        """`dice` is what the bot rolls with, if `seed` may set it."""
        self.table = table
        self.member = GM
        self.channel = GENERAL
        self.buttons = ButtonNumbers()
        self.has_left = False
        self.language = language
        self._screen = screen
        self._dice = dice
        self._saves_files = saves_files
        self._forms: dict[str, SeenForm] = {}
        self._drawn: dict[int, SeenMessage] = {}
        self._downloaded: set[tuple[int, str, int]] = set()
        self._ask: Ask
        self.verbs = {
            "press": Verb("BUTTON", "Press by number, answer or label", self._press),
            "pick": Verb("A, B", "Pick several options of a list", self._pick),
            "fill": Verb("[TEXT]", "Fill the open form", self._fill),
            "buttons": Verb("", "Show the cards that still have buttons", self._buttons),
            "as": Verb("NAME", "Become GM, or any player", self._become),
            "in": Verb("CHANNEL", "Go to a channel, a known thread, or dm", self._go),
            "thread": Verb("NAME", "Go to a thread of this channel", self._thread),
            "language": Verb("en|de|it", "Set everybody's language", self._speak),
            "wait": Verb("TIME", "Let time pass: 30m, 36h, 2 days", self._wait),
            "seed": Verb("N", "Make the dice from here on repeatable", self._seed),
            "restart": Verb("", "Stop the bot and start it again", self._restart),
            "help": Verb("[COMMAND]", "This list, or a slash command's options", self._help),
            "quit": Verb("", "Leave the table", self._quit),
        }
        self.apply_language()

    @property
    def prompt(self) -> str:
        return f"{self.member} in #{self.channel}> "

    async def play(self, line: str, ask: Ask) -> None:
        """Does what one line says. A form takes further lines from `ask`."""
        self._ask = ask
        await self._do(line.strip())
        if errors := self.table.take_errors():
            raise BotFailed("\n".join(errors))

    def apply_language(self) -> None:
        self.table.server(locale=locale_of(self.language))
        for name in self.table.members:
            self.table.member(name, locale=locale_of(self.language))

    async def _do(self, line: str) -> None:
        if not line or line.startswith("#"):
            return
        if line.startswith("/"):
            self._show(await self.table.run(line, by=self.member, channel=self.channel))
            return
        if line.isdecimal():
            line = f"press {line}"
        word, *rest = line.split(maxsplit=1)
        verb, argument = self._verb(word.casefold()), "".join(rest)
        optional = verb.argument.startswith("[")
        if not optional and bool(argument) != bool(verb.argument):
            raise Mistake(f"Write it as: {word} {verb.argument}".rstrip())
        await verb.act(argument)

    def _verb(self, word: str) -> Verb:
        if verb := self.verbs.get("quit" if word == "exit" else word):
            return verb
        if any(command["name"] == word for command in self.table.commands):
            raise Mistake(f"The bot's commands start with a slash: /{word}")
        raise Mistake.unknown("table command", word, self.verbs)

    def _show(self, seen: Seen) -> None:
        self.buttons.update(seen)
        for message in seen.messages:
            if self._only_lost_buttons(message):
                self._screen.remaining(message, self.buttons.of(message))
            else:
                self._draw(message)
            if self._saves_files:
                self._download(message)
        if seen.form is not None:
            self._forms[self.member] = seen.form
            self._screen.form(seen.form)

    def _download(self, message: SeenMessage) -> None:
        pictures = {picture.name: picture.data for picture in message.pictures}
        for name, data in (message.files | pictures).items():
            key = message.id, name, hash(data)
            if key not in self._downloaded:  # an edit shows its files again
                self._downloaded.add(key)
                self._screen.say(f"Saved {_save_download(name, data).absolute()}")

    def _only_lost_buttons(self, message: SeenMessage) -> bool:
        drawn = self._drawn.get(message.id)
        if drawn is None or (drawn.raw, drawn.pictures) != (message.raw, message.pictures):
            return False
        return {*drawn.live} >= {*message.live}

    def _draw(self, message: SeenMessage) -> None:
        self._drawn[message.id] = message
        message = replace(message, reader=replace(message.reader, language=self.language))
        self._screen.message(message, self.buttons.of(message), here=self.channel)

    async def _press(self, wanted: str) -> None:
        wanted, on = _unquoted(wanted), None
        if wanted in self.buttons.keys:
            card, control = self.buttons.keys[wanted]
            if card.only_for in (None, self.member):
                on, wanted = card, control.value or control.custom_id
            elif wanted != control.answer:  # a row's number may be on a public card too
                raise Mistake(f"Only {card.only_for} sees that button.")
        self._show(await self.table.press(wanted, by=self.member, on=on))

    async def _pick(self, listed: str) -> None:
        named = [_unquoted(each.strip()) for each in listed.split(",")]
        keys = self.buttons.keys
        answers = [keys[each][1].answer if each in keys else each for each in named]
        self._show(await self.table.pick(answers, by=self.member))

    async def _buttons(self, _: str) -> None:
        cards = [message for message in self.table.history(self.member) if message.live]
        self.buttons.update(Seen(cards))
        for card in cards:
            self._draw(card)
        if not cards:
            self._screen.note("No card has buttons.")

    async def _fill(self, text: str) -> None:
        if (form := self._forms.get(self.member)) is None:
            raise Mistake(f"{self.member} has no form open.")
        values = text or {field.custom_id: await self._enter(field) for field in form.fields}
        seen = await self.table.submit(form, values)
        del self._forms[self.member]
        self._show(seen)

    async def _enter(self, field: Field) -> str:
        if not field.multiline:
            return await self._line(f"{field.label}: ") or field.default
        self._screen.note(f"{field.label} (end with a line that holds only '{_END_OF_TEXT}')")
        lines = []
        while (line := await self._line("| ")).strip() != _END_OF_TEXT:
            lines.append(line)
        return "\n".join(lines) or field.default

    async def _line(self, prompt: str) -> str:
        if (line := await self._ask(prompt)) is None:
            raise Mistake(f"The form was not finished. A long text ends with '{_END_OF_TEXT}'.")
        return line

    async def _become(self, argument: str) -> None:
        name, *then = re.split(r"\s+(?=/|(?:press|pick)\s)", argument, maxsplit=1)
        member = self.table.member(
            _unquoted(name).removeprefix("@"), locale=locale_of(self.language)
        )
        self.member = member.name
        await self._do("".join(then))

    async def _go(self, name: str) -> None:
        name = _unquoted(name).removeprefix("#")
        self.channel = DM if name.casefold() == DM else self.table.channel(name).name or name

    async def _thread(self, name: str) -> None:
        if self.channel == DM or self.table.channel(self.channel).is_thread:
            raise Mistake(f"Threads start in a channel. Go to one first: in {GENERAL}")
        self.channel = self.table.thread(_unquoted(name), parent=self.channel).name or name

    async def _speak(self, code: str) -> None:
        try:
            self.language = Language(code.casefold())
        except ValueError:
            raise Mistake.unknown("language", code, Language) from None
        self.apply_language()

    async def _wait(self, span: str) -> None:
        if _SPAN.sub("", span.lower()).strip():
            raise Mistake(f"'{span}' is not a time. Try 30m, 36h or 2 days.")
        seconds = sum(float(n) * _SECONDS[unit[0]] for n, unit in _SPAN.findall(span.lower()))
        self._show(await self.table.wait(seconds=seconds))
        self._screen.note(f"It is now {self.table.now:%Y-%m-%d %H:%M} UTC.")

    async def _seed(self, number: str) -> None:
        if not (self._dice and number.isascii() and number.isdecimal() and len(number) < 20):
            raise Mistake("Write it as: seed 7")
        self._dice.seed(int(number))

    async def _restart(self, _: str) -> None:
        self._show(await self.table.restart())
        self._screen.note("The bot has restarted.")

    async def _help(self, name: str) -> None:
        tree = self.table.tree
        if name:
            options = tree.command(name).options.values()
            self._screen.columns((f"{o.name}:{'*' * o.required}", o.description) for o in options)
            return
        self._screen.columns((f"/{c.name}", c.description) for c in tree.commands.values())
        self._screen.say("")
        self._screen.columns((f"{word} {v.argument}", v.meaning) for word, v in self.verbs.items())

    async def _quit(self, _: str) -> None:
        self.has_left = True


def _numbered(messages: Sequence[SeenMessage]) -> dict[str, tuple[SeenMessage, Control]]:
    pairs = [(message, control) for message in messages for control in message.live]
    # A button that answers 18 is number 18, so that "press 18" has one meaning.
    keys = {control.answer: (on, control) for on, control in pairs if control.answer.isdecimal()}
    free = (key for key in map(str, itertools.count(1)) if key not in keys)
    return keys | {next(free): pair for pair in pairs if pair not in keys.values()}


def _unquoted(text: str) -> str:
    return text.strip(QUOTES) or text


def _save_download(name: str, data: bytes) -> Path:
    """Writes a file to the working directory, as name-2.ext and so on if it exists."""
    stem, dot, extension = Path(name).name.partition(".")
    numbers = itertools.count(2)
    path = Path(f"{stem}{dot}{extension}")
    while True:
        try:
            with path.open("xb") as file:
                file.write(data)
        except FileExistsError:
            path = Path(f"{stem}-{next(numbers)}{dot}{extension}")
        except OSError as error:
            raise Mistake(f"Cannot save {path}: {error.strerror}.") from error
        else:
            return path
