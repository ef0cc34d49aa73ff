namespace Graze.Tests;

internal static class WorldTests
{
    private static readonly Shape Ball = Shape.Circle(0, 0, 2);

    public static void CallbacksFollowAPairFromStartToEnd()
    {
        BodyGroup players = new(1), coins = new(4) { Kind = ShapeKind.Circle, IsStatic = true };
        using World world = new(players, coins);
        List<string> log = [];
        void Note(CollisionEvent e) => log.Add($"{e.Type}:{e.AUser}-{e.BUser}");
        Relationship pickups = world.Relate(players, coins,
            new() { OnStarted = Note, OnOccurred = Note, OnEnded = Note });
        Body player = players.Add(Ball, -7, 0, new() { Velocity = new(4, 0), User = 7 });
        Body coin = coins.Add(Ball, 0, 0, new() { User = 9 });

        for (int step = 0; step < 2; step++)
        {
            world.Advance(1);
            world.Step();
        }
        Expect(pickups.Report is { Hits: 1, Tracked: 1, Overflowed: false });
        Expect(player.TryContact(coin, out CollisionEvent contact) && contact.Depth == 3 && contact.B == coin);
        coin.Remove();
        Sequence(log, ["Started:7-9", "Occurred:7-9", "Occurred:7-9", "Ended:7-9"]);
        Expect(player.Exists && !coin.Exists && !default(Body).Exists);
        Refused(Status.StaleHandle, () => _ = coin.Position);
    }

    public static void BodiesAreRemovedWhileEventsAreRead()
    {
        BodyGroup balls = new(3);
        using World world = new(new WorldOptions { MaxEvents = 16 }, balls);
        world.Relate(balls, balls, new() { Events = EventTypes.Started | EventTypes.Ended });
        Body[] added = [balls.Add(Ball, 0, 0), balls.Add(Ball, 3, 0), balls.Add(Ball, 50, 0)];
        world.Step();
        foreach (CollisionEvent e in world.TakeEvents())
        {
            Expect(e is { Type: EventTypes.Started, RelationshipId: 0, Depth: 1, Normal.X: -1, Point.X: 1.5f });
            e.B.Remove();
        }
        Expect(world.TakeEvents() is [{ Type: EventTypes.Ended }]);

        List<Body> left = [];
        foreach (Body body in balls) left.Add(body);
        Sequence(left, [added[0], added[2]]);
        Expect(balls is { Count: 2, Columns.Count: 3 } && balls.Columns.HasBody(2) && !balls.Columns.HasBody(1));
    }

    public static void ABodyKeepsWhatItIsGiven()
    {
        BodyGroup unused = new(1), group = new(1) { ExtraShapes = 1 };
        using World world = new(unused, group);
        Body body = group.Add(Ball, 1, 2, new() { Layer = 2, IgnoredLayers = 1, Inactive = true, DropThrough = true });
        Equal((body.Layer, body.Mask, body.Active, body.DropThrough), (2u, ~1u, false, true));
        (body.Layer, body.Mask, body.Active, body.DropThrough, body.User) = (4, 8, true, false, 5);
        Equal((body.Layer, body.Mask, body.Active, body.DropThrough, body.User), (4u, 8u, true, false, 5ul));

        body.Teleport(3, 4);
        (body.Position, body.Velocity) = (new(5, 6), new(7, 8));
        BodyColumns columns = group.Columns;
        Sequence([columns.LastX[0], columns.LastY[0], columns.X[0], columns.Y[0], columns.Vx[0], columns.Vy[0]],
            [3f, 4, 5, 6, 7, 8]);
        Equal((body.LastPosition, body.Velocity), (new Vector2(3, 4), new Vector2(7, 8)));

        body.SetShape(3, Shape.Box(0, 0, 1, 1));
        body.SetDefault(3, false);
        Equal((body.Slots, body.DefaultSlots, body.GetShape(3).X1, body.GetPlacedShape(3).X1), (9u, 1u, 1f, 6f));
        body.RemoveShape(3);
        Refused(Status.OutOfRange, () => body.GetShape(3));
        Expect(body.Group == group && body.Row == 0 && group.At(0) == body && world.BodyOf(body.Id) == body);
    }

