"""A run of graze-bench --json, and the ratios that follow from it."""

import json
from pathlib import Path

BACKENDS = ("avx512", "avx2", "neon", "sse2", "scalar")

# Other ways to use Graze, and floors that do less than the job.
NOT_RIVALS = {"one-thread", "memcpy", "short", "apart", "move-both", "world", "sub-steps"}

# The rivals have only general polygons for these, where Graze has a box.
UNLIKE_WORK = {
    "contact/point-box",
    "sweep/circle-box",
    "sweep/circle-box/list",
    "distance/circle-box",
}


class BadResults(Exception):
    """The run cannot fill the tables."""


class Results:
    def __init__(self, path: Path) -> None:
        self.cases: dict[str, dict[str, dict[str, float]]] = {}
        try:
            for line in path.read_text().splitlines():
                row = json.loads(line)
                self.cases.setdefault(row["case"], {})[row["impl"]] = row
        except (ValueError, KeyError, TypeError) as error:
            raise BadResults("this is not the output of graze-bench --json") from error
        ran = [name for name in BACKENDS if any(name in rows for rows in self.cases.values())]
        if len(ran) < 2:
            raise BadResults("it does not compare scalar code with a vector backend")
        self.best = ran[0]
        self.backends = [name for name in ran if name == self.best or name != "sse2"]

    def figure(self, case: str, impl: str, field: str) -> float:
        try:
            return self.cases[case][impl][field]
        except KeyError:
            raise BadResults(f"{case} has no {field} for {impl}") from None

    def time(self, case: str, impl: str | None = None) -> float:
        return self.figure(case, impl or self.best, "ns")

    def rivals(self, case: str) -> list[str]:
        """The fastest first."""
        self.time(case)
        others = set() if case in UNLIKE_WORK else self.cases[case].keys() - NOT_RIVALS
        return sorted(others - set(BACKENDS), key=lambda name: (self.time(case, name), name))

    def best_rival(self, case: str, but: tuple[str, ...] = ()) -> str:
        for name in self.rivals(case):
            if name not in but:
                return name
        raise BadResults(f"{case} has no rival")

    def speed(self, case: str, rival: str, backend: str | None = None) -> float:
        return self.time(case, rival) / self.time(case, backend)
