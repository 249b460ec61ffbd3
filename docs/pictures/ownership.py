"""Move, clone and borrow, for "Before you start"."""

from collections.abc import Callable

from canvas import FAINT, GREEN, ORANGE, WIDTH, Box, Canvas
from values import ROW, items, lost_variable, note, point, slot, step, variable

ANA, PAU = '"Ana"', '"Pau"'


def clone_and_move() -> Canvas:
    canvas = Canvas(0)

    def team(y: float) -> None:
        second = items(canvas, (170, y), ANA, PAU, colour=GREEN)
        point(canvas, variable(canvas, (70, y), "team"), second)

    y = step(canvas, 0, "1. One list, one owner", 'let party = vec!["Ana"];')
    point(canvas, variable(canvas, (70, y), "party"), items(canvas, (170, y), ANA))

    code = "let mut team = party.clone();", 'team.push("Pau");'
    y = step(canvas, y + 38, "2. A clone is a second list", *code)
    point(canvas, variable(canvas, (70, y), "party"), items(canvas, (170, y), ANA))
    team(y + 32)

    y = step(canvas, y + 70, "3. A move changes the owner", "let kept = party;")
    lost_variable(canvas, (70, y), "party", "moved")
    point(
        canvas,
        variable(canvas, (70, y + 32), "kept"),
        items(canvas, (170, y + 32), ANA),
    )
    note(canvas, (236, y + 44), "the list of step 1")
    team(y + 64)
    canvas.height = y + 102
    return canvas


def borrow() -> Canvas:
    canvas = Canvas(0)

    def call(y: float, title: str, code: str, function: str) -> float:
        y = step(canvas, y, title, code)
        note(canvas, (12, y + 12), "in main")
        note(canvas, (12, y + 66), f"in {function}")
        return y

    y = call(0, "1. Borrow the list, to change it", 'join(&mut party, "Ana");', "join")
    owner = variable(canvas, (140, y), "party")
    point(canvas, owner, items(canvas, (240, y), ANA))
    reference = variable(canvas, (140, y + 54), "party")
    canvas.pointer(slot(reference), owner.at(0.5, 1), dashed=True)
    canvas.text((174, y + 66), "&mut Vec<String>", code=True, colour=FAINT)

    y = call(y + 92, "2. Borrow a number, to change it", "heal(&mut lives);", "heal")
    owner = variable(canvas, (140, y), "lives", "4")
    note(canvas, (174, y + 12), "was 3, before *lives += 1")
    reference = variable(canvas, (140, y + 54), "lives")
    canvas.pointer(slot(reference), owner.at(0.5, 1), dashed=True)
    canvas.text((174, y + 66), "&mut u32", code=True, colour=FAINT)

    y = call(y + 92, "3. Borrow the items, to read them", "count(&party)", "count")
    names = items(canvas, (240, y), ANA)
    point(canvas, variable(canvas, (140, y), "party"), names)
    reference = variable(canvas, (140, y + 54), "party")
    canvas.pointer(slot(reference), (268, y + 66), names.at(0.5, 1), dashed=True)
    canvas.text((174, y + 54), "&[String]", code=True, colour=FAINT)

    y += 92
    canvas.line((0, y), (WIDTH, y), colour=FAINT)
    canvas.pointer((70, y + 18), (110, y + 18))
    note(canvas, (118, y + 18), "owns")
    canvas.pointer((200, y + 18), (240, y + 18), dashed=True)
    note(canvas, (248, y + 18), "borrows")
    canvas.height = y + 36
    return canvas


def push_while_borrowed() -> Canvas:
    canvas = Canvas(0)

    y = step(canvas, 0, "1. Borrow the first item", "let first = &party[0];")
    names = items(canvas, (170, y + 32), ANA)
    point(canvas, variable(canvas, (70, y), "party"), names)
    point(canvas, variable(canvas, (70, y + 32), "first"), names, dashed=True)

    code = 'party.push("Pau".to_owned());'
    y = step(canvas, y + 70, "2. If Rust allowed the push", code)
    names = items(canvas, (170, y), ANA, PAU)
    point(canvas, variable(canvas, (70, y), "party"), names)
    note(canvas, (290, y + 12), "new place")
    freed = canvas.box(Box(170, y + 32, 56, ROW), "?", colour=ORANGE, dashed=True)
    point(canvas, variable(canvas, (70, y + 32), "first"), freed, dashed=True)
    note(canvas, (234, y + 44), "old place, now freed")
    canvas.height = y + 70
    return canvas


PICTURES: dict[str, Callable[[], Canvas]] = {
    "clone-and-move": clone_and_move,
    "borrow": borrow,
    "push-while-borrowed": push_while_borrowed,
}
