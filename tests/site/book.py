"""The built book, and what a reader sees on its pages."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from playwright.sync_api import Browser, Page

HERE = Path(__file__).parent
SITE = Path(os.environ.get("SITE", HERE.parents[1] / "target/book")).resolve()
WHOLE_BOOK = "print.html"
PHONE, DESKTOP = 390, 1440


def url(name: str) -> str:
    return (SITE / name).as_uri()


def pages() -> list[str]:
    """The pages with content of their own."""
    return [
        path.relative_to(SITE).as_posix()
        for path in sorted(SITE.rglob("*.html"))
        if path.name not in (WHOLE_BOOK, "404.html") and b"<main>" in path.read_bytes()
    ]


@dataclass
class Reader:
    browser: Browser

    def open(
        self,
        name: str,
        *,
        width: int = DESKTOP,
        scripts: bool = True,
        scheme: Literal["light", "dark"] = "light",
    ) -> Page:
        """Opens a page as someone who has never seen the site, with no network."""
        page = self.browser.new_context(
            viewport={"width": width, "height": 900},
            java_script_enabled=scripts,
            color_scheme=scheme,
            offline=True,
        ).new_page()
        # The whole book on one page is slow to load on a busy machine.
        page.goto(url(name), timeout=180_000)
        return page


def measure(page: Page, script: str) -> list[str]:
    """Runs `measure/SCRIPT.js`, which lists the faults that it finds on the page."""
    faults: list[str] = page.evaluate(
        (HERE / f"measure/{script}.js").read_text("utf-8")
    )
    return faults


@dataclass
class Block:
    fence: list[str]
    section: int
    heading: str
    in_answer: bool
    label: str
    colour: str
    shown: bool
    offers_copy: bool

    @property
    def language(self) -> str:
        return self.fence[0]

    @property
    def is_question(self) -> bool:
        asked = self.heading == "Questions" and not self.in_answer
        return asked and self.language == "rust"


def blocks(page: Page) -> list[Block]:
    found = page.evaluate((HERE / "measure/blocks.js").read_text("utf-8"))
    return [Block(**block) for block in found]


def pick(page: Page, language: str) -> None:
    page.get_by_role("radio", name=language).check(timeout=5000)


def languages_shown(page: Page) -> set[str]:
    return {block.language for block in blocks(page) if block.shown} & {
        "python",
        "java",
    }
