namespace Graze.Tests;

internal static class ShapeTests
{
    private static readonly float[] Three = [0, 10, 20], Two = [0, 10];

    public static void SingleShapes()
    {
        Shape box = Shape.Rectangle(0, 0, 10, 10), ball = Shape.Circle(12, 5, 3);
        Expect(ball.Overlaps(box) && !Shape.Circle(13, 5, 3).Overlaps(box));
        Expect(Shape.Circle(13, 5, 3).Overlaps(box, options: new() { Touching = true }));
        Expect(box.Contains(Shape.Point(0, 0)) && !box.Contains(Shape.Point(10, 5)));

        Expect(ball.TryContact(box, out Hit contact));
        Equal(contact, new Hit(0, 0, Outcome.Hit, 0, new(1, 0), 1, new(9.5f, 5)));
        Near(contact.Push, 1, 0);
        Expect(Shape.Ray(-10, 5, 40, 0).TrySweep(box, out Hit impact));
        Equal(impact, new Hit(0, 0, Outcome.Hit, 0.25f, new(-1, 0), 0, new(0, 5)));
        Expect(!Shape.Ray(-10, 5, 4, 0).TrySweep(box, out _) && !Shape.Point(20, 0).TryContact(box, out _));
    }

    public static void TwoBoxesOverlapAsInC()
    {
        float[] edges = [float.NegativeInfinity, -0f, 0, float.Epsilon, 1, 2, float.MaxValue, float.NaN];
        var extents = (from min in edges from max in edges select (Min: min, Max: max)).ToList();
        var pairs = (from a in extents from b in extents select (A: a, B: b)).ToList();
        Pairs found = new();
        NoneOf(
            from pair in pairs
            from boxes in new[]
            {
                (A: Shape.Box(pair.A.Min, 0, pair.A.Max, 2), B: Shape.Box(pair.B.Min, 1, pair.B.Max, 3)),
                (A: Shape.Box(0, pair.A.Min, 2, pair.A.Max), B: Shape.Box(1, pair.B.Min, 3, pair.B.Max)),
            }
            where boxes.A.Overlaps(boxes.B) != (Collide.Overlap(boxes.A, boxes.B, found).Count == 1)
            select $"{boxes}");
        Expect(Shape.Box(0, 0, 1, 1).Overlaps(Shape.Box(1, 0, 2, 1), options: new() { Touching = true }));
    }

    public static void SingleSwings()
    {
        Shape rod = Shape.Segment(0, 0, 120, 0), ball = Shape.Circle(0, 100, 50);
        Expect(rod.TrySwing(new(default, 0, 1), ball, out Hit hit) && Math.Abs(hit.T - 2f / 3) < 0.001f);
        Expect(!rod.TrySwing(new(default, 0, -1), ball, out _));
    }

    public static void SingleGaps()
    {
        Shape box = Shape.Rectangle(0, 0, 10, 10), ball = Shape.Circle(15, 5, 2);
        Equal(ball.GapTo(box), new Gap(0, 0, 3, new(13, 5), new(10, 5)));
        Equal(ball.GapTo(box, within: 2).Distance, float.MaxValue);
    }

    public static void EveryKindOfSingleShape()
    {
        using Outline triangle = new(new(0, 0), new(8, 0), new(0, 8));
        using PixelMask bar = new([0, 0, 255, 255], 4, 1, new() { Format = PixelFormat.Alpha });
        Assets assets = new([triangle], [null, bar]);
        (Shape Shape, Vector2 Inside, Vector2 Outside)[] cases =
        [
            (Shape.Segment(0, 0, 4, 4), new(2, 2), new(3, 1)),
            (Shape.Capsule(0, 0, 4, 0, 1), new(4.5f, 0), new(5, 1)),
            (Shape.RotatedBox(0, 0, 5, 1).TurnedTo(MathF.PI / 2), new(0, 4), new(4, 0)),
            (Shape.Polygon(10, 0, 0), new(11, 1), new(17, 7)),
            (Shape.Sprite(0, 0, 1, -2, 2), new(1, 1), new(7, 1)),
        ];
        foreach ((Shape shape, Vector2 inside, Vector2 outside) in cases)
        {
            Expect(shape.Overlaps(Shape.Circle(inside.X, inside.Y, 0.1f), assets), $"{shape} holds {inside}");
            Expect(!shape.Overlaps(Shape.Circle(outside.X, outside.Y, 0.1f), assets), $"{shape} misses {outside}");
        }
        Expect(!Shape.Sprite(0, 0, 0).Overlaps(Shape.Circle(0, 0, 9), assets));
    }

