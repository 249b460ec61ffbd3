"""The print icon prints one page or the whole book, in the chosen language."""

import pytest
from book import WHOLE_BOOK, Reader, languages_shown, pick, url
from playwright.sync_api import Page

CHAPTER = "overriding.html"


def open_menu(page: Page) -> None:
    page.get_by_role("button", name="Print", exact=True).click(timeout=5000)


def test_one_page_can_be_printed(reader: Reader) -> None:
    page = reader.open(CHAPTER)
    page.evaluate("() => { window.print = () => { window.printed = location.href; }; }")
    open_menu(page)
    page.get_by_role("button", name="Print this page").click(timeout=5000)
    assert page.evaluate("window.printed") == url(CHAPTER)
    assert page.locator("#print-menu").is_hidden()


def test_the_whole_book_can_be_printed(reader: Reader) -> None:
    page = reader.open("pitfalls/null.html")
    open_menu(page)
    link = page.get_by_role("link", name="Print the whole book")
    assert link.evaluate("(link) => link.href") == url(WHOLE_BOOK)


@pytest.mark.parametrize(
    ("chosen", "printed"),
    [("Python", {"python"}), ("Java", {"java"}), ("Both", {"python", "java"})],
)
def test_paper_has_the_chosen_language(
    reader: Reader, chosen: str, printed: set[str]
) -> None:
    page = reader.open(CHAPTER)
    pick(page, chosen)
    page.emulate_media(media="print")
    assert languages_shown(page) == printed
