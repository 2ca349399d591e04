"""Plays on the page of `mettle play --web` in Chromium, by the keys and taps of a person."""

import re
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Locator, Page, ViewportSize, expect, sync_playwright

PHONE = ViewportSize(width=390, height=660)
DESKTOP = ViewportSize(width=1280, height=800)
PATIENCE_MS = 30_000
# Playwright turns off Chromium's background traffic; with these, no name resolves either.
FLAGS = (
    "--disable-gpu",
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)
_IS_REACHABLE = """element => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const inside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight + 1;
    const uppermost = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return inside && element.contains(uppermost);
}"""


class Visitor:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.line = page.locator("#line")
        self.messages = page.locator("article")

    def reach(self, control: Locator) -> Locator:
        """Playwright would scroll to a control that a person cannot see."""
        self.settle()
        expect(self.page.locator("#offers[aria-busy=true]")).to_have_count(0)
        expect(self.page.locator("[data-moving]")).to_have_count(0)
        if not control.evaluate(_IS_REACHABLE):
            raise AssertionError(f"{control} is off the screen, or covered")
        return control

    def tap(self, control: Locator) -> None:
        self.reach(control).click()
        self.settle()

    def settle(self) -> None:
        expect(self.page.locator("body")).to_have_attribute("aria-busy", "false")

    def choose(self, picker: str, label: str) -> None:
        self.reach(self.page.locator(f"#{picker}")).select_option(label=label)
        self.settle()

    def send(self, line: str | None = None) -> Locator:
        """Paste a line, or send the one that is there. Gives the newest message."""
        if line:
            self.reach(self.line).fill(line)
        self.tap(self.page.locator("#composer .primary"))
        return self.newest()

    def take(self, suggestion: str) -> None:
        expect(self.page.locator("#offers")).to_have_attribute("aria-busy", "false")
        self.tap(self.page.locator("#offers li").filter(has_text=suggestion).first)

    def press(self, label: str) -> Locator:
        self.tap(self.page.get_by_role("button", name=label).last)
        return self.newest()

    def newest(self) -> Locator:
        return self.page.locator(f"#{self.messages.last.get_attribute('id')}")


@contextmanager
def chromium() -> Iterator[Browser]:
    expect.set_options(timeout=PATIENCE_MS)
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS) as browser,
    ):
        yield browser


@contextmanager
def visit(browser: Browser, url: str, screen: ViewportSize, scale: float = 1) -> Iterator[Visitor]:
    with browser.new_context(viewport=screen, device_scale_factor=scale) as context:
        page = context.new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.goto(url)
        visitor = Visitor(page)
        visitor.settle()
        yield visitor


@contextmanager
def serving(*arguments: str) -> Iterator[str]:
    """Start `mettle play --web` with these arguments, and give its address."""
    command = [sys.executable, "-m", "bot", "play", "--web", "--no-browser", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            addresses = (re.search(r"http://127\.0\.0\.1\S+", line) for line in server.stdout or ())
            if (address := next(filter(None, addresses), None)) is None:
                raise RuntimeError("mettle play --web ended without serving its page")
            yield address[0]
        finally:
            server.send_signal(signal.SIGINT)
            try:
                server.communicate(timeout=10)
            except subprocess.TimeoutExpired:  # a shell's background job ignores Ctrl-C
                server.kill()