    public static void ASinglePairIsARowOfABatch()
    {
        float[] x = [11.3f, 4.1f, -7.7f, 40], y = [5.2f, 3.9f, 10.1f, 40], radius = [3.1f, 1, 2.3f, 1];
        Shapes balls = Shapes.Circles(x, y, radius) with { Dx = [-3, 1, 20, 0] };
        Shape box = Shape.Rectangle(0, 0, 10, 10);
        Hits contacts = Collide.Contact(balls, box, new Hits()), sweeps = Collide.Sweep(balls, box, new Hits());
        Sequence(sweeps.Outcome.ToArray(), [Outcome.StartedInside, Outcome.StartedInside, Outcome.Hit, Outcome.Miss]);
        for (int i = 0; i < x.Length; i++)
        {
            Shape ball = Shape.Circle(x[i], y[i], radius[i]) with { Motion = new(balls.Dx[i], 0) };
            Equal(ball.TryContact(box, out Hit contact), contacts[i].Outcome != Outcome.Miss);
            Equal(ball.TrySweep(box, out Hit sweep), sweeps[i].Outcome != Outcome.Miss);
            Equal((contact, sweep), (contacts[i] with { A = 0 }, sweeps[i] with { A = 0 }));
        }
    }

    public static void ASinglePairIsChecked()
    {
        Shape point = Shape.Point(0, 0);
        Refused(Status.WrongKind, () => point.Overlaps(default));
        Refused(Status.NullPointer, () => point.Contains(Shape.Polygon(0, 0, 0)));
        Refused(Status.Unsupported, () => point.TryContact(point, out _, options: new() { Backend = Backend.Wasm }));
        Refused(Status.NullPointer, () => Shape.Sprite(0, 0, 0).TrySweep(point, out _));
    }

    public static void ColumnsMustAgreeInLength()
    {
        Equal(Throws<ArgumentException>(() => Shapes.Points(Three, Two)).ParamName, "y");
        Equal(Throws<ArgumentException>(() => Shapes.Circles(Three, Three, [])).ParamName, "radius");
        Equal(Throws<ArgumentException>(() => _ = Shapes.Points(Three, Three) with { Dx = Two }).ParamName, "Dx");
        Throws<ArgumentException>(() => new BoxColumns(new float[2], new float[2], new float[2], new float[1]));
        Throws<ArgumentException>(() => new Outline(Three, Two));
        Throws<ArgumentException>(() => Collide.FirstPixel(default, default, new int[2], new int[1]));
        Throws<ArgumentOutOfRangeException>(() => _ = Shapes.Points(Three, Three)[..4]);
        Refused(Status.CountMismatch,
            () => Collide.Overlap(Shapes.Points(Three, Three), Shapes.Points(Two, Two), new Pairs()));
        Refused(Status.NullPointer,
            () => Collide.Overlap(Shapes.Circles(Two, Two, Two) with { Radius = [] }, Shape.Point(0, 0), new Pairs()));
    }

    public static void ASpanTooShortForItsResultsThrows()
    {
        Refused(Status.Full, () => Collide.Overlap(Shapes.Points(Three, Three), Shape.Point(0, 0), Span<uint>.Empty));
        Refused(Status.Full, () => Conformance.Trial.NewBoxes(2).Bounds(Shapes.Points(Three, Three)));
    }

