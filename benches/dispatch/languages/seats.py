"""Times a call to an overridden method. twin.rs says what it reads and writes."""

import sys
import time
from abc import ABC, abstractmethod


class Plane(ABC):
    def __init__(self, rows: int) -> None:
        self.rows = rows

    @abstractmethod
    def seats(self) -> int: ...


class Airliner(Plane):
    def seats(self) -> int:
        return self.rows * 6


class Regional(Plane):
    def seats(self) -> int:
        return self.rows * 4 - 2


class Private(Plane):
    def seats(self) -> int:
        return self.rows + 1


class Cargo(Plane):
    def seats(self) -> int:
        return self.rows // 8


def read_plane(line: str) -> Plane:
    kind, rows = map(int, line.split())
    classes: list[type[Plane]] = [Airliner, Regional, Private, Cargo]
    return classes[kind](rows)


def main() -> None:
    fleet = [read_plane(line) for line in iter(input, "")]
    for line in sys.stdin:
        total = 0
        start = time.perf_counter_ns()
        for _ in range(int(line)):
            for plane in fleet:
                total += plane.seats()
        print(time.perf_counter_ns() - start, total, flush=True)


if __name__ == "__main__":
    main()
