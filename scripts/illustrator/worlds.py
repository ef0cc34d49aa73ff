"""The rules for bodies: responses, pushing and crowds."""

import math
from typing import Any, Callable, Iterator, Sequence

from .library import NULL, ask, call, column, graze, new
from .movement import FLOOR, HERO, raised, show_way
from .panel import Panel, number, vector
from .shapes import ASSETS, Point, Shape, box, circle, segment, view

FIRST, SECOND, WALLS = range(3)


class World:
    """It has those three groups."""

    def __init__(self, *walls: Shape) -> None:
        groups = column([{"bodies": 8, "extra_shapes": 8}] * 3, "graze_group_desc")
        self.c = ask("world_create", new(
            "world_desc", groups=groups, group_count=3, relationships=4, pairs=64, assets=ASSETS,
            up=graze.GRAZE_PLUS_Y,
        ))
        for wall in walls:
            self.add(WALLS, wall, (0, 0))

    def add(self, group: int, shape: Shape, at: Point, **fields: float) -> int:
        desc = new("body_desc", shape=shape.fields, x=at[0], y=at[1], **fields)
        return int(ask("body_add", self.c, group, desc))

    def relate(self, first: int, second: int, **fields: Any) -> None:
        desc = new("relationship_desc", first=first, second=second, **fields)
        call("relationship_add", self.c, desc, NULL)

    def step(self, dt: float) -> None:
        call("world_advance", self.c, dt)
        call("world_step", self.c, NULL, NULL)

    def state(self, body: int) -> Any:
        return ask("body_get", self.c, body)


def responses() -> Iterator[Panel]:
    ball = circle(0, 0, 24)
    for kind, title, speed in [
        (graze.GRAZE_MOVE_FIRST, "GRAZE_MOVE_FIRST", 0),
        (graze.GRAZE_MOVE_BOTH, "GRAZE_MOVE_BOTH, 1 to 3", 0),
        (graze.GRAZE_BOUNCE_FIRST, "GRAZE_BOUNCE_FIRST", 40),
        (graze.GRAZE_BOUNCE_BOTH, "GRAZE_BOUNCE_BOTH, 1 to 3", 40),
    ]:
        world, panel, starts = World(), Panel(title), [(92, 60), (116, 60)]
        world.relate(FIRST, SECOND, response={
            "kind": kind, "first_mass": 1, "second_mass": 3, "elasticity": speed > 0,
        })
        bodies = world.add(FIRST, ball, starts[0], vx=speed), world.add(SECOND, ball, starts[1])
        world.step(0)
        a, b = states = [world.state(body) for body in bodies]
        for start, state, styles in zip(starts, states, [("before", "subject"), ("wish", "other")]):
            panel.shapes(styles[0], ball.moved(*start))
            panel.shapes(styles[1], ball.moved(state.x, state.y))
            panel.arrow("answer", (state.x, state.y), state.vx, state.vy)
        moved = f"moved {number(a.x - starts[0][0])} and {number(b.x - starts[1][0])}"
        yield panel.says(f"speeds {speed}, 0 become {vector(a.vx, b.vx)[1:-1]}" if speed else moved)


def pushing() -> Iterator[Panel]:
    crate, walls = box(-12, 0, 12, 24), [FLOOR, box(175, 20, 190, 100)]
    world = World(*walls)
    for group in (FIRST, SECOND):
        world.relate(group, WALLS, response={"kind": graze.GRAZE_MOVE_FIRST})
        world.relate(group, SECOND, pushable=1)
    start = (24, 20)
    hero = world.add(FIRST, HERO, start)
    crates = [world.add(SECOND, crate, at) for at in [(62, 20), (62, 44), (120, 20)]]
    results: list[Any] = []
    for steps in (6, 14, 40):
        while len(results) < steps:
            call("group_move", world.c, SECOND, column([0] * 3), column([-1] * 3), 3, NULL, NULL)
            results.append(ask("body_move", world.c, hero, 4, -1, NULL))
            world.step(0)
        panel = show_way(Panel(f"After {steps} steps of 4", *walls), HERO, start, results)
        panel.shapes("other", *(crate.moved(each.x, each.y) for each in map(world.state, crates)))
        pushed = raised(results[-1:], graze.GRAZE_PUSHED, graze.GRAZE_HIT_WALL)
        yield panel.says(f"x = {number(results[-1].x)}, {pushed}")


def separate(
    panel: Panel, starts: Sequence[Point], wish: Callable[[int, Point], Point], steps: int,
    wall: Shape | None = None, first_mass: float = 1,
) -> list[list[Point]]:
    """Draws a crowd at its last step, and gives its positions at every step."""
    count, member = len(starts), circle(0, 0, 6)
    crowd = ask("crowd_create", count, count * count)
    x, y = map(column, zip(*starts))
    scenery = new("scenery", solids=view([wall])) if wall else NULL
    options = new("separation", mass=column([first_mass] + [1] * (count - 1)))
    history = [list(starts)]
    for _ in range(steps):
        dx, dy = map(column, zip(*(wish(row, at) for row, at in enumerate(history[-1]))))
        members = new("characters", shapes=view([member]), count=count, x=x, y=y, dx=dx, dy=dy)
        call("separate", crowd, scenery, members, options, new("move_columns", x=x, y=y), NULL)
        history.append(list(zip(x, y)))
    for row, at in enumerate(history[-1]):
        panel.shapes("other" if row == 0 and first_mass != 1 else "subject", member.moved(*at))
    return history


def towards(goal: Point) -> Callable[[int, Point], Point]:
    def wish(_: int, at: Point) -> Point:
        dx, dy = goal[0] - at[0], goal[1] - at[1]
        length = max(1, math.sqrt(dx * dx + dy * dy))
        return dx / length, dy / length

    return wish


def crowd_rules() -> Iterator[Panel]:
    ranks = [(40.0 + 13 * (k // 6), 26.0 + 13 * (k % 6) + 5 * (k // 6 % 2)) for k in range(42)]
    wall = segment(140, 5, 140, 115)
    panel = Panel("1. Pressing on a thin wall", wall)
    end = separate(panel, ranks, towards((190, 60)), 120, wall)[-1]
    yield panel.says(f"{sum(x > wall.x0 for x, _ in end)} of {len(end)} are through")

    panel = Panel("2. All walk in at 1 a step")
    *_, before, end = separate(panel, ranks, towards((100, 60)), 200)
    yield panel.says(f"the fastest now moves {number(max(map(math.dist, before, end)), 2)}")

    panel = Panel("3. One is 20 times as heavy")
    history = separate(panel, [(14, 60), *ranks], lambda row, _: (row == 0, 0), 150, first_mass=20)
    panel.line("wish", (step[0] for step in history))
    yield panel.says(f"gets {number(history[-1][0][0] - history[0][0][0], 0)} of its 150")

    panel = Panel("4. Thirty made on one spot")
    end = separate(panel, [(100, 60)] * 30, lambda *_: (0, 0), 60)[-1]
    closest = min(math.dist(a, b) for k, a in enumerate(end) for b in end[:k])
    yield panel.says(f"12 wide, and now {number(closest)} apart")


PICTURES = (responses, pushing, crowd_rules)
