using static Graze.Tests.Conformance.Trial;

namespace Graze.Tests.Conformance;

/// <summary>The checks of tests/conformance/crowds.c.</summary>
internal static class Crowds
{
    public static readonly Dictionary<string, Action<Trial>> Checks = new()
    {
        ["separation"] = Separation,
        ["bodies"] = Bodies,
        ["detours"] = Detours,
    };

    private static TileMap DrawMaze(Trial t)
    {
        byte[] cells = [.. Enumerable.Range(0, 64).Select(_ => Convert.ToByte(t.Draw(6) == 0))];
        return new(8, 8, new(16, 16), cells, origin: new(-64, -64), readOnly: true);
    }

    private static (Shape Shape, Vector2 Position, float Half) DrawMember(Trial t, int row, int reach)
    {
        float half = Real(2 * Unit + t.Draw(4 * Unit));
        Shape shape = row % 2 == 0 ? Shape.Circle(0, 0, half) : Shape.Box(-half, -half, half, half);
        return (shape, new(t.DrawWithin(reach), t.DrawWithin(reach)), half);
    }

    private static float[] Inward(ReadOnlySpan<float> places) =>
        Array.ConvertAll(places.ToArray(), place => place > 0 ? -1f : 1f);

    private static void Separation(Trial t)
    {
        int count = t.IsSmall ? 7 : 301;
        Scenery scenery = new(DrawMaze(t));
        float[] x = new float[count], y = new float[count], radius = new float[count], zeros = new float[count];
        for (int row = 0; row < count; row++)
        {
            (_, Vector2 position, radius[row]) = DrawMember(t, 0, t.IsSmall ? 12 : 80);
            (x[row], y[row]) = (position.X, position.Y);
        }
        using Crowd crowd = new(count, 8 * count);
        for (int step = 0; step < 6; step++)
        {
            Characters members = new(Shapes.Circles(zeros, zeros, radius), x, y, Inward(x), Inward(y));
            bool fitted = crowd.TrySeparate(scenery, members, new() { X = x, Y = y }, out _, mass: radius,
                new() { Softness = 0.25f, Passes = 3, Backend = t.Options.Backend });
            t.Hash(fitted ? Status.Ok : Status.Full);
            t.Hash<float>([.. x, .. y]);
        }
    }

    private static void RunYard(Trial t, RelationshipOptions withItself)
    {
        int count = t.IsSmall ? 3 : 40;
        BodyGroup all = new(count) { HasMass = true };
        using World world = new(new WorldOptions { MaxPairs = 8 * count, Up = Direction.PlusY }, all);
        world.UseCrowd(new(count, 8 * count));
        world.Relate(all, all, withItself);
        world.Relate(all, DrawMaze(t), new() { Response = ResponseKind.MoveFirst });
        for (int row = 0; row < count; row++)
        {
            (Shape shape, Vector2 position, float half) = DrawMember(t, row, t.IsSmall ? 8 : 45);
            all.Add(shape, position, new() { Mass = half });
        }
        for (int step = 0; step < 4; step++)
        {
            (float[] dx, float[] dy) = (Inward(all.Columns.X), Inward(all.Columns.Y));
            dx.CopyTo(all.Columns.Vx);
            dy.CopyTo(all.Columns.Vy);
            if (withItself.Pushable) all.Move(dx, dy);
            else world.Advance(1);
            t.HashStatusOf(() => world.Step(t.Options));
            t.Hash<float>([.. all.Columns.X, .. all.Columns.Y]);
        }
    }

    private static void Bodies(Trial t)
    {
        RunYard(t, new() { Response = ResponseKind.Separate });
        RunYard(t, new() { Response = ResponseKind.MoveBoth });
        RunYard(t, new() { Pushable = true });
    }

    private static void Detours(Trial t)
    {
        MoveOptions options = new() { StandOnSlopes = true, StepUp = 16, Nudge = 3, TouchDistance = 2 };
        Scenery scenery = new(DrawMaze(t));
        for (int row = 0; row < (t.IsSmall ? 8 : 100); row++)
        {
            (Shape shape, Vector2 position, _) = DrawMember(t, row, 60);
            float run = t.DrawWithin(8);
            for (int step = 0; step < 6; step++)
            {
                MoveResult moved = scenery.Move(new(shape, position, new(run, t.Draw(4) == 0 ? 12 : -12)), options);
                position = moved.Position;
                t.HashWritten([position]);
                t.Hash((int)moved.Flags);
            }
        }
    }
}
