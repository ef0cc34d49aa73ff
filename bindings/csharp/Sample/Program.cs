// A hero runs over a floor, takes a coin and stops at a wall. As in MonoGame, y grows downward.
using System;
using System.Numerics;
using Graze;

const float Dt = 1 / 60f, Gravity = 900, Speed = 120;

using TileMap level = new(columns: 20, rows: 10, cellSize: new(16, 16));
level.SetRing(0, 0, level.Columns, level.Rows, id: 1);

BodyGroup heroes = new(1), coins = new(100) { IsStatic = true };
using World world = new(new WorldOptions { Up = Direction.MinusY }, heroes, coins);
world.Relate(heroes, level, new() { Response = ResponseKind.MoveFirst });
world.Relate(heroes, coins, new() { OnStarted = e => e.B.Remove() });

Body hero = heroes.Add(Shape.Box(-6, -24, 6, 0), x: 40, y: 60);
coins.Add(Shape.Circle(0, 0, 5), x: 200, y: 130);

for (int frame = 0; frame < 180; frame++)
{
    Vector2 velocity = new(Speed, hero.Velocity.Y + Gravity * Dt);
    MoveResult moved = hero.Move(velocity * Dt, new() { Up = Direction.MinusY });
    hero.Velocity = moved.Motion / Dt;
    world.Step();
}

Console.WriteLine($"The hero is at {hero.Position:F0}, and {coins.Count} coins are left.");
return hero.IsGrounded && Vector2.Distance(hero.Position, new(298, 144)) < 0.01f && coins.Count == 0 ? 0 : 1;
