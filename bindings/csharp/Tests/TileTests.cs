namespace Graze.Tests;

/// <summary>Here y grows downward, as in MonoGame.</summary>
internal static class TileTests
{
    public static readonly Shape Feet = Shape.Box(-2, -4, 2, 0);
    public static readonly MoveOptions YDown = new() { Up = Direction.MinusY };

    /// <summary>A floor at y = 20, under a cloud, a coin, a low box and a slope.</summary>
    internal static TileMap Level(bool readOnly = false) => new(5, 3, new(10, 10),
        [0, 0, 0, 0, 0, 0, 2, 3, 4, 5, 1, 1, 1, 1, 1],
        [
            Tile.Empty,
            Tile.Full,
            Tile.Full with { OneWay = Direction.MinusY, Droppable = true },
            Tile.Full with { Trigger = 4 },
            Tile.Boxes((0, 5, 10, 10)),
            Tile.Polygon(new(0, 10), new(10, 10), new(10, 0)),
        ], readOnly: readOnly);

    public static void EachKindOfTileStopsARay()
    {
        using TileMap map = Level(readOnly: true);
        Hits hits = map.Sweep(
            Shapes.Points([5, 15, 25, 35, 42], new float[5]) with { Dx = new float[5], Dy = [40, 40, 40, 40, 40] },
            new());
        Sequence(hits.Select(hit => MathF.Round(hit.Point.Y)), [20, 10, 20, 15, 18]);
        Sequence(hits.Select(hit => map.CellOf(hit.B)), [(0, 2), (1, 1), (2, 2), (3, 1), (4, 1)]);

        Expect(map.TrySweep(Shape.Ray(15, 0, 0, 40), out Hit dropped, new() { DropThrough = true }));
        Equal(dropped.T, 0.5f);
        Expect(map.TryContact(Shape.Circle(5, 19, 3), out Hit sunk) && sunk.Push == new Vector2(0, -2));
        Sequence(map.Query(Shape.Box(0, 0, 50, 30), new(), new() { Triggers = 4 }), [(0, 7)]);
        Sequence(map.Pick(Shapes.Points([35, 35], [12, 17]), new()), [(1, 8)]);
    }

    public static void CellsAreEdited()
    {
        using TileMap map = new(4, 3, new(10, 5), origin: new(-10, 0));
        map.SetRing(0, 0, map.Columns, map.Rows, 1);
        Sequence([map[0, 1], map[1, 1], map[3, 2]], [1, 0, 1]);
        map.SetAt(5, 7, 1);
        map[0, 1] = 0;
        Sequence([map[0, 1], map[1, 1]], [0, 1]);
        Expect(map.TryLocate(15, 7, out int column, out int row) && (column, row) == (2, 1));
        Expect(!map.TryLocate(-11, 0, out _, out _));
    }

    public static void WideCellsHoldMoreIdsAndFlips()
    {
        var tiles = new Tile[300];
        tiles[299] = Tile.Boxes((0, 0, 2, 4));
        using TileMap wide = TileMap.From(1, 1, new(10, 10), new ushort[] { 299 }, tiles);
        Equal(wide[0, 0], 299);

        using TileMap flipped = TileMap.From(1, 1, new(10, 10), new int[1], tiles);
        (int Flips, float X, float Y)[] corners =
            [(0, 1, 3), (TileMap.FlipX, 9, 3), (TileMap.FlipY, 1, 7), (TileMap.FlipDiagonal, 3, 1)];
        foreach ((int flips, _, _) in corners)
        {
            flipped[0, 0] = 299 | flips;
            var held = corners.Where(corner => flipped.Pick(Shape.Point(corner.X, corner.Y), new()).Count == 1);
            Sequence(held.Select(corner => corner.Flips), [flips]);
        }
    }

    public static void ARefusedMapSaysWhereItsFaultIs()
    {
        static string Message(byte[] cells, Tile tile) =>
            Throws<GrazeException>(() => new TileMap(2, 1, new(8, 8), cells, [Tile.Empty, tile])).Message;
        Tile chain = Tile.Full.And(Tile.Full.And(Tile.Boxes((4, 0, 2, 8))));
        Expect(Message([0, 1], chain).Contains("link 2 of tile 1, a box"), Message([0, 1], chain));
        Expect(Message([0, 2], Tile.Full).Contains("column 1 of row 0"));
    }

