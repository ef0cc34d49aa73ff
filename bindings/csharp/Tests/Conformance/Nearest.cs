using static Graze.Tests.Conformance.Recipe;
using static Graze.Tests.Conformance.Trial;

namespace Graze.Tests.Conformance;

/// <summary>The checks of tests/conformance/nearest.c.</summary>
internal static class Nearest
{
    public static readonly Dictionary<string, Action<Trial>> Checks = new()
    {
        ["grid"] = t => HashNearest(t, new(Basic, t.Count, t.RoomySide), cellSize: 0),
        ["islands"] = t => HashNearest(t, new([ShapeKind.Box], t.Count, t.RoomySide, 7000), cellSize: 1),
        ["flock"] = Flock,
    };

    private static int Few(Trial t) => Math.Min(t.Count, MostPaired);

    private static void HashNearest(Trial t, Recipe ofTargets, float cellSize)
    {
        Shapes targets = ofTargets.DrawScene(t), queries = new Recipe(Basic, Few(t), 2 * ofTargets.Side).DrawScene(t);
        int[] ignored = [.. Enumerable.Range(0, queries.Count)];
        using Grid grid = new(Math.Max(ofTargets.Count, 65));
        Gaps gaps = new(queries.Count) { Grows = false };
        CollisionOptions options = t.Options with { CellSize = cellSize };
        foreach (bool second in new[] { false, true })
        {
            (options.Swept, options.EitherMask) = (second, second);
            grid.Build(targets, options);
            t.Hash(Status.Ok);
            t.Hash(grid.Nearest(queries, gaps, second ? 3 : 1, second ? 5 : float.MaxValue, ignored, options));
        }
    }

    private static void Flock(Trial t)
    {
        Shapes points = new Recipe([ShapeKind.Point], Few(t), 24).DrawScene(t);
        using Workspace workspace = new(points.Count);
        t.Hash(workspace.FindNearest(points, new Gaps(2 * points.Count) { Grows = false }, 2, options: t.Options));
    }
}
