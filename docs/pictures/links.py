"""A tree, a linked list and ids, for "Trees and ids"."""

from collections.abc import Callable

from canvas import BLUE, GREEN, Box, Canvas, Point
from values import ROW, items, note, point, slot, step, struct, variable


def army_tree() -> Canvas:
    canvas = Canvas(246)

    def army(at: Point, *units: Box) -> Box:
        name, field = struct(canvas, at, 112, "Army", "units", colour=GREEN)
        for number, unit in enumerate(units):
            place = (field.x + field.width - ROW * (2 - number), field.y)
            start = slot(items(canvas, place, "", width=ROW, colour=GREEN))
            end, turn = unit.at(0.5, 0), unit.y - 20
            canvas.pointer(start, (start[0], turn), (end[0], turn), end)
        return name

    def fighter(at: Point, lives: int) -> Box:
        return struct(canvas, at, 100, "Personatge", f"lives: {lives}")[0]

    scouts = army((176, 98), fighter((140, 184), 1), fighter((268, 184), 2))
    army((80, 12), fighter((24, 98), 3), scouts)
    canvas.text((74, 24), "army", anchor="end", code=True)
    note(canvas, (202, 24), "3 + 3 = 6 lives")
    note(canvas, (296, 110), "the scouts:", "1 + 2 = 3")
    return canvas


def link_nodes(canvas: Canvas, node: list[Box], following: list[Box]) -> None:
    """A pointer from the last field of one node to the top of another."""
    start, end = slot(node[-1]), following[0].at(0, 0.5)
    turn = end[0] - 16
    canvas.pointer(start, (turn, start[1]), (turn, end[1]), end)


def list_push() -> Canvas:
    canvas = Canvas(0)

    def node(at: Point, name: str, link: str, colour: str = BLUE) -> list[Box]:
        return struct(canvas, at, 102, "Node", f'name: "{name}"', link, colour=colour)

    y = step(canvas, 0, '1. Before push("Pau")')
    ana = node((266, y), "Ana", "next: None")
    point(canvas, variable(canvas, (50, y), "head"), ana[0])

    y = step(canvas, y + 86, "2. Take the old list out", "let next = self.head.take();")
    ana = node((266, y), "Ana", "next: None")
    point(canvas, variable(canvas, (50, y), "next"), ana[0])
    canvas.text((44, y + 44), "head", anchor="end", code=True)
    canvas.box(Box(50, y + 32, 48, ROW), "None")

    code = "self.head = Some(Box::new(Node { …, next }));"
    y = step(canvas, y + 86, "3. The new node owns the old list", code)
    ana = node((266, y), "Ana", "next: None")
    pau = node((116, y), "Pau", "next", GREEN)
    point(canvas, variable(canvas, (50, y), "head"), pau[0])
    link_nodes(canvas, pau, ana)
    canvas.height = y + 86
    return canvas


def list_remove() -> Canvas:
    canvas = Canvas(0)

    def node(y: float, place: int, row: int, link: str) -> list[Box]:
        width = 94 if link == "next: None" else 72
        return struct(canvas, (86 + 96 * place, y), width, "Node", f"row: {row}", link)

    y = step(canvas, 0, "1. Before", "remove(&mut head, 30);")
    first, last = node(y, 0, 12, "next"), node(y, 2, 4, "next: None")
    middle = node(y, 1, 30, "next")
    point(canvas, variable(canvas, (46, y), "head"), first[0])
    link_nodes(canvas, first, middle)
    link_nodes(canvas, middle, last)

    y = step(canvas, y + 86, "2. After", "*link = node.next.take()")
    first, last = node(y, 0, 12, "next"), node(y, 2, 4, "next: None")
    point(canvas, variable(canvas, (46, y), "head"), first[0])
    link_nodes(canvas, first, last)
    note(canvas, (210, y + 18), "row 30", "is dropped", anchor="middle")
    canvas.height = y + 86
    return canvas


def ids_in_a_vec() -> Canvas:
    canvas = Canvas(310)
    canvas.text((12, 20), "airline.passengers", code=True, bold=True)
    canvas.text((110, 48), "[0]", anchor="end", code=True)
    fields = 'name: "Ana"', "planes"
    _, _, booked = struct(canvas, (116, 36), 148, "Passenger", *fields, colour=GREEN)

    canvas.text((12, 170), "airline.planes", code=True, bold=True)
    for number, code in enumerate(["VY12", "VY34"]):
        fields = f'code: "{code}"', "passengers"
        plane = struct(canvas, (42 + 148 * number, 186), 148, "Avio", *fields)
        canvas.text(
            (plane[0].at(0.5, 0)[0], 272), f"[{number}]", anchor="middle", code=True
        )
        items(
            canvas, (plane[2].x + 148 - ROW, plane[2].y), "0", width=ROW, colour=GREEN
        )

        place = (booked.x + 148 - ROW * (2 - number), booked.y)
        start = items(canvas, place, str(number), width=ROW).at(0.5, 1)
        end = plane[0].at(0.8, 0)
        canvas.arrow(start, (start[0], 146), (end[0], 146), end, dashed=True)
    note(canvas, (272, 88), "ids of", "her planes")
    note(canvas, (190, 294), "Each plane stores 0, the id of Ana.", anchor="middle")
    return canvas


PICTURES: dict[str, Callable[[], Canvas]] = {
    "army-tree": army_tree,
    "list-push": list_push,
    "list-remove": list_remove,
    "ids-in-a-vec": ids_in_a_vec,
}
