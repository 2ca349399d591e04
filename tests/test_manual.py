"""The manual says what the bot does."""

import re
from pathlib import Path

import pytest

from scripts.command_reference import PAGE, reference

ROOT = Path(__file__).parent.parent
PAGES = {page: page.read_text("utf-8") for page in (ROOT / "README.md", *ROOT.glob("docs/*.md"))}
TRANSCRIPT = re.compile(r"^```mettle\n(.*?)^```", re.MULTILINE | re.DOTALL)
WITH_TRANSCRIPTS = [page for page, text in sorted(PAGES.items()) if TRANSCRIPT.search(text)]


def test_the_readme_and_both_guides_have_transcripts():
    assert {"README.md", "players.md", "gms.md"} <= {page.name for page in WITH_TRANSCRIPTS}


@pytest.mark.parametrize("page", WITH_TRANSCRIPTS, ids=lambda page: page.name)
async def test_a_pages_transcripts_play_as_printed(table, page):
    """A line after `>` is typed; any other is a line of the reply, or its row of buttons."""
    table.folders = [ROOT]
    for line in filter(None, "".join(TRANSCRIPT.findall(PAGES[page])).splitlines()):
        if typed := re.fullmatch(r"> (?:as (\w+) )?(?:press (.+)|(/.+))", line):
            by, answer, command = typed[1] or "GM", typed[2], typed[3]
            seen = await (table.press(answer, by=by) if answer else table.run(command, by=by))
            assert "Nothing has changed" not in seen.text, line
        elif line.startswith("["):
            assert re.findall(r"\[(.+?)\]", line) == seen.labels
        else:
            assert line in seen.text.splitlines()


async def test_the_command_reference_has_not_drifted(table):
    assert PAGES[PAGE] == reference(table.commands), "run: python -m scripts.command_reference"


def test_every_link_leads_somewhere_and_the_readme_reaches_every_page():
    def linked(page):
        targets = re.findall(r"\]\((?!https?:|#)([^)#\s]+)", re.sub(r"`[^`\n]*`", "", PAGES[page]))
        return {(page.parent / target).resolve() for target in targets}

    assert [target for page in PAGES for target in linked(page) if not target.exists()] == []
    assert set(PAGES) - linked(ROOT / "README.md") == {ROOT / "README.md"}


def test_every_link_to_a_section_finds_its_heading():
    def anchors(page):
        headings = re.findall(r"(?m)^#+ (.+)", page.read_text("utf-8"))
        return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}

    lost = [
        f"{page.name}: {target}#{anchor}"
        for page, text in PAGES.items()
        for target, anchor in re.findall(r"\]\(([\w./-]*)#([^)]+)\)", text)
        if anchor not in anchors(page.parent / (target or page.name))
    ]
    assert lost == []
