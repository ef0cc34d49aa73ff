using static Graze.Tests.Conformance.Trial;

namespace Graze.Tests.Conformance;

/// <summary>The checks of tests/conformance/tiles.c and slopes.c.</summary>
internal static class Tiles
{
    private const int Side = 12, Air = 0, Rock = 1, WithoutPolygons = 7;

    public static readonly Dictionary<string, Action<Trial>> Checks = new()
    {
        ["queries"] = t => Queries(t, WithoutPolygons, [ShapeKind.Box, ShapeKind.Circle]),
        ["walks"] = t => Walks(t, WithoutPolygons, [ShapeKind.Box, ShapeKind.Circle]),
        ["crowd"] = Crowd,
    };

    public static readonly Dictionary<string, Action<Trial>> SlopeChecks = new()
    {
        ["queries"] = t => Queries(t, Table.Length, [ShapeKind.Box, ShapeKind.Circle, ShapeKind.Capsule]),
        ["walks"] = t => Walks(t, Table.Length, [ShapeKind.Box, ShapeKind.Circle, ShapeKind.Capsule]),
    };

    private static Tile[] Table =>
    [
        Tile.Empty,
        Tile.Full,
        Tile.Boxes((0, 0, 16, 8)),
        Tile.Boxes((0, 12, 16, 16)) with { OneWay = Direction.PlusY, Droppable = true },
        Tile.Boxes((0, 12, 16, 16)) with { OneWay = Direction.PlusY },
        Tile.Full with { OneWay = Direction.MinusX },
        Tile.Full with { Trigger = 1 },
        Tile.Polygon(new(0, 0), new(16, 0), new(16, 16)),
        Tile.Polygon(new(0, 0), new(16, 0), new(0, 16)),
        Tile.Polygon(new(0, 0), new(16, 0), new(16, 16)) with { OneWay = Direction.PlusY, Droppable = true },
    ];

    private static TileMap DrawMap(Trial t, int ids)
    {
        TileMap map = new(Side, Side, new(16, 16), tiles: Table.AsSpan(0, ids), origin: new(-96, -96));
        for (int cell = 0; cell < Side * Side; cell++)
        {
            int id = t.Draw(3 * ids);
            map[cell % Side, cell / Side] = id < ids ? id : id < ids + 3 ? Rock : Air;
        }
        map.SetRing(0, 0, Side, Side, Rock);
        return map;
    }

    private static Recipe OnMap(Trial t, ShapeKind[] kinds, int most) => new(kinds, Math.Min(t.Count, most), 160);

    private static void Queries(Trial t, int ids, ShapeKind[] kinds)
    {
        using TileMap map = DrawMap(t, ids);
        Shapes shapes = OnMap(t, kinds, 101).DrawScene(t), rays = OnMap(t, [ShapeKind.Point], 101).DrawScene(t);
        (Pairs pairs, Hits hits) = (FixedPairs(4 * shapes.Count), FixedHits(shapes.Count));
        TileOptions plain = new() { Backend = t.Options.Backend };
        TileOptions[] rounds =
        [
            plain,
            plain with { Touching = true, DropThrough = true },
            plain with { Slopes = SlopeMode.Platformer },
            plain with { Triggers = 1 },
        ];
        foreach (TileOptions options in rounds)
        {
            t.Hash(map.Query(shapes, pairs, options));
            t.Hash(map.Pick(rays, pairs, options));
            t.Hash(map.Contact(shapes, hits, options));
            t.Hash(map.Sweep(shapes, hits, options));
            t.Hash(map.Sweep(rays, hits, options));
        }
    }

    private static void Hash(this Trial t, in MoveHit hit)
    {
        t.Hash<int>([(int)hit.Obstacle, hit.Tile, hit.Column, hit.Row, hit.Index]);
        t.Hash<float>([hit.T, hit.Normal.X, hit.Normal.Y, hit.Point.X, hit.Point.Y]);
    }

    private static void Walks(Trial t, int ids, ShapeKind[] kinds)
    {
        Scenery scenery = new(DrawMap(t, ids));
        Recipe recipe = OnMap(t, kinds, SmallTier);
        scenery.SetSolids(recipe.DrawScene(t));
        MoveOptions options = new() { Snap = 4, Elasticity = 0.5f };
        for (int i = 0; i < (t.IsSmall ? 16 : 96); i++)
        {
            Shape shape = recipe.DrawShape(t, 0);
            Character walker = new() { Shape = shape, Motion = shape.Motion, DropThrough = i % 5 == 0 };
            (options.Mode, options.Slopes) = ((MoveMode)(i % 4), (SlopeMode)(i / 4 % 2));
            options.StandOnSlopes = i / 8 % 2 == 1;
            for (int step = 0; step < 6; step++)
            {
                MoveResult moved = scenery.Move(walker, options);
                t.HashWritten([moved.Position, moved.Motion, moved.GroundMotion]);
                t.Hash((int)moved.Flags);
                t.Hash(moved.Ground);
                foreach (MoveHit hit in moved.Hits) t.Hash(hit);
                (walker.Position, walker.Motion) = (moved.Position, new(walker.Motion.X, moved.Motion.Y - 3));
            }
        }
    }

    private static void Crowd(Trial t)
    {
        Scenery scenery = new(DrawMap(t, Rock + 1));
        Shapes places = OnMap(t, [ShapeKind.Point], MostPaired).DrawScene(t);
        (float[] x, float[] y, var flags) = (places.X0.ToArray(), places.Y0.ToArray(), new MoveFlags[places.Count]);
        for (int step = 0; step < 4; step++)
        {
            scenery.Move(new Characters(Shape.Box(-3, -5, 3, 5), x, y, places.Dx, places.Dy),
                new() { X = x, Y = y, Flags = flags });
            t.HashWritten<float>([.. x, .. y]);
            t.Hash<MoveFlags>(flags);
        }
    }
}