    public static void MapsRefuseMisuse()
    {
        Throws<ArgumentException>(() => new TileMap(2, 2, new(1, 1), [0, 0, 0]));
        Throws<ArgumentException>(() => new TileMap(65536, 65536, new(1, 1), [0]));
        Throws<ArgumentOutOfRangeException>(() => new TileMap(-1, 2, new(1, 1)));
        Refused(Status.TooLarge, () => new TileMap(40000, 1, new(1, 1)));
        Refused(Status.OutOfRange, () => new TileMap(1, 1, new(1, 1), [2]));
        Refused(Status.NullPointer, () => new TileMap(1, 1, new(1, 1), readOnly: true));
        Refused(Status.TooLarge, () => new TileMap(1, 1, new(1, 1), tiles: [Tile.Polygon(new Vector2[259])]));
        Refused(Status.OutOfRange, () => Level()[5, 0] = 0);
        Refused(Status.OutOfRange, () => Level()[0, 0] = 256);
        Refused(Status.OutOfRange, () => Level().SetRing(0, 0, -1, 2, 1));
        Refused(Status.BadValue, () => Level(readOnly: true)[0, 0] = 1);
    }

    public static void ACharacterLandsAndSlidesToAWall()
    {
        MoveResult moved = new Scenery(Level()).Move(new(Feet, 23, 16, 8, 16), YDown);
        Near(moved.Position, 28, 20);
        Near(moved.Motion, 0, 0);
        Equal(moved.Flags, MoveFlags.OnFloor | MoveFlags.HitFloor | MoveFlags.HitWall);
        Expect(moved is { IsOnFloor: true, Ground: { Obstacle: Obstacle.Tile, Column: 2, Row: 2 }, Hits.Length: 2 });
        Near(moved.Hits[1].Normal, -1, 0);

        MoveOptions confined = new() { Confined = true, Min = new(0, 0), Max = new(9, 50), Mode = MoveMode.Stop };
        Near(new Scenery().Move(new(Feet, 5, 10, 4, 4), confined).Position, 7, 12);
        Refused(Status.WrongKind, () => new Scenery().Move(new(Shape.Segment(0, 0, 1, 1), 0, 0, 0, 0)));
    }

    /// <summary>With enough of them for a grid, and without.</summary>
    public static void SolidsAreCopiedAndCarry()
    {
        Scenery platforms = new(), both = new(Level(), more: platforms);
        foreach (int count in new[] { 3, 40, 200, 5 })
        {
            float[] Column(Func<int, float> value) => [.. Enumerable.Range(0, count).Select(value)];
            float[] left = Column(i => 100 + 20 * i);
            Shapes boxes = Shapes.Boxes(left, Column(_ => 0), Column(i => 110 + 20 * i), Column(_ => 5));
            platforms.SetSolids(boxes with { Dx = Column(_ => 3), Dy = Column(_ => 0) },
                Enumerable.Repeat(Direction.MinusY, count).ToArray(), Enumerable.Repeat(true, count).ToArray());
            Array.Fill(left, float.NaN);

            Character rider = new(Feet, 145, 0, 0, 1);
            MoveResult carried = both.Move(rider, YDown);
            Near(carried.Position, 148, 0);
            Near(carried.GroundMotion, 3, 0);
            Expect(carried.Ground is { Obstacle: Obstacle.Solid, Source: 1, Index: 2 });
            Expect(!both.Move(rider with { DropThrough = true }, YDown).IsOnFloor);
        }
        Throws<ArgumentException>(() => platforms.SetSolids(Feet, [Direction.PlusX, Direction.PlusX]));
        Refused(Status.NullPointer, () => platforms.SetSolids(Shapes.One(Feet) with { X1 = [] }));
        Expect(both.Move(new(Feet, 145, 0, 0, 1), YDown).IsOnFloor);
        platforms.SetSolids(default);
        Expect(!both.Move(new(Feet, 145, 0, 0, 1), YDown).IsOnFloor);
    }

    public static void ManyCharactersMoveInPlace()
    {
        Scenery scenery = new(Level());
        float[] x = [5, 15, 15], y = [5, 5, 5], dx = [0, 0, 0], dy = [30, 30, 30], ny = new float[3];
        (var flags, var whole) = (new MoveFlags[3], new MoveResult[3]);
        scenery.Move(new Characters(Feet, x, y, dx, dy) { DropThrough = [false, false, true] },
            new() { X = x, Y = y, Dx = dx, Dy = dy, Flags = flags, GroundNy = ny, Whole = whole }, YDown);
        Sequence([.. x, .. y, .. dy, .. ny], [5f, 15, 15, 20, 10, 20, 0, 0, 0, -1, -1, -1]);
        Sequence(flags, [.. whole.Select(result => result.Flags)]);
        Throws<ArgumentException>(() => scenery.Move(new Characters(Feet, x, y, dx, dy), new() { X = new float[2] }));
        Throws<ArgumentException>(() => new Characters(Feet, x, y, dx, []));
    }
}
