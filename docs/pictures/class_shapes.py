"""The shapes of a class diagram, with the marks that `heirloom inspect` uses."""

from canvas import FAINT, INK, Box, Canvas, Point, listed, stroke

LINE = 18


def class_box(
    canvas: Canvas,
    at: Point,
    width: float,
    name: str,
    *sections: list[str],
    colour: str = FAINT,
) -> Box:
    """A name, then a box for each section: the fields, or the methods."""
    x, y = at
    bottom = y + 24
    for members in sections:
        canvas.box(Box(x, bottom, width, LINE * len(members) + 6))
        for number, member in enumerate(members):
            canvas.text((x + 8, bottom + 12 + LINE * number), member, code=True)
        bottom += LINE * len(members) + 6
    canvas.box(Box(x, y, width, 24), name, colour=colour)
    return Box(x, y, width, bottom - y)


def extends(canvas: Canvas, start: Point, end: Point, *, dashed: bool = False) -> None:
    """A line up to a hollow triangle. A dashed one means "implements"."""
    x, y = end
    turn = (start[1] + y + 11) / 2
    canvas.line(start, (start[0], turn), (x, turn), (x, y + 11), dashed=dashed)
    corners = listed((end, (x + 7, y + 11), (x - 7, y + 11)))
    canvas.parts.append(
        f'<polygon points="{corners}" fill="none" {stroke(INK, False)}/>'
    )


def holds(canvas: Canvas, *points: Point) -> None:
    """An arrow from a filled diamond, which is at the holder."""
    (x, y), (next_x, next_y) = points[:2]
    length = abs(next_x - x) + abs(next_y - y)
    dx, dy = (next_x - x) / length, (next_y - y) / length
    steps = [(0, 0), (7, 4.5), (14, 0), (7, -4.5)]
    corners = tuple(
        (x + on * dx - off * dy, y + on * dy + off * dx) for on, off in steps
    )
    canvas.parts.append(f'<polygon points="{listed(corners)}" fill="{INK}"/>')
    canvas.arrow(*points)
