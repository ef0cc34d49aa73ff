"""The tables, by the names that mark their places in the pages."""

from collections.abc import Callable

from .markdown import Row, Table, code, duration, ratio
from .results import Results

SCENES = ("uniform", "clustered", "mixed", "bullets", "level")
VERBS = ("overlap", "contact", "sweep")
PAIRS_A_RUN = 4096
SPRITE_PAIRS_A_RUN = 2048

RIVALS = {
    "box2d": "Box2D 2.4",
    "box2d3": "Box2D 3",
    "bullet": "Bullet",
    "cgal": "CGAL",
    "chipmunk": "Chipmunk",
    "cute_c2": "cute_c2",
    "hashgrid": "a hash grid",
    "plain-grid": "a grid made for that job",
    "yardstick": "a grid tuned to the scene",
}


def speeds(results: Results, case: str, rival: str) -> Row:
    return [ratio(results.speed(case, rival, backend)) for backend in results.backends]


def against_best(results: Results, cases: dict[str, int]) -> Table:
    """Each case's time is divided by its number."""
    table = [["case", "time", "against", *results.backends]]
    for case, count in cases.items():
        table.append([code(case), duration(results.time(case) / count)])
        rival = results.rivals(case)[:1]
        table[-1] += [code(*rival), *speeds(results, case, *rival)] if rival else []
        table[-1] += [""] * (len(table[0]) - len(table[-1]))
    return table


def time_and_speeds(results: Results, case: str, count: int) -> str:
    cell = duration(results.time(case) / count)
    for rival in results.rivals(case)[:1]:
        cell += ", " + " / ".join(speeds(results, case, rival))
    return cell


def costs(results: Results, cases: dict[str, str]) -> Table:
    table = [["case", "time", "over", "cost"]]
    for case, base in cases.items():
        cost = [code(base), ratio(results.time(case) / results.time(base))] if base else ["", ""]
        table.append([code(case), duration(results.time(case)), *cost])
    return table


def headline(results: Results) -> Table:
    def against(job: str, case: str, *rivals: str) -> Row:
        words = [
            f"{ratio(results.speed(case, rival))} × {RIVALS[rival]}"
            for rival in rivals or [results.best_rival(case)]
        ]
        return [job, duration(results.time(case)), "; ".join(words)]

    pairs, threads = "pairs/uniform/100000", "threads/one-call/1000000"
    library = results.best_rival(pairs, but=("yardstick", "hashgrid"))
    return [
        ["job", "time", "speed against the best rival"],
        against("all the pairs of 100,000 moving boxes", pairs, library, "yardstick"),
        against("the contacts of a real frame of 15,505 mixed shapes", "frames/rain"),
        against("the first hits of 50,000 swept bullets on 200 targets", "cast/bullets"),
        against("a step of 20,000 jammed enemies, among walls", "crowd/walls/20000"),
        against("10,000 rays among 100,000 boxes", "cast/rays"),
        against("one call: a ray among 1,000 boxes", "single/ray/1000"),
        against("one call: the contact of two circles", "single/contact/circle-circle"),
        [
            "the pairs of a million boxes, on two threads",
            duration(results.time(threads)),
            f"{ratio(results.speed(threads, 'one-thread'))} × Graze on one",
        ],
    ]


def libraries(results: Results) -> Table:
    rivals = ("hashgrid", "cgal", "box2d3", "box2d", "bullet", "chipmunk")
    table = [["100,000 boxes", "Graze", *(RIVALS[rival] for rival in rivals)]]
    for scene in SCENES:
        case = f"pairs/{scene}/100000"
        cells = [ratio(results.speed(case, rival)) for rival in rivals]
        table.append([code(scene), duration(results.time(case)), *cells])
    return table


def yardstick(results: Results) -> Table:
    counts = (1000, 10000, 100000, 1000000)
    table = [[" / ".join(results.backends), *(f"{count:,}" for count in counts)]]
    for scene in SCENES:
        cells = [" / ".join(speeds(results, f"pairs/{scene}/{n}", "yardstick")) for n in counts]
        table.append([code(scene), *cells])
    return table


def layouts(results: Results) -> Table:
    def time_of_each(case: str) -> float:
        work = sum(results.figure(case, results.best, field) for field in ("shapes", "found"))
        return results.time(case) / work

    table = [["layout", "cost", "speed against CGAL"]]
    for case in results.cases:
        if case.startswith("layouts/"):
            cost = time_of_each(case) / time_of_each("pairs/uniform/100000")
            name = code(case.removeprefix("layouts/"))
            table.append([name, ratio(cost), ratio(results.speed(case, "cgal"))])
    return table


def frames(results: Results) -> Table:
    cases = ("frames/spinner", "frames/rain", "pairs/uniform/32", "layouts/few-targets")
    casts = ("cast/bullets", "cast/rays", "cast/long-rays", "tiles/bullets")
    return against_best(results, dict.fromkeys(cases + casts, 1))


