"""The pages can be read on a phone, on a wide screen, in the dark and on paper."""

import re
from typing import Literal

import pytest
from book import PHONE, SITE, WHOLE_BOOK, Reader, measure, pages, url
from playwright.sync_api import Page

PITFALL = "pitfalls/calling-super.html"
# mdBook may add a second copy of a picture, for zooming.
CHARTS = "main :not(.img-wrapper) > img[src$='.svg']"
# A4, less the margins in paper.css.
PAPER = 680


def test_every_page_fits_a_phone_and_works_offline(reader: Reader) -> None:
    page = reader.open("index.html", width=PHONE)
    faults: list[str] = []
    requests: list[str] = []
    page.on("request", lambda request: requests.append(request.url))
    page.on("pageerror", lambda error: faults.append(f"{page.url}: {error}"))
    for name in pages():
        page.goto(url(name))
        faults += [f"{name}: {fault}" for fault in measure(page, "width")]
    assert faults == []
    assert [request for request in requests if not request.startswith(url(""))] == []


def test_the_book_fits_a_phone_without_scripts(reader: Reader) -> None:
    assert measure(reader.open(WHOLE_BOOK, width=PHONE, scripts=False), "width") == []


def test_charts_can_be_read_on_a_phone(reader: Reader) -> None:
    charts = reader.open(WHOLE_BOOK, width=PHONE).locator(CHARTS).all()
    assert charts
    for chart in charts:
        name = chart.evaluate("(chart) => chart.getAttribute('src')")
        sizes = re.findall(r'font-size="([\d.]+)', (SITE / name).read_text("utf-8"))
        scale = chart.evaluate("(chart) => chart.width / chart.naturalWidth")
        assert min(map(float, sizes)) * scale >= 10, name


def assert_suits_the_theme(page: Page, *, dark: bool) -> None:
    assert measure(page, "contrast") == []
    for chart in page.locator(CHARTS).all():
        assert ("invert" in chart.evaluate("(c) => getComputedStyle(c).filter")) == dark


@pytest.mark.parametrize("theme", ["light", "rust", "coal", "navy", "ayu"])
def test_links_labels_and_charts_suit_each_theme(reader: Reader, theme: str) -> None:
    page = reader.open("overriding.html")
    page.evaluate("(theme) => localStorage.setItem('mdbook-theme', theme)", theme)
    for name in ["overriding.html", "phrasebook.html", "dispatch.html", PITFALL]:
        page.goto(url(name))
        assert_suits_the_theme(page, dark=theme not in ("light", "rust"))


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_they_suit_the_system_without_scripts(
    reader: Reader, scheme: Literal["light", "dark"]
) -> None:
    page = reader.open("dispatch.html", scripts=False, scheme=scheme)
    assert_suits_the_theme(page, dark=scheme == "dark")


@pytest.mark.parametrize("scripts", [True, False])
def test_print_shows_the_answers(reader: Reader, scripts: bool) -> None:
    page = reader.open("overriding.html", scripts=scripts)
    answers = page.locator("details > :not(summary)")
    shown = "(parts) => parts.map((part) => part.checkVisibility())"
    assert set(answers.evaluate_all(shown)) == {False}
    page.emulate_media(media="print")
    assert set(answers.evaluate_all(shown)) == {True}


def test_print_keeps_lines_of_code_whole(reader: Reader) -> None:
    page = reader.open(WHOLE_BOOK, width=PAPER)
    page.emulate_media(media="print")
    assert measure(page, "width") == []
    assert measure(page, "wrapped") == []
