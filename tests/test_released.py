"""Every public name of a release can still be imported, and called as it was then."""

import inspect
from functools import reduce
from importlib import import_module
from pathlib import Path

# A line each: `module:name`, then the parameters that it took.
RELEASED = Path(__file__).parent / "fixtures" / "released-names.txt"


def fault(path, *taken):
    module, name = path.split(":")
    try:
        found = reduce(getattr, name.split("."), import_module(module))
    except (ImportError, AttributeError):
        return f"{path} is gone"
    if not taken:
        return None
    parameters = inspect.signature(found).parameters
    old = [each for each in parameters if each in taken]
    new = [each for each in parameters.values() if each.name not in taken]
    positional = [p.name for p in parameters.values() if p.kind is p.POSITIONAL_OR_KEYWORD]
    in_place = all(each in taken for each in positional[: len({*positional} & {*taken})])
    if old != list(taken) or not in_place or any(each.default is each.empty for each in new):
        return f"{path} takes {', '.join(parameters)}"
    return None


def test_every_released_name_is_there_with_its_parameters():
    assert list(filter(None, (fault(*line.split()) for line in RELEASED.open()))) == []
