namespace Graze.Tests;

/// <summary>A frame that makes every kind of call that a game would make each frame.</summary>
internal sealed class Game
{
    private const int Count = 64;

    private readonly float[] x = Column(i => 3 * i), y = Column(_ => 12), one = Column(_ => 1), two = Column(_ => 2);
    private readonly float[] minX = Column(), minY = Column(), maxX = Column(), maxY = Column();
    private readonly Vector4[] rectangles = new Vector4[Count];
    private readonly Field<Vector4> left = new((ref Vector4 rectangle) => ref rectangle.X);
    private readonly Assets assets = new(pixelMasks: [PixelMask.From([uint.MaxValue], 1, 1)]);
    private readonly Pairs pairs = new(1);
    private readonly Hits hits = new(1);
    private readonly Gaps gaps = new(1);
    private readonly Workspace workspace = new(Count);
    private readonly Turn[] turns = new Turn[Count];
    private readonly Crowd crowd = new(Count, 8 * Count);
    private readonly Lines lines = new(1);
    private readonly Grid grid = new(Count);
    private readonly Entities entities = new(2);
    private readonly TileMap map = TileTests.Level();
    private readonly BodyGroup heroes = new(2) { ExtraShapes = 1 };
    private readonly Scenery scenery;
    private readonly World world;
    private readonly byte[] snapshot;

    public Game()
    {
        scenery = new(map);
        world = new(new WorldOptions { MaxEvents = 64 }, heroes);
        world.Relate(heroes, heroes, new() { OnStarted = _ => CalledBack++, OnEnded = _ => CalledBack++ });
        world.Relate(heroes, map, new() { Response = ResponseKind.MoveFirst });
        snapshot = new byte[world.SnapshotSize];
    }

    public int Found { get; private set; }
    public int CalledBack { get; private set; }
    public int Taken { get; private set; }

    private Shapes Balls => Shapes.Circles(x, y, two) with { Dx = one, Dy = one };

    public void Frame()
    {
        Test();
        Search();
        Move();
        Step();
    }

    private static float[] Column(Func<int, float>? value = null) =>
        [.. Enumerable.Range(0, Count).Select(value ?? (_ => 0))];

    private void Test()
    {
        Span<uint> bits = stackalloc uint[Bits.WordsFor(Count)];
        Span<int> column = stackalloc int[Count], row = stackalloc int[Count];
        Shapes sprites = Shapes.Sprites(x, y, [], assets);
        Collide.Overlap(Balls, sprites, bits);
        Collide.Contains(Balls, Shapes.Points(x, y), bits);
        Collide.Contains(Balls, Shape.Point(3, 12), pairs);
        Collide.Sweep(Balls, Balls, hits, Collide.Overlap(Balls, Balls, pairs));
        Collide.FirstPixel(sprites, Shapes.Points(x, y), column, row);
        Collide.OverlapArea(sprites, Balls, minX);
        Collide.FindBad(Balls[1..], row);
        foreach (Hit hit in Collide.Contact(Balls, sprites, hits)) Found += (int)hit.Outcome;
        new Response(ResponseKind.MoveFirst).Apply(hits, new() { X = minX, Y = minY }, default);

        Shape ball = Shape.Circle(0, 0, 1);
        if (ball.Overlaps(ball) && ball.Contains(ball) && ball.TryContact(ball, out _) && ball.TrySweep(ball, out _))
            Found++;
        if (ball.GapTo(ball).Distance == 0 && ball.TrySwing(new(default, 0, 1), ball, out _)) Found++;
        Collide.Distance(Balls, ball, gaps);
        Collide.Swing(Balls, turns, ball, hits);
        new ShapeColumns(stackalloc float[3 * Count]).Circles(left.Of(rectangles), y, 2);

        BoxColumns boxes = new(minX, minY, maxX, maxY);
        left.Pack(rectangles, minX);
        boxes.Pack<Vector4>(rectangles, left);
        boxes.Union(boxes.Intersection(boxes.Inflate(boxes.Bounds(Balls), 1, 1), boxes.Shapes), boxes.Shapes);
    }

    private void Search()
    {
        grid.Build(Balls, new() { Swept = true });
        foreach ((int a, int b) in grid.FindPairs(pairs, new() { Sorted = true })) Found += b - a;
        grid.Query(Balls, pairs);
        grid.Pick(Shapes.Points(x, y), pairs);
        grid.CastAll(Balls, hits);
        grid.CastAny(Balls, stackalloc uint[2]);
        grid.TryCast(Shape.Ray(0, 0, 9, 20), out _);
        grid.Swing(Balls, turns, hits);
        foreach (Gap gap in grid.Nearest(Balls, gaps)) Found += gap.B;
        Found += workspace.FindPairs(Balls, pairs).Count + workspace.FindContacts(Balls, Balls, hits).Count;
        workspace.FindNearest(Balls, gaps);

        Entity first = entities.Add(Shape.Point(0, 0)), second = entities.Add(Shape.Circle(0, 0, 1));
        entities.Set(first, Shape.Circle(1, 0, 1));
        entities.Columns.Dx[entities.RowOf(first)] = 1;
        Found += entities.FindPairs(pairs).Count + entities.FindContacts(hits).Count + entities.Sweep(hits).Count;
        grid.Query(entities.Shapes, pairs);
        entities.Remove(entities.At(entities.RowOf(first)));
        entities.Remove(second);
    }

    private void Move()
    {
        map[0, 0] = map[1, 0];
        map.Query(Balls, pairs);
        map.Pick(Shapes.Points(x, y), pairs);
        map.Contact(Balls, hits);
        map.TrySweep(Shape.Ray(5, 0, 0, 40), out _);
        scenery.SetSolids(Balls);
        MoveResult moved = scenery.Move(new(TileTests.Feet, 5, 5, 0, 30), TileTests.YDown);
        foreach (MoveHit hit in moved.Hits) Found += hit.Index;
        scenery.Move(new Characters(TileTests.Feet, x, one, one, two), new() { X = minX, Y = minY });
        crowd.Separate(scenery, new(TileTests.Feet, x, one, one, two), new() { X = minX, Y = minY }, mass: two);
    }

    private void Step()
    {
        Body a = heroes.Add(TileTests.Feet, 5, 5), b = heroes.Add(TileTests.Feet, 6, 5);
        a.SetShape(1, Shape.Circle(0, 0, 1));
        a.Velocity = b.Position - a.Position;
        world.Advance(0.5f);
        world.Step();
        world.Relationships[0].Run();
        world.Save(snapshot);
        world.Restore(snapshot);
        a.TryContact(b, out _);
        b.Move(0, 30, TileTests.YDown);
        heroes.Move(heroes.Columns.Vx, heroes.Columns.Vy);
        heroes.Query(a.GetPlacedShape(), pairs, new(Ignored: a));
        heroes.TryCast(Shape.Ray(5, 0, 0, 40), out _);
        foreach (var line in world.Draw(lines, view: Shape.Box(0, 0, 50, 50))) Found += (int)line.Kind;
        foreach (Body body in heroes) body.Remove();
        foreach (CollisionEvent e in world.TakeEvents()) Taken += e.A == a || e.A == b ? 1 : 0;
        Found += world.Relationships[0].Report.Tracked;
    }
}
