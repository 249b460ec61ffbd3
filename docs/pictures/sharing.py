"""The counts of `Rc`, a cycle and `Weak`, for "Objects that point at each other"."""

from collections.abc import Callable

from canvas import BLUE, FAINT, ORANGE, Box, Canvas, Point
from values import (
    ROW,
    lost_variable,
    note,
    point,
    slot,
    step,
    struct,
    variable,
    wrapper,
)


def counted(
    canvas: Canvas, at: Point, width: float, owners: int, name: str, *fields: str
) -> tuple[Box, Box]:
    """A struct in an `Rc`. Returns the box of the whole, and that of its last field."""
    x, y = at
    whole = Box(x, y, width, 34 + ROW * (len(fields) + 1))
    wrapper(canvas, whole, f"Rc: {owners} owner" + "s" * (owners != 1), colour=ORANGE)
    rows = struct(canvas, (x + 8, y + 26), width - 16, name, *fields, colour=BLUE)
    return whole, rows[-1]


def dropped(canvas: Canvas, box: Box, name: str) -> Box:
    """The place of a struct whose last owner is gone."""
    canvas.box(box, colour=FAINT, dashed=True)
    canvas.text((box.x + 8, box.y + 13), "Rc: 0 owners", code=True)
    note(canvas, box.at(0.5, 0.5), name, "is dropped", anchor="middle")
    return box


def owner_above(canvas: Canvas, name: str, owned: Box) -> None:
    x, y = owned.at(0.5, 0)
    canvas.pointer(slot(variable(canvas, (x - ROW / 2, y - 44), name)), (x, y))


def rc_counts() -> Canvas:
    canvas = Canvas(0)

    def merchant(y: float, coins: int, *owners: str) -> None:
        """`owners` has an empty name for each row that is left free."""
        count = sum(map(bool, owners))
        whole, _ = counted(
            canvas, (220, y), 130, count, "Comerciant", f"coins: {coins}"
        )
        for row, name in enumerate(owners):
            if name:
                point(canvas, variable(canvas, (96, y + 29 * row), name), whole)

    y = step(canvas, 0, "1. The first owner", "let pau = Rc::new(…);")
    merchant(y, 20, "pau")

    code = "let party: Vec<Shared> = vec![pau.clone()];"
    y = step(canvas, y + 96, "2. A clone adds an owner", code)
    merchant(y, 20, "pau", "party[0]")

    y = step(canvas, y + 96, "3. A move keeps the count", "let market = vec![pau];")
    lost_variable(canvas, (96, y), "pau", "moved")
    merchant(y, 20, "", "party[0]", "market[0]")

    y = step(canvas, y + 96, "4. Both see a change", "party[0].borrow_mut().hit();")
    merchant(y, 15, "", "party[0]", "market[0]")
    canvas.height = y + 96
    return canvas


def rc_cycle() -> Canvas:
    canvas = Canvas(0)

    def allies(y: float, owners: int) -> tuple[Box, Box]:
        ana, ana_ally = counted(
            canvas, (30, y), 130, owners, "Personatge", 'name: "Ana"', "ally"
        )
        pau, pau_ally = counted(
            canvas, (220, y), 130, owners, "Personatge", 'name: "Pau"', "ally"
        )
        point(canvas, ana_ally, pau)
        x, level = slot(pau_ally)
        canvas.pointer((x, level), (x, y + 128), (95, y + 128), ana.at(0.5, 1))
        return ana, pau

    y = step(canvas, 0, "1. At the last line of main")
    ana, pau = allies(y + 44, 2)
    owner_above(canvas, "ana", ana)
    owner_above(canvas, "pau", pau)

    y = step(canvas, y + 186, "2. After main")
    lost_variable(canvas, (83, y), "ana", "gone")
    lost_variable(canvas, (273, y), "pau", "gone")
    allies(y + 44, 1)
    note(canvas, (190, y + 192), "Neither count can reach 0.", anchor="middle")
    canvas.height = y + 212
    return canvas


def weak_parent() -> Canvas:
    canvas = Canvas(0)

    def player(y: float, owners: int, game: Box, upgraded: str) -> Box:
        whole, field = counted(canvas, (226, y + 44), 136, owners, "Jugador", "game")
        owner_above(canvas, "ana", whole)
        x, level = slot(field)
        end = game.at(0.5, 1)
        canvas.pointer((x, level), (x, y + 150), (end[0], y + 150), end, dashed=True)
        note(
            canvas,
            (214, y + 164),
            f"Weak: upgrade() returns {upgraded}",
            anchor="middle",
        )
        return whole

    y = step(canvas, 0, "1. An Rc down, and a Weak up", "Juego::add(&game, &ana);")
    game, players = counted(canvas, (18, y + 44), 136, 1, "Juego", "players[0]")
    owner_above(canvas, "game", game)
    point(canvas, players, player(y, 2, game, "Some"))
    note(canvas, (190, y + 94), "Rc", anchor="middle")

    y = step(canvas, y + 184, "2. The game loses its only owner", "drop(game);")
    lost_variable(canvas, (74, y), "game", "gone")
    player(y, 1, dropped(canvas, Box(18, y + 44, 136, 82), "the Juego"), "None")
    canvas.height = y + 184
    return canvas


PICTURES: dict[str, Callable[[], Canvas]] = {
    "rc-counts": rc_counts,
    "rc-cycle": rc_cycle,
    "weak-parent": weak_parent,
}
