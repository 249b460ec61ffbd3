"""The reader picks Python or Java once."""

from itertools import groupby

import pytest
from book import WHOLE_BOOK, Reader, blocks, languages_shown, pick, url

PAGE = "pitfalls/lost-late-binding.html"
BOTH = {"python", "java"}


def test_the_choice_holds_across_pages(reader: Reader) -> None:
    page = reader.open(PAGE)
    assert languages_shown(page) == BOTH
    pick(page, "Java")
    page.goto(url("a-class.html"))
    assert languages_shown(page) == {"java"}
    pick(page, "Python")
    page.go_back()
    assert languages_shown(page) == {"python"}
    assert page.get_by_role("radio", name="Python").is_checked()
    pick(page, "Both")
    assert languages_shown(page) == BOTH


def test_the_arrow_keys_pick_and_do_not_turn_the_page(reader: Reader) -> None:
    page = reader.open(PAGE)
    page.locator("#mdbook-search-toggle").focus()
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowLeft")
    assert languages_shown(page) == {"java"}
    assert page.url == url(PAGE)


def test_the_picker_works_without_storage(reader: Reader) -> None:
    page = reader.open(PAGE)
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw Error('blocked'); } })"
    )
    page.reload()
    pick(page, "Python")
    assert languages_shown(page) == {"python"}


@pytest.mark.parametrize(("chosen", "other"), [("python", "java"), ("java", "python")])
def test_a_block_is_hidden_only_beside_its_twin(
    reader: Reader, chosen: str, other: str
) -> None:
    page = reader.open(WHOLE_BOOK)
    page.evaluate(
        "document.querySelectorAll('details').forEach((d) => { d.open = true; })"
    )
    pick(page, chosen.title())
    for _, group in groupby(blocks(page), lambda block: block.section):
        section = list(group)
        has_chosen = any(block.language == chosen for block in section)
        owner = None
        for block in section:
            owner = owner if block.language in ("input", "output") else block.language
            assert block.shown != (has_chosen and owner == other), block


@pytest.mark.parametrize("chosen", ["Python", "Java"])
def test_a_table_keeps_one_entry_a_row(reader: Reader, chosen: str) -> None:
    page = reader.open("phrasebook.html")
    rows = page.locator("table:has(th:text-is('Python')):has(th:text-is('Java')) tr")
    shown = """(rows) => rows.map((row) =>
        [...row.cells].filter((c) => c.checkVisibility()).map((c) => c.textContent))"""
    before = rows.evaluate_all(shown)
    assert before
    pick(page, chosen)
    for (python, java, *rest), after in zip(
        before, rows.evaluate_all(shown), strict=True
    ):
        entry = (python or java) if chosen == "Python" else (java or python)
        assert after == [entry, *rest]


def test_both_show_without_scripts(reader: Reader) -> None:
    page = reader.open(PAGE, scripts=False)
    assert languages_shown(page) == BOTH
    assert page.get_by_role("radio").count() == 0


@pytest.mark.parametrize("chosen", ["Python", "Java"])
def test_no_two_rows_of_the_phrasebook_read_the_same(
    reader: Reader, chosen: str
) -> None:
    page = reader.open("phrasebook.html")
    pick(page, chosen)
    rows = page.locator("table:has(th:text-is('Python')) tbody tr")
    entries = rows.evaluate_all(
        "(rows) => rows.map((row) => [...row.cells].find((c) => c.checkVisibility()).innerText)"
    )
    assert len(entries) > 100
    assert [entry for entry in entries if entries.count(entry) > 1] == []
