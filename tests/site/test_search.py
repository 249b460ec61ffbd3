"""A search leads first to the section that answers it."""

import re

from book import HERE, Reader, url
from playwright.sync_api import Page

BOOK = HERE.parents[1] / "docs/book"
RESULTS = "#mdbook-searchresults a"
# No habit from classes causes it, so it has no pitfall: a `match` leaves out a variant.
WITHOUT_A_PITFALL = {"E0004"}

# Each query, and how the address of its first result starts.
FIRST = {
    "E0382": "pitfalls/use-after-assignment",
    "e0499": "pitfalls/",
    "error[E0277]: `Cat` doesn't implement `Display`": "pitfalls/printing-an-object",
    "E0004": "dyn-enum-generic.html#",
    "instanceof": "deep-hierarchies.html#isinstance",
    "this": "a-class.html#fields-and-methods",
    "Self": "a-class.html#constructors",
    "with": "cleaning-up.html#a-guard-for-a-block",
    "for": "special-methods.html#iteration",
    "in": "special-methods.html#brackets-and-len",
    "is": "pitfalls/equality",
    "as": "pitfalls/casting-down",
    "Any": "pitfalls/casting-down",
    "Some": "basics.html#option-and-result",
    "if let": "basics.html#option-and-result",
    "?": "basics.html#option-and-result",
    "From": "exceptions.html#passing-errors-on",
    "where": "generic-classes",
    "let": "phrasebook.html#text",
    "Option": "basics.html#option-and-result",
    "while": "phrasebook",
    "not": "phrasebook",
    "super()": "overriding.html#super-with-late-binding",
    "@Override": "overriding.html#where-an-override-goes",
    "__init__": "a-class.html#constructors",
    "hashCode": "pitfalls/object-as-a-key",
    "StringBuilder": "text-and-numbers",
    "AvioCat": "source/avio-cat",
    "inspect": "inspect",
    "late_super": "labs.html#late_super",
}


def open_search(reader: Reader, query: str = "trait") -> Page:
    page = reader.open("pitfalls/null.html")
    page.goto(f"{page.url}?search={query}")
    page.wait_for_selector(RESULTS)
    return page


def addresses(page: Page) -> list[str]:
    links = page.locator(RESULTS).evaluate_all("(links) => links.map((a) => a.href)")
    return [re.sub(r"\?[^#]*", "", link.removeprefix(url("") + "/")) for link in links]


def search(page: Page, query: str) -> list[str]:
    page.locator("#mdbook-searchbar").fill(query)
    page.keyboard.press("End")
    return addresses(page)


def first(page: Page, query: str) -> str:
    return next(iter(search(page, query)), "nothing")


def test_the_answer_comes_first(reader: Reader) -> None:
    page = open_search(reader)
    found = {query: first(page, query) for query in FIRST}
    assert {q: found[q] for q in FIRST if not found[q].startswith(FIRST[q])} == {}


def test_every_code_leads_to_a_pitfall_about_it(reader: Reader) -> None:
    pages = (path.read_text("utf-8") for path in BOOK.rglob("*.md"))
    # A code that only a question shows needs no pitfall.
    text = "".join(page.split("\n## Questions\n")[0] for page in pages)
    codes = set(re.findall(r"\bE\d{4}\b", text)) - WITHOUT_A_PITFALL
    assert len(codes) > 50
    page = open_search(reader)
    for code in sorted(codes):
        name = first(page, code).split(".html")[0]
        assert name.startswith("pitfalls/") and name != "pitfalls/index", code
        assert code in (BOOK / f"{name}.md").read_text("utf-8")


def test_questions_come_last(reader: Reader) -> None:
    found = search(open_search(reader), "Ticket")
    chapters = [address for address in found if not address.startswith("labs.html")]
    is_question = [address.endswith("#questions") for address in chapters]
    assert set(is_question) == {False, True} and is_question == sorted(is_question)


def test_the_librarys_enum_is_found_in_its_chapter(reader: Reader) -> None:
    found = search(open_search(reader), "AnyPlane")
    assert any(address.startswith("dyn-enum-generic") for address in found[:3])


def test_every_term_leads_to_a_section_of_the_index(reader: Reader) -> None:
    page = open_search(reader)
    indexed = page.evaluate("window.search.doc_urls")
    known = {*indexed, *(address.split("#")[0] for address in indexed)}
    entries = page.evaluate("Object.values(SEARCH_TERMS).flat()")
    assert [address for address, _ in entries if address not in known] == []


def test_a_query_in_the_address_is_ranked_too(reader: Reader) -> None:
    page = open_search(reader, "instanceof")
    assert addresses(page)[0] == FIRST["instanceof"]


def test_a_search_for_a_lab_shows_no_expected_mistake(reader: Reader) -> None:
    page = open_search(reader)
    search(page, "late_super")
    teasers = page.locator(f"{RESULTS}[href*='teaching.html'] + .teaser").all()
    assert teasers and not any(teaser.is_visible() for teaser in teasers)
