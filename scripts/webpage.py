"""Plays on the page of `mettle play --web` in Chromium, by the keys and clicks of a person."""

import re
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Locator, Page, ViewportSize, expect, sync_playwright

PHONE = ViewportSize(width=390, height=844)
PATIENCE_MS = 20_000
# Playwright turns off Chromium's background traffic; with these, no name resolves either.
FLAGS = (
    "--disable-gpu",
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)


class Visitor:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.messages = page.locator(".channel-message")

    def view_as(self, name: str) -> None:
        picker = self.page.get_by_label("Viewing as")
        (member,) = picker.select_option(label=name)
        self.page.wait_for_function(
            "id => simcordPreview.viewerId === id && simcordPreview.ready", arg=member
        )

    def run(self, command: str, /, **options: object) -> Locator:
        """Type a slash command, add its options one by one, and give the reply."""
        self.page.locator("#channel-composer-input").press_sequentially(command)
        self.page.get_by_role("option").filter(has_text=command).first.click()
        for name, value in options.items():
            field = self.page.locator(f"input[data-option={name}]")
            if not field.count():  # only required options are there from the start
                self.page.locator(".command-chip").click()
                self.page.locator(f"[role=option][data-value={name}]").click()
            field.fill(str(value))
        return self._reply_to(self.page.locator("#send-message"))

    def press(self, label: str) -> Locator:
        return self._reply_to(self.messages.get_by_role("button", name=label).last)

    def _reply_to(self, button: Locator) -> Locator:
        newest = self.messages.last
        before = newest.get_attribute("data-message-id") or ""
        button.click()
        expect(newest).not_to_have_attribute("data-message-id", before, timeout=PATIENCE_MS)
        self.page.wait_for_function("() => simcordPreview.ready")
        return self.page.locator(
            f".channel-message[data-message-id='{newest.get_attribute('data-message-id')}']"
        )


@contextmanager
def visit(*arguments: str, screen: ViewportSize = PHONE, scale: float = 1) -> Iterator[Visitor]:
    """Start `mettle play --web` with these arguments, and open its page."""
    with _serving(*arguments) as url, sync_playwright() as playwright:
        path = shutil.which("chromium")
        with playwright.chromium.launch(executable_path=path, args=FLAGS) as browser:
            page = browser.new_page(viewport=screen, device_scale_factor=scale)
            page.set_default_timeout(PATIENCE_MS)
            page.goto(url)
            page.wait_for_selector("#preview-app[aria-busy=false]")
            yield Visitor(page)


@contextmanager
def _serving(*arguments: str) -> Iterator[str]:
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
