using static Graze.Tests.Conformance.Recipe;
using static Graze.Tests.Conformance.Trial;

namespace Graze.Tests.Conformance;

/// <summary>The checks of tests/conformance/convex.c.</summary>
internal static class Convex
{
    public static readonly Dictionary<string, Action<Trial>> Checks = new()
    {
        ["kinds"] = PairsOfKinds,
        ["bounds"] = Bounds,
        ["outlines"] = Outlines,
        ["distance"] = Distances,
    };

    private static readonly ShapeKind[] Family =
        [ShapeKind.Segment, ShapeKind.Capsule, ShapeKind.RotatedBox, ShapeKind.Polygon];

    private static readonly int[][] Drawings =
    [
        [0, 0, 0, 3, 4, 0],
        [-1, -1, 0, -1, 1, -1, 1, 1, -1, 1, -1, -1],
        [-1, -3, 1, -3, 3, -1, 3, 1, 1, 3, -1, 3, -3, 1, -3, -1],
        [-5, -5, 0, -5, 0, 0, 5, 0, 5, 5, -5, 5],
        [-2, -6, 2, -6, 5, -4, 6, -2, 6, 2, 5, 4, 2, 6, -2, 6, -5, 4, -6, 2, -6, -2, -5, -4],
    ];

    private static void UseDrawings(Trial t) => t.Use(
        [.. Drawings.Select(xy => new Outline(EveryOther(xy, from: 0), EveryOther(xy, from: 1)))], []);

    private static float[] EveryOther(int[] values, int from) => [.. values.Where((_, k) => k % 2 == from)];

    private static void PairsOfKinds(Trial t)
    {
        UseDrawings(t);
        Recipe all = new([.. Basic, .. Family], Math.Min(t.Count, 101), 12);
        foreach (ShapeKind kind in Family) t.HashPairings(all with { Kinds = [kind] }, all);
        t.HashPairings(all with { Kinds = Basic, Far = 7000 }, all with { Kinds = Family, Far = 7000 });
    }

    private static void Bounds(Trial t)
    {
        UseDrawings(t);
        t.HashBounds(new Recipe(Family, t.Count, t.RoomySide, 7000).DrawScene(t));
    }

    private static void Outlines(Trial t)
    {
        for (int ring = 0; ring < t.Count; ring++)
        {
            var points = new Vector2[3 + t.Draw(6)];
            for (int i = 0; i < points.Length; i++)
                points[i] = new(Real(t.Draw(8) * Unit / 3), Real(t.Draw(8) * Unit / 3));
            Outline? outline = null;
            t.HashStatusOf(() => outline = new(points));
            if (outline is not null) t.Hash<float>([.. outline.Points.X0, .. outline.Points.Y0]);
        }
    }

    private static void Distances(Trial t)
    {
        UseDrawings(t);
        Recipe all = new([.. Basic, .. Family], t.Count, 24, 7000);
        Recipe some = all with { Kinds = [ShapeKind.Capsule, ShapeKind.Polygon] };
        t.HashDistances(all, all);
        t.HashDistances(some, some);
    }
}