def kernels(results: Results) -> Table:
    def case_of(verb: str, pairing: str) -> str:
        return f"{verb}/{pairing.replace('point', 'ray') if verb == 'sweep' else pairing}"

    kinds = ("point", "circle", "box", "segment", "capsule", "polygon", "outline")
    pairings = [f"{a}-{b}" for at, a in enumerate(kinds) for b in kinds[at:]]
    pairings += ["polygon-polygon/upright", "circle-circle/list", "circle-box/list", "box-box/list"]
    table = [["pairing", *VERBS]]
    for pairing in pairings[1:]:
        cases = [case_of(verb, pairing) for verb in VERBS]
        skipped = 2 if pairing == "point-segment" else 0
        cells = [time_and_speeds(results, case, PAIRS_A_RUN) for case in cases[skipped:]]
        table.append([code(pairing), *[""] * skipped, *cells])
    return table


def concave(results: Results) -> Table:
    cases = {case: PAIRS_A_RUN for case in results.cases if "-concave/" in case}
    return against_best(results, cases | {"contact/concave-concave/1000": 32})


def distance(results: Results) -> Table:
    cases = {case: PAIRS_A_RUN for case in results.cases if case.startswith("distance/")}
    return against_best(results, cases)


def nearest(results: Results) -> Table:
    table = [["`nearest/`", "the nearest 1", "the nearest 8"]]
    for scene in ("uniform", "clustered", "flock", "mixed", "single", "far", "between", "spot"):
        cells = [time_and_speeds(results, f"nearest/{k}/{scene}", 1) for k in (1, 8)]
        table.append([code(scene), *cells])
    return table


def turning(results: Results) -> Table:
    table = [["a blade among 20,000 circles", "time", "cost over 17 overlap queries"]]
    for case in ("turning/blade", "turning/blade-bodies"):
        cost = 1 / results.speed(case, "sub-steps")
        table.append([code(case), duration(results.time(case)), ratio(cost)])
    return table


def single(results: Results) -> Table:
    cases = [c for c in results.cases if c.startswith("single/") and not c.endswith("/set")]
    return against_best(results, dict.fromkeys(cases, 1))


def sprites(results: Results) -> Table:
    poses = ("aligned", "fractional", "scaled", "rotated")
    sets = {"64 to 192 pixels": "masks", "16 to 48": "masks/small", "from PNG files": "masks/real"}
    table = [["sprites", *map(code, poses)]]
    for name, prefix in sets.items():
        cells = [time_and_speeds(results, f"{prefix}/{pose}", SPRITE_PAIRS_A_RUN) for pose in poses]
        table.append([name, *cells])
    return table


def whole_frames(results: Results) -> Table:
    cases = ("one-call/pairs/100000", "one-call/contacts/100000", "contacts/uniform/100000")
    over_pairs = dict.fromkeys((*cases, "world/events", "world/crowd"), "pairs/uniform/100000")
    return costs(results, over_pairs | {"world/bullets": "cast/bullets", "world/restore": ""})


def tiles(results: Results) -> Table:
    forms = ("16-bit", "flips", "overhang", "all-overhang")
    table = [["`tiles/`", "time", *map(code, forms)]]
    for name in ("movers", "capsule/steps", "flyers/boxes/map", "bullets"):
        plain = results.time(f"tiles/{name}")
        cells = [ratio(results.time(f"tiles/{name}/{form}") / plain) for form in forms]
        table.append([code(name), duration(plain), *cells])
    return table


def jam(results: Results) -> Table:
    case, quality = "crowd/walls/20000", ("leaks", "motion", "overlap")
    routes = {
        "`graze_separate`": results.best,
        "`GRAZE_SEPARATE` in a world": "world",
        "`GRAZE_MOVE_BOTH`, then swept walls": "move-both",
        "Box2D 3": "box2d3",
    }
    table = [[code(case), "time", "cost", "leaks", "mean motion", "mean overlap"]]
    for name, impl in routes.items():
        time = results.time(case, impl)
        leaks, *means = (results.figure(case, impl, field) for field in quality)
        cost = ratio(time / results.time("crowd/pairs/20000"))
        table.append([name, duration(time), cost, f"{leaks:,.0f}", *map(ratio, means)])
    return table


def crates(results: Results) -> Table:
    few = "crowd/blocking/1000"
    return costs(results, {few: "", "crowd/blocking/10000": few, "crowd/pushing/1000": few})


def threads(results: Results) -> Table:
    table = [["case", "time", "speed over one thread"]]
    for name in ("one-call", "contacts", "grid"):
        case = f"threads/{name}/1000000"
        speed = ratio(results.speed(case, "one-thread"))
        table.append([code(case), duration(results.time(case)), speed])
    return table


TABLES: dict[str, Callable[[Results], Table]] = {
    table.__name__: table
    for table in (
        *(headline, libraries, yardstick, layouts, frames, kernels, concave, distance, nearest),
        *(turning, single, sprites, whole_frames, tiles, jam, crates, threads),
    )
}