    public static void ASliceKeepsEveryColumn()
    {
        Shapes tail = (Shapes.Circles(Three, Three, [1, 2, 3]) with { Dx = Three, Layer = [1, 2, 4] })[1..];
        Sequence<float>([.. tail.X0, .. tail.Radius, .. tail.Dx, .. tail.Dy], [10, 20, 2, 3, 10, 20]);
        Sequence(tail.Layer.ToArray(), [2u, 4u]);
        Equal(Collide.Contact(tail[..0], Shape.Point(0, 0), new Hits()).Count, 0);
    }

    public static void BadShapesAreCountedPastTheRoom()
    {
        var rows = new int[1];
        Equal(Collide.FindBad(Shapes.Circles([0, float.NaN, 0], Three, [1, 1, -1]), rows), 2);
        Equal(rows[0], 1);
    }

    public static void StructsThatHoldReferencesArePacked()
    {
        Enemy[] enemies = [new() { Name = "a", Bounds = (1, 2, 3, 4) }, new() { Name = "b", Bounds = (5, 6, 7, 8) }];
        Field<Enemy> x = new((ref Enemy e) => ref e.Bounds.X), y = new((ref Enemy e) => ref e.Bounds.Y);
        Field<Enemy> width = new((ref Enemy e) => ref e.Bounds.Width);
        Field<Enemy> height = new((ref Enemy e) => ref e.Bounds.Height);
        Shapes boxes = Conformance.Trial.NewBoxes(5).Pack(enemies, x, y, width, height);
        Sequence<float>([.. boxes.X0, .. boxes.Y0, .. boxes.X1, .. boxes.Y1], [1, 5, 2, 6, 4, 12, 6, 14]);
        Equal(Conformance.Trial.NewBoxes(5).Pack([], x).Count, 0);

        Throws<ArgumentException>(() => new Field<Enemy>((ref Enemy _) => ref Three[0]));
        Throws<ArgumentException>(() => Conformance.Trial.NewBoxes(2).Pack(enemies, height));
        Throws<ArgumentException>(() => default(Field<Enemy>).Pack(enemies, new float[2]));
        Throws<ArgumentOutOfRangeException>(() => x.Pack(enemies, new float[1]));
    }

    public static void ComponentsArePackedInOnePass()
    {
        Enemy[] enemies = [new() { Name = "a", Bounds = (1, 2, 3, 4) }, new() { Name = "b", Bounds = (5, 6, 7, 8) }];
        Field<Enemy> width = new((ref Enemy e) => ref e.Bounds.Width);
        Vector2[] centres = [new(10, 20), new(30, 40)];
        ShapeColumns room = new(new float[10]);

        Shapes boxes = room.Boxes(Component.X(centres), Component.Y(centres), width.Of(enemies), 0.5f, dy: Two);
        Sequence<float>([.. boxes.X0, .. boxes.X1], [7, 23, 13, 37]);
        Sequence<float>([.. boxes.Y0, .. boxes.Y1, .. boxes.Dx, .. boxes.Dy], [19.5f, 39.5f, 20.5f, 40.5f, 0, 10]);
        Shapes circles = room.Circles(Three, 1, radius: 4);
        Sequence<float>([.. circles.X0, .. circles.Y0, .. circles.Radius], [0, 10, 20, 1, 1, 1, 4, 4, 4]);
        Equal((circles.Kind, room.Points(Two, Two).Kind), (ShapeKind.Circle, ShapeKind.Point));
        Equal(room.Circles(Component.X([]), Component.Y([]), 1).Count, 0);

        Throws<ArgumentException>(() => new ShapeColumns(new float[9]).Points(Three, Two));
        Throws<ArgumentException>(() => new ShapeColumns(new float[9]).Points(1, Two));
        Refused(Status.NullPointer, () => new ShapeColumns(new float[9]).Circles(Two, Two, default));
        Refused(Status.NoMemory, () => new ShapeColumns(new float[5]).Points(Three, Three));
    }

