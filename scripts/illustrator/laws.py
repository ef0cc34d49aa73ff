"""The laws of movement, in one panel each."""

import math
from typing import Any, Iterator

from .library import call, graze
from .movement import FLOOR, HERO, move, raised, show_way, steps_on_floor, walk
from .panel import Panel, number, vector
from .shapes import box, circle, polygon, segment
from .worlds import FIRST, WALLS, World

BALL = circle(0, 0, 12)


def never_through() -> Iterator[Panel]:
    press = box(65, 75, 135, 110).moving(0, -42)
    result = move([FLOOR, press], HERO, (100, 20), (0, 0))
    panel = Panel("A press comes down", FLOOR, press.at_time(1))
    panel.arrow("wish", (100, 112), 0, press.dy)
    yield show_way(panel, HERO, (100, 20), [result]).says(raised([result], graze.GRAZE_CRUSHED))


def comes_to_rest() -> Iterator[Panel]:
    valley = polygon((10, 10), (190, 10), (190, 50), (120, 20), (10, 60))
    *_, before, last = results = walk([valley], BALL, (35, 100), [(1, -6)] * 60)
    panel = show_way(Panel("Pushed into a wide corner", valley), BALL, (35, 100), results)
    last_step = math.dist((before.x, before.y), (last.x, last.y))
    yield panel.says(f"step {len(results)} moves it by {number(last_step, 4)}")


def no_move_is_lost() -> Iterator[Panel]:
    wedge = [segment(20, 25, 190, 60), segment(20, 95, 190, 60)]
    result = move(wedge, BALL, (25, 60), (1000, 0))
    yield show_way(Panel("A long move into a wedge", *wedge), BALL, (25, 60), [result])


def cut_does_not_show() -> Iterator[Panel]:
    whole = [box(10, 68, 190, 80)]
    cut = [box(10, 8, 55, 20), box(55, 8, 90, 20), segment(90, 20, 130, 20),
           polygon((130, 8), (190, 8), (190, 20), (130, 20))]
    panel, ends = Panel("Whole, and in pieces", *whole, *cut), []
    for floor, y in [(whole, 80), (cut, 20)]:
        results = walk(floor, HERO, (25, y), [(7, -3)] * 20)
        show_way(panel, HERO, (25, y), results)
        ends.append(number(results[-1].x, 3))
    yield panel.says("they end at x = " + " and ".join(ends))


def no_tunnels() -> Iterator[Panel]:
    wall, ball = segment(120, 8, 120, 112), circle(0, 0, 8)
    panel, ends = Panel("Unswept, and swept", wall), []
    for swept, y in [(0, 92), (1, 50)]:
        world = World(wall)
        bounce = {"kind": graze.GRAZE_BOUNCE_FIRST, "elasticity": 1}
        world.relate(FIRST, WALLS, response=bounce, swept=swept)
        body = world.add(FIRST, ball, (25, y), vx=140, vy=-30 * swept)
        world.step(1)
        state = world.state(body)
        panel.shapes("before", ball.moved(25, y))
        panel.arrow("wish", (25, y), 140, -30 * swept)
        panel.shapes("subject", ball.moved(state.x, state.y))
        ends.append(number(state.x))
    yield panel.says("they end at x = " + " and ".join(ends))


def one_thing() -> Iterator[Panel]:
    cloud, head = box(15, 52, 185, 58), circle(0, 38, 7)
    world, panel, grounded = World(cloud), Panel("Two fall on a one-way ledge", cloud), []
    world.relate(FIRST, WALLS, response={"kind": graze.GRAZE_MOVE_FIRST}, swept=1,
                 one_way=graze.GRAZE_PLUS_Y)
    starts = [(55, 72), (125, 32)]
    bodies = [world.add(FIRST, HERO, start, vx=20, vy=-29) for start in starts]
    for body in bodies:
        call("body_set_shape", world.c, body, 1, head.c)
    world.step(1)
    for start, state in zip(starts, map(world.state, bodies)):
        panel.shapes("before", HERO.moved(*start), head.moved(*start))
        panel.shapes("subject", HERO.moved(state.x, state.y), head.moved(state.x, state.y))
        grounded.append("is held" if state.grounded else "falls")
    yield panel.says("the left {}, the right {}".format(*grounded))


def held_up() -> Iterator[Panel]:
    sides = [polygon((40, 10), (100, 10), (40, 110)), polygon((100, 10), (160, 10), (160, 110))]
    result = move(sides, BALL, (100, 100), (0, -100))
    panel = show_way(Panel("Between steep sides", *sides), BALL, (100, 100), [result])
    ground = result.ground
    panel.arrow("answer", (result.x, result.y), 25 * ground.nx, 25 * ground.ny)
    yield panel.says(f"{raised([result], graze.GRAZE_ON_FLOOR)}, {vector(ground.nx, ground.ny)}")


def rider_stays_on() -> Iterator[Panel]:
    lift, at, panel = box(12, 12, 52, 20), (32, 20), Panel("A lift rises, and turns down")
    panel.shapes("wish", lift)
    results: list[Any] = []
    for dy in [8] * 8 + [-8] * 8:
        lift = lift.moving(8, dy)
        results.append(move([lift], HERO, at, (0, -1)))
        lift, at = lift.at_time(1), (results[-1].x, results[-1].y)
    panel.shapes("solid", lift)
    yield show_way(panel, HERO, (32, 20), results).says(steps_on_floor(results))


def snap_off_a_slope() -> Iterator[Panel]:
    solids = [FLOOR, polygon((10, 20), (110, 20), (110, 28), (10, 78))]
    results = walk(solids, HERO, (28, 73), [(5, -1)] * 28, stand_on_slopes=1, snap=12)
    panel = show_way(Panel("A slope ends 8 up, snap 12", *solids), HERO, (28, 73), results)
    yield panel.says(steps_on_floor(results))


def step_rate() -> Iterator[Panel]:
    hill = polygon((10, 10), (190, 10), (190, 70), (150, 70), (60, 20), (10, 20))
    panel, ends = Panel("In 3 steps, and in 60", hill), []
    for steps in (3, 60):
        results = walk([hill], HERO, (25, 20), [(105 / steps, -15 / steps)] * steps,
                       stand_on_slopes=1)
        show_way(panel, HERO, (25, 20), results)
        ends.append(vector(results[-1].x, results[-1].y))
    yield panel.says(" and ".join(ends))


PICTURES = (
    never_through, comes_to_rest, no_move_is_lost, cut_does_not_show, no_tunnels, one_thing,
    held_up, rider_stays_on, snap_off_a_slope, step_rate,
)