    public static void Queries()
    {
        BodyGroup balls = new(3);
        using World world = new(balls);
        Body first = balls.Add(Ball, 0, 0);
        balls.Add(Ball, 10, 0);
        balls.Add(Ball, 99, 0);
        balls.Columns.X[2] = 20;
        balls.Refresh();

        Shape ray = Shape.Ray(-12, 0, 40, 0);
        Sequence(balls.Query(Shape.Box(9, 0, 19, 1), new Pairs(0)), [(0, 1), (0, 2)]);
        Sequence(balls.Pick(Shape.Point(1, 1), new()), [(0, 0)]);
        Sequence(balls.CastAll(ray, new Hits(0)).Select(hit => hit.T), [0.25f, 0.5f, 0.75f]);
        Expect(balls.TryCast(ray, out Hit hit, new(Ignored: first)) && hit is { B: 1, T: 0.5f });
        Equal(world.Draw(new Lines(0), LineKinds.Shapes, Shape.Box(-1, -5, 1, 5)).Count(line => line.From.X > 3), 0);
        Expect(world.Draw(new Lines(0)).Any(line => line is { From.X: > 3, Kind: LineKinds.Shapes }));
    }

    public static void BodiesMoveOnMapsAndRidePlatforms()
    {
        BodyGroup heroes = new(2), lifts = new(1);
        using World world = new(new WorldOptions { Up = Direction.MinusY }, heroes, lifts);
        world.Relate(heroes, TileTests.Level(), new() { Response = ResponseKind.MoveFirst });
        world.Relate(heroes, lifts, new() { Response = ResponseKind.MoveFirst, OneWay = Direction.MinusY });
        Body walker = heroes.Add(TileTests.Feet, 5, 5), rider = heroes.Add(TileTests.Feet, 100, -3);
        Body lift = lifts.Add(Shape.Box(-9, 0, 9, 2), 100, 0, new() { Velocity = new(2, 0) });

        Near(walker.TestMove(0, 30, TileTests.YDown).Position, 5, 20);
        Near(walker.Position, 5, 5);
        Equal(world.BodyOf(rider.Move(0, 30, TileTests.YDown).Ground.BodyId), lift);
        Expect(rider.IsGrounded && rider.Ground == lift && rider.GroundVelocity == new Vector2(2, 0));

        var flags = new MoveFlags[2];
        heroes.Move([0, 0], [30, -1], new() { Flags = flags }, TileTests.YDown);
        Sequence(flags.Select(each => each.HasFlag(MoveFlags.OnFloor)), [true, false]);
        Refused(Status.CountMismatch, () => heroes.Move([0], [0]));
    }

    public static void ResponsesApplyByHand()
    {
        BodyGroup balls = new(2);
        using World world = new(balls);
        int seen = 0;
        Response byMass = new(ResponseKind.MoveBoth, 1, 3);
        Relationship manual = world.Relate(balls, balls,
            new() { Response = byMass, Manual = true, Disabled = true, OnOccurred = _ => seen++ });
        Body a = balls.Add(Ball, 0, 0), b = balls.Add(Ball, 2, 0);
        world.Step();
        manual.Run();
        manual.Enabled = true;
        Expect(seen == 1 && manual.Enabled && manual.Apply(a, b, out _) && !manual.Apply(a, b, out _));
        Equal((a.Position.X, b.Position.X), (-1.5f, 2.5f));

        float[] x = [1], y = [0], vx = [-4], vy = [0];
        Hits hits = Collide.Contact(Shapes.Circles(x, y, [2]), Shape.Box(-9, -9, 0, 9), new Hits());
        Response bounce = new(ResponseKind.BounceFirst, Elasticity: 0.5f);
        bounce.Apply(hits, new() { X = x, Y = y, Vx = vx, Vy = vy }, default);
        Equal((x[0], vx[0]), (2f, 2f));
        Throws<ArgumentException>(() => bounce.Apply(hits, new() { X = x, Y = new float[2] }, default));
        Refused(Status.NullPointer, () => bounce.Apply(hits, default, default));
    }

