using static Graze.Tests.Conformance.Recipe;
using static Graze.Tests.Conformance.Trial;

namespace Graze.Tests.Conformance;

/// <summary>The checks of tests/conformance/core.c.</summary>
internal static unsafe class Core
{
    private const int Crowded = 10, Searches = 16;

    public static readonly Dictionary<string, Action<Trial>> Checks = new()
    {
        ["kinds"] = PairsOfKinds,
        ["mixed"] = MixedSets,
        ["bounds"] = Bounds,
        ["boxes"] = BoxAlgebra,
        ["packing"] = Packing,
        ["grid"] = Grids,
        ["entities"] = EntityBuffer,
        ["distance"] = Distances,
    };

    private static void PairsOfKinds(Trial t)
    {
        foreach (ShapeKind a in Basic)
            foreach (ShapeKind b in Basic)
                t.HashPairings(new([a], t.Count, Crowded), new([b], t.Count, Crowded));
    }

    private static void MixedSets(Trial t)
    {
        Recipe near = new(Basic, t.Count, Crowded), far = near with { Far = 7000 };
        t.HashPairings(near, near);
        t.HashPairings(far, far);
    }

    private static void Bounds(Trial t)
    {
        foreach (ShapeKind[] kinds in Basic.Select(kind => new[] { kind }).Append(Basic))
            t.HashBounds(new Recipe(kinds, t.Count, 4000).DrawScene(t));
    }

    private static void BoxAlgebra(Trial t)
    {
        Recipe boxes = new([ShapeKind.Box], t.Count, Crowded);
        Shapes a = boxes.DrawScene(t), b = boxes.DrawScene(t);
        BoxColumns output = NewBoxes(t.Count);
        t.HashBoxes(output.Inflate(a, Real(77777), -1, t.Options));
        t.HashBoxes(output.Intersection(a, b, t.Options));
        t.HashBoxes(output.Union(a, b, t.Options));
    }

    private static void Packing(Trial t)
    {
        var rectangles = new Rectangle[t.Count];
        foreach (ref Rectangle drawn in rectangles.AsSpan())
        {
            for (int field = 0; field < 4; field++)
            {
                int steps = t.Draw(4000 * Unit) - 500 * Unit;
                uint bits = (steps < 0 ? 0xBC000000 : 0x3C000000) + (uint)t.Draw(0x09000000);
                (drawn.Reals[field], drawn.Floats[field]) = (Real(steps), *(float*)&bits);
                (drawn.Ints[field], drawn.Shorts[field]) = (steps / Unit, (short)(steps % 4000));
            }
        }

        Field<Rectangle>[] firsts =
        [
            new((ref Rectangle r) => ref r.Reals[0]),
            new((ref Rectangle r) => ref r.Floats[0]),
            new((ref Rectangle r) => ref r.Ints[0]),
            new((ref Rectangle r) => ref r.Shorts[0]),
        ];
        var column = new float[t.Count];
        foreach (Field<Rectangle> x in firsts)
        {
            t.HashBoxes(NewBoxes(t.Count).Pack(rectangles, x));
            x.Pack(rectangles, column);
            t.HashWritten(column);
        }
    }

    private static CollisionOptions Search(Trial t, int search) => t.Options with
    {
        Sorted = true,
        Touching = (search & 1) != 0,
        Swept = (search & 2) != 0,
        Candidates = (search & 4) != 0,
        EitherMask = (search & 8) != 0,
    };

    private static void Grids(Trial t)
    {
        using Grid grid = new(Math.Max(t.Count, 65));
        for (int scene = 0; scene < 4; scene++)
        {
            Recipe recipe = scene % 2 == 0
                ? new([ShapeKind.Box], t.Count, t.RoomySide)
                : new(Basic, t.Count, t.RoomySide * 2 / 3, 7000);
            t.Options.CellSize = scene < 2 ? 3 : 0;
            SearchGrid(t, grid, recipe.DrawScene(t), FixedPairs(2 * t.Count));
        }
    }

    private static void SearchGrid(Trial t, Grid grid, in Shapes shapes, Pairs pairs)
    {
        for (int search = 0; search < Searches; search++)
        {
            grid.Build(shapes, Search(t, search));
            t.Hash(Status.Ok);
            t.Hash(grid.FindPairs(pairs, Search(t, search)));
            t.Hash(grid.Query(shapes, pairs, Search(t, search)));
        }
        grid.Build(shapes, Search(t, 0));
        t.Hash(Status.Ok);
        t.Hash(grid.Pick(shapes, pairs, Search(t, 0)));
        t.Hash(grid.FindPairs(pairs, t.Options).Aggregate(0, (sum, pair) => sum + (pair.A + 1) * (pair.B + 40503)));
    }

    private static void Populate(Trial t, Entities entities)
    {
        Recipe recipe = new(Basic, t.Count, t.RoomySide);
        for (int row = 0; row < t.Count; row++) entities.Add(recipe.DrawShape(t, row));
        for (int row = 0; row < t.Count; row += 3)
        {
            Shape shape = recipe.DrawShape(t, row);
            if (row % 2 == 1) entities.Remove(entities.At(row));
            else entities.Set(entities.At(row), shape);
        }
        Entity last = entities.Add(recipe.DrawShape(t, 0));
        t.Hash(entities.RowOf(last));
        entities.SetLayers(last, 1, 3);
        entities.SetActive(entities.At(1), false);
        for (int row = 0; row < t.Count; row += 2) entities.Columns.Mask[row] = (uint)t.Draw(2);
    }

    private static void EntityBuffer(Trial t)
    {
        using Entities entities = new(t.Count);
        Populate(t, entities);
        (Pairs pairs, Hits hits) = (FixedPairs(4 * t.Count), FixedHits(4 * t.Count));
        for (int search = 0; search < Searches; search++)
        {
            CollisionOptions options = Search(t, search);
            t.Hash(entities.FindPairs(pairs, options));
            if (options.Candidates || options.Swept) continue;
            t.Hash(entities.FindContacts(hits, options));
            t.Hash(entities.Sweep(hits, options));
        }
        t.HashBounds(entities.Shapes[1..]);
    }

    private struct Rectangle
    {
        public fixed float Reals[4], Floats[4];
        public fixed int Ints[4];
        public fixed short Shorts[4];
    }

    private static void Distances(Trial t)
    {
        Recipe how = new(Basic, t.Count, 24, 7000);
        t.HashDistances(how, how);
    }
}
