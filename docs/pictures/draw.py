"""Writes the book's pictures. With --check, it only reports what is out of date.

A module in this folder adds pictures by listing them in `PICTURES`, each under the
name of its file.
"""

import sys
from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path

HERE = Path(__file__).resolve().parent
BOOK = HERE.parent / "book"
# `heirloom inspect` draws the files whose names start with this.
CLASS_DIAGRAM = "classes-"


def draw_all() -> dict[str, str]:
    """The text of each picture, by the name of its file."""
    drawn: dict[str, str] = {}
    for module in sorted(HERE.glob("*.py")):
        for name, draw in getattr(import_module(module.stem), "PICTURES", {}).items():
            if f"{name}.svg" in drawn:
                sys.exit(f"{module.name}: another module also draws {name}")
            drawn[f"{name}.svg"] = draw().svg()
    return drawn


def faults(drawn: dict[str, str], book: Path) -> list[str]:
    pages = "".join(page.read_text("utf-8") for page in book.rglob("*.md"))
    files = {file.name: file.read_text("utf-8") for file in book.glob("pictures/*")}
    found = []
    for name in sorted(drawn.keys() | files.keys()):
        if name not in files:
            found.append(f"{name} is missing: run draw.py")
        elif name in drawn and drawn[name] != files[name]:
            found.append(f"{name} is stale: run draw.py")
        elif name not in drawn and not name.startswith(CLASS_DIAGRAM):
            found.append(f"{name} is drawn by no module")
        elif f"pictures/{name})" not in pages:
            found.append(f"{name} is shown on no page")
    return found


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    check = parser.parse_args().check
    drawn = draw_all()
    if check:
        sys.exit("\n".join(faults(drawn, BOOK)) or 0)
    (BOOK / "pictures").mkdir(exist_ok=True)
    for name, svg in drawn.items():
        (BOOK / "pictures" / name).write_text(svg, "utf-8", newline="\n")


if __name__ == "__main__":
    main()
