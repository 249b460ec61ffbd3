"""The shapes that every picture is drawn with, so that all have one style.

A picture is dark on white, with its own ground. The book's dark themes invert it.
"""

from dataclasses import dataclass
from html import escape
from math import atan2, cos, sin

# At this width the text keeps nearly its size on a phone.
WIDTH = 380
INK = "#222222"
FAINT = "#6b6b6b"
# The colours of the benchmarks' charts, which any colour vision tells apart.
ORANGE = "#b34700"
BLUE = "#0065a0"
GREEN = "#007a59"
TINTS = {
    INK: "#ffffff",
    FAINT: "#eeeeee",
    ORANGE: "#fde6d6",
    BLUE: "#dcedf8",
    GREEN: "#d9f3ea",
}
CODE_FONT = "ui-monospace, Menlo, Consolas, monospace"

Point = tuple[float, float]


@dataclass(frozen=True)
class Box:
    x: float
    y: float
    width: float
    height: float

    def at(self, across: float, down: float) -> Point:
        """(0, 0) is the top left corner, and (1, 1) the bottom right one."""
        return self.x + across * self.width, self.y + down * self.height


class Canvas:
    def __init__(self, height: float) -> None:
        self.height = height
        self.parts: list[str] = []

    def text(
        self,
        at: Point,
        words: str,
        *,
        anchor: str = "start",
        colour: str = INK,
        code: bool = False,
        bold: bool = False,
    ) -> None:
        """`at` is level with the middle of the line. A character of code is 7.8 wide."""
        style = f' font-family="{CODE_FONT}"' * code + ' font-weight="bold"' * bold
        self.parts.append(
            f'<text x="{at[0]:g}" y="{at[1] + 4.5:g}" text-anchor="{anchor}" '
            f'fill="{colour}"{style}>{escape(words, quote=False)}</text>'
        )

    def box(
        self, box: Box, words: str = "", *, colour: str = INK, dashed: bool = False
    ) -> Box:
        self.parts.append(
            f'<rect x="{box.x:g}" y="{box.y:g}" width="{box.width:g}" '
            f'height="{box.height:g}" rx="2" fill="{TINTS[colour]}" '
            f"{stroke(colour, dashed)}/>"
        )
        if words:
            self.text(box.at(0.5, 0.5), words, anchor="middle", code=True)
        return box

    def line(self, *points: Point, colour: str = INK, dashed: bool = False) -> None:
        self.parts.append(
            f'<polyline points="{listed(points)}" fill="none" {stroke(colour, dashed)}/>'
        )

    def arrow(self, *points: Point, colour: str = INK, dashed: bool = False) -> None:
        self.line(*points, colour=colour, dashed=dashed)
        (from_x, from_y), (x, y) = points[-2:]
        angle = atan2(from_y - y, from_x - x)
        sides = [(x + 9 * cos(angle + a), y + 9 * sin(angle + a)) for a in (-0.4, 0.4)]
        head = listed(((x, y), *sides))
        self.parts.append(f'<polygon points="{head}" fill="{colour}"/>')

    def pointer(self, *points: Point, colour: str = INK, dashed: bool = False) -> None:
        """An arrow that starts at a dot: an address that is stored there."""
        x, y = points[0]
        self.parts.append(f'<circle cx="{x:g}" cy="{y:g}" r="3" fill="{colour}"/>')
        self.arrow(*points, colour=colour, dashed=dashed)

    def svg(self) -> str:
        size = f'width="{WIDTH}" height="{self.height:g}"'
        return "\n".join(
            [
                (
                    f'<svg xmlns="http://www.w3.org/2000/svg" {size} '
                    f'viewBox="0 0 {WIDTH} {self.height:g}" '
                    'font-family="sans-serif" font-size="13">'
                ),
                f'<rect {size} rx="6" fill="#ffffff"/>',
                *self.parts,
                "</svg>\n",
            ]
        )


def stroke(colour: str, dashed: bool) -> str:
    return f'stroke="{colour}" stroke-width="1.3"' + ' stroke-dasharray="5 4"' * dashed


def listed(points: tuple[Point, ...]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
