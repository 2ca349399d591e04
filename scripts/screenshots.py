"""Takes the README's pictures on the page of `mettle play --web`.

Needs the dev extra, and a font with emoji.
"""

from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Locator, ViewportSize

from scripts.webpage import chromium, serving, visit

IMAGES = Path(__file__).parent.parent / "docs" / "images"
SCREEN = ViewportSize(width=480, height=4800)
"""So tall that the channel never scrolls."""
PANIC = "/morale who:Bauern event:demons lost:15 rolled:14 15 2 17 8"


def main() -> None:
    with (
        serving("--seed", "1") as url,
        chromium() as browser,
        visit(browser, url, SCREEN, scale=2) as visitor,
    ):
        visitor.choose("channel", "↳ by-post •")
        address = visitor.page.locator("#feed img").last.get_attribute("src")
        _save("map", visitor.page.request.get(f"{url}{address}").body())

        visitor.choose("channel", "#general")
        _save("morale", _screenshot(visitor.send(PANIC)))

        visitor.choose("member", "Ben")
        visitor.send("/battle start warband:Ravens against:Wolves")
        visitor.choose("member", "Anna")
        visitor.press("Accept")
        visitor.choose("member", "Ben")
        _save(
            "injury", _screenshot(visitor.send("/injury who:Bruno by:Pino overkill:2 rolled:3 5"))
        )

        visitor.choose("member", "Anna")
        visitor.press("Keep")
        visitor.choose("member", "Ben")
        visitor.press("Chest wound")
        visitor.send("/injury who:Vico by:Meo row:14")
        visitor.choose("member", "Anna")
        _save("status", _screenshot(visitor.send("/warband status who:Wolves")))


def _screenshot(message: Locator) -> bytes:
    box = message.bounding_box()
    assert box is not None
    box["x"], box["width"] = 0, SCREEN["width"]  # With the page's margins.
    return message.page.screenshot(clip=box)


def _save(name: str, png: bytes) -> None:
    picture: Image.Image = Image.open(BytesIO(png))
    if picture.mode != "P":
        picture = picture.quantize(method=Image.Quantize.FASTOCTREE)
    picture.save(IMAGES / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
