"""The sheet and the chronicle, on a phone."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.client import create_bot
from bot.config import Settings
from bot.table.simulator import open_table
from tests.tabletop import import_roster

ROSTER = "name,role\nMaximiliane von Hohenstaufenberg,leader\nBartholomäus,sergeant\n"
BROKEN_WORDS = """() => {
    const broken = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        for (const word of texts.currentNode.data.matchAll(/\\p{L}+/gu)) {
            const range = new Range();
            range.setStart(texts.currentNode, word.index);
            range.setEnd(texts.currentNode, word.index + word[0].length);
            if (new Set([...range.getClientRects()].map(box => box.top)).size > 1) {
                broken.push(word[0]);
            }
        }
    }
    return broken;
}"""


async def printed(database_url, language):
    settings = Settings.model_construct(database_url=database_url)
    async with open_table(lambda: create_bot(settings, dice=lambda sides: 1)) as table:
        await table.slash("campaign settings", language=language)
        for name in ("Schattenwanderer", "Drachentöterinnen"):
            await import_roster(table, name, text=ROSTER)
        await table.run("/battle start warband:Schattenwanderer against:Drachentöterinnen")
        await table.run("/injury who:Schattenwanderer/Maximiliane row:1")
        await table.run("/battle end winner:Drachentöterinnen")
        files = [(await table.run("/campaign chronicle")).files]
        await table.press("confirm", on=await table.run("/league round"))
        await table.wait(hours=1)
        files.append((await table.run("/campaign chronicle")).files)
        status = await table.run("/warband status who:Drachentöterinnen")
        files.append((await table.press("sheet", on=status)).files)
    return [data.decode() for each in files for data in each.values()]


@pytest.mark.parametrize("language", ["en", "de", "it"])
def test_no_word_is_broken_and_nothing_runs_off_the_screen(browser, database_url, language):
    with ThreadPoolExecutor() as apart:  # Playwright has this thread's event loop.
        pages = apart.submit(asyncio.run, printed(database_url, language)).result()
    assert len(pages) == 3
    with browser.new_page(viewport={"width": 390, "height": 800}) as page:
        for html in pages:
            page.set_content(html)
            assert page.evaluate(BROKEN_WORDS) == []
            assert page.evaluate("document.documentElement.scrollWidth") == 390
