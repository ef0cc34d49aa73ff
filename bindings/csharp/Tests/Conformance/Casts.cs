using static Graze.Tests.Conformance.Recipe;
using static Graze.Tests.Conformance.Trial;

namespace Graze.Tests.Conformance;

/// <summary>The checks of tests/conformance/casts.c.</summary>
internal static class Casts
{
    public static readonly Dictionary<string, Action<Trial>> Checks = new()
    {
        ["short"] = t => HashCasts(t, new(Basic, t.Count, t.RoomySide), Few(t), speed: 1, cellSize: 0),
        ["long"] = t => HashCasts(t, new([ShapeKind.Box], t.Count, 2 * t.RoomySide), Few(t), speed: 16, cellSize: 3),
        ["islands"] = t => HashCasts(t, new(Basic, t.Count, t.RoomySide, 7000), Few(t), speed: 4, cellSize: 1),
        ["swarm"] = t => HashCasts(t, new(Basic, 13, t.RoomySide), t.Count, speed: 1, cellSize: 0),
    };

    private static int Few(Trial t) => Math.Min(t.Count, MostPaired);

    private static void HashCasts(Trial t, Recipe ofTargets, int count, int speed, float cellSize)
    {
        float[] Faster(ReadOnlySpan<float> motion) => Array.ConvertAll(motion.ToArray(), slow => slow * speed);
        Shapes targets = ofTargets.DrawScene(t), casts = (ofTargets with { Kinds = Basic, Count = count }).DrawScene(t);
        casts = casts with { Dx = Faster(casts.Dx), Dy = Faster(casts.Dy) };
        int[] ignored = [.. Enumerable.Range(0, count)];

        using Grid grid = new(Math.Max(ofTargets.Count, 65));
        (Hits hits, uint[] bits) = (FixedHits(count), new uint[Bits.WordsFor(count)]);
        CollisionOptions options = t.Options with { CellSize = cellSize };
        for (int flags = 0; flags < 4; flags++)
        {
            (options.Swept, options.Touching, options.EitherMask) = (flags % 2 == 1, flags >= 2, flags >= 2);
            grid.Build(targets, options);
            t.Hash(Status.Ok);
            t.Hash(grid.Cast(casts, hits, ignored, options));
            t.Hash(grid.CastAll(casts, hits, ignored, options));
            grid.CastAny(casts, bits, ignored, options);
            t.HashWritten(bits);
        }
    }
}
