"""The plane exercise, in the language that it was set in."""

from collections.abc import Iterator

LLETRES = "ABCDEF"


class Avio:
    def __init__(self, identificador: str, nf: int) -> None:
        self.id = identificador
        self._files = [dict.fromkeys(LLETRES, "Lliure") for _ in range(nf)]

    def __getitem__(self, seient: tuple[int, str]) -> str:
        ifil, icol = seient
        return self._files[ifil][icol]

    def __setitem__(self, seient: tuple[int, str], nom: str) -> None:
        ifil, icol = seient
        self._files[ifil][icol] = nom

    def __len__(self) -> int:
        return len(self._files)


class AvioRes(Avio):
    def seients_lliures(self) -> int:
        return self._lliures(range(len(self)))

    def _lliures(self, files: range) -> int:
        return sum(self[ifil, icol] == "Lliure" for ifil in files for icol in LLETRES)


class AvioCat(AvioRes):
    def __init__(self, identificador: str, nfil: int, nfilprimera: int) -> None:
        super().__init__(identificador, nfil)
        self.nfilprim = nfilprimera

    def seients_categoria(self, cat: int) -> int:
        nfil = self.nfilprim if cat == 1 else len(self) - self.nfilprim
        return nfil * len(LLETRES)

    def seients_lliures(self) -> tuple[int, int]:  # type: ignore[override]
        primera = self._lliures(range(self.nfilprim))
        return primera, super().seients_lliures() - primera


class AvioIter(Avio):
    def __iter__(self) -> Iterator[str]:
        for ifil in range(len(self)):
            for icol in LLETRES:
                if self[ifil, icol] != "Lliure":
                    yield self[ifil, icol]
