"""The shapes of a running program: its steps, variables, lists and structs.

A solid arrow owns what it points at, or is a reference of Python or Java. A dashed
one owns nothing.
"""

from canvas import BLUE, FAINT, INK, WIDTH, Box, Canvas, Point

MARGIN = 12
ROW = 24


def step(canvas: Canvas, y: float, title: str, *code: str) -> float:
    """Starts a part of the picture at `y`. Returns where its drawing can start."""
    if y > 0:
        canvas.line((0, y), (WIDTH, y), colour=FAINT)
    y += 18
    canvas.text((MARGIN, y), title, bold=True)
    for line in code:
        y += 19
        canvas.text((MARGIN, y), line, code=True)
    return y + 18


def note(canvas: Canvas, at: Point, *lines: str, anchor: str = "start") -> None:
    for number, line in enumerate(lines):
        canvas.text((at[0], at[1] + 17 * number), line, anchor=anchor, colour=FAINT)


def variable(canvas: Canvas, at: Point, name: str, value: str = "") -> Box:
    """A small box, with its name on its left."""
    canvas.text((at[0] - 6, at[1] + ROW / 2), name, anchor="end", code=True)
    return canvas.box(Box(*at, ROW, ROW), value)


def lost_variable(canvas: Canvas, at: Point, name: str, why: str) -> None:
    """A variable that can no longer be used."""
    x, y = at
    canvas.text((x - 6, y + ROW / 2), name, anchor="end", code=True, colour=FAINT)
    box = canvas.box(Box(x, y, ROW, ROW), colour=FAINT, dashed=True)
    canvas.line(box.at(0.25, 0.25), box.at(0.75, 0.75), colour=FAINT)
    canvas.line(box.at(0.25, 0.75), box.at(0.75, 0.25), colour=FAINT)
    note(canvas, (x + ROW + 8, y + ROW / 2), why)


def items(
    canvas: Canvas, at: Point, *values: str, width: float = 56, colour: str = BLUE
) -> Box:
    """The items of a list, side by side."""
    for number, value in enumerate(values):
        canvas.box(Box(at[0] + number * width, at[1], width, ROW), value, colour=colour)
    return Box(*at, width * len(values), ROW)


def struct(
    canvas: Canvas, at: Point, width: float, name: str, *fields: str, colour: str = BLUE
) -> list[Box]:
    """A name above its fields. Returns the box of the name, then one for each field."""
    rows = [Box(at[0], at[1] + ROW * n, width, ROW) for n in range(len(fields) + 1)]
    for row, field in zip(rows[1:], fields, strict=True):
        canvas.box(row)
        canvas.text((row.x + 8, row.y + ROW / 2), field, code=True)
    canvas.box(rows[0], name, colour=colour)
    return rows


def wrapper(canvas: Canvas, box: Box, name: str, *, colour: str = INK) -> Box:
    """A value with room for another value inside it."""
    canvas.box(box, colour=colour)
    canvas.text((box.x + 8, box.y + 13), name, code=True)
    return box


def slot(box: Box) -> Point:
    """Where a pointer starts: in a variable, or at the right end of a field."""
    return box.x + box.width - ROW / 2, box.y + box.height / 2


def point(canvas: Canvas, source: Box, target: Box, *, dashed: bool = False) -> None:
    """A straight pointer to the left side of `target`, level if it can be."""
    x, y = slot(source)
    level = min(max(y, target.y + 8), target.y + target.height - 6)
    canvas.pointer((x, y), (target.x, level), dashed=dashed)
