"""The role-playing exercise, in the language that it was set in."""

from typing import ClassVar


class Personatge:
    def __init__(self, nom: str, nvides: int) -> None:
        self.nom = nom
        self.vides = nvides
        self._caracs: dict[str, int] = {}

    def __getitem__(self, carac: str) -> int:
        return self._caracs.get(carac, -1)

    def __setitem__(self, carac: str, valor: int) -> None:
        self._caracs[carac] = valor

    def __len__(self) -> int:
        return len(self._caracs)

    def __str__(self) -> str:
        text = f"{self.nom}: {self.vides} {'life' if self.vides == 1 else 'lives'}"
        return text + "".join(f", {c} {self[c]}" for c in sorted(self._caracs))


def combat(pers1: Personatge, pers2: Personatge, carac: str) -> None:
    if pers1[carac] == pers2[carac]:
        return
    winner, loser = (pers1, pers2) if pers1[carac] > pers2[carac] else (pers2, pers1)
    winner.vides += 1
    loser.vides = max(0, loser.vides - 1)


class Comerciant(Personatge):
    valor_vida: ClassVar[int] = 5

    def __init__(self, nom: str, nvides: int, nmonedes: int) -> None:
        super().__init__(nom, nvides)
        self.monedes = nmonedes

    def comprar_vides(self, n: int) -> None:
        if n * Comerciant.valor_vida <= self.monedes:
            self.monedes -= n * Comerciant.valor_vida
            self.vides += n

    def vendre_vides(self, n: int) -> None:
        if n <= self.vides:
            self.vides -= n
            self.monedes += n * Comerciant.valor_vida

    def __str__(self) -> str:
        unit = "coin" if self.monedes == 1 else "coins"
        return f"{super().__str__()}, {self.monedes} {unit}"
