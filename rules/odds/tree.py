"""Every way that a procedure can go, and the chance of each result."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Generic, NoReturn, TypeVar

from rules.script import Answer, Die, Question, Script, Side, Step, Unanswered

T = TypeVar("T")
U = TypeVar("U")

Chances = dict[T, Fraction]
"""Results with their chances, which add up to 1."""

NEVER, CERTAIN = Fraction(0), Fraction(1)


class _Unrolled(Exception):
    def __init__(self, key: str, sides: int) -> None:
        self.faces = [Die(key, sides, face) for face in range(1, sides + 1)]


class _Rehearsal(Script):
    """Replays its steps, then stops at the next die as any script stops at a choice."""

    def __init__(self, steps: Iterable[Step]) -> None:
        super().__init__(dice=lambda sides: sides, stored=steps)

    def _throw(self, key: str, sides: int) -> NoReturn:
        raise _Unrolled(key, sides)


@dataclass(frozen=True)
class Leaf(Generic[T]):
    value: T


@dataclass(frozen=True)
class DieNode(Generic[T]):
    faces: list["Tree[T]"]


@dataclass(frozen=True)
class Choice(Generic[T]):
    question: Question
    options: dict[str, "Tree[T]"]


Tree = Leaf[T] | DieNode[T] | Choice[T]


def explore(procedure: Callable[[Script], T], steps: tuple[Step, ...] = ()) -> Tree[T]:
    """Return the tree of all that can follow these steps. The procedure must always end."""
    try:
        return Leaf(procedure(_Rehearsal(steps)))
    except _Unrolled as unrolled:
        return DieNode([explore(procedure, (*steps, die)) for die in unrolled.faces])
    except Unanswered as unanswered:
        question = unanswered.question
        answers = (Answer(question.key, option) for option in question.options)
        return Choice(question, {a.choice: explore(procedure, (*steps, a)) for a in answers})


def resolve(tree: Tree[T], harm: Mapping[T, Fraction] | None = None) -> Chances[T]:
    """The chances when the opponent seeks the most harm and the owner the least.

    Where nothing is to be gained, or no measure of harm is given, the default is taken.
    """
    match tree:
        case Leaf(value):
            return {value: CERTAIN}
        case DieNode(faces):
            share = Fraction(1, len(faces))
            return mix((resolve(face, harm), share) for face in faces)
        case Choice(question, options):
            default = resolve(options[question.default], harm)
            if harm is None:
                return default
            others = (resolve(o, harm) for name, o in options.items() if name != question.default)
            best = max if question.side is Side.OPPONENT else min
            return best(default, *others, key=lambda chances: expected_harm(chances, harm))


def expected_harm(chances: Chances[T], harm: Mapping[T, Fraction]) -> Fraction:
    """Return the mean harm, without arithmetic for the usual single certain result."""
    return harm[next(iter(chances))] if len(chances) == 1 else mean(chances, harm.__getitem__)


def chances_of(procedure: Callable[[Script], T]) -> Chances[T]:
    """The chance of each result of any finite procedure, with every choice left at its default."""
    return resolve(explore(procedure))


def merge(weighted: Iterable[tuple[T, Fraction]]) -> Chances[T]:
    """Add up the chances of equal results."""
    chances: Chances[T] = {}
    for result, chance in weighted:
        chances[result] = chances[result] + chance if result in chances else chance
    return chances


def mix(branches: Iterable[tuple[Chances[T], Fraction]]) -> Chances[T]:
    """The chances overall, from those within each branch and that of taking it."""
    return merge((r, share * p) for chances, share in branches for r, p in chances.items())


def grouped(chances: Chances[T], by: Callable[[T], U]) -> Chances[U]:
    return merge((by(result), chance) for result, chance in chances.items())


def listed(chances: Chances[T], results: Iterable[T]) -> Chances[T]:
    """Return the chances in this order, with the impossible results too."""
    return {result: chances.get(result, NEVER) for result in results}


def mean(chances: Chances[T], measure: Callable[[T], Fraction | int]) -> Fraction:
    """The expected value. That of a yes-or-no measure is the chance of a yes."""
    return sum((chance * measure(result) for result, chance in chances.items()), NEVER)