    public static void ASnapshotRollsBackBodiesAndCells()
    {
        BodyGroup balls = new(1);
        using World world = new(balls), other = new(new BodyGroup(2));
        using TileMap map = TileTests.Level();
        world.Relate(balls, map, new());
        Body ball = balls.Add(Ball, 1, 2);
        var snapshot = new byte[world.SnapshotSize];
        world.Save(snapshot);
        ball.Remove();
        map[0, 2] = 0;
        world.Restore(snapshot);
        Equal((ball.Position, map[0, 2]), (new Vector2(1, 2), 1));

        Refused(Status.NoMemory, () => world.Save(snapshot.AsSpan(1)));
        Refused(Status.NoMemory, () => world.Restore(snapshot.AsSpan(..^1)));
        Refused(Status.ForeignSnapshot, () => other.Restore(snapshot));
    }

    public static void ACallbackThatThrowsLosesNoEvent()
    {
        BodyGroup balls = new(3);
        using World world = new(balls);
        int started = 0;
        world.Relate(balls, balls, new()
        {
            OnStarted = e =>
            {
                if (++started == 1) world.Step();
                e.A.User++;
            },
            OnEnded = _ => throw new InvalidDataException(),
        });
        Body[] all = [balls.Add(Ball, 0, 0), balls.Add(Ball, 1, 0), balls.Add(Ball, 2, 0)];
        Refused(Status.InCallback, () => world.Step());
        Equal((started, all[0].User, all[1].User), (3, 1ul, 1ul));
        Equal(Throws<AggregateException>(all[0].Remove).InnerExceptions.Count, 2);
        Throws<InvalidDataException>(() => all[1].Active = false);
        world.Step();
    }

    public static void AStepThatLacksRoomSaysHowMuchItNeeds()
    {
        BodyGroup balls = new(4);
        using World world = new(new WorldOptions { MaxPairs = 2 }, balls);
        Relationship crowd = world.Relate(balls, balls, new() { OnStarted = _ => { } });
        while (balls.TryAdd(Ball, 0, 0, out _)) { }
        Expect(!world.TryStep(out Needs needs) && needs.Pairs == 6);
        Expect(Throws<GrazeException>(() => world.Step()).Message.Contains("6 pairs"));
        Refused(Status.Full, () => crowd.Run());
        Refused(Status.NoRoom, () => balls.Add(Ball, 0, 0));
    }

    public static void WorldsRefuseMisuse()
    {
        BodyGroup mine = new(1), theirs = new(1), loose = new(1);
        using World world = new(mine), other = new(theirs);
        Throws<InvalidOperationException>(() => loose.Add(Ball, 0, 0));
        Throws<ArgumentException>(() => new World(mine));
        Throws<ArgumentException>(() => new World(loose, loose));
        Throws<ArgumentOutOfRangeException>(() => new BodyGroup(-1));
        Refused(Status.TooLarge, () => new World(new WorldOptions { MaxPairs = -1 }, loose));
        Throws<ArgumentException>(() => world.Relate(mine, theirs, new()));
        Throws<ArgumentException>(() => world.Relate(mine, mine, new() { Events = EventTypes.Started }));
        Refused(Status.TooLarge, () => world.Relate(mine, mine, new() { Name = new('é', 12) }));
        Equal(world.Relate(mine, mine, new() { Name = new('e', 23) }), world.Relationships[0]);

        Body body = mine.Add(Ball, 0, 0);
        Throws<ArgumentException>(() => body.TryContact(theirs.Add(Ball, 0, 0), out _));
        Refused(Status.BadValue, () => body.Position = new(float.NaN, 0));
        Refused(Status.StaleHandle, () => default(Body).Remove());
    }
}
