"""The site is whole: its links arrive, and its includes were filled in."""

import re
from functools import cache
from html import unescape
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from book import SITE, Reader, pages, url

RENAMED = [
    "1-inheriting-state",
    "2-overriding",
    "3-alias-and-copy",
    "4-abstract-classes",
    "5-dyn-enum-generic",
    "6-phrasebook",
]


@cache
def attributes(page: Path, names: str) -> set[str]:
    tag = rf'<\w[^<>]*?\s(?:{names})="([^"]*)"'
    # The site does not show the links that are there for a code host.
    html = re.sub(r'(?s)<div class="code-host">.*?</div>', "", page.read_text("utf-8"))
    return {unescape(value) for value in re.findall(tag, html)}


def arrives(page: Path, link: str) -> bool:
    parts = urlsplit(link)
    if parts.scheme:
        return True
    target = (page.parent / unquote(parts.path)).resolve() if parts.path else page
    if not (target.is_relative_to(SITE) and target.is_file()):
        return False
    return not parts.fragment or unquote(parts.fragment) in attributes(target, "id")


def test_every_link_and_anchor_arrives() -> None:
    broken = [
        f"{name}: {link}"
        for name in [*pages(), "toc.html"]
        for link in attributes(SITE / name, "href|src")
        if not arrives(SITE / name, link)
    ]
    assert broken == []


def test_no_include_is_left() -> None:
    # Prose may name the directive, in inline code.
    left = re.compile(r"(?<!<code>)\{\{\s*#include")
    assert [n for n in pages() if left.search((SITE / n).read_text("utf-8"))] == []


@pytest.mark.parametrize("old", RENAMED)
def test_an_old_address_leads_to_its_page(reader: Reader, old: str) -> None:
    page = reader.open("index.html")
    page.goto(url(f"{old}.html"), wait_until="commit")
    page.wait_for_url(url(f"{old[2:]}.html"))
