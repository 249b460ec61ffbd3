"""Trait objects, vtables and lists in memory.

Every size and slot comes from compiler.json, which a test compares with rustc.
"""

import json
from collections.abc import Callable
from pathlib import Path

from canvas import BLUE, FAINT, GREEN, ORANGE, WIDTH, Box, Canvas

FACTS = json.loads(Path(__file__).with_name("compiler.json").read_text("utf-8"))
SIZES: dict[str, int] = FACTS["sizes"]
# Each slot has a name, and a number or the kind of code that it points at.
VTABLES: dict[str, list[list[str]]] = FACTS["vtables"]
CODE_COLOURS = {"default": BLUE, "override": ORANGE, "own": GREEN, "forwarded": GREEN}
PIXELS_A_BYTE = 1.5
ROW = 23


def name_the_compiler(canvas: Canvas) -> None:
    corner = (WIDTH - 10, canvas.height - 14)
    canvas.text(corner, FACTS["compiler"], anchor="end", colour=FAINT)


def two_halves(canvas: Canvas, x: float, y: float) -> tuple[Box, Box]:
    """A pointer to a trait object."""
    data, vtable = Box(x, y, 58, 26), Box(x + 58, y, 58, 26)
    return canvas.box(data, "data"), canvas.box(vtable, "vtable")


def trait_object() -> Canvas:
    canvas = Canvas(236)
    canvas.text((72, 20), "&dyn Player", anchor="middle", code=True, bold=True)
    data, vtable = two_halves(canvas, 14, 34)
    value = canvas.box(Box(8, 124, 70, 34), "Spinner", colour=GREEN)
    canvas.text((43, 174), "its fields", anchor="middle", colour=FAINT)
    canvas.pointer(data.at(0.5, 1), value.at(0.5, 0))

    canvas.text((122, 106), "the vtable of Spinner as a Player")
    slots = [
        canvas.box(Box(122, 120 + 26 * row, 80, 26), name)
        for row, name in enumerate(["drop", "size", "align", "action"])
    ]
    canvas.pointer(vtable.at(0.5, 1), (101, 133), slots[0].at(0, 0.5))
    notes = ["how to clean it up", "how many bytes it takes", "where it may be placed"]
    for slot, note in zip(slots, notes, strict=False):
        canvas.text((212, slot.y + 13), note, colour=FAINT)
    code = canvas.box(Box(240, 199, 130, 24), '{ "spins" }', colour=ORANGE)
    canvas.pointer(slots[-1].at(1, 0.5), code.at(0, 0.5), colour=ORANGE)
    return canvas


def vtable_column(canvas: Canvas, x: float, top: float, plane: str) -> None:
    canvas.text((x + 62, 18), "&dyn Plane", anchor="middle", code=True)
    data, vtable = two_halves(canvas, x + 4, 30)
    value = canvas.box(Box(x + 2, 78, 68, 26), colour=FAINT)
    canvas.text(value.at(0.5, 0.5), plane, anchor="middle", code=True, bold=True)
    canvas.pointer(data.at(0.5, 1), (x + 33, value.y))
    canvas.pointer(vtable.at(0.5, 1), (x + 91, 114), (x + 13, 114), (x + 13, top))
    for row, (_, content) in enumerate(VTABLES[f"{plane} as Plane"]):
        number = content if content.isdigit() else ""
        slot = canvas.box(Box(x, top + row * ROW, 26, ROW), number)
        if not number:
            colour = CODE_COLOURS.get(content, FAINT)
            code = canvas.box(Box(x + 44, slot.y + 2, 78, ROW - 4), colour=colour)
            bold = content == "override"
            canvas.text(code.at(0.5, 0.5), content, anchor="middle", bold=bold)
            canvas.pointer(slot.at(0.5, 0.5), code.at(0, 0.5), colour=colour)


def vtables() -> Canvas:
    top, slots = 132, VTABLES["Avio as Plane"]
    canvas = Canvas(top + len(slots) * ROW + 30)
    for row, (name, _) in enumerate(slots):
        canvas.text((109, top + (row + 0.5) * ROW), name, anchor="end", code=True)
    vtable_column(canvas, 115, top, "Avio")
    vtable_column(canvas, 250, top, "AvioCat")
    name_the_compiler(canvas)
    return canvas


