"""The annotated source keeps a member, its Rust and their note in view together."""

from collections.abc import Iterator

import pytest
from book import PHONE, Reader, measure, pages, pick, url
from playwright.sync_api import Page

LAPTOP, WIDE = 1280, 1920
# What a browser leaves for the page, on a laptop and on a phone.
HEIGHT = 800
# A4, less the margins in paper.css.
PAPER_WIDTH, PAPER_HEIGHT = 680, 1010
CAT = "source/avio-cat.html"


def visit_every_class(page: Page, width: int, height: int) -> Iterator[str]:
    names = [name for name in pages() if name.startswith("source/")]
    names.remove("source/index.html")
    assert len(names) == 13
    page.set_viewport_size({"width": width, "height": height})
    for name in names:
        page.goto(url(name))
        yield name


@pytest.mark.parametrize("width", [PHONE, LAPTOP, WIDE])
def test_every_row_fits_the_screen(reader: Reader, width: int) -> None:
    page = reader.open(CAT, width=width)
    for name in visit_every_class(page, width, HEIGHT):
        for language in ["Python", "Java", "Both"]:
            pick(page, language)
            assert measure(page, "rows") == [], f"{name} with {language}"


def test_every_row_fits_without_scripts(reader: Reader) -> None:
    page = reader.open(CAT, scripts=False)
    for name in visit_every_class(page, LAPTOP, HEIGHT):
        assert measure(page, "rows") == [], name


def test_every_row_fits_a_sheet_of_paper(reader: Reader) -> None:
    page = reader.open(CAT)
    page.emulate_media(media="print")
    for name in visit_every_class(page, PAPER_WIDTH, PAPER_HEIGHT):
        assert measure(page, "rows") == [], name
        assert page.locator("pre:has(> .file):visible").count() == 0, name


@pytest.mark.parametrize(
    ("language", "member"), [("Python", "seients_lliures"), ("Java", "seientsLliures")]
)
def test_a_row_has_a_member_its_rust_and_a_note_that_names_both(
    reader: Reader, language: str, member: str
) -> None:
    page = reader.open(CAT, width=LAPTOP)
    pick(page, language)
    row = page.locator(".member:has(#counting-the-free-seats)")
    note, twin, rust = row.locator("p, pre:visible").all_inner_texts()
    assert member in note and "free_seats" in note
    assert f"{member}(" in twin
    assert "fn free_seats(" in rust


@pytest.mark.parametrize("scripts", [True, False])
def test_a_whole_file_is_one_click_away(reader: Reader, scripts: bool) -> None:
    page = reader.open(CAT, scripts=scripts)
    listing = page.locator("code.file", has_text="//! A subclass that overrides.")
    assert not listing.is_visible()
    page.locator("summary", has_text="src/plane/avio_cat.rs").click(timeout=5000)
    assert listing.is_visible()
    assert not page.locator(".code-host").is_visible()
