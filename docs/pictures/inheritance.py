"""Holding a base, calling "super", and the template method."""

from collections.abc import Callable

from canvas import BLUE, FAINT, GREEN, INK, ORANGE, Box, Canvas


def titled(canvas: Canvas, box: Box, title: str, colour: str) -> Box:
    canvas.box(box, colour=colour)
    canvas.text((box.x + 8, box.y + 15), title, code=True, bold=True)
    return box


def personatge(canvas: Canvas, x: float, title: str, name: str, lives: int) -> Box:
    box = titled(canvas, Box(x, 146, 142, 76), title, GREEN)
    canvas.text((x + 8, 185), f'name: "{name}"', code=True)
    canvas.text((x + 8, 205), f"lives: {lives}", code=True)
    return box


def holding_the_base() -> Canvas:
    canvas = Canvas(286)
    titled(canvas, Box(60, 12, 260, 62), "trait Character", BLUE)
    canvas.text((68, 54), "describe", code=True)
    canvas.text((138, 54), "calls")
    canvas.text((174, 54), "self.base()", code=True)

    titled(canvas, Box(190, 116, 178, 138), "Comerciant", ORANGE)
    canvas.text((216, 238), "coins: 3", code=True)
    ana = personatge(canvas, 14, "Personatge", "Ana", 3)
    pau = personatge(canvas, 208, "base: Personatge", "Pau", 2)
    canvas.arrow((85, 74), ana.at(0.5, 0), colour=BLUE)
    canvas.text((93, 95), "self", code=True, colour=BLUE)
    canvas.arrow((305, 74), (305, pau.y), colour=BLUE)
    canvas.text((297, 95), "&self.base", anchor="end", code=True, colour=BLUE)
    canvas.text((85, 270), "returns itself", anchor="middle", colour=FAINT)
    canvas.text((279, 270), "returns its field", anchor="middle", colour=FAINT)
    return canvas


def plane_family() -> Canvas:
    canvas = Canvas(206)
    canvas.text((95, 20), "Classes extend", anchor="middle", bold=True)
    avio = canvas.box(Box(55, 40, 80, 28), "Avio", colour=GREEN)
    res = canvas.box(Box(12, 102, 78, 28), "AvioRes", colour=BLUE)
    iterable = canvas.box(Box(100, 102, 78, 28), "AvioIter", colour=FAINT)
    cat = canvas.box(Box(12, 164, 78, 28), "AvioCat", colour=ORANGE)
    canvas.arrow(res.at(0.5, 0), avio.at(0.3, 1))
    canvas.arrow(iterable.at(0.5, 0), avio.at(0.7, 1))
    canvas.arrow(cat.at(0.5, 0), res.at(0.5, 1))

    canvas.text((290, 20), "Structs hold", anchor="middle", bold=True)
    titled(canvas, Box(212, 40, 156, 100), "AvioCat", ORANGE)
    titled(canvas, Box(224, 68, 136, 64), "AvioRes", BLUE)
    canvas.box(Box(292, 96, 60, 28), "Avio", colour=GREEN)
    canvas.box(Box(212, 152, 156, 40), colour=FAINT)
    canvas.text((220, 172), "AvioIter", code=True, bold=True)
    canvas.box(Box(292, 158, 60, 28), "Avio", colour=GREEN)
    return canvas


def method(canvas: Canvas, x: float, y: float, code: str, colour: str) -> Box:
    """A method that does not run is FAINT."""
    return canvas.box(Box(x, y, 126, 28), code, colour=colour, dashed=colour == FAINT)


def call_to_super(canvas: Canvas, y: float, *, late: bool) -> None:
    title = "With late binding" if late else "Without late binding"
    canvas.text((12, y), title, bold=True)
    canvas.text((75, y + 24), "AvioCat's overrides", anchor="middle", colour=ORANGE)
    canvas.text((305, y + 24), "shared by all", anchor="middle", colour=BLUE)
    describe = method(canvas, 12, y + 38, "describe", ORANGE)
    base = method(canvas, 242, y + 38, "describe_plane" if late else "describe", BLUE)
    two = method(canvas, 12, y + 112, "classes: 2", ORANGE if late else FAINT)
    one = method(canvas, 242, y + 112, "classes: 1", FAINT if late else BLUE)

    canvas.arrow(describe.at(1, 0.5), base.at(0, 0.5))
    passed = "self" if late else "self.base"
    canvas.text((190, y + 40), passed, anchor="middle", code=True)
    if late:
        canvas.arrow(base.at(0.5, 1), (305, y + 92), (75, y + 92), two.at(0.5, 0))
    else:
        canvas.arrow(base.at(0.5, 1), one.at(0.5, 0))
    who = "it is still an AvioCat" if late else "it is only an Avio"
    canvas.text((297, y + 80), who, anchor="end")
    result = f'"classes: {2 if late else 1}, curtains: 1"'
    canvas.text((190, y + 160), result, anchor="middle", code=True)


def two_supers() -> Canvas:
    canvas = Canvas(400)
    call_to_super(canvas, 20, late=False)
    canvas.line((12, 200), (368, 200), colour=FAINT)
    call_to_super(canvas, 220, late=True)
    return canvas


def template_method() -> Canvas:
    canvas = Canvas(262)
    titled(canvas, Box(70, 12, 240, 148), "Player::take_turn", BLUE)
    for row, step in enumerate(["1. Count the shot", "", "3. Tell what happened"]):
        box = Box(82, 44 + 38 * row, 216, 30)
        canvas.box(box, colour=INK if step else ORANGE, dashed=not step)
        canvas.text((92, box.y + 15), step or "2. Ask")
    canvas.text((138, 97), "self.spins()", code=True)

    for x, player, answer in [(12, "Jugador", "false"), (218, "Spinner", "true")]:
        titled(canvas, Box(x, 194, 150, 56), player, ORANGE)
        canvas.text((x + 8, 233), f"spins: {answer}", code=True)
    canvas.arrow((82, 97), (40, 97), (40, 194), colour=ORANGE)
    canvas.arrow((298, 97), (340, 97), (340, 194), colour=ORANGE)
    canvas.text((190, 222), "or", anchor="middle")
    return canvas


PICTURES: dict[str, Callable[[], Canvas]] = {
    "holding-the-base": holding_the_base,
    "plane-family": plane_family,
    "two-supers": two_supers,
    "template-method": template_method,
}
