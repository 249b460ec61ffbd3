"""Classes, and the Rust that they become: three levels, the diamond and the tickets."""

from collections.abc import Callable
from itertools import pairwise

from canvas import BLUE, FAINT, GREEN, Box, Canvas
from class_shapes import class_box, extends, holds
from values import note, step, struct, wrapper


def held_bases() -> Canvas:
    canvas = Canvas(0)
    y = step(canvas, 0, "Classes: each extends its base")
    names = ["Personatge", "Comerciant", "Contrabandista"]
    boxes = [
        class_box(canvas, (120, y + 50 * n), 140, name) for n, name in enumerate(names)
    ]
    for base, subclass in pairwise(boxes):
        extends(canvas, subclass.at(0.5, 0), base.at(0.5, 1))

    y = step(canvas, y + 138, "Rust: each holds its base")
    wrapper(canvas, Box(12, y, 222, 128), "Smuggler", colour=GREEN)
    wrapper(canvas, Box(26, y + 28, 196, 88), "base: Comerciant", colour=FAINT)
    struct(canvas, (40, y + 56), 170, "base: Personatge", 'name: "Mar"')
    for depth, edge in enumerate([234, 222, 210]):
        level = y + 13 + 28 * depth
        canvas.arrow((256, level), (edge, level), colour=FAINT)
        canvas.text((260, level), "self" + ".base" * depth, code=True)
    canvas.height = y + 142
    return canvas


def diamond() -> Canvas:
    canvas = Canvas(0)

    def sides(y: float, top: Box, colour: str, method: str, *names: str) -> list[Box]:
        boxes = []
        for x, name, verb in zip([24, 212], names, ["bows", "waves"], strict=True):
            box = class_box(
                canvas, (x, y), 144, name, [f"{method}: {verb}"], colour=colour
            )
            extends(canvas, box.at(0.5, 0), top.at(0.5, 1))
            boxes.append(box)
        return boxes

    y = step(canvas, 0, "Classes: the name is at the top")
    top = class_box(canvas, (118, y), 144, "Personatge", ["name"])
    left, right = sides(y + 84, top, FAINT, "greet", "Lluitador", "Comerciant")
    pirate = class_box(canvas, (118, y + 168), 144, "Pirata")
    extends(canvas, pirate.at(0.25, 0), left.at(0.5, 1))
    extends(canvas, pirate.at(0.75, 0), right.at(0.5, 1))

    y = step(canvas, y + 206, "Rust: the name is in the pirate")
    top = class_box(canvas, (118, y), 144, "trait Character", ["name()"], colour=BLUE)
    left, right = sides(y + 84, top, BLUE, "greet", "trait Fighter", "trait Trader")
    pirate = wrapper(canvas, Box(106, y + 168, 168, 86), "struct Pirate", colour=GREEN)
    struct(canvas, (118, y + 196), 144, "base: Personatge", 'name: "Mar"', colour=FAINT)
    extends(canvas, pirate.at(0.3, 0), left.at(0.5, 1), dashed=True)
    extends(canvas, pirate.at(0.7, 0), right.at(0.5, 1), dashed=True)
    note(canvas, (12, y + 158), "implements")
    note(canvas, (292, y + 158), "implements")
    canvas.height = y + 268
    return canvas


def tickets_as_classes() -> Canvas:
    canvas = Canvas(276)
    flight = class_box(
        canvas, (12, 14), 110, "Vol", ["seats", "tickets"], ["sell", "find"]
    )
    methods = ["○ fare", "● price"]
    base = class_box(
        canvas,
        (196, 14),
        150,
        "abstract Bitllet",
        ["TAX = 10", "name"],
        methods,
        colour=BLUE,
    )
    holds(canvas, flight.at(1, 0.5), base.at(0, 0.5))
    note(canvas, (162, 54), "many", anchor="middle")
    tourist = class_box(canvas, (140, 162), 108, "Turista", ["bags"], ["● fare"])
    business = class_box(canvas, (260, 162), 108, "Negocis", ["● fare", "★ price"])
    for subclass in tourist, business:
        extends(canvas, subclass.at(0.5, 0), base.at(0.5, 1))
    canvas.arrow(
        flight.at(0.5, 1),
        class_box(canvas, (12, 162), 110, "VolPle").at(0.5, 0),
        dashed=True,
    )
    note(canvas, (74, 140), "throws")
    note(canvas, (190, 256), "○ abstract, ● has a body, ★ override", anchor="middle")
    return canvas


def tickets_in_rust() -> Canvas:
    canvas = Canvas(394)
    flight = class_box(
        canvas, (12, 14), 110, "Vol", ["seats", "tickets"], ["sell", "find"]
    )
    methods = ["○ base", "○ fare", "● price"]
    trait = class_box(canvas, (216, 14), 130, "trait Ticket", methods, colour=BLUE)
    holds(canvas, (122, 76), (216, 76))
    note(canvas, (168, 44), "many, each", "in a Box", anchor="middle")
    tourist = class_box(
        canvas, (140, 162), 108, "Turista", ["base", "bags"], ["● base", "● fare"]
    )
    business = class_box(
        canvas, (260, 162), 108, "Negocis", ["base"], ["● base", "● fare", "★ price"]
    )
    base = class_box(canvas, (170, 304), 168, "Bitllet", ["name"], colour=BLUE)
    for kind in tourist, business:
        extends(canvas, kind.at(0.5, 0), trait.at(0.5, 1), dashed=True)
        start = kind.at(0.5, 1)
        holds(canvas, start, (start[0], base.y))
    note(canvas, (292, 116), "implements")
    note(canvas, (254, 287), "holds", anchor="middle")
    error = class_box(canvas, (12, 162), 110, "Full", ["seats"])
    canvas.arrow(flight.at(0.5, 1), error.at(0.5, 0), dashed=True)
    note(canvas, (74, 140), "returns")
    note(canvas, (190, 374), "○ required, ● has a body, ★ override", anchor="middle")
    return canvas


PICTURES: dict[str, Callable[[], Canvas]] = {
    "held-bases": held_bases,
    "diamond": diamond,
    "tickets-as-classes": tickets_as_classes,
    "tickets-in-rust": tickets_in_rust,
}
