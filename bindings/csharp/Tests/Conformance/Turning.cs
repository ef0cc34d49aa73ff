using System.Numerics;
using static Graze.Tests.Conformance.Recipe;
using static Graze.Tests.Conformance.Trial;

namespace Graze.Tests.Conformance;

/// <summary>The checks of tests/conformance/turning.c.</summary>
internal static class Turning
{
    public static readonly Dictionary<string, Action<Trial>> Checks = new()
    {
        ["swings"] = Swings,
        ["bodies"] = Bodies,
    };

    private static void Swings(Trial t)
    {
        Recipe how = new(
            [.. Basic, ShapeKind.Segment, ShapeKind.Capsule, ShapeKind.RotatedBox], Math.Min(t.Count, 61), 32, 7000);
        Shapes targets = how.DrawScene(t), shapes = how.DrawScene(t);
        Turn[] turns = new Turn[how.Count];
        for (int i = 0; i < how.Count; i++)
        {
            Vector2 pivot = new(shapes.X0[i] + t.DrawWithin(8), shapes.Y0[i] + t.DrawWithin(8));
            turns[i] = new(pivot, t.DrawWithin(1), t.DrawWithin(1));
        }
        Hits hits = FixedHits(how.Count);
        t.Hash(Collide.Swing(shapes, turns, targets, hits, options: t.Options));

        using Grid grid = new(how.Count);
        grid.Build(targets, t.Options with { Swept = true });
        t.Hash(grid.Swing(shapes, turns, hits, options: t.Options));
        t.Hash(grid.SwingAll(shapes, turns, hits, options: t.Options));
    }

    private static void RunMill(Trial t, RelationshipOptions rules)
    {
        BodyGroup fallers = new(t.IsSmall ? 4 : 16), paddles = new(2) { Turns = true };
        WorldOptions room = new() { MaxPairs = 4 * fallers.Capacity, Up = Direction.PlusY };
        using World world = new(room, fallers, paddles);
        Body plank = paddles.Add(Shape.Box(-60, -4, 60, 4), 0, 0);
        Body blade = paddles.Add(Shape.Capsule(0, 0, 40, 0, 1), 70, 20);
        blade.Spin = 0.75f;
        for (int i = 0; i < fallers.Capacity; i++)
            fallers.Add(i % 2 == 0 ? Shape.Box(-3, 0, 3, 8) : Shape.Circle(0, 3, 3), t.DrawWithin(55), 6);
        world.Relate(fallers, paddles,
            rules with { OnOccurred = e => t.Hash<float>([e.Normal.X, e.Normal.Y, e.T, e.Point.X, e.Point.Y]) });
        for (int frame = 0; frame < 10; frame++)
        {
            plank.Turn = new(20, frame < 4 ? frame : 8 - frame);
            world.Advance(1);
            for (int row = 0; row < fallers.Capacity; row++)
            {
                fallers.TryAt(row, out Body body);
                if (rules.Manual) body.Move(0, -1);
                else body.Velocity -= new Vector2(0, 0.5f);
            }
            world.Step(t.Options);
            t.HashWritten<float>([.. fallers.Columns.X, .. fallers.Columns.Y]);
        }
    }

    private static void Bodies(Trial t)
    {
        RunMill(t, new() { Swept = true });
        RunMill(t, new() { Response = ResponseKind.BounceFirst, OneWay = Direction.PlusY });
        RunMill(t, new() { Response = ResponseKind.BounceFirst, Swept = true });
        RunMill(t, new() { Response = ResponseKind.MoveFirst, Manual = true });
    }
}
