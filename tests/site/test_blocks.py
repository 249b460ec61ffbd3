"""Code blocks say what they are, and questions keep their answers to themselves."""

import pytest
from book import SITE, WHOLE_BOOK, Block, Reader, blocks, pages
from playwright.sync_api import Browser

LABELS = {
    "rust": "Rust · compiles and runs",
    "rust,compile_fail": "Rust · does not compile",
    "rust,should_panic": "Rust · panics when run",
    "rs": "Rust · excerpt",
    "rs,expanded": "Rust · written by the macro",
    "rs,file": "Rust · whole file",
    "python": "Python · program",
    "python,excerpt": "Python · excerpt",
    "python,file": "Python · whole file",
    "java": "Java · program",
    "java,excerpt": "Java · excerpt",
    "java,file": "Java · whole file",
    "rs,module": "Rust · one file of a program",
    "python,module": "Python · one file of a program",
    "java,module": "Java · one file of a program",
    "input": "Typed on the keyboard",
    "output": "Output",
    "text": "Compiler output",
    "diagram": "Diagram",
    "sh": "Terminal · type this",
    "bash": "Terminal · bash only",
    "dockerfile": "Dockerfile",
    "console": "Terminal · output",
    "toml": "TOML",
    "json": "JSON",
    "x86asm": "x86 assembly",
}


def kind(block: Block) -> str:
    with_attribute = ",".join(block.fence[:2])
    return with_attribute if with_attribute in LABELS else block.language


def expected_label(block: Block) -> str:
    if block.is_question:
        return "Rust · question"
    if block.heading == "The naive port" and kind(block) == "rust":
        return "Rust · compiles, but is wrong"
    return LABELS.get(kind(block), "a fence that the theme knows")


@pytest.fixture(scope="module")
def with_scripts(browser: Browser) -> list[Block]:
    return blocks(Reader(browser).open(WHOLE_BOOK))


def test_every_block_is_labelled(with_scripts: list[Block]) -> None:
    assert_labelled(with_scripts)


def test_every_block_is_labelled_without_scripts(reader: Reader) -> None:
    assert_labelled(blocks(reader.open(WHOLE_BOOK, scripts=False)))


def assert_labelled(found: list[Block]) -> None:
    assert [block for block in found if block.label != expected_label(block)] == []

    colours = {kind(block): block.colour for block in found if not block.is_question}
    colours["rust"] = next(b.colour for b in found if b.label == LABELS["rust"])
    distinct = ["python", "java", "rust", "rust,compile_fail", "rs", "output"]
    assert len({colours[name] for name in distinct}) == len(distinct)

    questions = [block for block in found if block.is_question]
    assert {"rust", "rust,compile_fail"} <= {kind(block) for block in questions}
    assert len({block.colour for block in questions}) == 1


def test_only_what_can_be_pasted_offers_copy(with_scripts: list[Block]) -> None:
    for block in filter(lambda block: block.shown, with_scripts):
        whole = block.language == "rust" or kind(block) in (
            "python",
            "java",
            "rs,module",
            "python,module",
            "java,module",
            "sh",
            "bash",
            "dockerfile",
            "toml",
        )
        assert block.offers_copy == whole, block


def test_copy_takes_the_program_without_its_label(reader: Reader) -> None:
    page = reader.open("basics.html")
    page.evaluate(
        "addEventListener('copy', (event) => { window.copied = event.target.value; })"
    )
    block = page.locator("pre:has(> .language-rust)").first
    block.locator(".clip-button").click(timeout=5000)
    assert page.evaluate("window.copied") == block.locator("code").text_content()


def test_search_excerpts_show_no_answer(reader: Reader) -> None:
    page = reader.open("index.html")
    page.keyboard.press("s")
    # Every answer follows the word "Answer", so an excerpt would be centred on one.
    page.locator("#mdbook-searchbar").press_sequentially("answer questions")
    page.wait_for_selector("#mdbook-searchresults a[href*='questions#']")
    results = page.locator("#mdbook-searchresults li").all_inner_texts()
    questions = [result.strip() for result in results if "» Questions" in result]
    assert questions
    assert [result for result in questions if not result.endswith("» Questions")] == []


def test_answers_stand_under_the_heading_that_search_hides() -> None:
    for name in pages():
        html = (SITE / name).read_text("utf-8")
        for before in html.split("<details>")[:-1]:
            headings = before.split('<a class="header" href="')[1:]
            assert not headings or headings[-1].startswith('#questions"'), name
