"""Example commands as a reader can type them.

Discord's client takes a fixed choice by the name that it shows, never by its value. Messages
write the value, the same in every language, and it is put into the reader's words here.
"""

import re
from collections.abc import Callable, Mapping

CODE = re.compile(r"\\.|`(?P<code>(?:\\.|[^`\\\n])+)`")
"""A code span. The first branch steps over a backtick that a user typed."""

_COMMAND = re.compile(r"/([a-z ]+?) \w+:")
_CHOICE = re.compile(r"(?<![^` ])(\w+):([\w.-]+)(?=`| \w+:)")

_LABELS: dict[tuple[str, str, str], str] = {}


def offer(command: str, option: str, labels: Mapping[str, str]) -> None:
    """Make an option's fixed choices known: for each value, the message that names it."""
    for value, label in labels.items():
        for key in (value, value.replace("-", "_")):  # The second is how an enum's key arrives.
            _LABELS[command, option, key] = label
            _LABELS.setdefault(("", option, key), label)  # For an example with no command.


def typable(text: str, translate: Callable[[str], str]) -> str:
    def example(span: re.Match[str]) -> str:
        command = named[1] if (named := _COMMAND.match(span["code"] or "")) else ""

        def choice(given: re.Match[str]) -> str:
            label = _LABELS.get((command, given[1], given[2]))
            return f"{given[1]}:{translate(label)}" if label else given[0]

        return _CHOICE.sub(choice, span[0])

    return CODE.sub(example, text)