    public static void VectorsStandForTheirCoordinates()
    {
        Vector2 a = new(1, 2), b = new(3, 5);
        Equal(Shape.Point(a), Shape.Point(1, 2));
        Equal(Shape.Ray(a, b), Shape.Ray(1, 2, 3, 5));
        Equal(Shape.Circle(a, 7), Shape.Circle(1, 2, 7));
        Equal(Shape.Box(a, b), Shape.Box(1, 2, 3, 5));
        Equal(Shape.Rectangle(a, b), Shape.Box(1, 2, 4, 7));
        Equal(Shape.Segment(a, b), Shape.Segment(1, 2, 3, 5));
        Equal(Shape.Capsule(a, b, 7), Shape.Capsule(1, 2, 3, 5, 7));
        Equal(Shape.RotatedBox(a, b), Shape.RotatedBox(1, 2, 3, 5));
        Equal(Shape.Polygon(a, 7), Shape.Polygon(1, 2, 7));
        Equal((Shape.Sprite(a, 7), Shape.Sprite(a, 7, b)), (Shape.Sprite(1, 2, 7), Shape.Sprite(1, 2, 7, 3, 5)));
        Equal(new Character(Shape.Point(a), a, b), new Character(Shape.Point(a), 1, 2, 3, 5));

        TileMap map = new(4, 6, Vector2.One);
        map.SetAt(b, 1);
        Expect(map.TryLocate(b, out int column, out int row) && (column, row, map[3, 5]) == (3, 5, 1));

        BodyGroup group = new(1);
        using World world = new(group);
        Body body = group.Add(Shape.Circle(0, 0, 1), a);
        Expect(!group.TryAdd(Shape.Circle(0, 0, 1), a, out _));
        Equal((body.TestMove(b).Position, body.Move(a).Position), (new Vector2(4, 7), new Vector2(2, 4)));
        body.Teleport(b);
        Equal(body.Position, b);
    }

    public static void CopiesStandInForWith()
    {
        Shapes moving = new(Shapes.Points(Two, Two)) { Dx = Two };
        Sequence<float>([.. moving.X0, .. moving.Dx], [0, 10, 0, 10]);
        Equal(new Tile(Tile.Full) { Trigger = 4 }, Tile.Full with { Trigger = 4 });
    }

    public static void MasksReadColoursAtlasesAndUpturnedImages()
    {
        uint[] colours = [0x00FFFFFF, 0xFF000000, 0x14000000, 0, 0, 0x15000000];
        using PixelMask whole = PixelMask.From(colours, 3, 2);
        Equal(whole.Bounds, new PixelRect(1, 0, 2, 2));
        Expect(whole.IsSolid(1, 0) && !whole.IsSolid(2, 0) && whole.IsSolid(2, 1) && !whole.IsSolid(-1, 0));
        Equal(PixelMask.From(colours, 3, 2, new() { Source = new(2, 0, 1, 2) }).Bounds, new PixelRect(0, 1, 1, 1));
        Expect(PixelMask.From(colours, 3, 2, new() { Stride = -12 }).IsSolid(1, 1));
        Expect(PixelMask.From(colours, 3, 2, new() { MinAlpha = 1 }).IsSolid(2, 0));
    }

    public static void BadGeometryIsRefused()
    {
        Refused(Status.SelfCrossing, () => new Outline(new(0, 0), new(4, 4), new(4, 0), new(0, 3)));
        Refused(Status.NoArea, () => new Outline(new(0, 0), new(1, 1), new(2, 2)));
        Refused(Status.TooLarge, () => new Outline(new Vector2[1025]));
        Throws<ArgumentException>(() => new PixelMask(new byte[15], 2, 2));
        Throws<ArgumentException>(() => new PixelMask(new byte[16], 2, 2, new() { Stride = int.MinValue }));
        Throws<ArgumentException>(() => new PixelMask(new byte[16], int.MaxValue, int.MaxValue));
        Refused(Status.OutOfRange, () => new PixelMask(new byte[16], 2, 2, new() { Source = new(-1, 0, 2, 2) }));
        Refused(Status.BadValue, () => new PixelMask(new byte[16], 2, 2, new() { Stride = 4 }));
    }

    private struct Enemy
    {
        public string Name;
        public (int X, int Y, int Width, int Height) Bounds;
    }
}
