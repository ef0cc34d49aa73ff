"""Where Graze loses. The page names the cases and gives the cause; this fills in the figures."""

import re
from fnmatch import fnmatchcase

from .markdown import Table, ratio
from .results import BadResults, Results


def losing_speeds(results: Results) -> dict[str, dict[str, float]]:
    """For each case, the speed against its best rival of each backend that is slower."""
    losses: dict[str, dict[str, float]] = {}
    for case, rows in results.cases.items():
        for rival in results.rivals(case)[:1]:
            for backend in rows.keys() & results.backends:
                if (speed := results.speed(case, rival, backend)) < 0.995:
                    losses.setdefault(case, {})[backend] = speed
    return losses


def summary(speeds: list[float]) -> str:
    if not speeds:
        return ""
    ends = dict.fromkeys((ratio(min(speeds)), ratio(max(speeds))))
    return f"{' to '.join(ends)} in {len(speeds)}"


def table(results: Results, rows: Table) -> Table:
    """A loss counts under the first row that names its case."""
    losses = losing_speeds(results)
    filled = [["cases", *results.backends, "why"]]
    for where, *_, why in rows:
        patterns = re.findall("`(.*?)`", where)
        named = [case for case in losses if any(fnmatchcase(case, p) for p in patterns)]
        own = [losses.pop(case) for case in named]
        cells = [summary([lost[b] for lost in own if b in lost]) for b in results.backends]
        filled.append([where, *cells, why])
    if losses:
        raise BadResults('"Where Graze loses" has no row for ' + ", ".join(losses))
    return filled
