"""How one rulebook differs from another, in words."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from bot.locales.text import Markup, Text
from bot.text.outline import RuleLine, Section

Outline = Mapping[str, Section]

MARK = "✏️"


def groups(t: Text, old: Outline, new: Outline, was: str) -> Iterator[list[str]]:
    """Yields the heading and changed lines of each section. `was` introduces an old line."""
    if whole := dropped(t, old, new):
        yield whole
    for key, section in new.items():
        before = old.get(key, Section("", []))
        lines = list(_told(t, _changed(before, section), was))
        labels = {line.label for line in section.lines}
        if gone := [
            line.label for line in before.lines if not line.results and line.label not in labels
        ]:
            lines.append(t("rulebook-dropped", names=list(map(Markup, gone))))
        if lines:
            yield ["", heading(t, section), *lines]


def dropped(t: Text, old: Outline, new: Outline) -> list[str]:
    """Returns a line that names the sections which are gone, if any are."""
    names = [Markup(section.heading) for key, section in old.items() if key not in new]
    return [t("rulebook-dropped", names=names)] if names else []


def marked(t: Text, old: Section | None, new: Section) -> list[str]:
    """Returns the whole section, with a mark on each line that differs."""
    changed = {line.label for line, _ in _changed(old or Section("", []), new)}
    lines = (shown(t, line) + f" {MARK}" * (line.label in changed) for line in new.lines)
    return ["", heading(t, new), *lines]


def heading(t: Text, section: Section) -> str:
    return f"### {section.heading}" if t.markdown else section.heading.upper()


def shown(t: Text, line: RuleLine) -> str:
    return f"{t.bold(line.label)} · {', '.join(line.parts)}"


def _told(t: Text, changed: Iterable[tuple[RuleLine, RuleLine | None]], was: str) -> Iterator[str]:
    """Words only the parts that differ, and only once for lines that differ in the same way."""
    labels: dict[tuple[tuple[str, ...], tuple[str, ...]], list[str]] = defaultdict(list)
    for line, former in changed:
        before = former.parts if former else ()
        new = tuple(part for part in line.parts if part not in before)
        old = tuple(part for part in before if part not in line.parts)
        labels[(new, old) if new else (line.parts, before)].append(line.label)
    for (new, old), alike in labels.items():
        yield shown(t, RuleLine(", ".join(alike), new))
        if old:
            yield "-# " * t.markdown + t(was, line=Markup(", ".join(old)))


def _changed(old: Section, new: Section) -> Iterator[tuple[RuleLine, RuleLine | None]]:
    """Yields each line that differs, with the one that stood in its place."""
    before = {place: line for line in old.lines for place in line.results or (line.label,)}
    for line in new.lines:
        formers = (before.get(place) for place in line.results or (line.label,))
        for former in formers:
            if former is None or former.parts != line.parts:
                yield line, former
                break
