"""How a rule asks for dice and choices.

A procedure is a plain function of a `Script`. When it needs a choice that nobody has made yet, it
is abandoned; its steps so far are stored, and it is run again from the top once there is an answer.
"""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import islice
from typing import TypeVar

from rules.bounds import Face
from rules.errors import Refusal

Dice = Callable[[int], int]
"""Given the number of sides, returns a face."""

Option = TypeVar("Option", bound=int | str)

KEEP, REROLL = "keep", "reroll"
WRITE, LEAVE_BLANK = "=", "blank"


class Side(StrEnum):
    OWNER = "owner"
    OPPONENT = "opponent"
    GM = "gm"


@dataclass(frozen=True, slots=True)
class Die:
    key: str
    sides: Face
    face: Face
    from_table: bool = False

    @property
    def possible(self) -> bool:
        return self.face <= self.sides


@dataclass(frozen=True, slots=True)
class Answer:
    key: str
    choice: str


Step = Die | Answer


@dataclass(frozen=True, slots=True)
class Question:
    key: str
    side: Side
    options: tuple[str, ...]
    default: str

    def accepts(self, choice: str) -> bool:
        """Where a text is asked for, the answer is `WRITE` with that text after it."""
        if WRITE in self.options and choice.startswith(WRITE):
            return choice != WRITE
        return choice in self.options


class Unanswered(Exception):
    """The procedure cannot go on until somebody chooses."""

    def __init__(self, question: Question) -> None:
        super().__init__(question)
        self.question = question


class Misfit(Exception):
    """The stored steps are not the ones that the procedure now asks for."""


class ImpossibleDie(Refusal):
    face: int
    sides: int
    position: int


class Script:
    """Hands out stored steps first, then dice from a real table, then fresh ones."""

    def __init__(self, dice: Dice, *, table: Iterable[int] = (), stored: Iterable[Step] = ()):
        self._dice = dice
        self._stored = deque(stored)
        self.table = deque(table)
        """The table dice that nothing has asked for yet."""
        self.saved: deque[int] = deque()
        """Table dice that have waited for this very procedure. One that cannot be is not used."""
        self.steps: list[Step] = []
        """This procedure so far: what to store in order to replay it."""
        self.thrown: list[Die] = []
        """Every die that is new in this run, across all its procedures."""

    def procedure(self, stored: Iterable[Step] = (), saved: Iterable[int] = ()) -> "Script":
        """Return a script with steps of its own, which draws on the same dice."""
        script = Script(self._dice, stored=stored)
        script.table, script.thrown = self.table, self.thrown
        script.saved.extend(saved)
        return script

    def roll(self, key: str, sides: int) -> int:
        die = self._stored.popleft() if self._stored else self._throw(key, sides)
        if not isinstance(die, Die) or (die.key, die.sides) != (key, sides):
            raise Misfit(key)
        self.steps.append(die)
        return die.face

    def choose(
        self, key: str, side: Side, options: Sequence[Option], default: Option | None = None
    ) -> Option:
        """Return the chosen option, or raise `Unanswered` if nobody has chosen yet.

        A lone option is taken without asking. The default, unless named, is the first.
        """
        if len(options) == 1:
            return options[0]
        named = {str(option): option for option in options}
        if not self._stored:
            fallback = options[0] if default is None else default
            raise Unanswered(Question(key, side, tuple(named), str(fallback)))
        answer = self._stored.popleft()
        if not isinstance(answer, Answer) or answer.key != key or answer.choice not in named:
            raise Misfit(key)
        self.steps.append(answer)
        return named[answer.choice]

    def write(self, key: str, side: Side) -> str:
        """Return a text that somebody types or leaves blank, or raise `Unanswered`."""
        question = Question(key, side, (WRITE, LEAVE_BLANK), LEAVE_BLANK)
        if not self._stored:
            raise Unanswered(question)
        answer = self._stored.popleft()
        if not isinstance(answer, Answer) or answer.key != key:
            raise Misfit(key)
        self.steps.append(answer)
        return "" if answer.choice == LEAVE_BLANK else answer.choice.removeprefix(WRITE)

    def witness(self, key: str, value: int) -> int:
        """Record a number that may change while a choice waits, and return its first value."""
        match self._stored[0] if self._stored else None:
            case Answer(key=stored, choice=seen) if stored == key and seen.isdecimal():
                self._stored.popleft()
                value = int(seen)
        self.steps.append(Answer(key, str(value)))
        return value

    def has_answer(self, key: str) -> bool:
        """Whether the next stored step answers this question."""
        return any(isinstance(step, Answer) and step.key == key for step in islice(self._stored, 1))

    def wants_reroll(self, key: str, side: Side) -> bool:
        return self.choose(key, side, (KEEP, REROLL)) == REROLL

    def finish(self) -> None:
        """Raise `Misfit` if stored steps are left over, since they belong to another procedure."""
        if self._stored:
            raise Misfit(self._stored[0].key)

    def _throw(self, key: str, sides: int) -> Die:
        if self.saved and self.saved[0] <= sides:
            die = Die(key, sides, self.saved.popleft(), from_table=True)
        elif self.table:
            die = Die(key, sides, self.table.popleft(), from_table=True)
            if not 1 <= die.face <= sides:
                raise ImpossibleDie(die.face, sides, len(self.thrown) + 1)
        else:
            die = Die(key, sides, self._dice(sides))
        self.thrown.append(die)
        return die