def upcast() -> Canvas:
    shared = [name for name, _ in VTABLES["AvioCat as Plane"]]
    added = [name for name, _ in VTABLES["AvioCat as Reservable"][len(shared) :]]
    shown = [shared[0], f"{len(shared) - 2} more slots", shared[-1], *added]
    canvas = Canvas(196 + 26 * len(added) + 70)
    canvas.arrow((150, 47), (230, 47))
    canvas.text((190, 34), "upcast", anchor="middle")
    value = canvas.box(Box(150, 86, 80, 26), "AvioCat", colour=FAINT)
    slots = []
    for row, name in enumerate(shown):
        colour = ORANGE if name in added else BLUE
        slots.append(canvas.box(Box(130, 152 + 26 * row, 120, 26), name, colour=colour))

    canvas.text((76, 20), "&dyn Reservable", anchor="middle", code=True, colour=ORANGE)
    data, vtable = two_halves(canvas, 18, 34)
    canvas.pointer(data.at(0.5, 1), (47, 99), value.at(0, 0.5))
    canvas.pointer(vtable.at(0.5, 1), (105, 132), (160, 132), (160, 152), colour=ORANGE)
    canvas.text((304, 20), "&dyn Plane", anchor="middle", code=True, colour=BLUE)
    data, vtable = two_halves(canvas, 246, 34)
    canvas.pointer(data.at(0.5, 1), (275, 99), value.at(1, 0.5))
    canvas.pointer(vtable.at(0.5, 1), (333, 132), (220, 132), (220, 152), colour=BLUE)

    top, end, shared_end = slots[0].y, slots[-1].y + 26, slots[3].y
    canvas.line((124, top), (118, top), (118, end), (124, end), colour=ORANGE)
    canvas.text((110, 196), "Reservable", anchor="end", code=True, colour=ORANGE)
    canvas.text((110, 214), "uses it all", anchor="end", colour=ORANGE)
    bracket = (256, top), (262, top), (262, shared_end), (256, shared_end)
    canvas.line(*bracket, colour=BLUE)
    canvas.text((270, 182), "Plane", code=True, colour=BLUE)
    canvas.text((270, 200), "uses the start", colour=BLUE)
    name_the_compiler(canvas)
    return canvas


def to_scale(x: float, y: float, type_name: str) -> Box:
    return Box(x, y, SIZES[type_name] * PIXELS_A_BYTE, 28)


def plane_to_scale(canvas: Canvas, x: float, y: float, plane: str) -> Box:
    return canvas.box(to_scale(x, y, plane), plane, colour=BLUE)


def measure(canvas: Canvas, box: Box, type_name: str) -> None:
    """Writes the size under a box."""
    under = (box.x + box.width / 2, box.y + box.height + 12)
    canvas.text(under, f"{SIZES[type_name]} bytes", anchor="middle", colour=FAINT)


def vec_of(canvas: Canvas, title_y: float, y: float, item: str) -> list[Box]:
    """Draws a `Vec`, and returns the places of its three items."""
    canvas.text((14, title_y), f"Vec<{item}>", code=True, bold=True)
    vec = canvas.box(to_scale(14, y, "Vec<AvioCat>"))
    canvas.pointer(vec.at(0.5, 0.5), (76, y + 14))
    width = SIZES[item] * PIXELS_A_BYTE
    return [to_scale(76 + index * width, y, item) for index in range(3)]


def three_vecs() -> Canvas:
    canvas = Canvas(430)
    for place in vec_of(canvas, 20, 36, "AvioCat"):
        plane_to_scale(canvas, place.x, place.y, "AvioCat")
        measure(canvas, place, "AvioCat")

    fleet = ["Avio", "AvioCat", "AvioRes"]
    places = vec_of(canvas, 112, 158, "Box<dyn Plane>")
    scattered = [(40, 222), (146, 244), (280, 208)]
    for place, plane, (x, y) in zip(places, fleet, scattered, strict=True):
        canvas.box(place)
        box = plane_to_scale(canvas, x, y, plane)
        measure(canvas, box, plane)
        data, vtable = place.at(0.25, 0.5), place.at(0.75, 0.5)
        if x < data[0]:
            canvas.pointer(data, (data[0], y))
        elif y > 230:
            canvas.pointer(data, (data[0], 210), (x + 20, 210), (x + 20, y))
        else:
            canvas.pointer(data, (data[0], 198), (240, 198), (240, y + 14), (x, y + 14))
        canvas.pointer(vtable, (vtable[0], 132), colour=GREEN)
    canvas.text((156, 138), "to each type's vtable", colour=GREEN)
    canvas.text((156, 172), f"{SIZES['Box<dyn Plane>']} bytes each", colour=FAINT)

    for place, plane in zip(vec_of(canvas, 316, 348, "AnyPlane"), fleet, strict=True):
        start = FACTS["offsets in AnyPlane"][plane] * PIXELS_A_BYTE
        canvas.box(place, colour=ORANGE)
        plane_to_scale(canvas, place.x + start, place.y, plane)
        measure(canvas, place, "AnyPlane")
        if start:
            above = (place.x + start / 2, place.y - 11)
            canvas.text(above, "tag", anchor="middle", colour=ORANGE)
    name_the_compiler(canvas)
    return canvas


PICTURES: dict[str, Callable[[], Canvas]] = {
    "trait-object": trait_object,
    "vtables": vtables,
    "upcast": upcast,
    "three-vecs": three_vecs,
}
