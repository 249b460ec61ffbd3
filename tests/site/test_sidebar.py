"""The sidebar is grouped by reader, and a newcomer sees every group."""

import pytest
from book import Reader
from playwright.sync_api import expect

LAPTOP_HEIGHT = 800


@pytest.mark.parametrize(
    ("name", "reader_group"),
    [
        ("source/index.html", "For learners"),
        ("labs.html", "For learners"),
        ("teaching.html", "For teachers"),
        ("grading.html", "For teachers"),
        ("dispatch.html", "To measure or contribute"),
    ],
)
def test_a_newcomer_sees_the_page_under_its_reader(
    reader: Reader, name: str, reader_group: str
) -> None:
    link = reader.open("index.html").locator(f".chapter a[href$='{name}']")
    box = link.bounding_box()
    assert box and box["y"] + box["height"] < LAPTOP_HEIGHT
    title = link.locator("xpath=preceding::li[@class='part-title'][1]")
    assert title.inner_text() == reader_group


def test_a_click_on_its_name_opens_a_group_of_chapters(reader: Reader) -> None:
    page = reader.open("index.html")
    group = page.locator(".chapter-link-wrapper", has_text="The four exercises")
    group.click(position={"x": 20, "y": 10}, timeout=5000)
    expect(page.locator(".chapter a[href$='overriding.html']")).to_be_visible()


def test_the_chapters_show_without_scripts(reader: Reader) -> None:
    sidebar = reader.open("index.html", scripts=False).frame_locator("nav iframe")
    expect(sidebar.get_by_role("link", name="Overriding")).to_be_visible()
