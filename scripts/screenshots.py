"""Takes the README's pictures on the page of `mettle play --web`. Needs the dev extra."""

import io
from pathlib import Path

from PIL import Image, ImageOps
from playwright.sync_api import Locator, ViewportSize

from scripts.webpage import visit

IMAGES = Path(__file__).parent.parent / "docs" / "images"
SCREEN = ViewportSize(width=480, height=3600)
"""So tall that the channel never scrolls."""
SCALE = 2
MARGIN = 10
BACKGROUND = "#313338"
SHADOW = 8
"""The closed sidebar casts one on the left edge."""
PANIC = "14 15 2 17 8"


def main() -> None:
    with visit("--seed", "1", screen=SCREEN, scale=SCALE) as visitor:
        panic = visitor.run("/morale", who="Bauern", event="demons", lost=15, rolled=PANIC)
        _save("morale", panic)

        visitor.view_as("Ben")
        visitor.run("/battle start", warband="Ravens", against="Wolves")
        _save("injury", visitor.run("/injury", who="Bruno", by="Pino", overkill=2, rolled="3 5"))

        visitor.view_as("Anna")
        visitor.press("Keep")
        visitor.view_as("Ben")
        visitor.press("Chest wound")
        visitor.run("/injury", who="Vico", by="Meo", row=14)
        visitor.view_as("Anna")
        _save("status", visitor.run("/warband status", who="Wolves"))


def _save(name: str, message: Locator) -> None:
    message.page.mouse.move(0, 0)  # a message under the pointer shows its toolbar
    shot = Image.open(io.BytesIO(message.screenshot())).convert("RGB")
    shot = ImageOps.crop(shot, (SHADOW * SCALE, 0, 0, 0))
    picture = ImageOps.expand(shot, (0, MARGIN * SCALE), fill=BACKGROUND)
    picture.quantize(method=Image.Quantize.FASTOCTREE).save(IMAGES / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
