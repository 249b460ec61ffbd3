"""The chess exercise, in the language that it was set in."""

from dataclasses import dataclass
from typing import Literal

CASELLES = [columna + fila for fila in "87654321" for columna in "abcdefgh"]
TIPUS = ["Rei", "Dama", "Torre", "Àlfil", "Cavall", "Peó"]
COLORS = ["Blanc", "Blanca", "Negre", "Negra"]


@dataclass(frozen=True)
class Peça:
    tipus: str
    color: str

    def __str__(self) -> str:
        return f"{self.tipus} {self.color}"


Casella = Peça | Literal["Buida"]


class Escaquer:
    def __init__(self) -> None:
        self._graella: dict[str, Casella] = {pos: "Buida" for pos in CASELLES}

    def __getitem__(self, pos: str) -> Casella:
        return self._graella[pos]

    def __setitem__(self, pos: str, val: Casella) -> None:
        self._graella[pos] = val


def quantes_peces(escaquer: Escaquer) -> int:
    return sum(escaquer[pos] != "Buida" for pos in CASELLES)


def crear_partida(dic_coloc: dict[str, tuple[str, str]]) -> Escaquer:
    escaquer = Escaquer()
    for pos, (tipus, color) in dic_coloc.items():
        if pos in CASELLES and tipus in TIPUS and color in COLORS:
            escaquer[pos] = Peça(tipus, color)
    return escaquer
