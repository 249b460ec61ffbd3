"""A state machine and nested decorators, for the chapters on patterns."""

from collections.abc import Callable

from canvas import BLUE, FAINT, GREEN, ORANGE, Box, Canvas
from values import note, slot, variable, wrapper


def plane_states() -> Canvas:
    canvas = Canvas(270)
    boarding = canvas.box(Box(70, 40, 150, 44), "Boarding(names)", colour=BLUE)
    flying = canvas.box(Box(70, 196, 150, 44), "Flying(names)", colour=GREEN)
    note(canvas, (12, 48), "start")
    canvas.arrow((12, 62), boarding.at(0, 0.5))

    canvas.arrow(boarding.at(0.3, 1), flying.at(0.3, 0))
    canvas.text((107, 122), "advance()", anchor="end", code=True)
    note(canvas, (107, 141), "keeps", "the names", anchor="end")
    canvas.arrow(flying.at(0.7, 0), boarding.at(0.7, 1))
    canvas.text((183, 122), "advance()", code=True)
    note(canvas, (183, 141), "starts an", "empty list")

    for state, effect in [
        (boarding, ("adds the name,", "returns true")),
        (flying, ("adds nobody,", "returns false")),
    ]:
        start, end = state.at(1, 0.2), state.at(1, 0.8)
        canvas.arrow(start, (248, start[1]), (248, end[1]), end)
        canvas.text((256, state.y + 4), "board(name)", code=True)
        note(canvas, (256, state.y + 23), *effect)
    return canvas


def nested_decorators() -> Canvas:
    canvas = Canvas(262)
    outer = wrapper(canvas, Box(12, 58, 356, 192), "Armoured", colour=ORANGE)
    wrapper(canvas, Box(26, 118, 328, 120), "inner: Armoured", colour=FAINT)
    wrapper(canvas, Box(40, 178, 300, 48), "inner: Personatge", colour=BLUE)
    canvas.pointer(slot(variable(canvas, (46, 12), "ana")), (58, outer.y))
    for depth, blow in enumerate([8, 4, 2]):
        y = 30 + 60 * depth
        canvas.text((236, y), f"damage({blow})", anchor="middle", code=True)
        canvas.arrow((236, y + 10), (236, y + 48))
        canvas.arrow((308, y + 48), (308, y + 10), dashed=True)
        canvas.text((308, y), "2", anchor="middle", code=True)
    note(canvas, (20, 90), "halves the blow")
    note(canvas, (34, 150), "halves it again")
    note(canvas, (48, 210), "takes all that is left")
    canvas.text((272, 210), "returns 2", anchor="middle", code=True)
    return canvas


PICTURES: dict[str, Callable[[], Canvas]] = {
    "plane-states": plane_states,
    "nested-decorators": nested_decorators,
}
