"""Second names and second objects, for "Alias and copy"."""

from collections.abc import Callable

from canvas import BLUE, FAINT, GREEN, ORANGE, Box, Canvas
from values import (
    ROW,
    items,
    lost_variable,
    note,
    point,
    slot,
    step,
    struct,
    variable,
    wrapper,
)

EMPTY = '"Buida"'


def alias_shallow_deep() -> Canvas:
    canvas = Canvas(0)

    def board(y: float, name: str, colour: str = BLUE) -> list[Box]:
        rows = struct(canvas, (130, y), 94, "Escaquer", "squares", colour=colour)
        point(canvas, variable(canvas, (74, y), name), rows[0])
        return rows

    def squares(field: Box, first: str, colour: str = BLUE) -> Box:
        start = items(canvas, (262, field.y), first, width=70, colour=colour)
        items(canvas, (332, field.y), "…", width=34, colour=colour)
        point(canvas, field, start)
        return start

    def original(y: float, first: str, *, alias: bool) -> Box:
        name, field = board(y, "t1")
        if alias:
            canvas.pointer(
                slot(variable(canvas, (74, y + 30), "alias")), name.at(0, 0.8)
            )
        return squares(field, first)

    def shallow(y: float, shared: Box) -> None:
        start = slot(board(y, "shallow", GREEN)[1])
        end = shared.at(0.5, 1)
        canvas.pointer(start, (end[0], start[1]), end)

    def deep(y: float) -> None:
        squares(board(y, "deep", GREEN)[1], EMPTY, GREEN)

    y = step(canvas, 0, "1. An alias: one board, two names")
    original(y, EMPTY, alias=True)

    y = step(canvas, y + 68, "2. A shallow copy: two boards, one list")
    shallow(y + 60, original(y, EMPTY, alias=False))

    y = step(canvas, y + 122, "3. A deep copy: two boards, two lists")
    original(y, EMPTY, alias=False)
    deep(y + 60)

    y = step(canvas, y + 122, "4. Who sees the king?", 't1.squares[0] = "Rei"')
    shallow(y + 66, original(y, '"Rei"', alias=True))
    deep(y + 126)
    canvas.height = y + 188
    return canvas


def move_borrow_share_clone() -> Canvas:
    canvas = Canvas(0)

    def board(y: float, owner: str, colour: str = BLUE) -> Box:
        """A board that is stored in its variable."""
        canvas.text((44, y + ROW / 2), owner, anchor="end", code=True)
        return canvas.box(Box(50, y, 100, ROW), "Escaquer", colour=colour)

    y = step(canvas, 0, "Move", "let t2 = t1;")
    lost_variable(canvas, (50, y), "t1", "moved")
    board(y + 32, "t2")
    note(canvas, (222, y + 20), "one board,", "with a new owner")

    y = step(canvas, y + 70, "Borrow", "let t2 = &mut t1;")
    lent = board(y, "t1")
    start = slot(variable(canvas, (50, y + 32), "t2"))
    canvas.pointer(start, (125, start[1]), lent.at(0.75, 1), dashed=True)
    note(canvas, (222, y + 20), "one board,", "which t1 still owns")

    y = step(canvas, y + 70, "Share", "let t2 = Rc::clone(&t1);")
    shared = wrapper(canvas, Box(110, y, 100, 56), "2 owners", colour=ORANGE)
    canvas.box(Box(118, y + 25, 84, ROW), "Escaquer", colour=BLUE)
    point(canvas, variable(canvas, (50, y), "t1"), shared)
    point(canvas, variable(canvas, (50, y + 32), "t2"), shared)
    note(canvas, (222, y + 20), "one board,", "which both own")

    y = step(canvas, y + 70, "Clone", "let t2 = t1.clone();")
    board(y, "t1")
    board(y + 32, "t2", GREEN)
    note(canvas, (222, y + 20), "two boards,", "with one owner each")
    canvas.height = y + 70
    return canvas


def shared_board() -> Canvas:
    canvas = Canvas(160)
    shared = wrapper(canvas, Box(176, 14, 192, 132), "Rc: 3 owners", colour=ORANGE)
    wrapper(canvas, Box(188, 42, 168, 92), "RefCell", colour=FAINT)
    struct(canvas, (200, 72), 144, "Escaquer", "pieces: ['K']")
    for number, name in enumerate(["board", "ana.board", "pau.board"]):
        point(canvas, variable(canvas, (92, 26 + 42 * number), name), shared)
    return canvas


def deep_clone() -> Canvas:
    canvas = Canvas(0)

    def board(y: float, name: str, colour: str, *pieces: str) -> None:
        canvas.text((44, y + ROW / 2), name, anchor="end", code=True)
        _, field = struct(canvas, (50, y), 100, "Escaquer", "pieces", colour=colour)
        point(canvas, field, items(canvas, (210, field.y), *pieces, colour=colour))

    y = step(canvas, 0, "1. The list is cloned too", "let t2 = t1.clone();")
    board(y, "t1", BLUE, "'Q'")
    board(y + 60, "t2", GREEN, "'Q'")

    y = step(canvas, y + 122, "2. Only one list changes", "t1.pieces.push('K');")
    board(y, "t1", BLUE, "'Q'", "'K'")
    board(y + 60, "t2", GREEN, "'Q'")
    canvas.height = y + 122
    return canvas


def shallow_clone() -> Canvas:
    canvas = Canvas(184)
    shared = wrapper(canvas, Box(220, 62, 130, 108), "Rc: 2 owners", colour=ORANGE)
    wrapper(canvas, Box(232, 90, 106, 68), "RefCell", colour=FAINT)
    items(canvas, (257, 122), "'K'")
    for y, name, turn, colour in [(14, "g1", 1, BLUE), (98, "g2", 0, GREEN)]:
        canvas.text((44, y + ROW / 2), name, anchor="end", code=True)
        rows = struct(
            canvas, (50, y), 100, "Game", f"turn: {turn}", "pieces", colour=colour
        )
        point(canvas, rows[2], shared)
    return canvas


PICTURES: dict[str, Callable[[], Canvas]] = {
    "alias-shallow-deep": alias_shallow_deep,
    "move-borrow-share-clone": move_borrow_share_clone,
    "shared-board": shared_board,
    "deep-clone": deep_clone,
    "shallow-clone": shallow_clone,
}
